#include "core/physics/body_mass.h"

#include "core/math/rotation_vector.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the body's height: 2 cm on a person.
constexpr double floorContactShare = 0.011;

Mat3 inertiaOfSpread(const Mat3& spread) {
    return spread.trace() * Mat3::Identity() - spread;
}

Mat3 spreadInWorld(const BodyMass::Piece& piece, const Affine& world) {
    return world.linear() * piece.spread * world.linear().transpose();
}

/// Above 0 where the way from `from` through `over` to `to` turns one way, as seen from above.
double turnOnFloor(const Vec3& from, const Vec3& over, const Vec3& to) {
    return (over - from).cross(to - from).y();
}

} // namespace

Vec3 BodyMass::centre(std::span<const Affine> worlds) const {
    Vec3 sum = Vec3::Zero();
    for (const Piece& piece : pieces)
        sum += piece.share * (worlds[piece.joint] * piece.centre);
    return sum;
}

Mat3 BodyMass::inertia(std::span<const Affine> worlds) const {
    const Vec3 middle = centre(worlds);
    Mat3 spread = Mat3::Zero();
    for (const Piece& piece : pieces) {
        const Vec3 arm = worlds[piece.joint] * piece.centre - middle;
        spread += piece.share * (arm * arm.transpose() + spreadInWorld(piece, worlds[piece.joint]));
    }
    return inertiaOfSpread(spread);
}

Vec3 BodyMass::angularMomentum(std::span<const Affine> from, std::span<const Affine> to, double seconds) const {
    const Vec3 before = centre(from);
    const Vec3 after = centre(to);
    Vec3 sum = Vec3::Zero();
    for (const Piece& piece : pieces) {
        const Affine& start = from[piece.joint];
        const Affine& end = to[piece.joint];
        const Vec3 spin = rotationVector(rotationOf(end) * rotationOf(start).conjugate());
        sum += piece.share * ((start * piece.centre - before).cross(end * piece.centre - after) +
                              inertiaOfSpread((spreadInWorld(piece, start) + spreadInWorld(piece, end)) / 2) * spin);
    }
    return sum / seconds;
}

std::vector<Vec3> BodyMass::touching(std::span<const Affine> worlds) const {
    std::vector<Vec3> points;
    for (const Piece& piece : pieces)
        for (const Vec3& own : piece.outline)
            if (const Vec3 point = worlds[piece.joint] * own; point.y() < floor + floorContactShare * height)
                points.push_back(point);
    return points;
}

// Andrew's monotone chain (1979).
std::vector<Vec3> supportPolygon(std::vector<Vec3> points) {
    std::ranges::sort(points, {}, [](const Vec3& point) { return std::pair(point.x(), point.z()); });
    std::vector<Vec3> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t first = hull.size();
        for (const Vec3& point : points) {
            while (hull.size() >= first + 2 && turnOnFloor(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

bool isOver(const Vec3& point, std::span<const Vec3> polygon) {
    for (std::size_t corner = 0; corner < polygon.size(); ++corner)
        if (turnOnFloor(polygon[corner], polygon[(corner + 1) % polygon.size()], point) < 0)
            return false;
    return polygon.size() > 2;
}

} // namespace sinew
