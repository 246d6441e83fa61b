#pragma once

#include "core/autorig/solid.h"
#include "core/autorig/symmetry_plane.h"

namespace sinew::autorig {

/// A creature is any body at all.
enum class BodyPlan { Biped, Quadruped, Bird, Fish, Snake, Insect, Spider, Dragon, Creature };

/// Whether its skeleton is decided by markers, as well as by parts.
inline bool hasMarkers(BodyPlan plan) {
    return plan == BodyPlan::Biped || plan == BodyPlan::Quadruped;
}

inline bool hasManyLegs(BodyPlan plan) {
    return plan == BodyPlan::Insect || plan == BodyPlan::Spider;
}

/// A character as a Solid that stands on y = 0, faces +Z and is symmetric about x = 0 as far as it is at all.
struct PlacedBody {
    Affine toBody; ///< From the world. It turns about Y, moves and scales evenly.
    Solid solid;   ///< Never empty.
};

/// The triangles of a welded surface, wound outwards, without pieces that lie far from the rest.
/// Throws Error where they have no area.
std::vector<Triangle> bodyTriangles(const SurfaceView& surface);

Box boundsOf(const SurfaceView& surface, const Affine& change);

/// From the world to a space in which those triangles stand on y = 0, have the plane at x = 0 and are that many cells
/// long. Of the two ways to face, it takes the nearer to +Z, or else to +X.
Affine standingSpace(const SurfaceView& body, const Plane& plane, double cells);

inline Affine halfTurn() {
    return Affine(Eigen::Scaling(-1.0, 1.0, -1.0));
}

/// The cell in the plane of symmetry that lies farthest along a direction.
Vec3 farthestOnMidline(const Solid& solid, const Vec3& direction);

/// For those triangles, with Y up, and a plan that has markers. `turned` takes it to face the other way than it seems
/// to. Throws Error where they enclose no space.
PlacedBody placeBody(const SurfaceView& body, const Plane& plane, BodyPlan plan, bool turned);

} // namespace sinew::autorig
