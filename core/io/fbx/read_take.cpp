#include "core/io/fbx/read_take.h"

#include "core/io/clip_events.h"
#include "core/io/clip_timing.h"
#include "core/io/encoding.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/placement.h"
#include "core/io/fbx/read_layers.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/json.h"
#include "core/math/rounding.h"

namespace sinew::fbx {
namespace {

/// Takes the take's name as its argument.
Message describe(CurveFlaw flaw) {
    switch (flaw) {
    case CurveFlaw::DisorderedKeys: return Message::tr("The take “%1” has keys out of order, which were dropped.");
    case CurveFlaw::TangentVelocity: return Message::tr("The take “%1” has tangent velocities, which were ignored.");
    case CurveFlaw::TangentBias:
        return Message::tr("The take “%1” has a bias on automatic tangents, which was ignored.");
    case CurveFlaw::Extrapolation: break;
    }
    return Message::tr("The take “%1” has mirrored or counted extrapolation, which became a plain cycle.");
}

bool hasChangingKeys(const Object& curveNode) {
    return std::ranges::any_of(curveNode.sources, [](const Link& link) {
        const auto values = (*link.object->record)["KeyValueFloat"].numbers();
        return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
    });
}

/// Maya keys the visibility of whatever is keyed, and nearly always to what it is anyway.
bool switchesOnOrOff(const Object& curveNode, const Object& model) {
    return std::ranges::any_of(curveNode.sources,
                               [isOn = model.number(visibilityProperty, 1) >= 0.5](const Link& link) {
                                   return std::ranges::any_of((*link.object->record)["KeyValueFloat"].numbers(),
                                                              [&](double value) { return (value >= 0.5) != isOn; });
                               });
}

class TakeReader {
public:
    TakeReader(const Scene& scene, const Object& stack, Reading& reading)
        : scene_(&scene), reading_(&reading), take_{&stack}, range_(statedRange(take_, scene).value_or(TimeRange())),
          budget_(reading) {}

    Take read() {
        for (const Object* layer : take_.stack->sourcesOf("AnimationLayer"))
            if (layer->number("Mute") == 0)
                addLayer(*layer);
        if (!keyed_)
            return {};

        const std::string& name = take_.stack->name;
        for (const CurveFlaw flaw : flaws_)
            reading_->report.warn(describe(flaw).arg(name));
        for (const std::string_view property : dropped_)
            reading_->report.warn(
                Message::tr("The take “%1” animates “%2”, which a clip cannot hold.").arg(name, legible(property)));
        return std::move(take_);
    }

private:
    void addLayer(const Object& layer) {
        LayerValue percent{.still = Vec3::Constant(layer.number("Weight", 100))};
        for (const Link& link : layer.sources)
            if (link.property == "Weight")
                percent = valueOf(*link.object, std::array<std::string_view, 1>{"d|Weight"}, percent.still);

        for (const Object* node : layer.sourcesOf("AnimationCurveNode")) {
            keyed_ = keyed_ || !node->sources.empty();
            for (const auto& [target, property] : node->destinations) {
                const bool places =
                    target->kind() == "Model" && (std::ranges::count(Placement::names, property) > 0 ||
                                                  (property == visibilityProperty && switchesOnOrOff(*node, *target)));
                if (places || (target->subclass() == "BlendShapeChannel" && property == "DeformPercent"))
                    addProperty(*node, *target, property, layer, percent);
                // Exporters repeat a blend shape's curve on its mesh.
                else if (!property.empty() && target->kind() != "Geometry" && target->kind() != layer.kind() &&
                         hasChangingKeys(*node))
                    dropped_.insert(property);
            }
        }
    }

    /// The lowest layer that has a property is its base, whatever its mode and weight.
    void addProperty(const Object& node, const Object& target, std::string_view property, const Object& layer,
                     const LayerValue& percent) {
        reading_->allowance.takeKeys(1);
        const Vec3 still =
            target.vector(property, Vec3::Constant(property == Placement::names[Placement::Scaling] ? 1 : 0));
        const std::string onlyChannel = "d|" + std::string(property);
        LayerValue own = target.kind() == "Model" && property != visibilityProperty
                             ? valueOf(node, axisChannels, still)
                             : valueOf(node, std::array<std::string_view, 1>{onlyChannel}, still);
        const auto [entry, isBase] = take_.curves.try_emplace({&target, property});
        VectorTrack& track = entry->second;
        if (!isBase) {
            track = blendLayer({track, still}, own, layer, percent, target, property, range_, budget_);
            return;
        }
        track = std::move(own.curves);
        // A channel without keys has the take's own constant.
        for (int axis = 0; axis < 3; ++axis)
            if (Curve constant({{range_.start, own.still[axis]}});
                track.at(axis).empty() && departs(constant, still[axis]))
                track.at(axis) = std::move(constant);
    }

