#include "core/evaluate/clip_baking.h"

#include "core/anim/channel.h"
#include "core/anim/curve_cuts.h"
#include "core/anim/keying.h"
#include "core/evaluate/clip_times.h"
#include "core/fit/followed_motion.h"
#include "core/fit/frame_curves.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <set>

namespace sinew {
namespace {

/// Seconds. No span between samples is longer, since a quick gesture takes about twice this.
constexpr double longestBakedSpan = 1.0 / 12;

using Kind = Followed::Kind;

/// Every key's time, with more between so that no span is long enough to hide a movement.
std::vector<double> breakTimes(const Clip& clip) {
    std::set<double> keyed{clip.start, clip.end};
    const auto add = [&](const Clip& keys) {
        for (const auto& [node, track] : withoutExtrapolation(keys).tracks)
            for (const double time : track->keyTimes())
                if (time > clip.start + floatRounding && time < clip.end - floatRounding)
                    keyed.insert(time);
    };
    add(clip);
    for (const ClipLayer& layer : clip.layers) {
        add(*layer.keys);
        for (const Key& key : layer.weightKeys.keys())
            if (clip.range().contains(key.time))
                keyed.insert(key.time);
    }

    const double longest = std::max(longestBakedSpan, clip.range().length() / 1e5);
    std::vector<double> times{clip.start};
    for (const double time : keyed) {
        const double from = times.back();
        if (time - from < floatRounding)
            continue;
        const int parts = static_cast<int>(std::ceil((time - from) / longest - floatRounding));
        for (int part = 1; part < parts; ++part)
            times.push_back(std::lerp(from, time, static_cast<double>(part) / parts));
        times.push_back(time);
    }
    return times;
}

class Baker {
public:
    Baker(const Document& document, const Clip& clip, Stage stage, const Progress& progress)
        : document_(&document), clip_(&clip), stage_(stage), progress_(progress),
          hierarchy_(evaluator_.evaluate(document).hierarchy) {
        for (const auto& [node, instance] : *document.meshes)
            for (int target = 0; target < std::ssize(instance.morphAmounts); ++target)
                morphs_.emplace_back(node, target);
    }

    MotionSample sample(double time) {
        progress_.poll();
        Frame frame = evaluator_.evaluate(*document_, {clip_->id, time, false, stage_});
        MotionSample result{std::move(frame.pose)};
        for (const auto& [node, amounts] : frame.morphAmounts)
            result.morphs.insert(result.morphs.end(), amounts.begin(), amounts.end());
        return result;
    }

    /// What differs from the clip's own keys at or halfway between these times.
    std::vector<Followed> findDiffering(std::span<const double> times, std::span<const NodeId> only) {
        std::set<std::pair<Kind, int>> found;
        for (std::size_t half = 0; half + 1 < 2 * times.size(); ++half)
            compare((times[half / 2] + times[(half + 1) / 2]) / 2, found);
        std::vector<Followed> all;
        for (const auto& [kind, index] : found) {
            const NodeId node = nodeOf({kind, index});
            if (only.empty() || std::ranges::count(only, node) > 0)
                all.push_back({kind, index});
        }
        return all;
    }

    void shareOut(std::span<Followed> followed, const SkinReach& reach, double tolerance) {
        // Only what is baked strays, so only that takes a share; but all that is keyed decides the levers.
        Clip shape = *clip_;
        const MotionSample first = sample(clip_->start);
        for (const Followed& each : followed)
            if (each.kind != Kind::Morph)
                curveIn(shape.tracks[nodeOf(each)].edit(), each.kind)
                    .setValue(clip_->start, each.kind == Kind::Offset ? first.pose[each.index].offset.norm() : 1);
        const auto shares = shareTolerance(*hierarchy_, shape, reach.nodes, tolerance, reach.leastReach());
        for (Followed& each : followed) {
            const ChannelTolerances& share = shares[hierarchy_->indexOf(nodeOf(each))];
            each.tolerance =
                std::array{share.offset, share.turn, share.scale, share.morph / 2}[static_cast<std::size_t>(each.kind)];
        }
    }

    NodeId nodeOf(const Followed& followed) const {
        return followed.kind == Kind::Morph ? morphs_[followed.index].first : hierarchy_->node(followed.index).id;
    }

    void write(NodeTrack& track, const Followed& followed, std::span<const FollowingKey> keys,
               Interpolation interpolation) const {
        if (followed.kind == Kind::Turn) {
            track.turn = quaternionsOf(keys, interpolation);
        } else if (followed.kind == Kind::Morph) {
            morphCurve(track, followed) = componentCurve(keys, 0, interpolation);
        } else {
            for (int axis = 0; axis < 3; ++axis)
                (followed.kind == Kind::Offset ? track.offset : track.scale)[axis] =
                    componentCurve(keys, axis, interpolation);
        }
    }

