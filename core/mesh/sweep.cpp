#include "core/mesh/sweep.h"

#include "core/math/quaternion.h"
#include "core/mesh/shapes.h"

#include <algorithm>

namespace sinew {

SweptTube sweepTube(const Spline& spline, double startRadius, double endRadius, int rings) {
    constexpr int sides = 16;
    constexpr int capRings = 4;
    // Each ring's axes are the last ring's, turned as little as possible.
    std::vector<Quat> frames{swing(Vec3::UnitY(), spline.direction(0))};
    for (int ring = 1; ring <= rings; ++ring)
        frames.push_back(swing(frames.back() * Vec3::UnitY(), spline.direction(static_cast<double>(ring) / rings)) *
                         frames.back());

    SweptTube tube;
    const int rows = rings + 2 * capRings;
    addPatch(tube.mesh, sides, rows, [&](double u, double v) {
        const int row = static_cast<int>(std::lround(v * rows)) - capRings;
        const int ring = std::clamp(row, 0, rings);
        const double share = static_cast<double>(ring) / rings;
        const double latitude = pi / 2 * (row - ring) / capRings;
        const double girth = std::abs(row - ring) == capRings ? 0 : std::cos(latitude);
        const double angle = u < 1 ? 2 * pi * u : 0;
        const Vec3 normal = frames[ring] * Vec3(girth * std::sin(angle), std::sin(latitude), girth * std::cos(angle));
        tube.shares.push_back(share);
        return SurfacePoint{spline.position(share) + std::lerp(startRadius, endRadius, share) * normal, normal};
    });
    return tube;
}

} // namespace sinew
