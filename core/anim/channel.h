#pragma once

#include "core/anim/clip.h"

#include <string_view>

namespace sinew {

enum class Property { Offset, Turn, Scale, Morph };

/// One curve of a NodeTrack.
struct Channel {
    Property property = Property::Turn;
    int index = 0; ///< The axis, or the morph target.

    /// As scripts spell it: "offset.x", "turn.y", "scale.z", "morph.0".
    std::string name() const;
    /// Throws Error for any other spelling.
    static Channel named(std::string_view name);
    /// From the stored value to the one that people see and type: degrees for a turn.
    double displayFactor() const { return property == Property::Turn ? 1 / radiansPerDegree : 1; }

    bool operator==(const Channel&) const = default;
    std::strong_ordering operator<=>(const Channel&) const = default;
};

/// Null where the track has no such curve, as for a turn held in quaternions.
const Curve* curveOf(const NodeTrack& track, Channel channel);
Curve* curveOf(NodeTrack& track, Channel channel);

/// The channels whose curves have keys.
std::vector<Channel> keyedChannels(const NodeTrack& track);

} // namespace sinew
