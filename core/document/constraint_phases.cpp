#include "core/document/constraint_phases.h"

#include "core/anim/channel.h"
#include "core/anim/curve_cuts.h"
#include "core/document/control_rules.h"
#include "core/math/rounding.h"

#include <set>

namespace sinew {
namespace {

/// Seconds. Keys this near each other change the constraints at one moment, or a hand-over would be a cycle for the
/// instant between them. Reversing a clip leaves a stepped key four `keyTimeTolerance` late.
constexpr double sameMoment = 5 * keyTimeTolerance;

/// The curves that drive the constraints, with their cycles written out.
using DrivingCurves = std::map<std::pair<NodeId, Setting>, Curve>;

DrivingCurves drivingCurves(const ControlRig& rig, const Clip& clip) {
    DrivingCurves curves;
    forEachConstraint(rig, [&]<class Kind>(const Kind& each) {
        if constexpr (SwitchableKind<Kind>) {
            const NodeTrack* track = clip.track(each.owner());
            if (const Curve* curve = track ? curveOf(*track, TrackChannel::of(Kind::setting)) : nullptr;
                curve != nullptr && !curve->empty())
                curves[{each.owner(), Kind::setting}] = cycles(curve->beyond().before) || cycles(curve->beyond().after)
                                                            ? cut(*curve, clip.range())
                                                            : *curve;
        }
    });
    return curves;
}

/// The clip's start, and each later moment at which a curve has a key.
std::vector<double> phaseStarts(const DrivingCurves& curves, double start) {
    std::set<double> keyed;
    for (const auto& [driven, curve] : curves)
        for (const Key& key : curve.keys())
            keyed.insert(key.time);
    std::vector times{start};
    for (const double time : keyed) {
        if (times.size() > 1 && time - times.back() < sameMoment)
            times.back() = time;
        else if (time > start)
            times.push_back(time);
    }
    return times;
}

/// No key lies within the span, and a cubic that is 0 at four times is 0 throughout.
bool isZeroThroughout(const Curve& curve, TimeRange span) {
    return std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75}, [&](double share) {
        return std::abs(curve.value(std::lerp(span.start, span.end, share))) < doubleRounding;
    });
}

ControlRig actingWithin(const ControlRig& rig, const Hierarchy& tree, const Clip& clip, const DrivingCurves& curves,
                        TimeRange span) {
    ControlRig acting{.drivers = rig.drivers};
    forEachConstraintKind([&]<class Kind>(std::vector<Kind> ControlRig::* list) {
        if constexpr (!SwitchableKind<Kind>) {
            acting.*list = rig.*list;
        } else {
            for (const Kind& each : rig.*list) {
                const auto keyed = curves.find({each.owner(), Kind::setting});
                if constexpr (std::same_as<Kind, ParentSwitch>) {
                    if (keyed != curves.end())
                        acting.switches.push_back({each.node,
                                                   {chosenParent(each, tree.node(tree.indexOf(each.node)),
                                                                 keyed->second.value(span.start))}});
                } else if (keyed == curves.end() ? settingAt(rig, &clip, each.owner(), Kind::setting, span.start) != 0
                                                 : !isZeroThroughout(keyed->second, span)) {
                    (acting.*list).push_back(each);
                }
            }
        }
    });
    return acting;
}

} // namespace

std::vector<ConstraintPhase> constraintPhases(const ControlRig& rig, const Hierarchy& hierarchy, const Clip& clip) {
    const DrivingCurves curves = drivingCurves(rig, clip);
    // Where nothing follows, one order serves whatever acts.
    if (std::ranges::none_of(curves, [](const auto& entry) { return entry.first.second == Setting::Parent; })) {
        ControlRig all = rig;
        all.switches.clear();
        return {{clip.start, all, evaluationOrder(all, hierarchy)}};
    }
    std::vector<ConstraintPhase> phases;
    const std::vector<double> starts = phaseStarts(curves, clip.start);
    for (std::size_t place = 0; place < starts.size(); ++place) {
        const double start = starts[place];
        const double end = place + 1 < starts.size() ? starts[place + 1] : std::max(start, clip.end);
        const ControlRig acting = actingWithin(rig, hierarchy, clip, curves, {start, end});
        if (!phases.empty() && acting == phases.back().acting)
            continue;
        try {
            phases.push_back({start, acting, evaluationOrder(acting, hierarchy)});
        } catch (const Error& cycle) {
            throw Error(Message::tr("In “%1”, at frame %2: %3")
                            .arg(clip.name, std::round(start * clip.framesPerSecond * 100) / 100, cycle.message()));
        }
    }
    return phases;
}

std::size_t phaseAt(std::span<const ConstraintPhase> phases, double time) {
    return std::ranges::upper_bound(phases.subspan(1), time, {}, &ConstraintPhase::start) - phases.subspan(1).begin();
}

} // namespace sinew
