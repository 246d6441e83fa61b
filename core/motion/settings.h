#pragma once

#include "core/math/types.h"

#include <optional>
#include <vector>

/// Making new motion from a library of takes.
namespace sinew::synthesis {

/// Of the library, and of all that is made from it.
inline constexpr double frameRate = 30;
/// Of one result, in seconds.
inline constexpr double longestResult = 600;
/// No two frames that differ by more are joined, in leg lengths.
inline constexpr double loosestThreshold = 0.3;

/// How much each group of features counts in motion matching. None is negative.
struct FeatureWeights {
    double footPositions = 1;
    double footVelocities = 1;
    double hipVelocity = 1;
    double futurePositions = 1;
    double futureHeadings = 1;

    bool operator==(const FeatureWeights&) const = default;
};

struct FloorPath {
    std::vector<Vec3> points;    ///< Their height is 0.
    std::optional<double> speed; ///< Metres a second, above 0. None is the usual speed of the library's takes.
    bool smooth = true;          ///< A curve through the points, or else straight lines between them.

    bool operator==(const FloorPath&) const = default;
};

} // namespace sinew::synthesis
