#include "core/io/gltf/write_clip.h"
#include "core/anim/visibility.h"
#include "core/io/gltf/clip_extras.h"
#include "core/io/gltf/container.h"
#include "core/io/gltf/meshopt_encoding.h"
#include "core/io/gltf/pointers.h"

namespace sinew::gltf {
namespace {

/// Times that single precision would merge are set one place apart, and the last stays where it is.
std::vector<float> timesFromStart(std::span<const double> times) {
    std::vector<float> rounded;
    rounded.reserve(times.size());
    for (const double time : times) {
        const auto own = static_cast<float>(time - times.front());
        rounded.push_back(rounded.empty() ? own : std::max(own, std::nextafter(rounded.back(), INFINITY)));
    }
    if (const auto duration = static_cast<float>(times.back() - times.front()); std::isnormal(duration)) {
        rounded.back() = duration;
        for (std::size_t i = rounded.size() - 1; i > 1; --i)
            rounded[i - 1] = std::min(rounded[i - 1], std::nextafter(rounded[i], 0.0f));
    }
    return rounded;
}

bool isStill(const NodeChannel& target) {
    const Channel& channel = target.channel;
    return (channel.values.colwise() - channel.values.col(0)).isZero(0) && channel.inSlopes.isZero(0) &&
           channel.outSlopes.isZero(0);
}

Channel firstKeyOf(const Channel& channel) {
    return {Interpolation::Linear, {channel.times.front()}, channel.values.col(0)};
}

std::size_t outputOf(const Channel& channel, const PackedChannel& packed, Output& output) {
    if (packed.rotationBits > 0 && output.packing() == Packing::Meshopt)
        return output.accessor(quaternionsOf(channel.values, packed.rotationBits),
                               {Use::Keys, Component::Short, 4, true, Filter::Quaternion});
    const bool cubic = channel.interpolation == Interpolation::Cubic;
    Eigen::MatrixXf keys(channel.values.rows() * (cubic ? 3 : 1), channel.values.cols());
    if (cubic)
        keys << channel.inSlopes.cast<float>(), channel.values.cast<float>(), channel.outSlopes.cast<float>();
    else
        keys = channel.values.cast<float>();
    const std::span<const float> numbers(keys.data(), keys.size());
    if (packed.rotationBits > 0)
        return output.fractions(numbers, {Use::Keys, Component::Short, 4});
    return output.floats(numbers, packed.property == Property::Morphs ? 1 : static_cast<int>(channel.values.rows()),
                         Use::Keys);
}

Json samplerOf(const Channel& channel, const PackedChannel& packed, Output& output) {
    Json sampler;
    sampler["input"] = output.floats(timesFromStart(channel.times), 1, Use::Times);
    sampler["output"] = outputOf(channel, packed, output);
    if (channel.interpolation != Interpolation::Linear || output.packing() == Packing::Plain)
        sampler["interpolation"] = interpolationNames.at(static_cast<std::size_t>(channel.interpolation));
    return sampler;
}

void addVisibility(const Clip& clip, int node, const Hierarchy& hierarchy, Json& animation, Output& output) {
    const Curve steps = visibilitySteps(hierarchy.node(node), clip);
    std::vector<double> times;
    std::vector<std::uint32_t> states;
    for (const Key& key : steps.keys()) {
        times.push_back(key.time);
        states.push_back(key.value > 0 ? 1 : 0);
    }
    const std::string pointer =
        "/nodes/" + std::to_string(node) + "/extensions/" + std::string(visibilityExtension) + "/visible";
    animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", pointerTarget(pointer)}});
    animation["samplers"].push_back({{"input", output.floats(timesFromStart(times), 1, Use::Times)},
                                     {"output", output.integers(states, {Use::Keys, Component::UnsignedByte})},
                                     {"interpolation", "STEP"}});
}

} // namespace

void writeClip(const Clip& clip, std::span<const PackedChannel> channels, const AnimationContext& context,
               Output& output) {
    const Hierarchy& hierarchy = *context.hierarchy;
    constexpr std::array paths{"translation", "rotation", "scale", "weights"};
    Json entry = extrasOf(clip);
    setName(entry, clip.name);
    // An animation takes its length from its channels, so one of them has to reach the end.
    const NodeChannel* timekeeper = std::ranges::all_of(channels, isStill) ? channels.data() : nullptr;
    std::map<Json, std::size_t> samplers;
    for (const PackedChannel& channel : channels) {
        Json sampler = &channel != timekeeper && isStill(channel)
                           ? samplerOf(firstKeyOf(channel.channel), channel, output)
                           : samplerOf(channel.channel, channel, output);
        const std::size_t next = entry["samplers"].size();
        const std::size_t index =
            output.packing() == Packing::Plain ? next : samplers.emplace(sampler, next).first->second;
        if (index == next)
            entry["samplers"].push_back(std::move(sampler));
        Json& written = entry["channels"].emplace_back();
        written["sampler"] = index;
        written["target"]["node"] = hierarchy.indexOf(channel.node);
        written["target"]["path"] = paths.at(static_cast<std::size_t>(channel.property));
    }
    for (const NodeId node : context.switching)
        addVisibility(clip, hierarchy.indexOf(node), hierarchy, entry, output);
    writeCarriedPointers(clip, *context.tags, entry, output);
    // Extensions are still to be listed, so the channels that use one stay as they are.
    if (entry["channels"].size() == channels.size())
        entry["channels"] = spelt(entry["channels"]);
    entry["samplers"] = spelt(entry["samplers"]);
    output.add("animations", std::move(entry));
}

} // namespace sinew::gltf
