#include "app/features/animate/keys/shown_curves.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/anim/key_times.h"
#include "core/anim/rotation_forms.h"

namespace sinew {

struct ShownCurve::Source {
    Shared<NodeTrack> track;
    EulerTrack angles; ///< Of a turn in quaternions, once they are asked for.
    std::map<TrackChannel, ValueRanges> ranges;
};

namespace {

const QuaternionTrack* quaternionsBehind(const ShownCurve& shown) {
    return shown.channel.property == PoseProperty::Turn ? quaternionsOf(*shown.source->track) : nullptr;
}

} // namespace

double ShownCurve::value(double time) const {
    const QuaternionTrack* turn = quaternionsBehind(*this);
    if (!turn)
        return curve->value(time);
    const EulerTrack& angles = source->angles;
    return toEuler(sample(*turn, time), angles.order, sample(angles.angles, time, Vec3::Zero()))[channel.index];
}

double ShownCurve::rate(double time, int order) const {
    const QuaternionTrack* turn = quaternionsBehind(*this);
    if (!turn)
        return order == 1 ? curve->velocity(time) : curve->acceleration(time);
    const KeyTimes times(curve->keys());
    const std::size_t next = times.firstFrom(time);
    if (next == 0 || next == times.size() || turn->interpolation == Interpolation::Step)
        return 0;
    // Within one span, since slerp bends at every key.
    const double step = (times[next] - times[next - 1]) / 64;
    const double middle = std::clamp(time, times[next - 1] + step, times[next] - step);
    const double before = value(middle - step);
    const double after = value(middle + step);
    return order == 1 ? (after - before) / (2 * step) : (after - 2 * value(middle) + before) / (step * step);
}

std::optional<ShownCurve> ShownCurves::find(const Document& document, const Clip& clip, NodeId node,
                                            TrackChannel channel) {
    const auto track = clip.tracks.find(node);
    if (track == clip.tracks.end() || KeyTimes(*track->second, channel).empty())
        return std::nullopt;
    const EulerOrder order = document.node(node).rotationOrder;
    std::shared_ptr<ShownCurve::Source>& source = sources_[node];
    if (!source || !source->track.is(track->second) || source->angles.order != order)
        source = std::make_shared<ShownCurve::Source>(ShownCurve::Source{track->second, {order}});
    const Curve* curve = curveOf(*source->track, channel);
    if (!curve) {
        if (!hasKeys(source->angles.angles))
            source->angles = anglesAtKeys(*quaternionsOf(*source->track), order);
        curve = &source->angles.angles[channel.index];
    }
    return ShownCurve{node, channel, curve, &source->ranges.try_emplace(channel, curve->keys()).first->second, source};
}

void ShownCurves::keepOnly(const Clip& clip) {
    std::erase_if(sources_, [&](const auto& entry) { return clip.track(entry.first) != entry.second->track.get(); });
}

QString ShownCurves::nameOf(PoseProperty property) {
    return QStringList{tr("Offset"), tr("Rotation"), tr("Scale")}.value(static_cast<int>(property));
}

QString ShownCurves::nameOf(const Document& document, NodeId node, TrackChannel channel) {
    if (hasAxes(channel.property))
        return nameOf(channel.property) + ' ' + QChar('X' + channel.index);
    if (channel.property == PoseProperty::Setting)
        return QStringList{tr("IK blend"),  tr("Foot roll"), tr("Aim weight"), tr("Share"),  tr("Parent"),
                           tr("Foot bank"), tr("Stretch"),   tr("Curl"),       tr("Spread"), tr("Visible")}
            .value(channel.index);
    const MeshInstance* instance = document.findMesh(node);
    const bool named = instance != nullptr && channel.index < std::ssize(instance->mesh->morphTargets) &&
                       !instance->mesh->morphTargets[channel.index].name.empty();
    return named ? toQString(instance->mesh->morphTargets[channel.index].name) : tr("Morph %1").arg(channel.index);
}

QString ShownCurves::unitOf(TrackChannel channel) {
    if (channel.displayFactor() != 1)
        return "°";
    return channel.property == PoseProperty::Offset ? tr(" m") : QString();
}

QColor ShownCurves::colourOf(TrackChannel channel) {
    return theme::axisColour(hasAxes(channel.property) ? channel.index : channel.index + 3);
}

} // namespace sinew
