#pragma once

#include "core/flesh/joint_ranges.h"
#include "core/flesh/skin_problem.h"
#include "core/flesh/thickness.h"

#include <span>
#include <vector>

namespace sinew {

/// A pose in which one joint is as far as it goes, one way about one axis.
struct ExtremePose {
    JointRange range;
    int axis = 0;
    double angle = 0;
    int twin = 0; ///< The joint's; itself without one.
};

/// All in which a joint turns far enough to need a corrective. `twins` has an entry for each joint.
std::vector<ExtremePose> extremePoses(const JointRanges& ranges, std::span<const int> twins);

struct Corrective {
    std::size_t pose = 0;
    std::vector<Vec3f> moves; ///< For each point, in the bind pose. Most are zero.
};

/// What the skin still lacks of the elastic solve, in the `most` poses where it is distorted most: pose space
/// deformation (Lewis, Cordner and Fong, 2000), with the solve for a sculptor. Twins are taken together, and follow
/// each other. The problem's poses are `extremes`, and need not fill their last batch.
std::vector<Corrective> fitCorrectives(const SkinProblem& problem, std::span<const ExtremePose> extremes, int most,
                                       const Progress& progress);

} // namespace sinew
