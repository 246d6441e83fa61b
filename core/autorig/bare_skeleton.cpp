#include "core/autorig/bare_skeleton.h"

#include "core/rig/orientation.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// In body space, the joints from the trunk outwards through the one nearest to `end` and one beyond it.
std::vector<Vec3> chainThrough(const Vec3& end, const Affine& toBody, std::span<const FittedJoint> joints) {
    const auto placeOf = [&](int index) -> Vec3 { return toBody * joints[index].world.translation(); };
    const auto distance = [&](int index) { return (placeOf(index) - end).norm(); };
    const int count = static_cast<int>(joints.size());
    int last = 0;
    for (int index = 0; index < count; ++index)
        if (joints[index].parent != Hierarchy::noParent && distance(index) < distance(last))
            last = index;
    if (const auto child = std::ranges::find(joints, last, &FittedJoint::parent); child != joints.end())
        last = static_cast<int>(child - joints.begin());
    std::vector<Vec3> chain;
    for (int index = last; index != Hierarchy::noParent && std::abs(placeOf(index).x()) > 1;
         index = joints[index].parent)
        chain.insert(chain.begin(), placeOf(index));
    return chain;
}

/// How well three joints in a row do as a limb. A biped's are its two longest bones; a quadruped's go by height.
double limbScore(const Limb& limb, BodyPlan plan, double top) {
    if (plan == BodyPlan::Biped)
        return std::min((limb.middle - limb.top).norm(), (limb.end - limb.middle).norm());
    return -(Vec3(limb.top.y(), limb.middle.y(), limb.end.y()) - top * Vec3(0.9, 0.6, 0.3)).norm();
}

} // namespace

Welding rodsAround(std::span<const FittedJoint> joints) {
    Box bounds;
    for (const FittedJoint& joint : joints)
        bounds.extend(joint.world.translation());
    const double radius = 0.02 * bounds.sizes().maxCoeff();
    const auto onFloor = [&](const FittedJoint& joint) {
        return joint.world.translation().y() < bounds.min().y() + 5 * radius;
    };
    const bool hasFeet = std::ranges::count_if(joints, onFloor) > 2;
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    for (const FittedJoint& joint : joints) {
        if (joint.parent == Hierarchy::noParent)
            continue;
        const FittedJoint& parent = joints[joint.parent];
        const Vec3 start = parent.world.translation();
        const Vec3 end = joint.world.translation();
        const bool fromFloor = hasFeet && parent.parent == Hierarchy::noParent && onFloor(parent);
        if (!parent.deforms || fromFloor || start == end)
            continue;
        const Mat3 axes = radius * boneAxes(end - start);
        constexpr VertexIndex sides = 8;
        const auto first = static_cast<VertexIndex>(positions.size());
        const VertexIndex caps = first + 2 * sides;
        for (VertexIndex side = 0; side < sides; ++side) {
            const Vec3 out = axes * Vec3(std::cos(2 * pi * side / sides), 0, -std::sin(2 * pi * side / sides));
            positions.emplace_back((start + out - axes.col(1) / 2).cast<float>());
            positions.emplace_back((end + out + axes.col(1) / 3).cast<float>());
            const VertexIndex here = first + 2 * side;
            const VertexIndex next = first + 2 * ((side + 1) % sides);
            triangles.insert(triangles.end(), {{here, next, next + 1},
                                               {here, next + 1, here + 1},
                                               {caps, next, here},
                                               {caps + 1, here + 1, next + 1}});
        }
        positions.emplace_back((start - axes.col(1)).cast<float>());
        positions.emplace_back((end + 0.9 * axes.col(1)).cast<float>());
    }
    if (triangles.empty())
        throw Error(Message::tr("The template's skeleton has no bones with any length."));
    return weld(positions, triangles);
}

std::optional<std::vector<Vec3>> markersOnJoints(const Analysis& ofRods, std::span<const FittedJoint> joints) {
    Landmarks landmarks = ofRods.landmarks();
    std::vector<Vec3> taken;
    for (Limb* limb : {&landmarks.arms.left, &landmarks.arms.right, &landmarks.legs.left, &landmarks.legs.right}) {
        const std::vector<Vec3> chain = chainThrough(limb->end, ofRods.body().toBody, joints);
        if (chain.size() < 3 || std::ranges::count(taken, chain.front()) > 0)
            return std::nullopt;
        taken.push_back(chain.front());
        double best = -std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index + 2 < chain.size(); ++index) {
            const Limb candidate{chain[index], chain[index + 1], chain[index + 2]};
            if (const double score = limbScore(candidate, ofRods.plan(), chain.front().y()); score > best) {
                best = score;
                *limb = candidate;
            }
        }
    }
    if (ofRods.plan() == BodyPlan::Biped) { // rods have no groin, so it goes by the hips
        const Vec3 hips = (landmarks.legs.left.top + landmarks.legs.right.top) / 2;
        landmarks.rear = hips + 0.18 * (hips - (landmarks.arms.left.top + landmarks.arms.right.top) / 2);
    }
    return ofRods.markersAt(landmarks);
}

} // namespace sinew::autorig
