#pragma once

#include "core/document/part_rules.h"

namespace sinew {

/// The user's corrections to the joint map, for takes that have one skeleton.
struct SavedJointMap {
    std::string skeleton; ///< Stands for the names of the takes' joints. No two maps have the same.
    /// For joints of the character, the name of the take's joint that drives each; empty for none.
    std::map<NodeId, std::string> sources;

    bool operator==(const SavedJointMap&) const = default;
};

/// How takes are put on one character.
struct BodyFit {
    CharacterId character;
    double armSpace = 0; ///< Radians by which its arms are lifted from its trunk.
    double stance = 0;   ///< Metres by which each foot goes outwards.
    /// The saved pose that answers to a take's standing pose. With none of that name, it is the bind pose.
    std::string referencePose;

    bool operator==(const BodyFit&) const = default;
};

struct CaptureSettings {
    std::vector<SavedJointMap> jointMaps;
    std::vector<BodyFit> fits; ///< At most one for a character.

    /// The defaults where it has none.
    BodyFit fitOf(CharacterId character) const;

    bool operator==(const CaptureSettings&) const = default;
};

extern const PartRules<CaptureSettings> captureRules;

} // namespace sinew
