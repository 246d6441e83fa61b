#pragma once

#include "app/session/session.h"
#include "app/viewport/shading.h"

#include <QPainter>

namespace sinew {

/// Draws the bones, joints and sockets over the picture, with the axes, limits and names that are asked for.
void paintSkeleton(QPainter& painter, const Session& session, const Camera& camera, const DisplayOptions& display);

/// A bone as a two-toned kite, wide near its start.
void paintBone(QPainter& painter, const QLineF& line, const QColor& colour);
void paintJoint(QPainter& painter, QPointF position, const QColor& colour, double radius = 3.5);
/// Text on a dark plate, with its left edge's middle at `position`.
void paintTag(QPainter& painter, QPointF position, const QString& text, const QColor& colour);
/// A circle or arc in space, from `centre + start` through `angle` about the unit `axis`.
QPolygonF projectedArc(const Camera& camera, const Vec3& centre, const Vec3& axis, const Vec3& start, double angle);

} // namespace sinew
