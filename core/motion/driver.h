#pragma once

#include "core/motion/feature_database.h"

namespace sinew::synthesis {

/// Motion matching for a player's controls, a frame at a time. The same controls always give the same placed frames.
class Driver {
public:
    /// It begins at the origin facing +Z, as near to standing as the library has. `steering` is how fast it may be
    /// turned beyond what the takes do, in radians a second. The features must outlive it.
    Driver(const FeatureDatabase& features, double steering);

    /// Plays a frame. `velocity` is what the player wants, on the floor in the world.
    const PlacedFrame& advance(const Vec3& velocity);

    const PlacedFrame& placedFrame() const { return placedFrame_; }
    /// What the controls ask for, and what the playing take will do.
    const Trajectory& wanted() const { return wanted_; }
    Trajectory matched() const;
    /// Of the last search's choice.
    double cost() const { return cost_; }
    /// Whether it holds a pose, as it does when asked to stand by a library that has no idle.
    bool isHolding() const { return holding_; }

private:
    Trajectory predict(const Vec3& velocity) const;
    bool isStill(int frame) const;

    const FeatureDatabase* features_;
    double steering_;
    bool hasIdle_ = false;
    PlacedFrame placedFrame_;
    Trajectory wanted_;
    double cost_ = 0;
    int untilSearch_ = 0;
    bool holding_ = false;
};

} // namespace sinew::synthesis
