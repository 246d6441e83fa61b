#pragma once

#include "core/base/progress.h"
#include "core/contact/contacts.h"
#include "core/retarget/joint_map.h"
#include "core/retarget/person_flesh.h"
#include "core/retarget/result_check.h"

namespace sinew {

/// One entry of a joint map, by id. With no source, the joint is left undriven.
struct JointPair {
    NodeId target;
    NodeId source;
};

/// How a person's limbs are carried beyond what clearing the body takes.
struct Carriage {
    double armSpace = 0; ///< Radians by which the arms are lifted from the trunk.
    double stance = 0;   ///< Metres by which each foot goes outwards.
};

struct RetargetOptions {
    std::vector<JointPair> corrections; ///< To the map that is found automatically.
    bool lockFeet = true;
    /// A take that begins far from where its skeleton rests is moved to begin where the character stands.
    bool startAtRest = true;
    /// Gives `Leg::outline` for a foot of the target, so that its skin stays above the floor too.
    std::function<std::vector<Vec3>(NodeId foot)> outlineOf;
    std::vector<NodeId> leftAlone; ///< Twist joints that a constraint drives.
    /// Of a person, on the target with its limbs joined. With it, limbs are kept out of the body and the floor.
    std::shared_ptr<const PersonFlesh> flesh;
    Carriage carriage;
    /// Turns from rest into the pose that answers to the take's own standing pose.
    std::map<NodeId, Quat> referencePose;
};

struct Retargeted {
    SampledMotion motion;
    std::map<NodeId, std::vector<TimeRange>> contacts; ///< As `Clip::contacts` has them.
    /// From the take's world to the character's: a turn, a scale by the lengths of the legs, and a move.
    Affine placement = Affine::Identity();
    /// The first frame was a calibration pose. It now leads into the second, so frames keep their numbers.
    bool hadCalibration = false;
    std::vector<FrameRange> glitches; ///< Of the take. They are carried over, but for those at its very ends.
    RetargetFaults faults;
};

/// Keeps the limbs of a person's own motion out of the body and the floor, as `retarget` does. Its limbs are joined.
void clearLimbs(SampledMotion& motion, CharacterId character, const PersonFlesh& flesh, const Carriage& carriage,
                const Progress& progress);

/// The automatic map with these corrections. Throws Error for an id that its hierarchy lacks.
JointMap correctedMap(const Hierarchy& source, const Hierarchy& target, std::span<const JointPair> corrections);

/// The take on another skeleton. Its unit, facing, rest pose and bone axes do not matter; what is forwards for its
/// skeleton becomes forwards for the target. Throws Error, naming the joints that are missing, where it cannot be
/// mapped.
Retargeted retarget(SampledMotion take, const Shared<Hierarchy>& target, const RetargetOptions& options,
                    const Progress& progress);

} // namespace sinew
