#include "core/ops/scene/visibility.h"
#include "core/anim/visibility.h"
#include "core/document/detail_levels.h"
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
        const bool isUnaskedLevel =
            document.detailLevels->standIns.contains(node.id) && std::ranges::count(chosen, index) == 0;
        node.hidden = isUnaskedLevel || (!stays(index) && stays(hierarchy.parent(index)));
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

OperationInfo SetVisible::info() {
    return {"set-visible", Message::tr("Show or Hide in the Game"),
            Message::tr("Switches nodes and all under them on or off in the game, or keys that in a clip.")};
}

Fields SetVisible::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"visible", Message::tr("Visible"), &visible},
            {"clip", Message::tr("Clip; none sets it for all"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void SetVisible::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolve(document, nodes)) {
        if (clip.empty()) {
            document.editNode(node).visible = visible;
            continue;
        }
        const bool atRest = document.node(node).visible;
        Clip& keyed = document.editClip(resolve(document, clip));
        Curve& curve = editSetting(keyed.tracks[node].edit(), Setting::Visible);
        if (curve.empty() && time > keyed.start)
            curve.set(visibilityKey(keyed.start, atRest));
        curve.set(visibilityKey(time, visible));
    }
}

} // namespace sinew::ops
