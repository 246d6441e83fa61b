#pragma once

#include "core/cycles/cycle_keys.h"

/// What every kind of cycle does with the parts that do not drive it.
namespace sinew {

/// The trunk's turns in the world, which the parts on it answer.
struct TrunkMotion {
    std::vector<double> phases; ///< Enough to key them by.
    OverCycle<Vec3> shift = [](double) { return Vec3::Zero(); };
    OverCycle<Quat> body = [](double) { return Quat::Identity(); };
    OverCycle<Quat> pelvis = [](double) { return Quat::Identity(); }; ///< On top of the body's, as is the chest's.
    OverCycle<Quat> chest = [](double) { return Quat::Identity(); };
    /// On top of a head that is kept steady.
    OverCycle<Quat> look = [](double) { return Quat::Identity(); };
};

/// Keys the body, the hips and the chest, and a neck that keeps the head steady on them.
void keyTrunk(CycleKeys& keys, const Creature& creature, const TrunkMotion& trunk);

/// Radians and phases.
struct ArmSwing {
    double lift = 0; ///< Away from the trunk.
    std::vector<double> phases;
    /// For an arm on the left, 1, or the right, -1: forwards from hanging, and the elbow's bend.
    std::function<double(double side, double phase)> forwards;
    std::function<double(double side, double phase)> elbow;
};

/// Arms hang from an upright trunk. On any other they swing about their rest pose.
void keyArms(CycleKeys& keys, const Creature& creature, const ArmSwing& swing);

/// A wave that runs down a tail, each joint later than the one before.
struct TailWave {
    Vec3 axis = Vec3::UnitY();
    double angle = 0; ///< Of the tip, in radians.
    double peak = 0;  ///< The phase of the root's crest.
    int beats = 1;
};

/// Also swings the chains that have no springs, by less. `lag` is the phase from root to tip.
void keyTails(CycleKeys& keys, const Creature& creature, const TailWave& sideways, const TailWave& upAndDown,
              double lag);

/// Fingers curl a little, and wings fold.
void relaxHandsAndWings(CycleKeys& keys, const Creature& creature, const ControlRig& rig);

/// The turn that has these three as its axis times its angle: about the creature's left, which is nose down; about the
/// vertical, which is to the left; and about its way ahead, which lifts its left side.
Quat pitchYawRoll(const Creature& creature, const Vec3& radians);

} // namespace sinew
