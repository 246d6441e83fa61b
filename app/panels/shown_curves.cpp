#include "app/panels/shown_curves.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/anim/refit.h"

namespace sinew {

void ShownCurves::refresh(const Session& session) {
    const Node* node = session.activeNode();
    const Clip* clip = session.clip();
    node_ = node ? node->id : NodeId();
    const MeshInstance* instance = session.document().findMesh(node_);
    mesh_ = instance ? instance->mesh : Shared<Mesh>();
    const Shared<NodeTrack> source = clip && clip->track(node_) ? clip->tracks.at(node_) : Shared<NodeTrack>();
    const EulerOrder order = node ? node->rotationOrder : order_;
    if (source.is(source_) && order == order_)
        return;
    source_ = source;
    order_ = order;
    track_ = *source;
    if (std::holds_alternative<QuaternionTrack>(track_.turn))
        track_.turn = toEulerTrack(track_.turn, order);
}

const Curve* ShownCurves::curve(TrackChannel channel) const {
    const Curve* found = curveOf(track_, channel);
    return found && !found->empty() ? found : nullptr;
}

std::vector<PoseProperty> ShownCurves::properties() const {
    std::vector all{PoseProperty::Turn, PoseProperty::Offset, PoseProperty::Scale, PoseProperty::Morph};
    std::erase_if(all, [this](PoseProperty property) { return entries(property).empty(); });
    return all;
}

std::vector<ShownCurves::Entry> ShownCurves::entries(PoseProperty property) const {
    std::vector<Entry> found;
    for (const TrackChannel channel : keyedChannels(track_)) {
        if (channel.property != property)
            continue;
        QString name = QChar('X' + channel.index);
        if (property == PoseProperty::Morph)
            name = channel.index < std::ssize(mesh_->morphTargets) ? toQString(mesh_->morphTargets[channel.index].name)
                                                                   : QString();
        found.push_back({channel, curve(channel), name.isEmpty() ? QString::number(channel.index) : name,
                         theme::axisColour(channel.index)});
    }
    return found;
}

QString ShownCurves::nameOf(PoseProperty property) {
    return QStringList{tr("Offset (m)"), tr("Rotation (°)"), tr("Scale"), tr("Morphs")}.at(static_cast<int>(property));
}

} // namespace sinew
