#pragma once

#include "core/base/id.h"
#include "core/base/shared.h"
#include "core/mesh/mesh.h"

#include <vector>

namespace sinew {

/// How one joint swings after its animation.
struct Spring {
    double stiffness = 2;     ///< How often a second the whole chain swings to and fro, however many bones it has.
    double damping = 0.4;     ///< The damping ratio of that swing: at 1 it no longer overshoots.
    double gravity = 0;       ///< The share of gravity that pulls it from its animated pose.
    Vec3 wind = Vec3::Zero(); ///< In the world, in metres a second. It comes in gusts.
    double limit = pi / 3;    ///< How far the joint may bend from its animated pose.
    double thickness = 0;     ///< How far its tip keeps from colliders, in metres.
    /// Where the bone ends if the joint has no child, in its own space. Zero carries the last bone on.
    Vec3 tip = Vec3::Zero();

    bool operator==(const Spring&) const = default;
};

/// How a joint swings in the players of VRM, in the terms of VRMC_springBone.
struct VrmSpring {
    double stiffness = 1; ///< Metres a second by which its tip is drawn back, as `gravity` draws it along.
    double drag = 0.5;    ///< The share of its speed that it loses in each frame.
    double gravity = 0;
    Vec3 gravityDirection = -Vec3::UnitY();
    double radius = 0; ///< As `Spring::thickness`.

    bool operator==(const VrmSpring&) const = default;
};

enum class ColliderShape { Sphere, Capsule, Plane };

/// In the space of the node that carries it. A capsule lies along Y, and a plane is a rectangle that faces Y.
struct Collider {
    ColliderShape shape = ColliderShape::Sphere;
    Vec3 centre = Vec3::Zero();
    Quat rotation = Quat::Identity();
    double radius = 0.1;
    double length = 0.2;   ///< Between the centres of a capsule's ends; along Z for a plane.
    double width = 0.2;    ///< Of a plane, along X.
    bool isOfBody = false; ///< It gives way to the springs that rest in it, as one on a joint does.

    bool operator==(const Collider&) const = default;
};

/// A node as a solid sphere.
struct Ball {
    double radius = 0.1; ///< In metres.
    double mass = 0.5;
    double bounciness = 0.6; ///< The share of its speed along the normal that it keeps in an impact.
    double friction = 0.5;
    double rollingDrag = 0.04;  ///< About the steepest slope, as rise over run, on which it stays at rest.
    Vec3 centre = Vec3::Zero(); ///< In the node's space.

    bool operator==(const Ball&) const = default;
};

/// How a ball stops following its animation in one clip.
struct Launch {
    double time = 0;
    Vec3 velocity = Vec3::Zero(); ///< In the world.
    bool inherits = true;         ///< The velocity and spin that it had until then are added.
    NodeId holder;                ///< What carries it until then, in place of its parent.
    Vec3 grip = Vec3::Zero();     ///< Where, in the holder's space.

    bool operator==(const Launch&) const = default;
};

enum class Integrator { SemiImplicitEuler, ForwardEuler };

/// Waves on a mesh: `u'' = speed^2 Laplacian(u) - damping u' - (2 pi firmness)^2 u`.
struct Ripple {
    double speed = 0.6;
    double damping = 7;
    double firmness = 3;
    double impactDepth = 0.006; ///< How deep a ball's impact dents it, in metres for each metre a second.
    /// How much of the wave each vertex shows, from 0, which also holds it still, to 1. Empty means 1 everywhere.
    Shared<std::vector<float>> mask;

    bool operator==(const Ripple&) const = default;
};

/// A dent pressed into a rippling mesh. Lengths are in metres.
struct Poke {
    double time = 0;
    VertexIndex vertex = 0;
    double radius = 0.1;
    double depth = 0.03; ///< Below 0 it bulges.

    bool operator==(const Poke&) const = default;
};

/// The values that a setting may take.
struct Allowed {
    double least;
    double most;
};

namespace allowed {
inline constexpr Allowed stiffness{0.2, 20};
inline constexpr Allowed springDamping{0, 2};
inline constexpr Allowed gravityShare{0, 4};
inline constexpr Allowed wind{-100, 100};
inline constexpr Allowed limit{0, pi};
inline constexpr Allowed thickness{0, 1e4};
inline constexpr Allowed size{1e-3, 1e4};
inline constexpr Allowed mass{1e-3, 1e4};
inline constexpr Allowed share{0, 1};
inline constexpr Allowed friction{0, 2};
inline constexpr Allowed velocity{-1000, 1000};
inline constexpr Allowed gravity{0, 1000};
inline constexpr Allowed waveSpeed{0.01, 1000};
inline constexpr Allowed waveDamping{0, 100};
inline constexpr Allowed firmness{0, 20};
inline constexpr Allowed depth{-1000, 1000};
} // namespace allowed

} // namespace sinew
