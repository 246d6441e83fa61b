#pragma once

#include "core/autorig/path.h"
#include "core/base/message.h"
#include "core/rig/part_label.h"

#include <span>

namespace sinew::autorig {

/// What a skeleton is put together from. Each hangs from one of an earlier type. The head includes its neck, and a
/// feather is also a finger of a membrane.
enum class PartType { Spine, Head, Arm, Leg, Tail, Wing, Feather, Fin, Tentacle, Ear, Jaw, Eye };

/// On the sole, on the toes, or out to the side of the body.
enum class Stance { Plantigrade, Digitigrade, Sprawled };

/// In scripts, in the order of the enums.
inline constexpr std::array<std::string_view, 12> partTypeNames{"spine",   "head", "arm",      "leg", "tail", "wing",
                                                                "feather", "fin",  "tentacle", "ear", "jaw",  "eye"};
inline constexpr std::array<std::string_view, 3> stanceNames{"plantigrade", "digitigrade", "sprawled"};

inline constexpr int mostJointsInPart = 64;

/// One unbranched run of joints. Fingers and twist joints are no part of it.
struct Part {
    PartType type = PartType::Tentacle;
    std::optional<Side> side;
    std::vector<Vec3> points; ///< Its joints from the body outwards, and then its tip.
    Stance stance = Stance::Plantigrade;

    int joints() const { return static_cast<int>(points.size()) - 1; }
    /// Across x = 0, on the other side.
    Part mirrored() const;
    bool operator==(const Part&) const = default;
};

using Parts = std::vector<Part>;

PartKind kindOf(PartType type);
/// Whether it has an upper, a lower and an end joint.
bool isJointed(PartType type);
/// The nearest number of joints that a part of this type can have.
int allowedJoints(PartType type, int wanted);
/// For each of its joints.
std::vector<JointRole> rolesOf(const Part& part);

/// That many joints at even steps along a stretch of a path, and its end.
std::vector<Vec3> evenPoints(const Path& path, int joints);
/// With joints put into its longest bones or taken from its straightest places. The others stay where they are.
Part withJointsKept(Part part, int joints);
/// The same for a limb. Any other part's joints are spread evenly, up to the head in a neck.
Part withJoints(Part part, int joints);

Parts transformed(Parts parts, const Affine& change);

Message titleOf(PartType type);
Message titleOf(Stance stance);
/// "Wing, left".
Message titleOf(const Part& part);

/// As scripts give it: `leg left sprawled X,Y,Z X,Y,Z ...`.
std::string textOf(const Part& part);
/// Throws Error for an unknown word, or too few or too many points.
Part parsePart(const std::string& text);

} // namespace sinew::autorig
