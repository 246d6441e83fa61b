#include "core/io/gltf/read_clip.h"

#include "core/io/clip_timing.h"
#include "core/io/gltf/accessors.h"
#include "core/math/quaternion.h"

#include "core/anim/channel.h"
#include "core/anim/visibility.h"
#include "core/fit/channel.h"
#include "core/io/gltf/clip_extras.h"
#include "core/io/gltf/pointers.h"
#include <charconv>
#include <set>

namespace sinew::gltf {
namespace {

/// A sampler's keys, each of `width` numbers. A cubic key is its arriving slopes, its values and its leaving slopes.
struct Sampler {
    Interpolation interpolation;
    std::size_t width;
    std::vector<double> times;
    std::vector<float> outputs;

    bool cubic() const { return interpolation == Interpolation::Cubic; }
    const float* value(std::size_t key) const { return &outputs[(cubic() ? 3 * key + 1 : key) * width]; }
    const float* inSlope(std::size_t key) const { return value(key) - width; }
    const float* outSlope(std::size_t key) const { return value(key) + width; }
};

Curve curveOf(const Sampler& sampler, std::size_t component, double rest) {
    std::vector<Key> keys(sampler.times.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        Key& key = keys[i];
        key = {.time = sampler.times[i],
               .value = sampler.value(i)[component] - rest,
               .interpolation = sampler.interpolation};
        if (sampler.cubic()) {
            key.inSlope = sampler.inSlope(i)[component];
            key.outSlope = sampler.outSlope(i)[component];
            key.tangents = key.inSlope == key.outSlope ? TangentMode::Aligned : TangentMode::Broken;
        }
    }
    return Curve(std::move(keys));
}

/// glTF keys all of a mesh's shapes whenever one moves. One that never does keeps only its ends.
Curve withoutIdleKeys(Curve curve) {
    const std::span<const Key> keys = curve.keys();
    const auto isIdle = [&](const Key& key) {
        return key.value == keys.front().value && key.inSlope == 0 && key.outSlope == 0;
    };
    return keys.size() > 2 && std::ranges::all_of(keys, isIdle) ? Curve({keys.front(), keys.back()}) : std::move(curve);
}

VectorTrack vectorTrackOf(const Sampler& sampler, const Vec3& rest) {
    return {curveOf(sampler, 0, rest.x()), curveOf(sampler, 1, rest.y()), curveOf(sampler, 2, rest.z())};
}

QuaternionTrack turnsOf(const Sampler& sampler, const Quat& rest) {
    const auto fromRest = [&](const float* components) -> Vec4 {
        return (rest.conjugate() * Quat(Vec4(Vec4f(components).cast<double>()))).coeffs();
    };
    QuaternionTrack track{sampler.interpolation, std::vector<QuaternionKey>(sampler.times.size())};
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        track.keys[i] = {sampler.times[i], unitQuaternion(fromRest(sampler.value(i)))};
        if (sampler.cubic()) {
            track.keys[i].inSlope = fromRest(sampler.inSlope(i));
            track.keys[i].outSlope = fromRest(sampler.outSlope(i));
        }
    }
    return track;
}

class ClipReader {
public:
    ClipReader(const Source& source, int index)
        : source_(&source), spec_(&source.lists.animations[index]), json_(&source.json["animations"][index]) {
        clip_.name = stringOf(*json_, "name");
    }

    Clip read(std::span<const Node> nodes, const Document& document, Report& report) {
        std::set<std::pair<int, std::string>> animated;
        for (const AnimationEntry::Channel& channel : spec_->channels) {
            if (channel.node < 0)
                continue;
            requireIndex(channel.node, nodes.size(), "nodes");
            const Node& node = nodes[channel.node];
            if (node.id && !(animated.emplace(channel.node, channel.path).second &&
                             addChannel(channel, node, document.findMesh(node.id))))
                report.warn(
                    Message::tr("The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.")
                        .arg(clip_.name, channel.path, node.name),
                    node.id);
        }
        if (partedTimes_)
            report.warn(
                Message::tr("The clip “%1” has keys at one time; they were set a moment apart.").arg(clip_.name));
        timeAndCarry();
        readExtras(*json_, clip_);
        return std::move(clip_);
    }

private:
    /// The channels that are only carried count towards the clip's range too.
    void timeAndCarry() {
        std::vector<std::pair<const Json*, Sampler>> carried;

        for (std::size_t index = 0; index < spec_->channels.size(); ++index) {
            const AnimationEntry::Channel& channel = spec_->channels[index];
            if (channel.node >= 0)
                continue;
            requireIndex(channel.sampler, spec_->samplers.size(), "samplers");
            carried.emplace_back(
                &(*json_)["channels"][index]["target"],
                sampler(channel.sampler, Accessor(*source_, spec_->samplers[channel.sampler].output).width()));
        }
        std::vector<double> times = carried.empty() ? std::vector<double>() : keyTimesOf(clip_);
        const double firstPlayed = times.empty() ? 0 : times.front();
        for (const auto& [target, keys] : carried)
            times.insert(times.end(), keys.times.begin(), keys.times.end());
        timeByKeys(clip_);
        if (times.empty())
            return;
        const auto [first, last] = std::ranges::minmax(times);
        clip_.start += first - firstPlayed;
        clip_.end = clip_.start + last - first;
        for (auto& [target, keys] : carried) {
            for (double& time : keys.times)
                time -= first;
            carryPointer(clip_, *target,
                         {{"interpolation", interpolationNames.at(static_cast<std::size_t>(keys.interpolation))},
                          {"width", keys.width},
                          {"times", keys.times},
                          {"values", keys.outputs}},
                         last - first);
        }
    }

