#pragma once

#include "core/flesh/bound_surface.h"
#include "core/rig/hierarchy.h"

#include <vector>

namespace sinew {

/// A helper joint that a fit may use. These are places in a hierarchy that has all of them.
struct HelperCandidate {
    int joint = 0;
    int source = 0;
    int twin = 0;         ///< They are taken together. Without one it is `joint`.
    bool driven = false;  ///< It may also move and swell. It then hangs from its source, with a JointRange's axes.
    bool present = false; ///< The character has it already, so it costs nothing.
};

/// A skin, the poses that it is to look right in, and the helpers that it may get. All is in the surface's space.
struct SkinProblem {
    BoundSurface surface;
    const Hierarchy* hierarchy = nullptr;
    std::vector<Affine> boundWorlds;
    std::vector<SkinMatrices> poses; ///< They fill whole batches.
    std::vector<HelperCandidate> helpers;
    int mostHelpers = 0;
};

} // namespace sinew
