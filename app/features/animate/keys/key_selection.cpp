#include "app/features/animate/keys/key_selection.h"

namespace sinew {
namespace {

bool among(std::span<const double> times, double time) {
    return KeyTimes(times).find(time).has_value();
}

} // namespace

KeySelection::KeySelection(KeyChoice choice) : choice_(std::move(choice)) {
    for (auto& [node, chosen] : choice_) {
        std::erase_if(chosen, [](const auto& entry) { return entry.second.empty(); });
        std::vector<double>& all = nodeTimes_[node];
        for (auto& [channel, times] : chosen) {
            if (!std::ranges::is_sorted(times))
                std::ranges::sort(times);
            times.erase(std::ranges::unique(times).begin(), times.end());
            uniteTimes(all, times);
        }
        uniteTimes(times_, all);
    }
    std::erase_if(choice_, [](const auto& entry) { return entry.second.empty(); });
}

std::size_t KeySelection::count() const {
    std::size_t total = 0;
    for (const auto& [node, chosen] : choice_)
        for (const auto& [channel, times] : chosen)
            total += times.size();
    return total;
}

std::span<const double> KeySelection::times(NodeId node) const {
    const auto found = nodeTimes_.find(node);
    return found == nodeTimes_.end() ? std::span<const double>() : found->second;
}

std::span<const double> KeySelection::times(NodeId node, TrackChannel channel) const {
    const auto found = choice_.find(node);
    if (found == choice_.end() || !found->second.contains(channel))
        return {};
    return found->second.at(channel);
}

bool KeySelection::holds(const KeyChoice& keys) const {
    return KeySelection(keys).without(choice_).empty();
}

KeySelection KeySelection::with(const KeyChoice& keys) const {
    KeyChoice all = choice_;
    for (const auto& [node, chosen] : keys)
        for (const auto& [channel, times] : chosen)
            uniteTimes(all[node][channel], times);
    return all;
}

KeySelection KeySelection::without(const KeyChoice& keys) const {
    KeyChoice left = choice_;
    for (const auto& [node, chosen] : keys)
        for (const auto& entry : chosen)
            std::erase_if(left[node][entry.first], [&](double time) { return among(entry.second, time); });
    return left;
}

KeySelection KeySelection::on(const std::function<bool(NodeId, TrackChannel)>& keep) const {
    KeyChoice kept;
    for (const auto& [node, chosen] : choice_)
        for (const auto& [channel, times] : chosen)
            if (keep(node, channel))
                kept[node][channel] = times;
    return kept;
}

KeySelection KeySelection::moved(const std::function<double(double)>& newTime) const {
    KeyChoice all = choice_;
    for (auto& [node, chosen] : all)
        for (auto& [channel, times] : chosen)
            std::ranges::transform(times, times.begin(), newTime);
    return all;
}

KeySelection KeySelection::foundIn(const Clip& clip) const {
    const double period = clip.loops ? clip.range().length() : 0;
    KeyChoice found;
    for (const auto& [node, chosen] : choice_) {
        const NodeTrack* track = clip.track(node);
        for (const auto& [channel, times] : chosen) {
            const KeyTimes keys = track ? KeyTimes(*track, channel) : KeyTimes();
            std::vector<double>& kept = found[node][channel];
            for (const double time : times) {
                auto index = keys.find(time);
                if (!index && period > 0)
                    index = keys.find(time - period * std::floor((time - clip.start) / period));
                if (index)
                    kept.push_back(keys[*index]);
            }
        }
    }
    return found;
}

std::vector<KeyRef> KeySelection::references(const Clip& clip) const {
    std::vector<KeyRef> references;
    for (const auto& [node, all] : nodeTimes_) {
        const NodeTrack* track = clip.track(node);
        if (!track)
            continue;
        const std::vector<TrackChannel> channels = channelsWithKeys(*track);
        for (const double time : all) {
            const std::size_t before = references.size();
            bool whole = true;
            for (const TrackChannel channel : channels) {
                if (among(times(node, channel), time))
                    references.push_back({node, time, channel});
                else
                    whole = whole && !KeyTimes(*track, channel).find(time);
            }
            if (whole && references.size() > before) {
                references.resize(before + 1);
                references.back().channel.reset();
            }
        }
    }
    return references;
}

} // namespace sinew