    /// The 2 of `weights/2`, if the mesh has so many.
    static std::optional<std::size_t> morphTargetIn(std::string_view path, const MeshInstance* instance) {
        constexpr std::string_view stem = "weights/";
        std::size_t target = 0;
        const bool names = instance != nullptr && path.starts_with(stem) && path != stem &&
                           std::from_chars(path.data() + stem.size(), path.data() + path.size(), target).ptr ==
                               path.data() + path.size();
        return names && target < instance->morphAmounts.size() ? std::optional(target) : std::nullopt;
    }

    bool addChannel(const AnimationEntry::Channel& channel, const Node& node, const MeshInstance* instance) {
        const auto track = [&]() -> NodeTrack& { return clip_.tracks[node.id].edit(); };
        if (channel.path == "translation") {
            track().offset = vectorTrackOf(sampler(channel.sampler, 3), node.rest.translation);
        } else if (channel.path == "rotation") {
            track().turn = turnsOf(sampler(channel.sampler, 4), node.rest.rotation);
        } else if (channel.path == "scale") {
            track().scale = vectorTrackOf(sampler(channel.sampler, 3), Vec3::Zero());
        } else if (channel.path == "weights" && instance && !instance->morphAmounts.empty()) {
            const Sampler amounts = sampler(channel.sampler, instance->morphAmounts.size());
            track().morphs.clear();
            for (std::size_t target = 0; target < amounts.width; ++target)
                track().morphs.push_back(withoutIdleKeys(curveOf(amounts, target, 0)));
        } else if (const auto target = morphTargetIn(channel.path, instance)) {
            track().morphs.resize(instance->morphAmounts.size());
            track().morphs[*target] = curveOf(sampler(channel.sampler, 1), 0, 0);
        } else if (channel.path == "visible") {
            // All its keys stay, since the last may be what gives the clip its length.
            const Sampler states = sampler(channel.sampler, 1);
            std::vector<Key> steps(states.times.size());
            for (std::size_t key = 0; key < steps.size(); ++key)
                steps[key] = visibilityKey(states.times[key], *states.value(key) != 0);
            editSetting(track(), Setting::Visible) = Curve(std::move(steps));
        } else {
            return false;
        }
        return true;
    }

    Sampler sampler(int index, std::size_t width) {
        requireIndex(index, spec_->samplers.size(), "samplers");
        const AnimationEntry::Sampler& spec = spec_->samplers[index];
        const Accessor input(*source_, spec.input, 1);
        const Accessor output(*source_, spec.output);
        Sampler result{interpolationOf(spec.interpolation), width};
        if (input.count() * width * (result.cubic() ? 3 : 1) != output.count() * output.width())
            throw Error(Message::tr("The clip “%1” has key times and values that differ in number.").arg(clip_.name));
        source_->reading.allowance.takeKeys(input.count() * width);
        const std::vector<float> times = input.floats();
        result.outputs = output.floats();
        if (!allFinite(times) || !allFinite(result.outputs))
            throw Error(Message::tr("The clip “%1” has a key that is not a finite number.").arg(clip_.name));
        if (!std::ranges::is_sorted(times))
            throw Error(Message::tr("The clip “%1” has key times that run backwards.").arg(clip_.name));

        // Some exporters write a jump as two keys at one time.
        result.times.assign(times.begin(), times.end());
        for (std::size_t key = times.size(); key-- > 1;) {
            if (result.times[key - 1] >= result.times[key]) {
                result.times[key - 1] = result.times[key] - jumpDuration(result.times[key]);
                partedTimes_ = true;
            }
        }
        return result;
    }

    Interpolation interpolationOf(const std::string& name) const {
        if (const auto* found = std::ranges::find(interpolationNames, name); found != interpolationNames.end())
            return static_cast<Interpolation>(found - interpolationNames.begin());
        throw Error(Message::tr("The clip “%1” has the unknown interpolation “%2”.").arg(clip_.name, name));
    }

    const Source* source_;
    const AnimationEntry* spec_;
    const Json* json_;
    Clip clip_;
    bool partedTimes_ = false;
};

} // namespace

Clip readClip(const Source& source, int index, std::span<const Node> nodes, const Document& document, Report& report) {
    return ClipReader(source, index).read(nodes, document, report);
}

} // namespace sinew::gltf
