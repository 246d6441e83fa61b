#include "core/document/scene_rules.h"

namespace sinew {
namespace {

void validateNodes(const std::vector<Node>& nodes, const DocumentIndex& index) {
    for (const Node& node : nodes) {
        requireThat(node.id.value <= index.document.lastId,
                    [&] { return Message::tr("The node “%1” has no id of its own.").arg(node.name); });
        requireThat(node.rest.translation.allFinite() && node.tip.value_or(Vec3::Zero()).allFinite() &&
                        node.rest.scale.allFinite() && isUnitLength(node.rest.rotation),
                    [&] { return Message::tr("The node “%1” has a damaged transform.").arg(node.name); });
        requireThat(
            index.document.findCharacter(node.character) != nullptr &&
                (!node.part || (node.part->part.number >= 0 && node.part->part.number <= mostPartNumber)),
            [&] { return Message::tr("The node “%1” is of a character or a part that is not there.").arg(node.name); });
        requireThat(!node.shape || (node.shape->placement.matrix().matrix().allFinite() &&
                                    node.shape->colour.value_or(Vec3::Zero()).allFinite()),
                    [&] { return Message::tr("The node “%1” has a damaged transform.").arg(node.name); });
        requireThat(!node.camera || node.camera->isSound(),
                    [&] { return Message::tr("The camera “%1” has an impossible lens.").arg(node.name); });
        requireThat(!node.limits || (node.limits->least.array() <= node.limits->most.array()).all(),
                    [&] { return Message::tr("The node “%1” has impossible limits.").arg(node.name); });
    }
}

/// A skinned mesh goes with its joints.
void pruneNodes(std::vector<Node>& nodes, const DocumentIndex& index) {
    const Document& document = index.document;
    for (Node& node : nodes) {
        if (const MeshInstance* instance = document.findMesh(node.id);
            instance && instance->skin && node.kind != NodeKind::Joint)
            if (const auto joint = instance->skin->joints->empty()
                                       ? std::nullopt
                                       : index.tree.find(instance->skin->joints->front().node))
                node.character = index.tree.node(*joint).character;
        if (!document.findCharacter(node.character))
            node.character = document.characters.front().id;
    }
}

void resizeNodes(std::vector<Node>& nodes, const Resizing& resizing, const DocumentIndex& /*before*/) {
    for (Node& node : nodes) {
        if (!node.parent) {
            node.rest.translation -= resizing.foot;
            node.rest.rotation = resizing.turn * node.rest.rotation;
        }
        node.rest.translation = resizing.of(node).offset * node.rest.translation;
        if (node.bindRadius)
            *node.bindRadius *= resizing.factor;
        if (node.tip)
            *node.tip *= resizing.factor;
        if (node.camera)
            node.camera->resize(resizing.factor);
        if (node.shape) {
            node.shape->placement.translation *= resizing.factor;
            node.shape->placement.scale *= resizing.factor;
        }
    }
}

void weighNodes(const std::vector<Node>& nodes, Footprint& footprint) {
    footprint.add(nodes);
}

using PosedNodes = std::map<NodeId, NodePose>;

void validatePose(const PosedNodes& pose, const DocumentIndex& index) {
    requireThat(isSoundPose(pose, index), [] { return Message::tr("The unkeyed pose is damaged."); });
}

void prunePose(PosedNodes& pose, const DocumentIndex& index) {
    index.dropMissing(pose);
}

void copyIntoPose(PosedNodes& pose, const PosedNodes& source, const IdMap& ids) {
    ids.copy(source, pose);
}

void resizePose(PosedNodes& pose, const Resizing& resizing, const DocumentIndex& before) {
    for (auto& [node, own] : pose)
        own = resizing.of(before.tree.node(before.tree.indexOf(node)))(own);
}

void weighPose(const PosedNodes& pose, Footprint& footprint) {
    footprint.add(pose);
}

} // namespace

bool isSoundPose(const PosedNodes& pose, const DocumentIndex& index) {
    return std::ranges::all_of(pose, [&](const auto& entry) {
        const NodePose& own = entry.second;
        return !index.lacks(entry) && own.offset.allFinite() && own.scale.allFinite() && isUnitLength(own.turn);
    });
}

constinit const PartRules<std::vector<Node>> nodeRules{
    .validate = validateNodes, .prune = pruneNodes, .addCopies = noRule, .resize = resizeNodes, .weigh = weighNodes};
constinit const PartRules<PosedNodes> poseRules{
    .validate = validatePose, .prune = prunePose, .addCopies = copyIntoPose, .resize = resizePose, .weigh = weighPose};
constinit const PartRules<Carried> carriedRules{
    .validate = noRule, .prune = noRule, .addCopies = noRule, .resize = noRule, .weigh = noRule};
} // namespace sinew
