#pragma once

#include "core/ops/together.h"
#include "core/skin/deformation_check.h"

namespace sinew::ops {

/// A flaw in the skinning, with the operations that show it and mend it.
struct Finding {
    FlawKind kind;
    NodeId joint;
    double severity; ///< 1 is just worth listing.
    Message description;
    Message remedy;
    Vec3 place;    ///< In the world, once `show` has run without a clip.
    double extent; ///< A radius that takes in the flaw and where that skin lies at rest.
    Together show; ///< Makes the bend the held pose.
    Together fix;  ///< Mends the weights there, and ends in the same pose.
};

/// Checks the character's visible skinned meshes. The worst comes first.
std::vector<Finding> checkDeformation(const Document& document, const Progress& progress,
                                      const CharacterRef& character = {});

} // namespace sinew::ops
