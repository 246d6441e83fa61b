#pragma once

#include "core/document/part_rules.h"
#include "core/motion/settings.h"

namespace sinew {

/// A moment of one of the library's takes.
struct TakeMoment {
    ClipId clip;
    double time = 0;
    bool mirrored = false;

    bool operator==(const TakeMoment&) const = default;
};

struct ForbiddenTransition {
    TakeMoment from;
    TakeMoment to;

    bool operator==(const ForbiddenTransition&) const = default;
};

/// A pose for new motion to pass through: that of any clip at one time.
struct WantedPose {
    ClipId clip;
    double time = 0;
    double arrival = 0; ///< Seconds into the new clip, where the poses are timed. Not negative.

    bool operator==(const WantedPose&) const = default;
};

/// The clips that new motion is made from, and how.
struct MotionLibrary {
    std::vector<ClipId> clips; ///< No clip twice.
    bool mirrored = false;     ///< Each clip also counts as its mirror image.
    /// How unlike the two frames of a transition may be, in leg lengths: from 0 to `loosestThreshold`.
    double threshold = 0.18;
    std::vector<ForbiddenTransition> forbidden;
    synthesis::FeatureWeights weights;
    double horizon = 1.5; ///< How far matching looks ahead along a path: from 0 to `longestHorizon` seconds.
    /// How fast the character may be turned beyond what the takes do: from 0 to π radians a second.
    double steering = 20 * radiansPerDegree;
    synthesis::FloorPath path;
    std::vector<WantedPose> poses;

    static constexpr double longestHorizon = 5;
    static constexpr double greatestWeight = 100;
    static constexpr double leastSpeed = 0.01;
    static constexpr double greatestSpeed = 1000;

    bool operator==(const MotionLibrary&) const = default;
};

extern const PartRules<MotionLibrary> motionLibraryRules;

} // namespace sinew
