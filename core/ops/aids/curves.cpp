#include "core/ops/aids/curves.h"

#include "core/document/aids.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

OperationInfo SetNewKeys::info() {
    return {"set-new-keys", Message::tr("Set Tangents of New Keys"),
            Message::tr("Chooses the tangents that keys get from now on.")};
}

Fields SetNewKeys::fields() {
    return {{"tangents", Message::tr("New keys"),
             Choice(tangents, {{"like-the-others", Message::tr("Like the others")},
                               {"auto", Message::tr("Auto")},
                               {"catmull-rom", Message::tr("Catmull-Rom")},
                               {"flat", Message::tr("Flat")},
                               {"linear", Message::tr("Linear")},
                               {"step", Message::tr("Stepped")}})}};
}

void SetNewKeys::apply(Document& document, const OperationContext& /*context*/) const {
    document.aids.edit().newKeys = tangents.value_or(NewKeys::LikeTheOthers);
}

OperationInfo BufferCurves::info() {
    return {"buffer-curves", Message::tr("Buffer Curves"),
            Message::tr("Keeps a copy of nodes' curves to compare with, swaps them with that copy, or forgets it.")};
}

Fields BufferCurves::fields() {
    return {
        {"clip", Message::tr("Clip"), &clip},
        {"nodes", Message::tr("Nodes, or none for all"), &nodes},
        {"action", Message::tr("What to do"),
         Choice(action,
                {{"keep", Message::tr("Keep")}, {"swap", Message::tr("Swap")}, {"forget", Message::tr("Forget")}})}};
}

void BufferCurves::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = resolveKeys(document, clip);
    auto& kept = document.aids.edit().buffers[id];
    std::vector<NodeId> chosen = resolveAny(document, nodes);
    if (chosen.empty())
        for (const auto& [node, track] : action == BufferAction::Keep ? document.clip(id).tracks : kept)
            chosen.push_back(node);
    if (action == BufferAction::Swap && std::ranges::none_of(chosen, [&](NodeId node) { return kept.contains(node); }))
        throw Error(Message::tr("No curves have been kept to swap with."));
    for (const NodeId node : chosen) {
        if (action == BufferAction::Keep) {
            kept[node] = document.clip(id).track(node) ? document.clip(id).tracks.at(node) : Shared<NodeTrack>();
        } else if (action == BufferAction::Forget) {
            kept.erase(node);
        } else if (kept.contains(node)) {
            auto& tracks = document.editClip(id).tracks;
            std::swap(tracks[node], kept[node]);
            if (tracks[node]->empty())
                tracks.erase(node);
        }
    }
}

} // namespace sinew::ops
