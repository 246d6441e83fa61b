#include "core/edit/layer_merging.h"

#include "core/anim/key_times.h"
#include "core/anim/keying.h"
#include "core/anim/layers.h"
#include "core/anim/refit.h"
#include "core/base/error.h"
#include "core/evaluate/clip_baking.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr double vectorTolerance = 1e-5; // of the values' own size

class Merger {
public:
    Merger(const Document& document, const Clip& clip, std::size_t place)
        : document_(&document), playing_(clip), under_(clip) {
        playing_.layers.resize(place + 1);
        under_.layers.resize(place);
        merged_.push_back(playing_.layers.back());
        if (place > 0) {
            merged_.push_back(under_.layers.back());
            // Only two additive layers can do without what lies under them.
            const bool bothAdd = merged_[0].mode == LayerMode::Additive && merged_[1].mode == LayerMode::Additive;
            under_.layers.back() = {merged_[1].keys, bothAdd ? LayerMode::Additive : LayerMode::Override};
            under_.layers.back().keys.edit().tracks.clear();
        }
        const bool needsAll = place == 0 || under_.layers.back().mode == LayerMode::Override;
        if (needsAll)
            timed_.push_back(withoutExtrapolation(clip));
        for (const ClipLayer& layer : needsAll ? playing_.layers : merged_)
            timed_.push_back(withoutExtrapolation(*layer.keys));
    }

    /// The clip up to and including what takes the merged keys.
    Clip merged() const {
        Clip result = under_;
        Clip& taker = result.layers.empty() ? result : result.layers.back().keys.edit();
        for (const Node& node : *document_->nodes) {
            std::vector<const NodeTrack*> sources;
            for (const ClipLayer& layer : merged_)
                if (const NodeTrack* track = actingTrack(layer, node.id))
                    sources.push_back(track);
            if (!sources.empty())
                mergeNode(node, sources, taker.tracks[node.id].edit());
        }
        return result;
    }

private:
    std::vector<double> timesOf(NodeId node, bool everyFrame) const {
        std::vector<double> times;
        for (int frame = 0; everyFrame && frame <= std::min(playing_.range().length() * playing_.framesPerSecond, 1e6);
             ++frame)
            times.push_back(playing_.start + frame / playing_.framesPerSecond);
        for (const ClipLayer& layer : playing_.layers)
            uniteTimes(times, KeyTimes(layer.weightKeys.keys()).within(playing_.range()));
        for (const Clip& keys : timed_)
            if (const NodeTrack* track = keys.track(node))
                uniteTimes(times, track->keyTimes());
        return times;
    }

    NodePose keyed(const Node& node, double time) const {
        const NodePose wanted = layeredPose(playing_, node, time);
        return under_.layers.empty() ? wanted : poseToKey(under_, under_.layers.back().keys->id, node, time, wanted);
    }

    /// A loop's curves go on cycling, and travelling, as those that they replace did.
    VectorTrack asLooping(VectorTrack fitted, const VectorTrack& old) const {
        for (int axis = 0; axis < 3 && playing_.loops; ++axis)
            fitted[axis].setBeyond(old[axis].beyond());
        return fitted;
    }

    static VectorTrack fit(const std::function<Vec3(double)>& valueAt, std::span<const double> times) {
        constexpr double leastSize = 1e-3; // metres; curves that hardly move need no finer a fit
        double size = leastSize;
        for (const double time : times)
            size = std::max(size, valueAt(time).norm());
        return refitVectors(valueAt, times, vectorTolerance * size);
    }

    void mergeTurn(const Node& node, NodeTrack& track) const {
        const auto turnAt = [&](double time) { return keyed(node, time).turn; };
        const NodeTrack* base = playing_.track(node.id);
        if (base == nullptr || !hasKeys(base->turn) || std::holds_alternative<EulerTrack>(base->turn) ||
            timed_.front().id != playing_.id) {
            const EulerTrack old =
                std::holds_alternative<EulerTrack>(track.turn) ? std::get<EulerTrack>(track.turn) : EulerTrack();
            const EulerTrack fitted = refitRotations(turnAt, timesOf(node.id, false), orderOf(track, node));
            track.turn = EulerTrack{fitted.order, asLooping(fitted.angles, old.angles)};
            return;
        }
        QuaternionTrack dense;
        for (const double time : timesOf(node.id, true))
            dense.keys.push_back({time, turnAt(time)});
        track.turn = std::move(dense);
    }

    void mergeNode(const Node& node, std::span<const NodeTrack* const> sources, NodeTrack& track) const {
        const std::vector<double> times = timesOf(node.id, false);
        const auto anyHas = [&](const auto& member) {
            return std::ranges::any_of(sources, [&](const NodeTrack* source) { return hasKeys(source->*member); });
        };
        if (anyHas(&NodeTrack::offset))
            track.offset = asLooping(fit([&](double time) { return keyed(node, time).offset; }, times), track.offset);
        if (anyHas(&NodeTrack::scale))
            track.scale = asLooping(fit([&](double time) { return keyed(node, time).scale; }, times), track.scale);
        if (anyHas(&NodeTrack::turn))
            mergeTurn(node, track);

        const MeshInstance* instance = document_->findMesh(node.id);
        const bool adds = !under_.layers.empty() && under_.layers.back().mode == LayerMode::Additive;
        for (std::size_t target = 0; instance != nullptr && target < instance->morphAmounts.size(); ++target) {
            if (std::ranges::all_of(sources, [&](const NodeTrack* source) {
                    return source->morphs.empty() || source->morphs[target].empty();
                }))
                continue;
            const auto amountAt = [&](double time) {
                const auto amountIn = [&](const Clip& clip) {
                    return layeredMorph(clip, node.id, target, time, instance->morphAmounts[target]);
                };
                return Vec3(amountIn(playing_) - (adds ? amountIn(under_) : 0), 0, 0);
            };
            track.morphs.resize(instance->morphAmounts.size());
            track.morphs[target] = fit(amountAt, times)[0];
        }
    }

    const Document* document_;
    Clip playing_; ///< Up to the layer that goes.
    Clip under_;   ///< Without it; a layer that takes the keys is empty here.
    std::vector<ClipLayer> merged_;
    std::vector<Clip> timed_; ///< Whose keys' times the result needs.
};

} // namespace

Clip withLayerMergedDown(const Document& document, const Clip& clip, std::size_t place) {
    for (std::size_t each = place > 0 ? place - 1 : 0; each <= place; ++each)
        if (clip.layers[each].muted)
            throw Error(Message::tr("The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.")
                            .arg(clip.layers[each].keys->name));
    Clip result = Merger(document, clip, place).merged();
    result.layers.insert(result.layers.end(), clip.layers.begin() + place + 1, clip.layers.end());
    return result;
}

} // namespace sinew
