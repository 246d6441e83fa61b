#include "core/io/fbx/write_takes.h"

#include "core/anim/visibility.h"
#include "core/evaluate/clip_times.h"
#include "core/io/clip_events.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/json.h"

#include <bit>
#include <set>

namespace sinew::fbx {
namespace {

std::int64_t ticksFromStart(const Clip& clip, double time) {
    const double ticks = (time - clip.start) * usualTicksPerSecond;
    if (ticks >= 0x1p62)
        throw Error(Message::tr("The clip “%1” is longer than FBX can hold.").arg(clip.name));
    return std::llround(ticks);
}

std::uint32_t flagsOf(const Key& key) {
    if (key.interpolation == Interpolation::Cubic)
        return key_flag::cubic | key_flag::user | (key.inSlope == key.outSlope ? 0 : key_flag::broken);
    return key.interpolation == Interpolation::Step ? key_flag::constant : key_flag::linear | key_flag::user;
}

ObjectId writeCurve(const Curve& curve, const Clip& clip, Output& output) {
    constexpr auto third = static_cast<std::uint32_t>(fullTangentWeight / 3);
    constexpr auto plainWeights = std::bit_cast<float>(third << 16U | third);
    std::vector<std::int64_t> times;
    std::vector<float> values;
    // Runs of keys share one set of flags and data.
    std::vector<std::int32_t> flags;
    std::vector<float> data;
    std::vector<std::int32_t> runs;
    const auto keys = curve.keys();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        Key key = keys[i];
        times.push_back(std::max(ticksFromStart(clip, key.time), i > 0 ? times.back() + 1 : 0));
        values.push_back(static_cast<float>(key.value));
        const bool last = i + 1 == keys.size();
        if (last) {
            key.interpolation = keys[i > 0 ? i - 1 : 0].interpolation;
            key.outSlope = key.inSlope;
        } else if (i == 0) {
            key.inSlope = key.outSlope;
        }
        const bool cubic = key.interpolation == Interpolation::Cubic;
        const std::array own{static_cast<float>(cubic ? key.outSlope : 0),
                             static_cast<float>(cubic && !last ? keys[i + 1].inSlope : 0), plainWeights, 0.0f};
        const auto ownFlags = static_cast<std::int32_t>(flagsOf(key));
        if (runs.empty() || flags.back() != ownFlags || !std::ranges::equal(own, std::span(data).last(own.size()))) {
            flags.push_back(ownFlags);
            data.insert(data.end(), own.begin(), own.end());
            runs.push_back(0);
        }
        ++runs.back();
    }
    const auto [id, entry] = output.add("AnimationCurve", "", "AnimCurve", "");
    entry->add("Default", keys.front().value);
    entry->add("KeyVer", 4008);
    entry->add("KeyTime", times);
    entry->add("KeyValueFloat", values);
    entry->add("KeyAttrFlags", flags);
    entry->add("KeyAttrDataFloat", data);
    entry->add("KeyAttrRefCount", runs);
    return id;
}

void writeProperty(const Animated& target, std::span<const Curve> curves, const WrittenNode& node, const Clip& clip,
                   ObjectId layer, Output& output) {
    constexpr std::array shortNames{"T", "R", "S", "DeformPercent"};
    constexpr std::array properties{"Lcl Translation", "Lcl Rotation", "Lcl Scaling", "DeformPercent"};
    const auto kind = static_cast<std::size_t>(target.property);
    const bool morph = target.property == Property::Morphs;
    const auto [id, entry] = output.add("AnimationCurveNode", shortNames.at(kind), "AnimCurveNode", "");
    output.connect(id, layer);
    output.connect(id, morph ? node.morphChannels[target.morph] : node.model, properties.at(kind));
    Entry& channels = entry->add("Properties70");
    for (std::size_t axis = 0; axis < curves.size(); ++axis) {
        const std::string_view channel = morph ? "d|DeformPercent" : axisChannels.at(axis);
        channels.property(channel, "Number", "A", curves[axis].keys().front().value);
        output.connect(writeCurve(curves[axis], clip, output), id, channel);
    }
}

void writeVisibility(const Node& node, ObjectId model, const Clip& clip, ObjectId layer, Output& output) {
    const Curve steps = visibilitySteps(node, clip);
    const auto [id, entry] = output.add("AnimationCurveNode", visibilityProperty, "AnimCurveNode", "");
    output.connect(id, layer);
    output.connect(id, model, visibilityProperty);
    entry->add("Properties70").property("d|Visibility", visibilityProperty, "A", steps.keys().front().value);
    output.connect(writeCurve(steps, clip, output), id, "d|Visibility");
}

/// Returns its layer.
ObjectId writeStack(const Clip& clip, Output& output, Entry& takes) {
    const std::int64_t start = 0;
    const std::int64_t stop = ticksFromStart(clip, clip.end);
    const auto [id, entry] = output.add("AnimationStack", clip.name, "AnimStack", "");
    Entry& properties = entry->add("Properties70");
    properties.property("LocalStart", "KTime", "", start);
    properties.property("LocalStop", "KTime", "", stop);
    properties.property("ReferenceStart", "KTime", "", start);
    properties.property("ReferenceStop", "KTime", "", stop);
    properties.property(own::frameRate, "double", "U", clip.framesPerSecond);
    properties.property(own::loops, "bool", "U", clip.loops ? 1 : 0);
    if (const Json events = eventsAsJson(clip); !events.empty())
        properties.property(own::events, "KString", "U", jsonText(events));

    writeExtras(clip.carried, properties);
    Entry& summary = takes.add("Take", clip.name);
    summary.add("FileName", clip.name + ".tak");
    summary.add("LocalTime", start, stop);
    summary.add("ReferenceTime", start, stop);

    const ObjectId layer = output.add("AnimationLayer", clip.name, "AnimLayer", "").id;
    output.connect(layer, id);
    return layer;
}

/// Some readers take a clip's length from its keys, and Autodesk's SDK from the first curve of each property alone.
/// Unreal takes its rate from the spacing of each curve's keys, so a baked take has them on every frame.
void spanClip(TakeCurves& take, const Clip& clip, std::optional<double> bakedRate) {
    const auto spans = [](const Curve& curve) { return curve.keys().size() > 1; };
    const std::vector<double> times = bakedRate ? frameTimes(clip, *bakedRate) : std::vector{clip.start, clip.end};
    const auto stretchFirst = [&](std::vector<Curve>& curves) {
        if (spans(curves.front()))
            return;
        std::vector<Key> keys(times.size(), curves.front().keys().front());
        for (std::size_t i = 1; i < keys.size(); ++i)
            keys[i].time = times[i];
        curves.front() = Curve(std::move(keys));
    };
    bool spanned = clip.end == clip.start;
    for (std::vector<Curve>& curves : take | std::views::values) {
        if (std::ranges::any_of(curves, spans)) {
            stretchFirst(curves);
            spanned = true;
        }
    }
    if (!spanned)
        stretchFirst(take.begin()->second);
}

} // namespace

