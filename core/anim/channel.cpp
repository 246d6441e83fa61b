#include "core/anim/channel.h"

#include "core/base/error.h"

#include <charconv>

namespace sinew {
namespace {

constexpr std::array<std::string_view, 4> prefixes{"offset.", "turn.", "scale.", "morph."};
constexpr std::array vectorProperties{Property::Offset, Property::Turn, Property::Scale};

template <class Track>
auto* findCurve(Track& track, Channel channel) {
    auto* euler = std::get_if<EulerTrack>(&track.turn);
    switch (channel.property) {
    case Property::Offset: return &track.offset.at(channel.index);
    case Property::Scale: return &track.scale.at(channel.index);
    case Property::Turn: return euler ? &euler->angles.at(channel.index) : nullptr;
    case Property::Morph: break;
    }
    return channel.index < std::ssize(track.morphs) ? &track.morphs[channel.index] : nullptr;
}

} // namespace

std::string Channel::name() const {
    return std::string(prefixes[static_cast<std::size_t>(property)]) +
           (property == Property::Morph ? std::to_string(index) : std::string(1, static_cast<char>('x' + index)));
}

Channel Channel::named(std::string_view name) {
    for (const Property property : vectorProperties)
        for (int axis = 0; axis < 3; ++axis)
            if (Channel{property, axis}.name() == name)
                return {property, axis};
    if (name.starts_with(prefixes.back())) {
        Channel morph{Property::Morph, -1};
        std::from_chars(name.begin() + prefixes.back().size(), name.end(), morph.index);
        if (morph.index >= 0 && morph.name() == name)
            return morph;
    }
    throw Error(Message::tr("“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.")
                    .arg(name));
}

const Curve* curveOf(const NodeTrack& track, Channel channel) {
    return findCurve(track, channel);
}

Curve* curveOf(NodeTrack& track, Channel channel) {
    return findCurve(track, channel);
}

std::vector<Channel> keyedChannels(const NodeTrack& track) {
    std::vector<Channel> channels;
    for (const Property property : vectorProperties)
        for (int axis = 0; axis < 3; ++axis)
            channels.push_back({property, axis});
    for (int target = 0; target < std::ssize(track.morphs); ++target)
        channels.push_back({Property::Morph, target});
    std::erase_if(channels, [&](Channel channel) {
        const Curve* curve = curveOf(track, channel);
        return !curve || curve->empty();
    });
    return channels;
}

} // namespace sinew
