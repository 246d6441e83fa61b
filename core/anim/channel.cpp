#include "core/anim/channel.h"

#include "core/base/error.h"

#include <algorithm>
#include <charconv>

namespace sinew {
namespace {

constexpr std::array<std::string_view, 4> prefixes{"offset.", "turn.", "scale.", "morph."};
constexpr std::array<std::string_view, settingCount> settingNames{"ik",   "roll",    "aim",  "share",  "parent",
                                                                  "bank", "stretch", "curl", "spread", "visible"};
constexpr std::array vectorProperties{PoseProperty::Offset, PoseProperty::Turn, PoseProperty::Scale};

template <class Track>
auto* findCurve(Track& track, TrackChannel channel) {
    auto* euler = std::get_if<EulerTrack>(&track.turn);
    switch (channel.property) {
    case PoseProperty::Offset: return &track.offset.at(channel.index);
    case PoseProperty::Scale: return &track.scale.at(channel.index);
    case PoseProperty::Turn: return euler ? &euler->angles.at(channel.index) : nullptr;
    case PoseProperty::Setting:
        return channel.index < std::ssize(track.settings) ? &track.settings[channel.index] : nullptr;
    case PoseProperty::Morph: break;
    }
    return channel.index < std::ssize(track.morphs) ? &track.morphs[channel.index] : nullptr;
}

} // namespace

std::string TrackChannel::name() const {
    if (property == PoseProperty::Setting)
        return std::string(settingNames.at(index));
    return std::string(prefixes[static_cast<std::size_t>(property)]) +
           (property == PoseProperty::Morph ? std::to_string(index) : std::string(1, static_cast<char>('x' + index)));
}

TrackChannel TrackChannel::named(std::string_view name) {
    for (const PoseProperty property : vectorProperties)
        for (int axis = 0; axis < 3; ++axis)
            if (TrackChannel{property, axis}.name() == name)
                return {property, axis};
    if (const auto* found = std::ranges::find(settingNames, name); found != settingNames.end())
        return {PoseProperty::Setting, static_cast<int>(found - settingNames.begin())};
    if (name.starts_with(prefixes.back())) {
        TrackChannel morph{PoseProperty::Morph, -1};
        std::from_chars(name.begin() + prefixes.back().size(), name.end(), morph.index);
        if (morph.index >= 0 && morph.name() == name)
            return morph;
    }
    throw Error(Message::tr("“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.")
                    .arg(name));
}

const Curve* curveOf(const NodeTrack& track, TrackChannel channel) {
    return findCurve(track, channel);
}

Curve* curveOf(NodeTrack& track, TrackChannel channel) {
    return findCurve(track, channel);
}

Curve& editSetting(NodeTrack& track, Setting setting) {
    track.settings.resize(settingCount);
    return track.settings[static_cast<std::size_t>(setting)];
}

bool hasKeys(const NodeTrack* track, Setting setting) {
    const Curve* curve = track ? curveOf(*track, TrackChannel::of(setting)) : nullptr;
    return curve != nullptr && !curve->empty();
}

std::vector<TrackChannel> keyedChannels(const NodeTrack& track) {
    std::vector<TrackChannel> channels;
    for (const PoseProperty property : vectorProperties)
        for (int axis = 0; axis < 3; ++axis)
            channels.push_back({property, axis});
    for (int target = 0; target < std::ssize(track.morphs); ++target)
        channels.push_back({PoseProperty::Morph, target});
    for (int setting = 0; setting < std::ssize(track.settings); ++setting)
        channels.push_back({PoseProperty::Setting, setting});
    std::erase_if(channels, [&](TrackChannel channel) {
        const Curve* curve = curveOf(track, channel);
        return !curve || curve->empty();
    });
    return channels;
}

} // namespace sinew
