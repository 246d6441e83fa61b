#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "core/physics/flight.h"

class QPainter;

namespace sinew {

/// Of the balls that the scene's clip throws. Empty while its physics does not show.
const std::map<NodeId, Flight>& shownFlights(const Session& session);

/// Each ball's path, bright where it is still ahead, with a ring at each impact.
void paintFlights(QPainter& painter, const Session& session, const Camera& camera);
/// Colliders, the outlines of balls, and spring bones.
void paintPhysicsSetUp(QPainter& painter, const Session& session, const Camera& camera);

/// The circle that a sphere makes on the screen.
void paintSphere(QPainter& painter, const Camera& camera, const Vec3& centre, double radius);

} // namespace sinew
