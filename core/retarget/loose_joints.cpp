#include "core/retarget/loose_joints.h"

#include "core/math/rounding.h"
#include "core/rig/recognition.h"
#include "core/rig/tips.h"

namespace sinew {
namespace {

double distanceToBone(const Vec3& point, const Vec3& from, const Vec3& to) {
    const double along =
        std::clamp((point - from).dot(to - from) / std::max((to - from).squaredNorm(), zeroLength), 0.0, 1.0);
    return (point - from - along * (to - from)).norm();
}

} // namespace

void carryLooseJoints(SampledMotion& motion, const JointMap& map, int carrier) {
    const Hierarchy& tree = *motion.hierarchy;
    const std::vector<Affine> rest = restWorlds(tree);
    const std::vector<Vec3> ends = boneEnds(tree, rest);
    const PartLabels labels = labelsOf(tree, tree.node(carrier).character);
    std::vector<int> driven;
    for (int joint = carrier; joint < tree.subtreeEnd(carrier); ++joint)
        if (map[joint] && invertible(rest[joint]))
            driven.push_back(joint);

    std::vector<std::pair<int, int>> followers;
    for (int joint = 0; joint < tree.size() && !driven.empty(); ++joint) {
        const bool isMarker = hasRole(labels[joint], JointRole::Marker);
        const bool holdsOthers = tree.subtreeEnd(joint) > joint + 1;
        if (!labels[joint] || tree.inSubtree(joint, carrier) || tree.inSubtree(carrier, joint) || map[joint] ||
            hasRole(labels[joint], JointRole::Root) || hasRole(labels[joint], JointRole::Tip))
            continue;
        const Vec3 place = rest[joint].translation();
        const auto distanceTo = [&](int leader) {
            const Vec3 origin = rest[leader].translation();
            return isMarker ? (place - origin).norm()
                            : distanceToBone((3 * place + ends[joint]) / 4, origin, ends[leader]);
        };
        const int leader = std::ranges::min(driven, {}, distanceTo);
        if (!isMarker || !holdsOthers || distanceTo(leader) < 0.1 * (ends[leader] - rest[leader].translation()).norm())
            followers.emplace_back(joint, leader);
    }
    for (Pose& pose : motion.poses) {
        std::vector<Affine> worlds = followers.empty() ? std::vector<Affine>() : forwardKinematics(tree, pose);
        for (const auto& [joint, leader] : followers) {
            if (const Affine parent = parentWorld(tree, worlds, joint); invertible(parent)) {
                const Transform& own = tree.node(joint).rest;
                const Transform local =
                    decompose(parent.inverse() * worlds[leader] * rest[leader].inverse() * rest[joint], own.scale)
                        .transform;
                pose[joint] = NodePose::fromLocal(own, {local.translation, local.rotation, own.scale});
                updateSubtree(tree, joint, pose, worlds);
            }
        }
    }
}

} // namespace sinew
