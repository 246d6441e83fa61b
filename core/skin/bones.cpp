#include "core/skin/bones.h"
#include "core/rig/tips.h"

namespace sinew {

Vec3 Bone::nearestTo(const Vec3& point) const {
    Vec3 nearest = joint;
    for (const Segment& segment : segments)
        if (const Vec3 candidate = segment.nearestTo(point);
            (candidate - point).squaredNorm() < (nearest - point).squaredNorm())
            nearest = candidate;
    return nearest;
}

std::vector<Bone> bonesOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, std::span<const int> joints) {
    std::vector<Bone> bones;
    std::vector<int> boneAt(hierarchy.size(), Hierarchy::noParent); // a node's own bone, or its nearest ancestor's
    for (const int joint : joints) {
        boneAt[joint] = static_cast<int>(bones.size());
        bones.push_back({.joint = worlds[joint].translation()});
    }
    for (int index = 0; index < hierarchy.size(); ++index) {
        const int parent = hierarchy.parent(index);
        const int above = parent == Hierarchy::noParent ? parent : boneAt[parent];
        const bool listed = boneAt[index] != Hierarchy::noParent;
        if (listed)
            bones[boneAt[index]].parent = above;
        else
            boneAt[index] = above;
        // A joint that takes no weight still marks where its parent's bone ends.
        const bool marksEnd =
            hierarchy.node(index).kind == NodeKind::Joint && above != Hierarchy::noParent && joints[above] == parent;
        if (above != Hierarchy::noParent && (listed || marksEnd))
            bones[above].segments.push_back({bones[above].joint, worlds[index].translation()});
    }
    const std::vector<bool> ends = endsFreely(hierarchy, labelsOf(hierarchy));
    for (const int joint : joints) {
        Bone& bone = bones[boneAt[joint]];
        if (const auto& tip = hierarchy.node(joint).tip; tip && ends[joint])
            bone.segments.push_back({bone.joint, worlds[joint] * *tip});
        if (!bone.segments.empty())
            continue;
        const Vec3 before = bone.parent == Hierarchy::noParent ? bone.joint : bones[bone.parent].joint;
        bone.segments.push_back({bone.joint, bone.joint + (bone.joint - before) / 2});
        bone.endOfChain = true;
    }
    return bones;
}

} // namespace sinew