    LayerValue valueOf(const Object& node, std::span<const std::string_view> channels, const Vec3& still) {
        LayerValue value{.still = still};
        for (int axis = 0; axis < std::ssize(channels); ++axis) {
            value.still[axis] = node.number(channels[axis], still[axis]);
            if (const auto link = std::ranges::find(node.sources, channels[axis], &Link::property);
                link != node.sources.end())
                value.curves.at(axis) =
                    readCurve(*link->object->record, scene_->ticksPerSecond(), range_, *reading_, flaws_);
        }
        return value;
    }

    const Scene* scene_;
    Reading* reading_;
    Take take_;
    TimeRange range_;
    FitBudget budget_;
    bool keyed_ = false;
    std::set<CurveFlaw> flaws_;
    std::set<std::string_view> dropped_;
};

std::vector<ClipEvent> eventsOf(const Object& stack, Report& report) {
    if (!stack.hasOwn(own::events))
        return {};
    if (auto events = eventsFromJson(Json::parse(stack.text(own::events), nullptr, false)))
        return std::move(*events);
    report.warn(Message::tr("The events of “%1” are damaged and were dropped.").arg(stack.name));
    return {};
}

} // namespace

const VectorTrack* Take::find(const Object& object, std::string_view property) const {
    const auto found = curves.find({&object, property});
    return found == curves.end() || !hasKeys(found->second) ? nullptr : &found->second;
}

std::vector<Take> readTakes(const Scene& scene, Reading& reading) {
    std::vector<Take> takes;
    auto stacks = scene.all("AnimationStack");
    const std::size_t count = std::ranges::distance(stacks);
    for (std::size_t done = 0; const Object& stack : stacks) {
        reading.progress.part(0.3, 0.4).step(done++, count);
        if (Take take = TakeReader(scene, stack, reading).read(); take.stack)
            takes.push_back(std::move(take));
    }
    return takes;
}

std::optional<TimeRange> statedRange(const Take& take, const Scene& scene) {
    TimeRange ticks{take.stack->number("LocalStart"), take.stack->number("LocalStop")};
    for (const Record& summary : scene.root()["Takes"].all("Take"))
        if (ticks.length() <= 0 && summary.text() == take.stack->name)
            ticks = {summary["LocalTime"].number(0).value_or(0), summary["LocalTime"].number(1).value_or(0)};
    if (ticks.length() > 0 && ticks.length() < 0x1p63)
        return TimeRange{ticks.start / scene.ticksPerSecond(), ticks.end / scene.ticksPerSecond()};
    return std::nullopt;
}

void describeClip(const Take& take, const Scene& scene, Clip& clip, Report& report) {
    const Object& stack = *take.stack;
    const auto range = statedRange(take, scene);
    const auto rate = scene.framesPerSecond();
    if (range) {
        clip.start = range->start;
        clip.end = range->end;
        clip.framesPerSecond = rate ? *rate : detectFrameRate(keyTimesOf(clip));
    } else {
        timeByKeys(clip);
    }
    const double ownRate = stack.number(own::frameRate);
    clip.framesPerSecond = ownRate > 0 ? ownRate : rate.value_or(clip.framesPerSecond);
    clip.name = stack.name;
    clip.carried = withExtras(stack);
    clip.loops = stack.number(own::loops) != 0;
    if (clip.loops)
        markCycles(clip);
    clip.events = eventsOf(stack, report);
    startOnFrame(clip);
}

bool departs(const Curve& curve, double still) {
    const double slack = floatRounding * std::max(1.0, std::abs(still));
    return std::ranges::any_of(curve.keys(), [&](const Key& key) {
        return std::abs(key.value - still) > slack || std::abs(key.inSlope) + std::abs(key.outSlope) > 100 * slack;
    });
}

std::vector<double> bendTimes(std::span<const VectorTrack* const> tracks, TimeRange range) {
    std::vector<double> times;
    for (const VectorTrack* track : tracks) {
        for (const Curve& curve : track ? std::span<const Curve>(*track) : std::span<const Curve>()) {
            std::ranges::transform(curve.keys(), std::back_inserter(times), &Key::time);
            if (curve.beyond() != Extrapolations())
                times.insert(times.end(), {range.start, range.end});
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

} // namespace sinew::fbx
