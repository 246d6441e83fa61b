#pragma once

#include "core/document/part_rules.h"

namespace sinew {

struct SavedPose {
    std::string name;
    std::map<NodeId, NodePose> nodes;
    std::map<NodeId, double> rolls; ///< Radians, for those of the nodes that are the targets of feet.
    std::vector<NodeId> ikOn;       ///< The targets of the chains that their controls lead. Joints lead the others.

    bool operator==(const SavedPose&) const = default;
};

struct PoseLibrary {
    std::vector<SavedPose> poses; ///< No two have one name.

    bool operator==(const PoseLibrary&) const = default;
};

/// A copied pose keeps its name, which whoever copies it must then make free.
extern const PartRules<PoseLibrary> poseLibraryRules;

/// Keeps a node's saved poses looking as they did when its axes or its parent change.
void rebaseSavedPoses(Shared<PoseLibrary>& library, NodeId node, const Rebase& rebase);

} // namespace sinew
