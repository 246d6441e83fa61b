#pragma once

#include "core/anim/rebase.h"

#include <map>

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

/// Keeps a node's saved poses looking as they did when its axes or its parent change.
inline void rebaseSavedPoses(Shared<PoseLibrary>& library, NodeId node, const Rebase& rebase) {
    for (std::size_t place = 0; place < library->poses.size(); ++place) {
        if (library->poses[place].nodes.contains(node)) {
            NodePose& pose = library.edit().poses[place].nodes.at(node);
            pose = rebase(pose);
        }
    }
}

} // namespace sinew
