#include "core/ops/aids/pins.h"

#include "core/document/aids.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

OperationInfo PinTrail::info() {
    return {"pin-trail", Message::tr("Pin Trail"),
            Message::tr("Keeps the path of a node, or of any point on it, in view whatever is selected.")};
}

Fields PinTrail::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"point", Message::tr("Point, in each node's own space"), &point}};
}

void PinTrail::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolve(document, nodes))
        if (const PinnedTrail trail{node, point}; std::ranges::count(document.aids->trails, trail) == 0)
            document.aids.edit().trails.push_back(trail);
}

OperationInfo UnpinTrails::info() {
    return {"unpin-trails", Message::tr("Unpin Trails"),
            Message::tr("Removes the pinned trails of some nodes, or of all.")};
}

Fields UnpinTrails::fields() {
    return {{"nodes", Message::tr("Nodes, or none for all"), &nodes}};
}

void UnpinTrails::apply(Document& document, const OperationContext& /*context*/) const {
    const std::vector<NodeId> only = resolveAny(document, nodes);
    std::erase_if(document.aids.edit().trails,
                  [&](const PinnedTrail& trail) { return only.empty() || std::ranges::count(only, trail.node) > 0; });
}

OperationInfo PinGhost::info() {
    return {"pin-ghost", Message::tr("Pin Ghost"),
            Message::tr("Keeps a ghost of one frame of a clip in view, or of a whole clip that plays along.")};
}

Fields PinGhost::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time; none plays along"), &time, Unit::Seconds}};
}

void PinGhost::apply(Document& document, const OperationContext& /*context*/) const {
    if (const PinnedGhost ghost{resolve(document, clip), time}; std::ranges::count(document.aids->ghosts, ghost) == 0)
        document.aids.edit().ghosts.push_back(ghost);
}

OperationInfo UnpinGhosts::info() {
    return {"unpin-ghosts", Message::tr("Unpin Ghosts"), Message::tr("Removes one pinned ghost, or all.")};
}

Fields UnpinGhosts::fields() {
    return {{"ghost", Message::tr("Ghost, counted from 0; none is all"), &ghost, Unit::None, {0, 1e6}}};
}

void UnpinGhosts::apply(Document& document, const OperationContext& /*context*/) const {
    std::vector<PinnedGhost>& ghosts = document.aids.edit().ghosts;
    if (!ghost)
        ghosts.clear();
    else if (const auto place = static_cast<std::ptrdiff_t>(*ghost); place < std::ssize(ghosts))
        ghosts.erase(ghosts.begin() + place);
    else
        throw Error(Message::tr("There is no ghost %1.").arg(*ghost));
}

} // namespace sinew::ops
