#include "core/skin/bones.h"
#include "core/rig/helper_joints.h"
#include "core/rig/tips.h"
#include <algorithm>

namespace sinew {

namespace {

/// Some rigs skin to their IK targets, so that a foot hangs from the root and not from its shin.
const Bone* looseFootOf(const Bone& shin, std::span<const Bone> bones) {
    if (shin.label.role != JointRole::Lower)
        return nullptr;
    const auto foot = std::ranges::find(bones, PartLabel{shin.label.part, JointRole::End}, &Bone::label);
    return foot == bones.end() ? nullptr : &*foot;
}

/// Gives each bone its axis, and an end where no child marks one.
void endLastBones(std::vector<Bone>& bones, const Hierarchy& hierarchy, const PartLabels& labels,
                  std::span<const Affine> worlds, std::span<const int> joints) {
    const std::vector<std::optional<Vec3>> tips = ownTips(hierarchy, labels);
    const std::optional<Vec3> axis = usualBoneAxis(hierarchy);
    const BoneEnd guessed = axis ? BoneEnd::Axis : BoneEnd::Guess;
    for (std::size_t slot = 0; const int joint : joints) {
        Bone& bone = bones[slot++];
        if (axis)
            bone.axis = (worlds[joint].linear() * *axis).normalized();
        if (!bone.segments.empty())
            continue;
        const bool isPlaced = hierarchy.node(joint).tip || endMarkOf(hierarchy, joint);
        if (const Bone* foot = isPlaced ? nullptr : looseFootOf(bone, bones)) {
            bone.segments.push_back({bone.joint, foot->joint});
            continue;
        }
        const Vec3 before = bone.parent == Hierarchy::noParent ? bone.joint : bones[bone.parent].joint;
        const std::optional<Vec3>& tip = tips[joint];
        bone.segments.push_back(
            {bone.joint, tip ? worlds[joint] * *tip : Vec3(bone.joint + (bone.joint - before) / 2)});
        bone.end = tip ? guessed : BoneEnd::Guess;
        if (tip && isPlaced)
            bone.end = BoneEnd::Tip;
    }
}

} // namespace

Vec3 Bone::nearestTo(const Vec3& point) const {
    Vec3 nearest = joint;
    for (const Segment& segment : segments)
        if (const Vec3 candidate = segment.nearestTo(point);
            (candidate - point).squaredNorm() < (nearest - point).squaredNorm())
            nearest = candidate;
    return nearest;
}

std::vector<Bone> bonesOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, std::span<const int> joints) {
    const PartLabels labels = labelsOf(hierarchy);
    std::vector<Bone> bones;
    std::vector<int> boneAt(hierarchy.size(), Hierarchy::noParent); // a node's own bone, or its nearest ancestor's
    for (const int joint : joints) {
        boneAt[joint] = static_cast<int>(bones.size());
        bones.push_back({.joint = worlds[joint].translation(), .label = labels[joint].value_or(PartLabel())});
    }
    for (int index = 0; index < hierarchy.size(); ++index) {
        const int parent = hierarchy.parent(index);
        const int above = parent == Hierarchy::noParent ? parent : boneAt[parent];
        const bool listed = boneAt[index] != Hierarchy::noParent;
        if (listed)
            bones[boneAt[index]].parent = above;
        else
            boneAt[index] = above;
        if (above == Hierarchy::noParent)
            continue;
        // A joint that takes no weight still marks where its parent's bone ends.
        const bool marksEnd = hierarchy.node(index).kind == NodeKind::Joint && joints[above] == parent;
        if (Bone& bone = bones[above]; (listed || marksEnd) && carriesOn(labels[index].value_or(bone.label), bone.label,
                                                                         hierarchy.subtreeEnd(index) == index + 1))
            bone.segments.push_back({bone.joint, worlds[index].translation()});
    }
    endLastBones(bones, hierarchy, labels, worlds, joints);
    return bones;
}

bool hangsFrom(std::span<const Bone> bones, int slot, int top) {
    while (slot != Hierarchy::noParent && slot != top)
        slot = bones[slot].parent;
    return slot == top;
}

std::vector<int> takeWeightless(std::vector<int>& joints, const Hierarchy& hierarchy) {
    const PartLabels labels = labelsOf(hierarchy);
    const auto tail = std::ranges::stable_partition(joints, [&](int joint) {
        return !isHelperJoint(hierarchy, joint) &&
               std::ranges::none_of(std::array{JointRole::Root, JointRole::Tip, JointRole::Marker},
                                    [&](JointRole role) { return hasRole(labels[joint], role); });
    });
    std::vector<int> weightless(tail.begin(), tail.end());
    if (weightless.size() == joints.size())
        return {};
    joints.erase(tail.begin(), tail.end());
    return weightless;
}

} // namespace sinew
