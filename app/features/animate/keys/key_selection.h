#pragma once

#include "core/anim/key_choice.h"
#include "core/ops/reference.h"

namespace sinew {

/// The keys that are selected, as a value. Times within `keyTimeTolerance` count as the same.
class KeySelection {
public:
    KeySelection() = default;
    KeySelection(KeyChoice choice);

    const KeyChoice& choice() const { return choice_; }
    bool empty() const { return choice_.empty(); }
    /// Counting each channel's by itself.
    std::size_t count() const;
    /// When any node, any channel of a node, or one channel has a selected key.
    std::span<const double> times() const { return times_; }
    std::span<const double> times(NodeId node) const;
    std::span<const double> times(NodeId node, TrackChannel channel) const;
    /// There are keys.
    TimeRange extent() const { return {times_.front(), times_.back()}; }

    bool holds(const KeyChoice& keys) const;
    KeySelection with(const KeyChoice& keys) const;
    KeySelection without(const KeyChoice& keys) const;
    KeySelection on(const std::function<bool(NodeId, TrackChannel)>& keep) const;
    KeySelection moved(const std::function<double(double)>& newTime) const;
    /// Those that the clip has, at their very times. In a loop a key may have wrapped round to the other end.
    KeySelection foundIn(const Clip& clip) const;
    /// For operations: one reference where all of a node's keys at a time are selected.
    std::vector<KeyRef> references(const Clip& clip) const;

private:
    KeyChoice choice_;
    std::map<NodeId, std::vector<double>> nodeTimes_;
    std::vector<double> times_;
};

} // namespace sinew
