#include "core/edit/carried_snapshots.h"

#include "core/edit/skin_edit.h"
#include "core/skin/bones.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew {
namespace {

/// The bone of the same part and role where that is one of a kind, and else the one that lies most nearly along it.
JointSlot successorOf(const Bone& old, std::span<const Bone> bones) {
    const JointRole role = old.label.role;
    if (role >= JointRole::Hips && role <= JointRole::Toes)
        if (const auto same = std::ranges::find(bones, old.label, &Bone::label); same != bones.end())
            return static_cast<JointSlot>(same - bones.begin());
    const Segment& own = old.segments.front();
    const auto distanceOf = [&](const Bone& bone) {
        return bone.distanceTo(0.75 * own.start + 0.25 * own.end) + bone.distanceTo(0.25 * own.start + 0.75 * own.end);
    };
    return static_cast<JointSlot>(std::ranges::min_element(bones, {}, distanceOf) - bones.begin());
}

} // namespace

void carrySnapshots(const Document& before, Document& document, std::span<const NodeId> meshes,
                    std::span<const NodeId> joints, Report& report) {
    const auto skinBefore = [&](NodeId node) { return before.meshes->at(node).skin.value_or(Skin()); };
    const bool wasPainted =
        std::ranges::any_of(meshes, [&](NodeId node) { return !skinBefore(node).painted->empty(); });
    if (!wasPainted && std::ranges::all_of(meshes, [&](NodeId node) { return skinBefore(node).snapshots.empty(); }))
        return;
    const Frame was = Evaluator().evaluate(before);
    const Frame now = Evaluator().evaluate(document);
    std::vector<int> indices = now.hierarchy->sortedIndices({joints.begin(), joints.end()});
    std::erase_if(indices, [&](int index) { return !now.hierarchy->node(index).deforms; });
    if (indices.empty())
        return;
    const std::vector<Bone> bones = bonesOf(*now.hierarchy, now.worlds, indices);
    const std::string name = freeSnapshotName(before, before.node(meshes.front()).character, "Before Auto-Rig");

    for (const NodeId node : meshes) {
        if (!before.meshes->at(node).skin)
            continue;
        const Skin old = skinBefore(node);
        std::vector<int> oldIndices;
        for (const SkinJoint& joint : *old.joints)
            oldIndices.push_back(was.hierarchy->indexOf(joint.node));
        Skin skin{.name = old.name, .computed = true};
        for (const int index : indices)
            skin.joints.edit().push_back(
                skinJointFor(now.hierarchy->node(index).id, now.world(node).matrix(), *now.hierarchy, now.worlds));
        std::vector<SkinJoint> successors;
        for (const Bone& bone : bonesOf(*was.hierarchy, was.worlds, oldIndices))
            successors.push_back((*skin.joints)[successorOf(bone, bones)]);
        skin.weights = adoptedWeights(skin, *old.weights, successors);
        for (const WeightSnapshot& snapshot : old.snapshots)
            skin.snapshots.push_back({snapshot.name, adoptedWeights(skin, *snapshot.weights, successors)});
        if (wasPainted)
            skin.snapshots.push_back({name, skin.weights});
        document.meshes.edit().at(node).skin = std::move(skin);
    }
    report.note(wasPainted ? Message::tr("The earlier weights are in the snapshot “%1”.").arg(name)
                           : Message::tr("The snapshots of the weights were carried over to the new joints."));
}

} // namespace sinew
