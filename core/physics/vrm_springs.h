#pragma once

#include "core/physics/spring_solver.h"
#include "core/rig/pose.h"

#include <functional>

namespace sinew {

/// VRM's springs depend on the frame rate. This is the one that they are compared at.
inline constexpr double vrmFramesPerSecond = 60;

struct VrmBone {
    int node = 0; ///< In the hierarchy, as is `centre`.
    Vec3 tip;     ///< In its own space.
    VrmSpring spring;
    int centre = Hierarchy::noParent;
    std::vector<Surroundings::Attached> colliders;
};

/// Swings bones as VRMC_springBone describes it: by Verlet steps of each tip by itself, from the root outwards.
class VrmSpringSolver {
public:
    /// Parents come first. They are left to hang for a second, at the speed that takes the nodes from `first` to
    /// `second` in a frame, as Sinew's own springs are. The hierarchy outlives this.
    VrmSpringSolver(std::vector<VrmBone> bones, const Hierarchy& hierarchy, const Pose& first, const Pose& second);

    /// Returns the world matrices of the next frame.
    std::vector<Affine> advance(Pose pose);

private:
    struct Tail {
        Vec3 now; ///< In the centre's space.
        Vec3 before;
    };

    std::vector<VrmBone> bones_;
    const Hierarchy* hierarchy_;
    std::vector<Tail> tails_;
};

/// A body's sway, bounce and turn for springs to be tried on, so far into it. `size` is the character's, in metres.
NodePose trialShake(double time, double size);
inline constexpr double trialShakeSeconds = 3;

/// A motion of the whole hierarchy, from 0 on.
struct SpringTrial {
    double seconds = 0;
    std::function<Pose(double)> poseAt;
};

/// Each finds the other solver's numbers that follow these most nearly through that shake and any `trials`, for each
/// tree of bones. `bones` are those of `springBonesOf`, and so are the lists.
std::vector<VrmSpring> fitVrmSprings(std::span<const SpringBone> bones, const Hierarchy& hierarchy, double gravity,
                                     double size, std::span<const SpringTrial> trials);
std::vector<Spring> fitSprings(std::span<const SpringBone> bones, std::span<const VrmSpring> given,
                               const Hierarchy& hierarchy, double gravity, double size);

} // namespace sinew
