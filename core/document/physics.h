#pragma once

#include "core/document/part_rules.h"
#include "core/physics/settings.h"

namespace sinew {

/// What happens in one clip.
struct ClipPhysics {
    bool live = true;                  ///< False once it is baked, so that it is not simulated on top of its keys.
    std::map<NodeId, Launch> launches; ///< Of balls. One without a launch plays as it is animated.
    std::map<NodeId, std::vector<Poke>> pokes; ///< Of rippling meshes, in order of time.

    bool operator==(const ClipPhysics&) const = default;
};

/// Every number is within what settings.h allows.
struct Physics {
    std::map<NodeId, Spring> springs;
    std::map<NodeId, Collider> colliders;
    std::map<NodeId, Ball> balls;
    std::map<NodeId, Ripple> ripples; ///< On nodes that have a mesh.
    std::map<ClipId, ClipPhysics> clips;
    double gravity = 9.81;                                 ///< Downwards, in metres a second squared.
    bool floor = true;                                     ///< A plane at height 0.
    Integrator integrator = Integrator::SemiImplicitEuler; ///< Of balls.

    /// The defaults for a clip that has no entry.
    const ClipPhysics& in(ClipId clip) const;

    bool operator==(const Physics&) const = default;
};

extern const PartRules<Physics> physicsRules;

/// For a copy of a clip: it gets the same launches and pokes, and is baked if the original is.
void copyClipPhysics(Document& document, ClipId original, ClipId copy);

} // namespace sinew
