#pragma once

#include "core/document/part_rules.h"
#include "core/rig/setting.h"

namespace sinew {

struct SavedPose {
    std::string name;
    std::map<NodeId, NodePose> nodes;
    std::map<NodeId, double> rolls; ///< Radians, for those of the nodes that are the targets of feet.
    std::vector<NodeId> ikOn;       ///< The targets of the chains that their controls lead. Joints lead the others.
    std::map<NodeId, double> banks; ///< As `rolls`, each of these holds a setting for the nodes that have it.
    std::map<NodeId, double> stretches;
    std::map<NodeId, double> curls;
    std::map<NodeId, double> spreads;

    bool operator==(const SavedPose&) const = default;
};

/// A setting that is part of a pose, and where a pose holds it.
struct PosedSetting {
    Setting setting;
    std::map<NodeId, double> SavedPose::* values;
};

inline constexpr std::array<PosedSetting, 5> posedSettings{{{Setting::FootRoll, &SavedPose::rolls},
                                                            {Setting::FootBank, &SavedPose::banks},
                                                            {Setting::Stretch, &SavedPose::stretches},
                                                            {Setting::Curl, &SavedPose::curls},
                                                            {Setting::Spread, &SavedPose::spreads}}};

/// Nodes that are selected together again and again.
struct SelectionSet {
    std::string name;
    std::vector<NodeId> nodes; ///< Not empty.

    bool operator==(const SelectionSet&) const = default;
};

struct PoseLibrary {
    std::vector<SavedPose> poses; ///< No two have one name.
    std::vector<SelectionSet> selections;

    bool operator==(const PoseLibrary&) const = default;
};

/// A copied pose keeps its name, which whoever copies it must then make free.
extern const PartRules<PoseLibrary> poseLibraryRules;

/// Keeps a node's saved poses looking as they did when its axes or its parent change.
void rebaseSavedPoses(Shared<PoseLibrary>& library, NodeId node, const Rebase& rebase);

} // namespace sinew
