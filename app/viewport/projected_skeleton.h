#pragma once

#include "app/session/posed_scene.h"
#include "app/viewport/camera.h"

#include <QLineF>
#include <QRectF>

namespace sinew {

/// Where the visible joints, sockets and bones are on the screen: for drawing them and for picking them.
class ProjectedSkeleton {
public:
    /// `node` is an index in the scene's hierarchy, as are a bone's ends.
    struct Marker {
        int node;
        QPointF position;
    };
    struct ProjectedBone {
        int from;
        int to;
        QLineF line;
    };

    ProjectedSkeleton(const PosedScene& scene, const Camera& camera);

    const std::vector<Marker>& markers() const { return markers_; }
    const std::vector<ProjectedBone>& bones() const { return bones_; }

    /// From each joint that has a tip of its own to that tip. Both ends name the joint.
    const std::vector<ProjectedBone>& tips() const { return tips_; }

    /// The picking functions pass over locked nodes. Of several markers in one place, this gives the one after
    /// `current`.
    NodeId markerAt(QPointF position, NodeId current = {}) const;
    const ProjectedBone* boneAt(QPointF position) const { return nearestOf(bones_, position); }
    const ProjectedBone* lastBoneAt(QPointF position) const { return nearestOf(tips_, position); }
    /// The joint whose tip is there.
    NodeId tipAt(QPointF position) const;
    std::vector<NodeId> markersIn(const QRectF& box) const;

private:
    const ProjectedBone* nearestOf(std::span<const ProjectedBone> bones, QPointF position) const;

    const Hierarchy* hierarchy_;
    std::vector<Marker> markers_;
    std::vector<ProjectedBone> bones_;
    std::vector<ProjectedBone> tips_;
};

/// How far along the line, from 0 to 1, it comes nearest the point.
double nearestShare(const QLineF& line, QPointF point);
double distanceBetween(const QLineF& line, QPointF point);
inline double distanceBetween(QPointF first, QPointF second) {
    return QLineF(first, second).length();
}

} // namespace sinew
