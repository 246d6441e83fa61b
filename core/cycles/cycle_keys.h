#pragma once

#include "core/cycles/creature.h"

namespace sinew {

inline constexpr double degree = radiansPerDegree;

/// A value as the cycle goes round. Its phase runs from 0 to 1, and is also asked for a little beyond.
template <class Value>
using OverCycle = std::function<Value(double phase)>;

/// `beats` times a cycle, with a crest at the phase `peak`.
double wave(double phase, double peak, int beats = 1);

/// The phases of that wave's crests, troughs and crossings, or with `keysToABeat` 2, of its crests and troughs.
std::vector<double> phasesOfWave(double peak, int beats = 1, int keysToABeat = 4);

/// Eases through values at rising phases within one cycle, and round to the first again.
OverCycle<double> easedThrough(std::vector<std::pair<double, double>> points);

/// Keys functions of the phase into a looping clip, on the whole frames nearest the given phases and with the
/// functions' own slopes. Directions are the world's at rest. A function that stays at zero gets no keys.
class CycleKeys {
public:
    /// The creature must outlive this. The clip lasts the even number of frames nearest `seconds`.
    CycleKeys(const Creature& creature, Clip blank, double seconds);

    double period() const { return clip_.end; }
    int frames() const { return frames_; }
    /// The phase of the nearest whole frame.
    double onFrame(double phase) const { return std::round(phase * frames_) / frames_; }

    void offset(NodeId node, std::span<const double> phases, const OverCycle<Vec3>& by);
    /// On top of what turns the node's parent.
    void turn(NodeId node, std::span<const double> phases, const OverCycle<Quat>& by);
    void setting(NodeId node, Setting which, std::span<const double> phases, const OverCycle<double>& value);
    /// The master goes so many metres ahead in each cycle.
    void travel(double metres);
    void useIk(const IkChain& chain);
    /// From one phase for a share of the cycle, with a footstep at its start unless it is planted throughout.
    void plant(const Creature::Foot& foot, double from, double share);

    Clip finish();

private:
    Curve curveOf(std::span<const double> phases, const OverCycle<double>& value) const;

    const Creature* creature_;
    Clip clip_;
    int frames_;
};

} // namespace sinew
