#include "core/document/document.h"

#include "core/base/error.h"

#include <algorithm>

namespace sinew {
namespace {

std::size_t nodePlace(const std::vector<Node>& nodes, NodeId id) {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    if (found == nodes.end())
        throw Error(Message::tr("There is no node with the id %1.").arg(id.value));
    return found - nodes.begin();
}

std::size_t clipPlace(const std::vector<Shared<Clip>>& clips, ClipId id) {
    const auto found = std::ranges::find_if(clips, [&](const Shared<Clip>& clip) { return clip->id == id; });
    if (found == clips.end())
        throw Error(Message::tr("There is no clip with the id %1.").arg(id.value));
    return found - clips.begin();
}

} // namespace

const Node* Document::findNode(NodeId id) const {
    const auto found = std::ranges::find(*nodes, id, &Node::id);
    return found == nodes->end() ? nullptr : &*found;
}

const Clip* Document::findClip(ClipId id) const {
    const auto found = std::ranges::find_if(clips, [&](const Shared<Clip>& each) { return each->id == id; });
    return found == clips.end() ? nullptr : found->get();
}

const MeshInstance* Document::findMesh(NodeId id) const {
    const auto found = meshes->find(id);
    return found == meshes->end() ? nullptr : &found->second;
}

const Node& Document::node(NodeId id) const {
    return (*nodes)[nodePlace(*nodes, id)];
}

const Clip& Document::clip(ClipId id) const {
    return *clips[clipPlace(clips, id)];
}

Node& Document::editNode(NodeId id) {
    const std::size_t place = nodePlace(*nodes, id);
    return nodes.edit()[place];
}

Clip& Document::editClip(ClipId id) {
    return clips[clipPlace(clips, id)].edit();
}

bool Document::operator==(const Document& other) const {
    return nodes == other.nodes && meshes == other.meshes && clips == other.clips && heldPose == other.heldPose &&
           carried == other.carried && symmetry == other.symmetry;
}

} // namespace sinew
