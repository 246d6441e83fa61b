#include "core/retarget/heaped_rest.h"

#include "core/contact/joined_limbs.h"
#include "core/math/quaternion.h"
#include "core/rig/humanoid.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

using enum HumanPart;

/// The cosine of the angle between the trunk and the thighs beyond which nobody rests.
constexpr double heapedThighs = 0.5;
/// A mean turn this near to right angles was meant to be that in the T-pose.
constexpr double nearlySquare = 30 * radiansPerDegree;
constexpr int framesForMeanPose = 200;

Quat squaredUp(const Quat& turn) {
    const Mat3 rounded = turn.toRotationMatrix().array().round();
    const Quat square(rounded);
    return (rounded * rounded.transpose()).isIdentity() && rounded.determinant() > 0 &&
                   square.angularDistance(turn) < nearlySquare
               ? square
               : turn;
}

void addTurn(Vec4& sum, const Quat& turn) {
    sum += turn.coeffs() * (turn.coeffs().dot(sum) < 0 ? -1 : 1);
}

/// Where every joint has channels for its place, the offsets may all be zero too.
bool isHeap(const Humanoid& person, std::span<const Affine> rest) {
    const Vec3 thighs = spanOf(person, rest, LeftUpperLeg, LeftLowerLeg);
    const Vec3 trunk = spanOf(person, rest, LeftUpperLeg, LeftUpperArm);
    return thighs.dot(trunk) >= heapedThighs * thighs.norm() * trunk.norm();
}

} // namespace

SampledMotion withStandingRest(SampledMotion take) {
    const Hierarchy& tree = *take.hierarchy;
    const Humanoid person = findHumanoid(tree);
    const std::vector<Affine> rest = restWorlds(tree);
    if (!person.complete() || !isHeap(person, rest))
        return take;
    const int hips = person[Hips].value_or(0);
    // In a heap the toes cannot tell left from right, so the names do.
    const auto [left, right] =
        std::ranges::minmax({person[LeftUpperLeg].value_or(0), person[RightUpperLeg].value_or(0)}, {},
                            [&](int joint) { return sideOf(tree.node(joint).name) == Side::Right; });
    std::vector<Vec4> turns(tree.size(), Vec4::Zero());
    std::vector<Vec3> places(tree.size(), Vec3::Zero());
    double frames = 0;
    for (int frame = 0; frame < take.frameCount(); frame += 1 + take.frameCount() / framesForMeanPose, ++frames) {
        const std::vector<Affine> worlds = take.worldsAt(frame);
        const Vec3 across = worlds[left].translation() - worlds[right].translation();
        addTurn(turns[hips],
                fromAxisAngle(Vec3::UnitY(), std::atan2(across.z(), across.x())) * rotationOf(worlds[hips]));
        places[hips].y() += worlds[hips].translation().y();
        for (int joint = hips + 1; joint < tree.subtreeEnd(hips); ++joint) {
            const Transform local = take.poses[frame][joint].local(tree.node(joint).rest);
            addTurn(turns[joint], local.rotation);
            places[joint] += local.translation;
        }
    }
    std::vector<Node> nodes(tree.nodes().begin(), tree.nodes().end());
    for (Node& node : nodes)
        node.part.reset();
    for (int joint = hips; joint < tree.subtreeEnd(hips); ++joint) {
        const bool isFoot = joint == person[LeftFoot] || joint == person[RightFoot];
        const Quat mean = unitQuaternion(turns[joint]);
        nodes[joint].rest = {places[joint] / frames, isFoot ? mean : squaredUp(mean), nodes[joint].rest.scale};
    }
    if (const Affine space = parentWorld(tree, rest, hips); invertible(space)) {
        nodes[hips].rest.translation = space.inverse() * nodes[hips].rest.translation;
        nodes[hips].rest.rotation = rotationOf(space).conjugate() * nodes[hips].rest.rotation;
    }
    return movedTo(std::move(take), Hierarchy(nodes));
}

} // namespace sinew
