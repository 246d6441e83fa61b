#pragma once

#include "app/viewport/camera.h"

#include <QPainter>

/// The compass in the viewport's corner. Clicking a knob looks along that axis, and dragging orbits.
namespace sinew::axisGizmo {

void paint(QPainter& painter, const Camera& camera, bool hovered);
bool contains(const Camera& camera, QPointF position);
/// The direction of the knob at this position, if there is one.
std::optional<Vec3> knobAt(const Camera& camera, QPointF position);

} // namespace sinew::axisGizmo