    /// `samples` are on even frames of the whole clip.
    void writeOnFrames(NodeTrack& track, const Followed& followed, std::span<const FollowingKey> samples) const {
        const FrameFit fit{clip_->range(), followed.tolerance, clip_->loops};
        if (followed.kind == Kind::Turn) {
            const Node& node = hierarchy_->node(followed.index);
            std::vector<Quat> turns(samples.size());
            std::ranges::transform(samples, turns.begin(), [](const FollowingKey& key) { return Quat(key.value); });
            track.turn = turnsOnFrames(turns, orderOf(track, node), anglesAt(track, node, clip_->start), fit);
            return;
        }
        std::vector<Vec3> values(samples.size());
        std::ranges::transform(samples, values.begin(),
                               [](const FollowingKey& key) -> Vec3 { return key.value.head<3>(); });
        if (followed.kind == Kind::Morph)
            morphCurve(track, followed) = vectorsOnFrames(values, fit)[0];
        else
            (followed.kind == Kind::Offset ? track.offset : track.scale) = vectorsOnFrames(values, fit);
    }

private:
    Curve& morphCurve(NodeTrack& track, const Followed& followed) const {
        const auto [node, target] = morphs_[followed.index];
        track.morphs.resize(document_->meshes->at(node).morphAmounts.size());
        return track.morphs[target];
    }

    static Curve& curveIn(NodeTrack& track, Kind kind) {
        if (kind == Kind::Turn)
            return track.turn.emplace<EulerTrack>().angles[0];
        return (kind == Kind::Offset ? track.offset : track.scale)[0];
    }

    void compare(double time, std::set<std::pair<Kind, int>>& found) {
        const MotionSample played = sample(time);
        for (int index = 0; index < hierarchy_->size(); ++index) {
            const Node& node = hierarchy_->node(index);
            const NodeTrack* track = clip_->track(node.id);
            const NodePose keyed = track ? track->sample(time, node.rest) : NodePose::atRest(node.rest);
            if ((played.pose[index].offset - keyed.offset).norm() > doubleRounding)
                found.emplace(Kind::Offset, index);
            if (played.pose[index].turn.angularDistance(keyed.turn) > doubleRounding)
                found.emplace(Kind::Turn, index);
            if ((played.pose[index].scale - keyed.scale).norm() > doubleRounding)
                found.emplace(Kind::Scale, index);
        }
        for (int index = 0; index < std::ssize(morphs_); ++index) {
            const auto [node, target] = morphs_[index];
            const NodeTrack* track = clip_->track(node);
            const double atRest = document_->meshes->at(node).morphAmounts[target];
            const double keyed =
                track != nullptr && !track->morphs.empty() ? track->morphs[target].value(time, atRest) : atRest;
            if (std::abs(played.morphs[index] - keyed) > doubleRounding)
                found.emplace(Kind::Morph, index);
        }
    }

    const Document* document_;
    const Clip* clip_;
    Stage stage_;
    Progress progress_;
    Evaluator evaluator_;
    Shared<Hierarchy> hierarchy_;
    std::vector<std::pair<NodeId, int>> morphs_;
};

} // namespace

Clip withoutExtrapolation(Clip clip) {
    for (auto& [node, track] : clip.tracks)
        for (const TrackChannel channel : keyedChannels(*track))
            if (curveOf(*track, channel)->beyond() != Extrapolations())
                *curveOf(track.edit(), channel) = cut(Curve(*curveOf(*track, channel)), clip.range());
    return clip;
}

std::map<NodeId, NodeTrack> bakeTracks(const Document& document, const Clip& clip, const SkinReach& reach,
                                       const BakeOptions& options, Stage stage, std::span<const NodeId> only,
                                       const Progress& progress) {
    Baker baker(document, clip, stage, progress);
    MotionSource source{[&](double time) { return baker.sample(time); }};
    if (options.onFrames)
        source.times = evenFrames(clip.range(), clip.framesPerSecond);
    else
        source.times = options.framesPerSecond ? frameTimes(clip, *options.framesPerSecond) : breakTimes(clip);
    std::vector<Followed> followed = baker.findDiffering(source.times, only);
    std::map<NodeId, NodeTrack> tracks;
    if (followed.empty())
        return tracks;
    baker.shareOut(followed, reach, options.tolerance.value_or(reach.usualTolerance()));
    const auto keys =
        options.framesPerSecond || options.onFrames ? sampleMotion(source, followed) : followMotion(source, followed);

    for (std::size_t each = 0; each < followed.size(); ++each) {
        const NodeId node = baker.nodeOf(followed[each]);
        const NodeTrack* keyed = clip.track(node);
        NodeTrack& track = tracks.try_emplace(node, keyed ? *keyed : NodeTrack()).first->second;
        if (options.onFrames)
            baker.writeOnFrames(track, followed[each], keys[each]);
        else
            baker.write(track, followed[each], keys[each],
                        options.framesPerSecond ? Interpolation::Linear : Interpolation::Cubic);
    }
    return tracks;
}

} // namespace sinew
