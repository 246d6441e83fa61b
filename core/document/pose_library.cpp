#include "core/document/pose_library.h"

#include "core/document/scene_rules.h"

namespace sinew {
namespace {

void validatePoseLibrary(const PoseLibrary& part, const DocumentIndex& index) {
    for (const SavedPose& pose : part.poses)
        requireThat(isSoundPose(pose.nodes, index),
                    [&] { return Message::tr("The saved pose “%1” is damaged.").arg(pose.name); });
    for (const SelectionSet& selection : part.selections)
        requireThat(std::ranges::none_of(selection.nodes, [&](NodeId node) { return index.lacks(node); }), [&] {
            return Message::tr("The selection set “%1” names a node that is missing.").arg(selection.name);
        });
}

void prunePoseLibrary(PoseLibrary& part, const DocumentIndex& index) {
    for (SavedPose& pose : part.poses) {
        index.dropMissing(pose.nodes);
        for (const PosedSetting& each : posedSettings)
            index.dropMissing(pose.*each.values);
        index.dropMissing(pose.ikOn);
    }
    for (SelectionSet& selection : part.selections)
        index.dropMissing(selection.nodes);
    std::erase_if(part.selections, [](const SelectionSet& selection) { return selection.nodes.empty(); });
}

void copyIntoPoseLibrary(PoseLibrary& part, const PoseLibrary& source, const IdMap& ids) {
    for (const SavedPose& theirs : source.poses) {
        SavedPose pose{theirs.name};
        ids.copy(theirs.nodes, pose.nodes);
        for (const PosedSetting& each : posedSettings)
            ids.copy(theirs.*each.values, pose.*each.values);
        ids.copy(theirs.ikOn, pose.ikOn);
        if (!pose.nodes.empty() && std::ranges::count(part.poses, pose) == 0)
            part.poses.push_back(std::move(pose));
    }
    // Copies join the set of the same name.
    for (const SelectionSet& theirs : source.selections) {
        auto ours = std::ranges::find(part.selections, theirs.name, &SelectionSet::name);
        if (ours == part.selections.end())
            ours = part.selections.insert(ours, {theirs.name});
        ids.copy(theirs.nodes, ours->nodes);
    }
}

void resizePoseLibrary(PoseLibrary& part, const Resizing& resizing, const DocumentIndex& before) {
    for (SavedPose& pose : part.poses)
        poseRules.resize(pose.nodes, resizing, before);
}

void weighPoseLibrary(const PoseLibrary& part, Footprint& footprint) {
    for (const SavedPose& pose : part.poses)
        footprint.add(pose.nodes);
}

} // namespace

constinit const PartRules<PoseLibrary> poseLibraryRules{.validate = validatePoseLibrary,
                                                        .prune = prunePoseLibrary,
                                                        .addCopies = copyIntoPoseLibrary,
                                                        .resize = resizePoseLibrary,
                                                        .weigh = weighPoseLibrary};

void rebaseSavedPoses(Shared<PoseLibrary>& library, NodeId node, const Rebase& rebase) {
    for (std::size_t place = 0; place < library->poses.size(); ++place) {
        if (library->poses[place].nodes.contains(node)) {
            NodePose& pose = library.edit().poses[place].nodes.at(node);
            pose = rebase(pose);
        }
    }
}

} // namespace sinew