void writeTakes(std::span<const Clip* const> clips, TakeFitter& fitter, std::span<const WrittenNode> nodes,
                Output& output, Entry& takes, const Progress& progress) {
    std::vector<TakeCurves> all;
    std::set<Animated> moved;
    for (const Clip* clip : clips) {
        const Progress ofClip = progress.part(0, 0.6).step(all.size(), clips.size());
        std::erase_if(all.emplace_back(fitter.curves(*clip, ofClip)), [&](const auto& entry) {
            return entry.first.property == Property::Morphs && nodes[entry.first.node].morphChannels.empty();
        });
        for (const auto& [target, curves] : all.back())
            moved.insert(target);
    }
    if (moved.empty())
        moved.insert(Animated());

    for (std::size_t i = 0; i < clips.size(); ++i) {
        const Progress ofClip = progress.part(0.6, 1).step(i, clips.size());
        const Clip& clip = *clips[i];
        TakeCurves take = std::move(all[i]);
        for (const Animated& target : moved)
            if (const auto [entry, isNew] = take.try_emplace(target); isNew)
                for (const double value : fitter.atRest(target))
                    entry->second.push_back(Curve({{clip.start, value, 0, 0, Interpolation::Linear}}));
        spanClip(take, clip, fitter.bakedRate());
        const ObjectId layer = writeStack(clip, output, takes);
        for (std::size_t done = 0; const auto& [target, curves] : take) {
            ofClip.step(done++, take.size());
            writeProperty(target, curves, nodes[target.node], clip, layer, output);
        }
        for (const WrittenNode& node : nodes)
            if (node.switching)
                writeVisibility(*node.switching, node.model, clip, layer, output);
    }
}

} // namespace sinew::fbx
