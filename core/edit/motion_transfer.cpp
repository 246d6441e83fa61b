#include "core/edit/motion_transfer.h"

#include "core/anim/refit.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <set>

namespace sinew {
namespace {

/// A share of the bone or the scale: what rekeyed curves may miss by, 0.1 mm in a metre.
constexpr double rekeyFitShare = 1e-4;
/// Metres. A bone counts as at least this long, so that one of no length does not ask for endless keys.
constexpr double shortestRekeyedBone = 0.01;

/// From `top` up to, but without, the first node that `other` is under.
std::vector<int> pathUp(const Hierarchy& hierarchy, int top, int other) {
    std::vector<int> path;
    for (; top != Hierarchy::noParent && !hierarchy.inSubtree(other, top); top = hierarchy.parent(top))
        path.push_back(top);
    return path;
}

Affine productAlong(const Clip& clip, const Hierarchy& hierarchy, std::span<const int> path, double time) {
    Affine product = Affine::Identity();
    for (const int index : path) {
        const Node& link = hierarchy.node(index);
        const NodeTrack* track = clip.track(link.id);
        product = (track ? track->sample(time, link.rest).local(link.rest) : link.rest).matrix() * product;
    }
    return product;
}

} // namespace

std::optional<NodeTrack> reparentedTrack(const Clip& clip, const Hierarchy& old, const Reparenting& reparenting,
                                         const Progress& progress) {
    const std::vector<int> nodeSide = pathUp(old, reparenting.node, reparenting.anchor);
    const std::vector<int> anchorSide = pathUp(old, reparenting.anchor, reparenting.node);
    const NodeTrack* own = clip.track(reparenting.now.id);
    std::set<double> allTimes;
    bool othersMove =
        nodeSide.empty() && own != nullptr; // under its own former descendant, its own track no longer applies
    for (const std::vector<int>* side : {&nodeSide, &anchorSide}) {
        for (const int index : *side) {
            if (const NodeTrack* track = clip.track(old.node(index).id)) {
                std::ranges::copy(track->keyTimes(), std::inserter(allTimes, allTimes.end()));
                othersMove = othersMove || index != reparenting.node;
            }
        }
    }
    if (!othersMove)
        return std::nullopt;

    const std::vector<double> times(allTimes.begin(), allTimes.end());
    const Transform& rest = reparenting.now.rest;
    std::map<double, NodePose> known; // the three fits below ask for mostly the same times
    double latest = -HUGE_VAL;
    const auto poseAt = [&](double time) -> const NodePose& {
        // The first fit works out nearly all the poses, so the others only look whether they are cancelled.
        latest = std::max(latest, time);
        progress.reach(std::min((latest - times.front()) / (times.back() - times.front() + doubleRounding), 1.0));
        const auto [entry, isNew] = known.try_emplace(time, NodePose::atRest(rest));
        if (!isNew)
            return entry->second;
        if (const Affine parent = productAlong(clip, old, anchorSide, time) * reparenting.parentInAnchor;
            invertible(parent)) {
            const Affine local = parent.inverse() * productAlong(clip, old, nodeSide, time) * reparenting.newInOld;
            entry->second = NodePose::fromLocal(rest, decompose(local, rest.scale).transform);
        }
        return entry->second;
    };
    NodeTrack track{.morphs = own ? own->morphs : std::vector<Curve>()};
    track.turn = refitRotations([&](double time) { return poseAt(time).turn; }, times, reparenting.now.rotationOrder);
    const double offsetTolerance = rekeyFitShare * std::max(rest.translation.norm(), shortestRekeyedBone);
    if (std::ranges::any_of(known, [&](const auto& entry) { return entry.second.offset.norm() > offsetTolerance; }))
        track.offset = refitVectors([&](double time) { return poseAt(time).offset; }, times, offsetTolerance);
    if (std::ranges::any_of(
            known, [&](const auto& entry) { return !entry.second.scale.isApprox(rest.scale, rekeyFitShare / 10); }))
        track.scale =
            refitVectors([&](double time) { return poseAt(time).scale; }, times, rekeyFitShare * rest.scale.norm());
    return track;
}

} // namespace sinew
