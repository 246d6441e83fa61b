#pragma once

#include "core/mesh/triangle_geometry.h"
#include "core/ops/together.h"
#include "core/skin/deformation_check.h"

namespace sinew::ops {

/// A severity in words: slight below 1.5, and severe from 3.
enum class Grade { Slight, Clear, Severe };
Grade gradeOf(double severity);

/// A flaw in the skinning, with the operations that show it and mend it. Places are in the world, once `show` has run
/// without a clip.
struct Finding {
    FlawKind kind;
    NodeId joint;
    double severity; ///< 1 is just worth listing.
    Message description;
    Message group; ///< The same for flaws of one kind in like parts, as in all fingers.
    Message remedy;
    Vec3 place;
    Vec3 outwards;              ///< From the bone to the place.
    Box limb;                   ///< Takes in the flaw, and the bones on both sides of the joint.
    std::vector<Corners> marks; ///< As `Flaw::triangles`.
    Together show;              ///< Makes the bend the held pose.
    Together fix;               ///< Mends the weights there, and ends in the same pose.
};

/// Checks the character's visible skinned meshes. The worst comes first.
std::vector<Finding> checkDeformation(const Document& document, const Progress& progress,
                                      const CharacterRef& character = {});

} // namespace sinew::ops
