#pragma once

#include "core/base/progress.h"
#include "core/skin/bones.h"
#include "core/skin/weights.h"

#include <limits>

namespace sinew {

enum class DistanceTo { Bone, Joint };

struct InverseDistance {
    double radius = std::numeric_limits<double>::infinity(); ///< Metres.
    double power = 4;
    DistanceTo distanceTo = DistanceTo::Bone;
    int maxInfluences = 4;
    std::vector<std::optional<double>> ownRadii; ///< For each slot, in place of `radius`. May be empty.
};

/// Weights in proportion to 1 / distance^power inside the radius; slots are places in `distances`, which is not
/// empty. A distance of zero takes everything, and beyond every radius the nearest does.
/// Shepard's weighting (1968), cut off at the radius where his fades out.
std::vector<Influence> inverseDistanceInfluences(std::span<const double> distances, const InverseDistance& settings);

/// A row for each point; slots are places in `bones`, which is not empty. One influence gives the nearest bone.
Weights inverseDistanceWeights(std::span<const Vec3f> points, std::span<const Bone> bones,
                               const InverseDistance& settings, const Progress& progress);

} // namespace sinew
