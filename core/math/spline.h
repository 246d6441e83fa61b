#pragma once

#include "core/math/hermite.h"
#include "core/math/types.h"

#include <span>
#include <vector>

namespace sinew {

/// A smooth curve through points: Hermite spans with Catmull-Rom slopes, walked by the share of its length.
class Spline {
public:
    /// A point that repeats the one before it is passed over. Throws Error unless two remain.
    explicit Spline(std::span<const Vec3> points);

    double length() const { return lengths_.back(); }
    /// `share` runs from 0 to 1.
    Vec3 position(double share) const;
    /// Unit length.
    Vec3 direction(double share) const;

private:
    std::pair<const Hermite<Vec3>*, double> locate(double share) const;

    std::vector<Hermite<Vec3>> spans_;
    std::vector<double> lengths_; ///< From the start to each of the even steps that the spans are measured in.
};

} // namespace sinew
