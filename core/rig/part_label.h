#pragma once

#include "core/rig/sides.h"

#include <array>
#include <compare>
#include <optional>
#include <string_view>

namespace sinew {

/// The head includes the neck, and the hand is all beyond the wrist. A chain is hair, a skirt, an ear or the like.
enum class PartKind { Spine, Head, Arm, Hand, Leg, Tail, Wing, Fin, Jaw, Eye, Chain, Prop };

/// What a joint does in its part.
enum class JointRole {
    Link, ///< One of a run of like joints, as in a spine, a neck, a tail or a palm.
    Root, ///< It carries the whole character, and no skin.
    Hips,
    Head,
    Girdle, ///< Between the trunk and a limb: a collarbone, a shoulder blade or a hip bone.
    Upper,  ///< The shoulder or the hip joint.
    Lower,  ///< The elbow or the knee.
    End,    ///< The wrist or the ankle. In rigs that skin to their IK targets it lies outside its limb's subtree.
    Toes,
    Thumb,
    Index,
    Middle,
    Ring,
    Little,
    Twist,  ///< Along a limb's bone. The limb does not bend at it.
    Helper, ///< It shapes the skin, and no other joint depends on it.
    Tip,    ///< It only marks where its parent's bone ends.
    Marker, ///< An IK target, a socket or another program's handle.
};

/// In scripts and project files, in the order of the enums. They never change.
inline constexpr std::array<std::string_view, 12> partKindNames{"spine", "head", "arm", "hand", "leg",   "tail",
                                                                "wing",  "fin",  "jaw", "eye",  "chain", "prop"};
inline constexpr std::array<std::string_view, 18> jointRoleNames{
    "link",  "root",  "hips",   "head", "girdle", "upper", "lower",  "end", "toes",
    "thumb", "index", "middle", "ring", "little", "twist", "helper", "tip", "marker"};

/// More than any skeleton has joints.
inline constexpr int mostPartNumber = 1'000'000;

/// Names one part of a character.
struct PartKey {
    PartKind kind = PartKind::Spine;
    std::optional<Side> side; ///< The character's own, whatever the joints' names say.
    /// Tells apart those of one kind and side, from 0 at the front. Twins have the same, as do an arm and its hand.
    int number = 0;

    bool operator==(const PartKey&) const = default;
    std::strong_ordering operator<=>(const PartKey&) const = default;
};

struct PartLabel {
    PartKey part;
    JointRole role = JointRole::Link;

    bool operator==(const PartLabel&) const = default;
};

inline bool isLimb(PartKind kind) {
    return kind == PartKind::Arm || kind == PartKind::Leg;
}

/// `finger` runs from the thumb, 0, to the little finger, 4.
inline JointRole fingerRole(int finger) {
    return static_cast<JointRole>(static_cast<int>(JointRole::Thumb) + finger);
}

} // namespace sinew
