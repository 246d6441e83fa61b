#pragma once

#include "core/math/types.h"

#include <span>
#include <vector>

namespace sinew {

/// A body of even density, as the rigid pieces that go with its joints.
struct BodyMass {
    /// All is in its joint's own space.
    struct Piece {
        int joint = 0;    ///< Its place in the hierarchy.
        double share = 0; ///< Of the whole mass.
        Vec3 centre = Vec3::Zero();
        Mat3 spread = Mat3::Zero(); ///< The covariance of its mass about that.
        std::vector<Vec3> outline;  ///< The outermost points of its skin.
    };

    std::vector<Piece> pieces;
    double floor = 0;  ///< The height of its lowest point at rest.
    double height = 0; ///< At rest.

    Vec3 centre(std::span<const Affine> worlds) const;
    /// About the centre, for a mass of 1, as is the momentum.
    Mat3 inertia(std::span<const Affine> worlds) const;
    /// While it goes from one pose to the next, which are near each other.
    Vec3 angularMomentum(std::span<const Affine> from, std::span<const Affine> to, double seconds) const;

    /// The points of its outline that are on the floor, as nearly as an animator puts them there.
    std::vector<Vec3> touching(std::span<const Affine> worlds) const;
};

/// The corners, in order, of the convex hull of the points as seen from above.
std::vector<Vec3> supportPolygon(std::vector<Vec3> points);

/// Whether the point is straight above the polygon.
bool isOver(const Vec3& point, std::span<const Vec3> polygon);

} // namespace sinew
