#include "core/skin/fleshed_bones.h"

#include "core/rig/orientation.h"
#include "core/skin/bone_ends.h"

#include <algorithm>

namespace sinew {
namespace {

/// In heights of the body: what a bone counts as that lies in a sheet or outside the skin.
constexpr double leastRadius = 0.004;

void sound(const Body& body, FleshedBone& bone) {
    constexpr int rayCount = 24; // in a spiral around each segment
    const double rayShare = 1.0 / (rayCount * static_cast<double>(bone.segments.size()));
    for (const Segment& segment : bone.segments) {
        const Vec3 along = segment.end - segment.start;
        const Mat3 axes = along.isZero() ? Mat3::Identity() : boneAxes(along);
        std::array<double, rayCount> depths{};
        for (int index = 0; index < rayCount; ++index) {
            const double angle = index * 2 * pi * (2 - std::numbers::phi);
            const Ray ray{segment.start + (index + 0.5) / rayCount * along,
                          axes * Vec3(std::cos(angle), 0, std::sin(angle))};
            depths.at(index) = body.depthAlong(ray);
            bone.buried += depths.at(index) > 0 ? rayShare : 0;
            if (const auto piece = body.pieceAlong(ray))
                bone.view[*piece] += rayShare;
        }
        std::ranges::sort(depths); // the longer rays run on into other parts
        bone.stretches.push_back({std::max(depths[rayCount / 3], leastRadius)});
    }
}

void markArm(std::span<FleshedBone> bones, FleshedBone& arm) {
    const PartKind kind = arm.label.part.kind;
    if (kind != PartKind::Arm && kind != PartKind::Wing && kind != PartKind::Fin)
        return;
    for (const FleshedBone& twin : bones)
        if (arm.label.role == JointRole::Upper && twin.label.role == JointRole::Upper && twin.label.part.kind == kind &&
            twin.label.part.number == arm.label.part.number && twin.label.part.side != arm.label.part.side)
            arm.towardsTrunk = (twin.joint - arm.joint).normalized();
    if (arm.parent == Hierarchy::noParent || !arm.startsPart)
        return;
    FleshedBone& trunk = bones[arm.parent];
    for (std::size_t index = 0; index < trunk.segments.size(); ++index)
        if (trunk.segments[index].end == arm.joint)
            trunk.stretches[index].leadsToArm = true;
}

} // namespace

bool isOfFace(const PartLabel& label) {
    return label.part.kind == PartKind::Jaw || label.part.kind == PartKind::Eye ||
           (label.part.kind == PartKind::Head && label.role == JointRole::Helper);
}

bool hasArms(std::span<const FleshedBone> bones) {
    return std::ranges::any_of(bones, [](const Bone& bone) { return bone.label.part.kind == PartKind::Arm; });
}

std::vector<FleshedBone> fleshedBones(const Body& body, const TwistShares& twists) {
    const std::vector<Bone>& given = twists.wholeBones();
    std::vector<FleshedBone> bones;
    for (std::size_t slot = 0; slot < given.size(); ++slot) {
        FleshedBone& bone = bones.emplace_back(FleshedBone{given[slot]});
        bone.startsPart = bone.parent == Hierarchy::noParent || given[bone.parent].label.part != bone.label.part;
        if (twists.isTwist(static_cast<JointSlot>(slot)) || (bone.label.part.kind == PartKind::Eye && bone.startsPart))
            bone.handicap = FleshedBone::claimsNothing;
    }
    if (std::ranges::none_of(bones, &FleshedBone::competes))
        for (FleshedBone& bone : bones)
            bone.handicap = 0;
    fitEnds(body, bones);
    for (FleshedBone& bone : bones)
        sound(body, bone);
    for (FleshedBone& bone : bones)
        markArm(bones, bone);
    return bones;
}

} // namespace sinew
