#include "app/features/animate/keys/dope_rows.h"

#include "app/session/text.h"

namespace sinew {

void DopeRows::refresh(const KeyContext& context) {
    const Clip& clip = context.clip();
    const Hierarchy& tree = context.session().scene().hierarchy();
    std::map<NodeId, Gathered> old = std::exchange(gathered_, {});
    bool changed = false;
    rows_.clear();
    for (const NodeId node : context.listedNodes()) {
        const Shared<NodeTrack> track = clip.track(node) ? clip.tracks.at(node) : Shared<NodeTrack>();
        Gathered& own = gathered_[node] = std::move(old[node]);
        if (!own.track.is(track)) {
            own = {track, track->keyTimes()};
            changed = true;
        }
        rows_.push_back({node, false, channelsWithKeys(*track), toQString(tree.node(tree.indexOf(node)).name),
                         track.get(), std::span<const double>(own.times)});
        if (isOpen(node))
            addChannels(context.session().document(), node, *track);
    }
    if (changed || old.size() != gathered_.size()) {
        allTimes_.clear();
        for (const auto& [node, each] : gathered_)
            uniteTimes(allTimes_, each.times);
    }
    summary_ = {.name = context.options().onlySelected ? tr("Keys of the selection") : tr("All keys"),
                .times = std::span<const double>(allTimes_)};
}

void DopeRows::addChannels(const Document& document, NodeId node, const NodeTrack& track) {
    for (const TrackChannel channel : channelsWithKeys(track)) {
        const bool inQuaternions = curveOf(track, channel) == nullptr;
        if (inQuaternions && channel.index > 0)
            rows_.back().channels.push_back(channel);
        else
            rows_.push_back(
                {node,
                 true,
                 {channel},
                 inQuaternions ? ShownCurves::nameOf(channel.property) : ShownCurves::nameOf(document, node, channel),
                 &track,
                 KeyTimes(track, channel)});
    }
}

void DopeRows::toggle(NodeId node) {
    if (open_.erase(node) == 0)
        open_.insert(node);
}

} // namespace sinew
