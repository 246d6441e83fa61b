#pragma once

#include "core/physics/flight.h"
#include "core/physics/settings.h"

namespace sinew {

struct BallBody {
    Ball ball;
    Arc motion;
};

/// A ball against another ball or a collider, which nothing can move.
struct BallContact {
    BallBody* first;
    BallBody* second; ///< Null for a collider.
    Vec3 normal;      ///< Unit length, towards the first.
    double gap;
    Vec3 surfaceVelocity; ///< Of a collider.

    /// Below 0 while the two approach.
    double partingSpeed() const;
};

/// One impact, with friction. Below `restingSpeed`, in metres a second, the ball does not rebound.
void bounce(const BallContact& contact, double restingSpeed);

/// Changes velocities and spins so that none of these contacts closes, within the limits of friction and rolling drag.
/// Sequential impulses, clamped as sums, after Catto, "Fast and Simple Physics using Sequential Impulses" (GDC 2006),
/// without warm starting or a bias for penetration.
void support(std::span<const BallContact> contacts);

} // namespace sinew
