#include "app/viewport/projected_skeleton.h"

#include <algorithm>

namespace sinew {

ProjectedSkeleton::ProjectedSkeleton(const PosedScene& scene, const Camera& camera) : hierarchy_(&scene.hierarchy()) {
    const Hierarchy& tree = *hierarchy_;
    std::vector<std::optional<QPointF>> places(tree.size());
    std::vector<int> jointAbove(tree.size(), Hierarchy::noParent);
    for (int index = 0; index < tree.size(); ++index) {
        const Node& node = tree.node(index);
        const int parent = tree.parent(index);
        const bool isJoint = node.kind == NodeKind::Joint;
        const bool underJoint = parent != Hierarchy::noParent && tree.node(parent).kind == NodeKind::Joint;
        const int from = jointAbove[index] = underJoint || parent == Hierarchy::noParent ? parent : jointAbove[parent];
        const bool isMarked = isJoint || (node.kind == NodeKind::Group && !scene.hasMesh(node.id) &&
                                          (underJoint || tree.subtreeEnd(index) == index + 1));
        const auto place = places[index] =
            isMarked && tree.visible(index) ? camera.project(scene.frame().worlds[index].translation()) : std::nullopt;
        if (!place)
            continue;
        markers_.push_back({index, *place});
        if (const auto& tip = scene.tips()[index])
            if (const auto end = camera.project(scene.frame().worlds[index] * *tip))
                tips_.push_back({index, index, {*place, *end}});
        if (const auto start = isJoint && from != Hierarchy::noParent ? places[from] : std::nullopt)
            bones_.push_back({from, index, {*start, *place}});
    }
}

NodeId ProjectedSkeleton::markerAt(QPointF position, NodeId current) const {
    const Marker* nearest = nullptr;
    double reach = 9;
    for (const Marker& marker : markers_) {
        if (const double distance = distanceBetween(marker.position, position);
            distance < reach && !hierarchy_->node(marker.node).locked) {
            nearest = &marker;
            reach = distance;
        }
    }
    if (!nearest)
        return {};
    std::vector<NodeId> stacked;
    for (const Marker& marker : markers_)
        if (distanceBetween(marker.position, nearest->position) < 1.5 && !hierarchy_->node(marker.node).locked)
            stacked.push_back(hierarchy_->node(marker.node).id);
    const auto found = std::ranges::find(stacked, current);
    return found == stacked.end() || found + 1 == stacked.end() ? stacked.front() : *(found + 1);
}

NodeId ProjectedSkeleton::tipAt(QPointF position) const {
    const ProjectedBone* bone = lastBoneAt(position);
    return bone && distanceBetween(bone->line.p2(), position) < 7 ? hierarchy_->node(bone->from).id : NodeId();
}

const ProjectedSkeleton::ProjectedBone* ProjectedSkeleton::nearestOf(std::span<const ProjectedBone> bones,
                                                                     QPointF position) const {
    const ProjectedBone* nearest = nullptr;
    double reach = 6;
    for (const ProjectedBone& bone : bones) {
        if (const double distance = distanceBetween(bone.line, position);
            distance < reach && !hierarchy_->node(bone.from).locked) {
            nearest = &bone;
            reach = distance;
        }
    }
    return nearest;
}

std::vector<NodeId> ProjectedSkeleton::markersIn(const QRectF& box) const {
    std::vector<NodeId> inside;
    for (const Marker& marker : markers_)
        if (box.contains(marker.position) && !hierarchy_->node(marker.node).locked)
            inside.push_back(hierarchy_->node(marker.node).id);
    return inside;
}

double nearestShare(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    return std::clamp(QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9),
                      0.0, 1.0);
}

double distanceBetween(const QLineF& line, QPointF point) {
    return distanceBetween(line.pointAt(nearestShare(line, point)), point);
}

} // namespace sinew
