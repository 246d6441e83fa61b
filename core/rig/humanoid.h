#pragma once

#include "core/rig/body_parts.h"
#include "core/rig/hierarchy.h"
#include "core/rig/sides.h"

#include <array>
#include <string>

namespace sinew {

/// The parts of the body, then those of the left side, then the right side's in the same order.
enum class HumanPart {
    // clang-format off
    Hips, Spine, Chest, UpperChest, Neck, Head,
    LeftShoulder, LeftUpperArm, LeftLowerArm, LeftHand,
    LeftThumbMetacarpal, LeftThumbProximal, LeftThumbDistal,
    LeftIndexProximal, LeftIndexIntermediate, LeftIndexDistal,
    LeftMiddleProximal, LeftMiddleIntermediate, LeftMiddleDistal,
    LeftRingProximal, LeftRingIntermediate, LeftRingDistal,
    LeftLittleProximal, LeftLittleIntermediate, LeftLittleDistal,
    LeftUpperLeg, LeftLowerLeg, LeftFoot, LeftToes,
    RightShoulder, RightUpperArm, RightLowerArm, RightHand,
    RightThumbMetacarpal, RightThumbProximal, RightThumbDistal,
    RightIndexProximal, RightIndexIntermediate, RightIndexDistal,
    RightMiddleProximal, RightMiddleIntermediate, RightMiddleDistal,
    RightRingProximal, RightRingIntermediate, RightRingDistal,
    RightLittleProximal, RightLittleIntermediate, RightLittleDistal,
    RightUpperLeg, RightLowerLeg, RightFoot, RightToes,
    // clang-format on
};

inline constexpr int humanPartCount = static_cast<int>(HumanPart::RightToes) + 1;

/// In the order of the enum.
const std::array<HumanPart, humanPartCount>& allHumanParts();
/// As the enum spells it, which is also how Godot's humanoid profile and the biped template do.
std::string nameOf(HumanPart part);
/// None for the trunk and the head.
std::optional<Side> sideOf(HumanPart part);
/// The same part on this side. The trunk and the head stay as they are.
HumanPart onSide(HumanPart part, Side side);
/// The part that this one hangs from in a skeleton that has them all. None for the hips.
std::optional<HumanPart> parentOf(HumanPart part);
/// `finger` runs from the thumb, 0, to the little finger, 4; `joint` from 0 to 2, outwards.
HumanPart fingerPart(Side side, int finger, int joint);
bool isFinger(HumanPart part);
/// The hips, and both bones of each arm and leg: without them a skeleton does not count as a person's.
bool isEssential(HumanPart part);

/// Which node of a Hierarchy is which part of a person.
struct Humanoid {
    /// Places in the hierarchy, by HumanPart. A foot or hand that was known by its name may lie outside its limb's
    /// subtree, as in rigs that skin to their IK targets.
    std::array<std::optional<int>, humanPartCount> joints;
    Vec3 forward = Vec3::UnitZ(); ///< In the world at rest: unit length, and at right angles to `up`.
    Vec3 up = Vec3::UnitY();      ///< Another world axis only for a skeleton that rests lying down.

    std::optional<int> operator[](HumanPart part) const { return joints[static_cast<int>(part)]; }
    void set(HumanPart part, std::optional<int> joint) { joints[static_cast<int>(part)] = joint; }
    Vec3 left() const { return up.cross(forward); }

    /// The essential parts that have no joint.
    std::vector<HumanPart> missing() const;
    bool complete() const { return missing().empty(); }
};

/// The parts as a person's. It has no joints for what is built otherwise: an animal on all fours, a bird, a dinosaur.
Humanoid humanoidOf(const Hierarchy& hierarchy, const BodyParts& parts);
/// No id stands for the leading character.
inline Humanoid findHumanoid(const Hierarchy& hierarchy, CharacterId character = {}) {
    return humanoidOf(hierarchy, BodyParts(hierarchy, character));
}

/// From the middle of one pair of parts to that of another. Zero where one is missing.
Vec3 spanOf(const Humanoid& humanoid, std::span<const Affine> worlds, HumanPart leftFrom, HumanPart leftTo);
/// Whether its trunk is nearer level than upright, while its legs stand.
bool hasLevelTrunk(const Humanoid& humanoid, std::span<const Affine> worlds);
/// Works out `forward` and `up` from the parts, for these world matrices.
void findFacing(Humanoid& humanoid, std::span<const Affine> worlds);

} // namespace sinew
