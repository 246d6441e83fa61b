#include "core/physics/colliders.h"

#include "core/math/lines.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

struct CapsuleFit {
    Segment core;
    double radius = 0;
    double misfit = std::numeric_limits<double>::infinity(); ///< The variance of the distance from the core.
};

CapsuleFit fitAround(const Segment& core, std::span<const SurfacePatch> patches, double area) {
    double mean = 0;
    double meanSquare = 0;
    for (const SurfacePatch& patch : patches) {
        const double distance = core.distanceTo(patch.place);
        mean += distance * patch.area / area;
        meanSquare += distance * distance * patch.area / area;
    }
    return {core, mean, meanSquare - mean * mean};
}

} // namespace

PlacedCollider PlacedCollider::of(const Collider& collider, const Affine& world) {
    Affine own = Affine::Identity();
    own.linear() = world.linear() * collider.rotation.toRotationMatrix();
    const Vec3 scale = own.linear().colwise().norm();
    PlacedCollider placed{world * collider.centre, rotationOf(own).toRotationMatrix()};
    if (collider.shape == ColliderShape::Plane) {
        placed.half = Vec3(collider.width, 0, collider.length).cwiseProduct(scale) / 2;
        return placed;
    }
    placed.radius = collider.radius * scale.mean();
    if (collider.shape == ColliderShape::Capsule)
        placed.half.y() = collider.length * scale.y() / 2;
    return placed;
}

[[gnu::flatten]] Clearance PlacedCollider::clearanceOf(const Vec3& point) const {
    // Number by number: springs ask millions of times, and Eigen's half-filled vector registers stall on it.
    const std::array away{point.x() - centre.x(), point.y() - centre.y(), point.z() - centre.z()};
    const auto beyond = [&](int axis) {
        const double along = axes(0, axis) * away[0] + axes(1, axis) * away[1] + axes(2, axis) * away[2];
        return along - std::min(std::max(along, -half[axis]), half[axis]);
    };
    const double x = beyond(0);
    const double y = beyond(1);
    const double z = beyond(2);
    const double distance = std::sqrt(x * x + y * y + z * z);
    if (distance <= zeroLength)
        return {-radius, axes.col(isFlat() ? 1 : 0)};
    const double inverse = 1 / distance;
    const auto outwards = [&](int row) { return (axes(row, 0) * x + axes(row, 1) * y + axes(row, 2) * z) * inverse; };
    return {distance - radius, {outwards(0), outwards(1), outwards(2)}};
}

std::vector<PlacedCollider> Surroundings::placed(std::span<const Affine> worlds) const {
    std::vector<PlacedCollider> all;
    all.reserve(colliders.size());
    for (const auto& [node, collider] : colliders)
        all.push_back(node == Hierarchy::noParent ? PlacedCollider::floor()
                                                  : PlacedCollider::of(collider, worlds[node]));
    return all;
}

double meanScale(const Affine& world) {
    return world.linear().colwise().norm().mean();
}

Collider fitCollider(std::span<const SurfacePatch> patches) {
    double area = 0;
    Vec3 centre = Vec3::Zero();
    for (const SurfacePatch& patch : patches) {
        area += patch.area;
        centre += patch.area * patch.place;
    }
    centre /= area;
    Mat3 spread = Mat3::Zero();
    for (const SurfacePatch& patch : patches)
        spread += patch.area / area * (patch.place - centre) * (patch.place - centre).transpose();
    Eigen::SelfAdjointEigenSolver<Mat3> principal;
    principal.computeDirect(spread);

    // A limb's skin is an open tube, which fits equally well however long the capsule is; so the length comes from
    // the spread, with the round ends taking up part of it.
    CapsuleFit best{{centre, centre}};
    for (int axis = 0; axis < 3; ++axis) {
        const double variance = principal.eigenvalues()[axis];
        const double girth = std::sqrt(std::max(spread.trace() - variance, 0.0));
        const double halfLength = std::max(std::sqrt(3 * std::max(variance, 0.0)) - girth / 2, 0.0);
        const Vec3 half = halfLength * principal.eigenvectors().col(axis);
        if (const CapsuleFit fit = fitAround({centre - half, centre + half}, patches, area); fit.misfit < best.misfit)
            best = fit;
    }
    const CapsuleFit sphere = fitAround({centre, centre}, patches, area);
    const Vec3 along = best.core.end - best.core.start;
    if (sphere.misfit <= best.misfit || along.norm() < 0.1 * best.radius)
        return {ColliderShape::Sphere, centre, Quat::Identity(), sphere.radius, sphere.radius, sphere.radius};
    return {ColliderShape::Capsule, centre, swing(Vec3::UnitY(), along), best.radius, along.norm(), 2 * best.radius};
}

} // namespace sinew
