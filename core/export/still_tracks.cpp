#include "core/export/still_tracks.h"

namespace sinew {
namespace {

/// How far a cubic span can bulge beyond its ends, for each unit of slope and of duration.
constexpr double bulge = 4.0 / 27;

Curve oneKey(double time, double value) {
    return Curve({{.time = time, .value = value, .interpolation = Interpolation::Linear}});
}

/// At least the farthest that the curve gets from `level`.
double straying(const Curve& curve, double level) {
    const auto keys = curve.keys();
    double ofKeys = 0;
    double ofSpans = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        ofKeys = std::max(ofKeys, std::abs(keys[i].value - level));
        if (i > 0 && keys[i - 1].interpolation == Interpolation::Cubic)
            ofSpans = std::max(ofSpans, bulge * (keys[i].time - keys[i - 1].time) *
                                            (std::abs(keys[i - 1].outSlope) + std::abs(keys[i].inSlope)));
    }
    return ofKeys + ofSpans;
}

/// The same in radians.
double straying(const QuaternionTrack& track, Quat level) {
    const bool cubic = track.interpolation == Interpolation::Cubic;
    double ofKeys = 0;
    double ofSpans = 0;
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const QuaternionKey& key = track.keys[i];
        // A cubic span between opposite signs goes the long way round.
        if ((i == 0 || !cubic) && key.value.dot(level) < 0)
            level.coeffs() *= -1;
        ofKeys = std::max(ofKeys, (key.value.coeffs() - level.coeffs()).norm());
        if (i > 0 && cubic)
            ofSpans = std::max(ofSpans, bulge * (key.time - track.keys[i - 1].time) *
                                            (track.keys[i - 1].outSlope.norm() + key.inSlope.norm()));
    }
    return 2 * (ofKeys + ofSpans);
}

/// Returns whether they were still.
bool shrink(std::span<Curve> curves, const double* rest, double start, double tolerance) {
    double fromRest = 0;
    double fromStart = 0;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        fromRest += straying(curves[i], rest[i]);
        fromStart += straying(curves[i], curves[i].value(start));
    }
    if (std::min(fromRest, fromStart) > tolerance)
        return false;
    for (Curve& curve : curves)
        curve = fromRest <= tolerance || curve.empty() ? Curve() : oneKey(start, curve.value(start));
    return true;
}

void shrink(RotationTrack& turn, double start, double tolerance) {
    const Vec3 none = Vec3::Zero();
    if (auto* euler = std::get_if<EulerTrack>(&turn)) {
        if (!shrink(euler->angles, none.data(), start, tolerance) || !hasKeys(turn))
            return;
    } else if (straying(std::get<QuaternionTrack>(turn), Quat::Identity()) <= tolerance) {
        turn = EulerTrack();
        return;
    } else if (straying(std::get<QuaternionTrack>(turn), sample(turn, start)) > tolerance) {
        return;
    }
    turn = QuaternionTrack{Interpolation::Linear, {{start, sample(turn, start)}}};
}

void addRestKey(NodeTrack& track, Property property, const Node& node, const MeshInstance* instance, double time) {
    if (property == Property::Translation) {
        track.offset[0] = oneKey(time, 0);
    } else if (property == Property::Rotation) {
        track.turn = QuaternionTrack{Interpolation::Linear, {{time}}};
    } else if (property == Property::Scale) {
        track.scale[0] = oneKey(time, node.rest.scale.x());
    } else if (instance != nullptr && !instance->morphAmounts.empty()) {
        track.morphs.resize(instance->morphAmounts.size());
        track.morphs[0] = oneKey(time, instance->morphAmounts[0]);
    }
}

/// For each node, the top of its tree; or `noParent` for the trees that hold joints or skins, which are one character.
std::vector<int> ownersOf(const Document& document, const Hierarchy& tree) {
    std::vector<int> owners;
    for (int top = 0; top < tree.size(); top = tree.subtreeEnd(top)) {
        const auto nodes = tree.nodes().subspan(top, tree.subtreeEnd(top) - top);
        const bool rigged = std::ranges::any_of(nodes, [&](const Node& node) {
            const MeshInstance* instance = document.findMesh(node.id);
            return node.kind == NodeKind::Joint || (instance != nullptr && instance->skin);
        });
        owners.resize(tree.subtreeEnd(top), rigged ? Hierarchy::noParent : top);
    }
    return owners;
}

} // namespace

void shrinkStillTracks(Document& document, double tolerance) {
    if (document.clips.empty())
        return;
    const Frame rest = Evaluator().evaluate(document);
    const SkinReach reach = measureSkinReach(document, rest);
    const Vec3 none = Vec3::Zero();
    for (Shared<Clip>& held : document.clips) {
        Clip& clip = held.edit();
        const auto tolerances = shareTolerance(*rest.hierarchy, clip, reach.nodes, tolerance, reach.leastReach());
        for (auto& [node, shared] : clip.tracks) {
            const int index = rest.hierarchy->indexOf(node);
            NodeTrack track = *shared;
            shrink(track.offset, none.data(), clip.start, tolerances[index].offset);
            shrink(track.turn, clip.start, tolerances[index].turn);
            shrink(track.scale, rest.hierarchy->node(index).rest.scale.data(), clip.start, tolerances[index].scale);
            if (!track.morphs.empty())
                shrink(track.morphs, rest.morphAmounts.at(node).data(), clip.start, tolerances[index].morph);
            // One that moves stays shared with the project's.
            if (track != *shared)
                shared = std::move(track);
        }
        std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
    }
}

NodeProperties keyedProperties(const Document& document) {
    NodeProperties keyed;
    for (const Shared<Clip>& clip : document.clips)
        for (const auto& [node, track] : clip->tracks)
            for (const Property property : allProperties)
                if (isKeyed(track.get(), property))
                    keyed.emplace(node, property);
    return keyed;
}

void keyAtRest(Document& document, const NodeProperties& keyed) {
    const Hierarchy tree(*document.nodes);
    const std::vector<int> owners = ownersOf(document, tree);
    for (Shared<Clip>& clip : document.clips) {
        std::set<int> moved{Hierarchy::noParent};
        for (const auto& [node, track] : clip->tracks)
            moved.insert(owners[tree.indexOf(node)]);
        const bool movesNothing = clip->tracks.empty();
        for (const auto& [node, property] : keyed) {
            const auto index = tree.find(node);
            if (!index || !(movesNothing || moved.contains(owners[*index])))
                continue;
            if (!isKeyed(clip->track(node), property))
                addRestKey(clip.edit().tracks[node].edit(), property, tree.node(*index), document.findMesh(node),
                           clip->start);
        }
    }
}

} // namespace sinew
