#pragma once

#include "core/motion/pose_database.h"

namespace sinew::synthesis {

/// How a character moves at one moment.
struct Gait {
    double speed = 0;   ///< Metres a second.
    double turning = 0; ///< Radians a second to the left.
};

/// Which speeds and turning rates a library has.
class Coverage {
public:
    static constexpr int turningBins = 13;
    static constexpr double turningStep = 20 * radiansPerDegree;

    explicit Coverage(const PoseDatabase& database);

    int speedBins() const { return static_cast<int>(seconds_.size()); }
    /// A round number that suits the character's size.
    double speedStep() const { return speedStep_; }
    /// How much motion a cell has. Turning runs from right to left, with straight ahead in the middle; the outermost
    /// cells take all that is beyond them.
    double seconds(int speedBin, int turningBin) const { return seconds_[speedBin][turningBin]; }

    /// The speed that this share of the moving frames stays below; 0 where nothing moves.
    double speedBelow(double share) const;
    /// A little under the median, so that among walks and runs it is a walk's.
    double usualSpeed() const { return speedBelow(0.45); }
    /// The speed nearest this one that the library keeps up for a while.
    double nearestSpeed(double speed) const;
    /// The sharpest turning to the same side at about this speed, in radians a second and never negative.
    double sharpestTurning(const Gait& gait) const;

private:
    double speedStep_;
    std::vector<Gait> gaits_; ///< One for each frame, by speed.
    std::vector<std::array<double, turningBins>> seconds_;
};

/// How closely the hips kept to a path, in metres on the floor.
struct PathError {
    double mean = 0;
    double worstMiss = 0;       ///< Of the points, taken in order.
    std::size_t worstPoint = 0; ///< Which one that is.
};

/// `outline` has at least two points.
PathError measureAgainst(std::span<const Vec3> outline, const SampledMotion& motion, const Walker& walker);

} // namespace sinew::synthesis
