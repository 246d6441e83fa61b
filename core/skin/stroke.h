#pragma once

#include "core/mesh/ball_search.h"
#include "core/skin/inverse_distance.h"
#include "core/skin/weight_field.h"

#include <unordered_map>

namespace sinew {

enum class BrushMode { Add, Subtract, Replace, Smooth, Sharpen, InverseDistance, Snapshot };
enum class Falloff { Smooth, Linear, Constant };

enum class Reach {
    Volume,  ///< Everything inside the brush's ball.
    Surface, ///< Only what is joined, inside the ball, to the point nearest its centre.
};

struct Brush {
    BrushMode mode = BrushMode::Add;
    double radius = 0.1;   ///< Metres.
    double strength = 0.5; ///< From 0 to 1. Replace paints this very weight.
    Falloff falloff = Falloff::Smooth;
    Reach reach = Reach::Volume;
};

/// What one side of a stroke paints, in the WeightField's joints.
struct BrushTarget {
    JointSlot joint = 0;
    JointSlot heir = 0; ///< Gets what `joint` gives up where no other joint has a share.
    /// What the inverse-distance brush shares the weight among, with their bones at rest.
    std::vector<JointSlot> chosen;
    std::vector<Bone> bones;
};

struct StrokeMirror {
    Affine reflection; ///< At rest.
    BrushTarget target;
};

/// One brush stroke. Going over a place twice in it adds nothing, except when smoothing or sharpening.
class Stroke {
public:
    /// `posed` are the surface's points as the painter sees them. The snapshot brush paints the weights of `snapshot`,
    /// for all joints at once.
    Stroke(const WeightField& field, std::span<const Vec3f> posed, const Brush& brush, BrushTarget target,
           std::optional<StrokeMirror> mirror = {}, std::optional<WeightField> snapshot = {});

    /// Paints around `centre`. The pressure, from 0 to 1, scales the effect.
    void dab(const Vec3& centre, double pressure = 1);

    const WeightField& field() const { return field_; }

private:
    /// Of the stroke itself and of its mirror image.
    using Coverage = std::array<float, 2>;

    std::vector<BallSearch::Found> reached(const BallSearch& search, const Vec3f& centre) const;
    void apply(std::span<const BallSearch::Found> points, float pressure, std::size_t side);
    Row painted(PointIndex point, Row row, const BrushTarget& target, float coverage) const;
    Row repainted(PointIndex point, Coverage coverage) const;

    WeightField before_;
    WeightField field_;
    Brush brush_;
    BrushTarget target_;
    std::optional<StrokeMirror> mirror_;
    std::optional<WeightField> snapshot_;
    BallSearch posed_;
    BallSearch atRest_;
    std::unordered_map<PointIndex, Coverage> coverage_;
};

} // namespace sinew
