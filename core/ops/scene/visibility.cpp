#include "core/ops/scene/visibility.h"
#include "core/ops/arguments.h"

#include <algorithm>

namespace sinew::ops {

OperationInfo Hide::info() {
    return {"hide", Message::tr("Hide or Show"),
            Message::tr("Hides or shows nodes and all under them in the editor. They are still exported.")};
}

Fields Hide::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"hidden", Message::tr("Hidden"), &hidden}};
}

void Hide::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolve(document, nodes))
        document.editNode(node).hidden = hidden;
}

OperationInfo Isolate::info() {
    return {"isolate", Message::tr("Isolate"),
            Message::tr("Hides every branch of the tree but these nodes'. With no nodes, shows everything.")};
}

Fields Isolate::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}};
}

void Isolate::apply(Document& document, const OperationContext& /*context*/) const {
    const Hierarchy hierarchy(*document.nodes);
    const std::vector<int> chosen = hierarchy.sortedIndices(resolveAny(document, nodes));
    const auto stays = [&](int index) {
        return index == Hierarchy::noParent || chosen.empty() || std::ranges::any_of(chosen, [&](int other) {
                   return hierarchy.inSubtree(std::max(index, other), std::min(index, other));
               });
    };
    for (Node& node : document.nodes.edit()) {
        const int index = hierarchy.indexOf(node.id);
        node.hidden = !stays(index) && stays(hierarchy.parent(index));
    }
}

OperationInfo Lock::info() {
    return {"lock", Message::tr("Lock or Unlock"),
            Message::tr("Keeps nodes from being picked in the viewport, moved or deleted.")};
}

Fields Lock::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"locked", Message::tr("Locked"), &locked}};
}

void Lock::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolve(document, nodes))
        document.editNode(node).locked = locked;
}

} // namespace sinew::ops
