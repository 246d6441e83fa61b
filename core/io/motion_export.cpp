#include "core/io/motion_export.h"

#include "core/io/reading.h"

#include <algorithm>

namespace sinew {
namespace {

Channel rotationChannel(const QuaternionTrack& turns, const Quat& rest) {
    Channel channel{turns.interpolation};
    const auto count = std::ssize(turns.keys);
    const auto slopeCount = turns.interpolation == Interpolation::Cubic ? count : 0;
    channel.values.resize(4, count);
    channel.inSlopes.resize(4, slopeCount);
    channel.outSlopes.resize(4, slopeCount);
    for (Eigen::Index i = 0; i < count; ++i) {
        channel.times.push_back(turns.keys[i].time);
        channel.values.col(i) = (rest * turns.keys[i].value).normalized().coeffs();
        if (i < slopeCount) {
            channel.inSlopes.col(i) = (rest * Quat(turns.keys[i].inSlope)).coeffs();
            channel.outSlopes.col(i) = (rest * Quat(turns.keys[i].outSlope)).coeffs();
        }
    }
    return channel;
}

/// One property of one node in an evaluated frame.
Eigen::VectorXd valueOf(const Frame& frame, int index, Property property) {
    const Node& node = frame.hierarchy->node(index);
    const Transform local = frame.pose[index].local(node.rest);
    if (property == Property::Rotation)
        return local.rotation.normalized().coeffs();
    if (property != Property::Morphs)
        return property == Property::Translation ? local.translation : local.scale;
    const auto amounts = frame.morphAmounts.find(node.id);
    if (amounts == frame.morphAmounts.end())
        return {};
    return Eigen::Map<const Eigen::VectorXd>(amounts->second.data(), std::ssize(amounts->second));
}

} // namespace

bool isKeyed(const NodeTrack* track, Property property) {
    if (!track)
        return false;
    switch (property) {
    case Property::Translation: return hasKeys(track->offset);
    case Property::Rotation: return hasKeys(track->turn);
    case Property::Scale: return hasKeys(track->scale);
    case Property::Morphs: break;
    }
    return !std::ranges::all_of(track->morphs, &Curve::empty);
}

std::vector<const Clip*> chosenClips(const Document& document, const ExportOptions& options) {
    std::vector<const Clip*> clips;
    for (const ClipId id : options.clips)
        if (const Clip* clip = &document.clip(id); std::ranges::find(clips, clip) == clips.end())
            clips.push_back(clip);
    if (clips.empty())
        std::ranges::transform(document.clips, std::back_inserter(clips), &Shared<Clip>::get);
    return clips;
}

MotionExport::MotionExport(const Document& document, const ExportOptions& options, KeyForm form)
    : document_(&document), options_(options), form_(form), rest_(evaluator_.evaluate(document)) {
    if (const double tolerance = options.tolerance.value_or(1); !std::isfinite(tolerance) || tolerance <= 0)
        throw Error(Message::tr("The tolerance must be more than 0 metres."));
}

std::vector<NodeChannel> MotionExport::channels(const Clip& clip, const Progress& progress) {
    if (options_.bakeFramesPerSecond)
        return baked(clip, *options_.bakeFramesPerSecond, progress);
    if (reach_.nodes.empty())
        reach_ = measureSkinReach(*document_, rest_);
    return fitted(clip, progress);
}

std::vector<NodeChannel> MotionExport::fitted(const Clip& clip, const Progress& progress) const {
    const TimeRange range{clip.start, clip.end};
    const std::vector<ChannelTolerances> tolerances =
        shareTolerance(*rest_.hierarchy, clip, reach_.nodes, options_.tolerance.value_or(reach_.usualTolerance()),
                       reach_.leastReach());
    const auto merged = [&](std::span<const Curve> curves, const double* unkeyed, double tolerance) {
        Channel channel = mergeCurves(curves, std::span(unkeyed, curves.size()), range);
        return form_ == KeyForm::Linear ? linearised(channel, tolerance) : channel;
    };
    std::vector<NodeChannel> channels;
    for (int index = 0; index < rest_.hierarchy->size(); ++index) {
        const Node& node = rest_.hierarchy->node(index);
        const NodeTrack* track = clip.track(node.id);
        if (!track)
            continue;
        progress.step(index, rest_.hierarchy->size());
        const ChannelTolerances& allowed = tolerances[index];
        if (hasKeys(track->offset)) {
            const Vec3 none = Vec3::Zero();
            channels.push_back({node.id, Property::Translation, merged(track->offset, none.data(), allowed.offset)});
            channels.back().channel.values.colwise() += node.rest.translation;
        }
        if (hasKeys(track->turn))
            channels.push_back(
                {node.id, Property::Rotation,
                 rotationChannel(quaternionKeys(track->turn, range, form_, allowed.turn), node.rest.rotation)});
        if (hasKeys(track->scale))
            channels.push_back({node.id, Property::Scale, merged(track->scale, node.rest.scale.data(), allowed.scale)});
        if (!std::ranges::all_of(track->morphs, &Curve::empty))
            channels.push_back({node.id, Property::Morphs,
                                merged(track->morphs, rest_.morphAmounts.at(node.id).data(), allowed.morph)});
    }
    return channels;
}

std::vector<NodeChannel> MotionExport::baked(const Clip& clip, double framesPerSecond, const Progress& progress) {
    const std::vector<double> times = frameTimes(clip, framesPerSecond);
    // Any node may move, keyed or not; the channel of one that is not starts when it first leaves rest.
    std::map<std::pair<int, Property>, Eigen::MatrixXd> moving;
    Allowance allowance;
    for (Eigen::Index key = 0; key < std::ssize(times); ++key) {
        progress.step(key, times.size());
        const Frame frame = evaluator_.evaluate(*document_, {clip.id, times[key]});
        for (int index = 0; index < frame.hierarchy->size(); ++index) {
            for (const Property property :
                 {Property::Translation, Property::Rotation, Property::Scale, Property::Morphs}) {
                const Eigen::VectorXd value = valueOf(frame, index, property);
                auto found = moving.find({index, property});
                if (found == moving.end()) {
                    const Eigen::VectorXd atRest = valueOf(rest_, index, property);
                    if (value == atRest && !isKeyed(clip.track(frame.hierarchy->node(index).id), property))
                        continue;
                    allowance.takeKeys(times.size() * value.size());
                    found = moving.emplace(std::pair(index, property), atRest.replicate(1, std::ssize(times))).first;
                }
                const bool flipped =
                    property == Property::Rotation && key > 0 && value.dot(found->second.col(key - 1)) < 0;
                found->second.col(key) = value * (flipped ? -1 : 1);
            }
        }
    }
    std::vector<NodeChannel> channels;
    channels.reserve(moving.size());
    for (auto& [target, values] : moving)
        channels.push_back(
            {rest_.hierarchy->node(target.first).id, target.second, {Interpolation::Linear, times, std::move(values)}});
    return channels;
}

} // namespace sinew
