#pragma once

#include "core/math/types.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace sinew {

/// A key of three Hermite curves that share their key times, on a whole frame.
struct Knot {
    int frame = 0;
    Vec3 value = Vec3::Zero();
    Vec3 slope = Vec3::Zero(); ///< Per frame, and the same on both sides.
};

/// Finds few knots whose curves pass a test on every frame. Values and slopes are fitted by least squares, so a knot
/// need not lie on the samples.
class KnotFitter {
public:
    /// How wrong a value is on a frame: up to 1 it passes. Below that it need not be exact.
    using RelativeError = std::function<double(int frame, const Vec3& value)>;

    /// An end that is given a slope has that slope, and its sample's value.
    struct Ends {
        std::optional<Vec3> first;
        std::optional<Vec3> last;
        bool mayHold = true; ///< Whether a single knot may stand for all.
    };

    /// The samples, one a frame, must outlive this.
    KnotFitter(std::span<const Vec3> samples, Ends ends, RelativeError relativeError);

    /// Adds knots until every frame passes, or has a knot on its very sample. A single knot holds its value.
    std::vector<Knot> fit() const;
    /// Takes out and merges knots wherever every frame still passes.
    void thin(std::vector<Knot>& knots) const;

private:
    Vec3 sampledSlope(int frame) const;
    /// Refits all the knots but the ends that are fixed.
    void solve(std::span<Knot> knots, bool fixFirst, bool fixLast) const;
    bool passes(std::span<const Knot> knots) const;
    bool holdsStill(std::vector<Knot>& knots) const;
    /// Tries to put one knot for that at `index` and the next. The rest of the window are their neighbours.
    bool dropOne(std::vector<Knot>& window, std::size_t index) const;

    std::span<const Vec3> samples_;
    Ends ends_;
    RelativeError relativeError_;
};

/// The curves' values on each of `count` frames.
std::vector<Vec3> valuesOf(std::span<const Knot> knots, int count);

} // namespace sinew
