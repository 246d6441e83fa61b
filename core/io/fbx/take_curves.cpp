#include "core/io/fbx/take_curves.h"

#include "core/io/fbx/euler_keys.h"

namespace sinew::fbx {
namespace {

constexpr double degreesPerRadian = 1 / radiansPerDegree;
/// Of the character's size, or of a scale of 1. A curve that moves more is never written as still.
constexpr double loosestStillShare = 1e-3;

/// The same shape with keys on both ends of the range and none outside it.
Curve within(const Curve& curve, TimeRange range) {
    if (curve.empty())
        return curve;
    const auto own = curve.keys();
    const auto keyAt = [&](double time) {
        Key key{time, curve.value(time), 0, 0, Interpolation::Step, TangentMode::Broken};
        const auto next = std::ranges::upper_bound(own, time, {}, &Key::time);
        if (next != own.begin() && next != own.end())
            key.interpolation = (next - 1)->interpolation;
        key.outSlope = curve.velocity(time);
        const auto arrival = std::ranges::lower_bound(own, time, {}, &Key::time);
        if (arrival != own.begin() && arrival != own.end())
            key.inSlope = curve.span(arrival - own.begin() - 1).velocity(time);
        return key;
    };
    std::vector<Key> keys{keyAt(range.start)};
    for (const Key& key : own)
        if (key.time > range.start && key.time < range.end)
            keys.push_back(keyAt(key.time));
    if (range.end > range.start)
        keys.push_back(keyAt(range.end));
    return Curve(std::move(keys));
}

/// How far the curve can get from its first value.
double wander(const Curve& curve) {
    double farthest = 0;
    const auto keys = curve.keys();
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const bool cubic = keys[i - 1].interpolation == Interpolation::Cubic;
        const double slopes = cubic ? std::abs(keys[i - 1].outSlope) + std::abs(keys[i].inSlope) : 0;
        const double ends =
            std::max(std::abs(keys[i - 1].value - keys[0].value), std::abs(keys[i].value - keys[0].value));
        farthest = std::max(farthest, ends + slopes * (keys[i].time - keys[i - 1].time) * 4 / 27);
    }
    return farthest;
}

std::vector<Curve> scaledWithin(const VectorTrack& track, TimeRange range, double factor,
                                const Vec3& shift = Vec3::Zero()) {
    return {within(track[0], range).scaled(factor, shift[0]), within(track[1], range).scaled(factor, shift[1]),
            within(track[2], range).scaled(factor, shift[2])};
}

std::vector<Curve> inDegrees(const VectorTrack& angles) {
    return {angles[0].scaled(degreesPerRadian), angles[1].scaled(degreesPerRadian), angles[2].scaled(degreesPerRadian)};
}

std::vector<Curve> turnCurves(const RotationTrack& turn, EulerOrder order, const Clip& clip, double tolerance) {
    const auto* euler = std::get_if<EulerTrack>(&turn);
    if (euler != nullptr && (euler->order == order || std::ranges::count_if(euler->angles, &Curve::empty) == 2))
        return scaledWithin(euler->angles, clip.range(), degreesPerRadian);
    // Only linear and stepped quaternions are cut to the range without any error.
    const bool exact = euler == nullptr && std::get<QuaternionTrack>(turn).interpolation != Interpolation::Cubic;
    const double share = exact ? tolerance : tolerance / 2;
    return inDegrees(
        fittedEulerKeys(quaternionKeys(turn, clip.range(), KeyForm::Any, share), order, share, clip.framesPerSecond));
}

Curve linearCurve(const Channel& channel, Eigen::Index row) {
    std::vector<Key> keys;
    keys.reserve(channel.times.size());
    for (const double time : channel.times)
        keys.push_back({time, channel.values(row, std::ssize(keys)), 0, 0, Interpolation::Linear});
    return Curve(std::move(keys));
}

} // namespace

TakeFitter::TakeFitter(const Document& document, const Frame& rest, std::span<const EulerOrder> orders,
                       const ExportOptions& options)
    : rest_(&rest), orders_(orders), options_(&options), motion_(document, options, KeyForm::Any),
      reach_(measureSkinReach(document, rest)) {}

