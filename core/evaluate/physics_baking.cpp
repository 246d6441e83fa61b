#include "core/evaluate/physics_baking.h"

#include "core/anim/refit.h"
#include "core/document/parts.h"
#include "core/evaluate/clip_baking.h"
#include "core/evaluate/clip_simulation.h"
#include "core/fit/followed_motion.h"
#include "core/math/rounding.h"
#include "core/physics/ripple_modes.h"

#include <algorithm>
#include <set>

namespace sinew {
namespace {

void addMorphTargets(Document& document, NodeId node, ClipId clip, std::vector<RippleMode> modes) {
    if (modes.empty())
        return;
    MeshInstance& instance = document.meshes.edit().at(node);
    std::vector<MorphTarget>& targets = instance.mesh.edit().morphTargets;
    std::vector<Curve>& amounts = document.editClip(clip).tracks[node].edit().morphs;
    amounts.resize(targets.size());
    for (RippleMode& mode : modes) {
        mode.shape.name = "ripple_" + std::to_string(targets.size());
        targets.push_back(std::move(mode.shape));
        amounts.push_back(std::move(mode.amount));
    }
    const std::size_t count = targets.size();
    instance.morphAmounts.resize(count);
    forEachKeySet(document.clips, [&](Shared<Clip>& keys) {
        if (const NodeTrack* track = keys->track(node); track && !track->morphs.empty() && track->morphs.size() < count)
            keys.edit().tracks.at(node).edit().morphs.resize(count);
    });
}

/// Those of the fitted track while the ball is carried, or its parent moves; and those of the arcs.
std::vector<double> flightTimes(const NodeTrack& fitted, const Flight& flight, TimeRange range, bool parentMoves) {
    constexpr double closest = 2 * keyTimeTolerance;
    std::set<double> times{range.start, range.end};
    const auto add = [&](double time) {
        if (range.contains(time) && *times.lower_bound(std::min(time - closest, range.end)) > time + closest)
            times.insert(time);
    };
    for (const Arc& arc : flight.arcs())
        add(arc.time);
    for (const double time : keyTimes(fitted.offset))
        if (parentMoves || !flight.hasBegun(time))
            add(time);
    return {times.begin(), times.end()};
}

void keyFlight(const Document& document, const Clip& clip, NodeId node, const Flight& flight, const SkinReach& reach,
               double tolerance, NodeTrack& track) {
    Evaluator evaluator;
    const auto simulated = [&](double time) {
        return evaluator.evaluate(document, {clip.id, time, false, Stage::Physics});
    };
    const Frame first = simulated(clip.start);
    const Hierarchy& hierarchy = *first.hierarchy;
    const int index = hierarchy.indexOf(node);
    const Affine parent = parentWorld(hierarchy, first.worlds, index);
    const bool parentMoves = std::ranges::any_of(keyTimes(track.offset), [&](double time) {
        return !parentWorld(hierarchy, simulated(time).worlds, index).isApprox(parent);
    });
    const MotionSource source{[&](double time) { return MotionSample{simulated(time).pose}; },
                              flightTimes(track, flight, clip.range(), parentMoves)};
    const double lever = std::max({reach.leastReach(), document.physics->balls.at(node).radius,
                                   reach.nodes[index].radius * meanScale(first.worlds[index])});
    const std::array followed{
        Followed{Followed::Kind::Offset, index, tolerance / 2 / std::max(meanScale(parent), doubleRounding)},
        Followed{Followed::Kind::Turn, index, tolerance / 2 / lever}};
    const auto keys = followMotion(source, followed);
    for (int axis = 0; axis < 3; ++axis)
        track.offset[axis] = componentCurve(keys[0], axis, Interpolation::Cubic);
    track.turn = quaternionsOf(keys[1], Interpolation::Cubic);
}

} // namespace

bool simulates(const Physics& physics, const Clip& clip) {
    const ClipPhysics& own = physics.in(clip.id);
    return own.live && (!physics.springs.empty() || !own.launches.empty() || !own.pokes.empty());
}

Document withRipplesBaked(const Document& document, std::span<const ClipId> clips, const BakeOptions& options,
                          const Progress& progress) {
    if (document.physics->ripples.empty())
        return document;
    const double tolerance = options.tolerance
                                 ? *options.tolerance
                                 : measureSkinReach(document, Evaluator().evaluate(document)).usualTolerance();
    Document result = document;
    for (const Shared<Clip>& clip : document.clips) {
        const auto isThis = [&](ClipId id) { return document.owningClip(id).id == clip->id; };
        if (!simulates(*document.physics, *clip) || (!clips.empty() && std::ranges::none_of(clips, isThis)))
            continue;
        ClipSimulation simulation(document, clip->id);
        for (const auto& [node, motion] : simulation.ripples())
            addMorphTargets(result, node, clip->id, rippleModes(*motion, tolerance, progress));
    }
    result.physics.edit().ripples.clear();
    pruneParts(result);
    return result;
}

std::map<NodeId, NodeTrack> bakeSimulatedTracks(const Document& document, const Clip& clip, const SkinReach& reach,
                                                const BakeOptions& options, std::span<const NodeId> only,
                                                const Progress& progress) {
    std::map<NodeId, NodeTrack> tracks = bakeTracks(document, clip, reach, options, Stage::Physics, only, progress);
    if (options.framesPerSecond || options.onFrames || !simulates(*document.physics, clip) ||
        document.physics->in(clip.id).launches.empty())
        return tracks;
    ClipSimulation simulation(document, clip.id);
    for (const auto& [node, flight] : simulation.flights()) {
        progress.poll();
        if (const auto track = tracks.find(node); track != tracks.end())
            keyFlight(document, clip, node, flight, reach, options.tolerance.value_or(reach.usualTolerance()),
                      track->second);
    }
    return tracks;
}

} // namespace sinew
