#pragma once

#include "core/physics/colliders.h"

#include <map>

namespace sinew {

/// The acceleration, in metres a second squared, from a wind of one metre a second.
inline constexpr double windCatch = 2;

struct SpringBone {
    static constexpr int none = -1;

    int node;   ///< In the hierarchy.
    int parent; ///< The nearest bone above it.
    Vec3 tip;   ///< In its own space.
    Spring spring;
};

/// Parents first. Joints whose bones have no length are left out.
std::vector<SpringBone> springBonesOf(const std::map<NodeId, Spring>& springs, const Hierarchy& hierarchy);

/// Steps the tips of spring bones by semi-implicit Euler. Each is tied to its parent's tip by a spring that pulls on
/// both, so a chain carries waves and gains no energy from link to link. Each step filters the forces through a
/// linear solve on the tree, which keeps the stiffest chain stable.
/// Lengths, limits and colliders then move each tip, from the root outwards, as in Müller, Kim and Chentanez, "Fast
/// Simulation of Inextensible Hair and Fur" (2012), without their correction of velocities.
class SpringSolver {
public:
    /// Colliders that the bones themselves carry are ignored. `step` is in seconds.
    SpringSolver(std::vector<SpringBone> bones, Surroundings surroundings, const Hierarchy& hierarchy, double step);

    std::span<const SpringBone> bones() const { return bones_; }

    /// Lets the bones come to rest under gravity, wind and colliders in this pose.
    void settle(std::span<const Affine> worlds);
    /// One step on, to where the animation has these matrices. `gust` scales the wind.
    void advance(std::span<const Affine> worlds, double gust = 1);
    /// The animation goes back to the start of its loop, which the bones do not feel.
    void rewind(std::span<const Affine> worlds);
    /// Appends, for each bone, the unit direction of its tip in the space that its joint has without its own bend.
    void record(std::span<const Affine> worlds, std::vector<Vec3f>& directions) const;

private:
    /// Lengths are metres and times are steps.
    struct Link {
        double stiffness = 0;
        double linkDrag = 0; ///< On its speed against its parent.
        double airDrag = 0;
        double coupling = 0;
        double inversePivot = 1;
        double cosineLimit = -1;
        Vec3 weight = Vec3::Zero();
        Vec3 wind = Vec3::Zero();

        Vec3 animatedHead = Vec3::Zero();
        Vec3 animatedTip = Vec3::Zero();
        Vec3 animatedSpeed = Vec3::Zero();
        double length = 0;
        double reach = 0;          ///< From its head to the farthest tip below.
        Vec3 lag = Vec3::Zero();   ///< From the animated tip to the simulated one.
        Vec3 drift = Vec3::Zero(); ///< The last change of `lag`.
        Vec3 push = Vec3::Zero();
        Vec3 head = Vec3::Zero();
        Quat turn = Quat::Identity(); ///< From the animated pose, in the world.
        Vec3 bent = Vec3::Zero();     ///< Its direction, without the turns of the bones above.
    };

    void tune(std::span<const Affine> rest, double step);
    void measureMargins(const Hierarchy& hierarchy, std::span<const Affine> rest);
    void gatherForces(std::span<const Affine> worlds, double gust);
    void placeTips(std::span<const PlacedCollider> colliders);
    Vec3 clearOf(std::span<const PlacedCollider> colliders, std::size_t bone, Vec3 direction) const;

    struct NearCollider {
        std::size_t index;
        Vec3 centre;
        double reach;
    };

    std::vector<SpringBone> bones_;
    Surroundings surroundings_;
    std::vector<Link> links_;
    std::vector<double> margins_;    ///< The gap that each bone keeps from each collider.
    std::vector<NearCollider> near_; ///< To the chain that is being placed.
    bool moving_ = false;            ///< The animation's speed is known.
};

} // namespace sinew
