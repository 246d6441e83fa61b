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

struct CaptureSettings {
    std::vector<SavedJointMap> jointMaps;

    bool operator==(const CaptureSettings&) const = default;
};

extern const PartRules<CaptureSettings> captureRules;

} // namespace sinew