TakeCurves TakeFitter::curves(const Clip& clip, const Progress& progress) {
    return options_->bakeFramesPerSecond ? baked(clip, progress) : fitted(clip, progress);
}

std::vector<double> TakeFitter::atRest(const Animated& target) const {
    const Node& node = rest_->hierarchy->node(target.node);
    if (target.property == Property::Morphs)
        return {100 * rest_->morphAmounts.at(node.id)[target.morph]};
    if (target.property == Property::Rotation)
        return {0, 0, 0};
    const Vec3& vector = target.property == Property::Translation ? node.rest.translation : node.rest.scale;
    return {vector.x(), vector.y(), vector.z()};
}

/// `tolerance` is for each curve by itself, in the file's terms.
void TakeFitter::keep(const Animated& target, std::vector<Curve> curves, double tolerance, TakeCurves& take) const {
    const auto keyed = std::ranges::find_if_not(curves, &Curve::empty);
    if (keyed == curves.end())
        return;
    const double start = keyed->keys().front().time;
    const std::vector<double> still = atRest(target);
    bool leavesRest = false;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const double first = curves[i].value(start, still[i]);
        const double reach = wander(curves[i]);
        leavesRest = leavesRest || std::abs(first - still[i]) + reach > tolerance;
        if (reach <= tolerance)
            curves[i] = Curve({{start, first, 0, 0, Interpolation::Linear}});
    }
    if (leavesRest)
        take[target] = std::move(curves);
}

TakeCurves TakeFitter::fitted(const Clip& clip, const Progress& progress) const {
    const Hierarchy& hierarchy = *rest_->hierarchy;
    const std::vector<ChannelTolerances> tolerances = shareTolerance(
        hierarchy, clip, reach_.nodes, options_->tolerance.value_or(reach_.usualTolerance()), reach_.leastReach());
    TakeCurves take;
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        const NodeTrack* track = clip.track(node.id);
        if (!track)
            continue;
        progress.step(index, hierarchy.size());
        // A node that is scaled to nothing at rest allows any error, though a clip may scale it up.
        const ChannelTolerances& allowed = tolerances[index];
        const double offset = std::min(allowed.offset, loosestStillShare * reach_.size);
        keep({index, Property::Translation}, scaledWithin(track->offset, clip.range(), 1, node.rest.translation),
             offset / 2, take);
        keep({index, Property::Scale}, scaledWithin(track->scale, clip.range(), 1),
             std::min(allowed.scale, loosestStillShare), take);
        if (hasKeys(track->turn))
            keep({index, Property::Rotation}, turnCurves(track->turn, orders_[index], clip, 0.7 * allowed.turn),
                 0.1 * allowed.turn * degreesPerRadian, take);
        for (std::size_t morph = 0; morph < track->morphs.size(); ++morph)
            keep({index, Property::Morphs, morph}, {within(track->morphs[morph], clip.range()).scaled(100)},
                 100 * allowed.morph / static_cast<double>(track->morphs.size()), take);
    }
    return take;
}

TakeCurves TakeFitter::baked(const Clip& clip, const Progress& progress) {
    TakeCurves take;
    for (const auto& [node, property, channel] : motion_.channels(clip, progress)) {
        progress.poll();
        const int index = rest_->hierarchy->indexOf(node);
        if (property == Property::Morphs) {
            for (Eigen::Index morph = 0; morph < channel.values.rows(); ++morph)
                keep({index, property, static_cast<std::size_t>(morph)}, {linearCurve(channel, morph).scaled(100)}, 0,
                     take);
        } else if (property == Property::Rotation) {
            const Quat fromRest = rest_->hierarchy->node(index).rest.rotation.conjugate();
            QuaternionTrack turns;
            for (const double time : channel.times)
                turns.keys.push_back({time, fromRest * Quat(Vec4(channel.values.col(std::ssize(turns.keys))))});
            keep({index, property}, inDegrees(plainEulerKeys(turns, orders_[index])), 0, take);
        } else {
            keep({index, property}, {linearCurve(channel, 0), linearCurve(channel, 1), linearCurve(channel, 2)}, 0,
                 take);
        }
    }
    return take;
}

} // namespace sinew::fbx
