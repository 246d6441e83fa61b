#pragma once

#include "app/viewport/viewport.h"
#include "core/motion/pose_database.h"

/// Showing motion that is in no clip yet.
namespace sinew {

/// Previews the pose in place of the chosen clip, and centres the view on the character standing at `place`.
/// The project has a clip.
void previewPose(Session& session, Viewport& viewport, const synthesis::PoseDatabase& database, Pose pose,
                 const Vec3& place);

/// Ends that, and turns the view to where the character really is.
void endPosePreview(Session& session, Viewport& viewport);

/// Tilts the view down to the floor if it is too level, and draws it back until it takes in the box.
void showFloor(Viewport& viewport, const Box& box);

/// Where the floor is under a place on the screen. None for the sky and the far distance.
std::optional<Vec3> floorAt(const Camera& camera, QPointF position);

/// Leaves out what is behind the camera.
void paintFloorLine(QPainter& painter, const Camera& camera, std::span<const Vec3> points);

/// An arrowhead lying on the floor, `length` metres long.
void paintFloorArrow(QPainter& painter, const Camera& camera, const FloorPlace& place, double length);

} // namespace sinew
