#pragma once

#include "core/anim/clip.h"

#include <string_view>

namespace sinew {

enum class PoseProperty { Offset, Turn, Scale, Morph, Setting };

/// One curve of a NodeTrack.
struct TrackChannel {
    PoseProperty property = PoseProperty::Turn;
    int index = 0; ///< The axis, the morph target or the Setting.

    static TrackChannel of(Setting setting) { return {PoseProperty::Setting, static_cast<int>(setting)}; }

    /// As scripts spell it: "offset.x", "turn.y", "scale.z", "morph.0", and for the settings "ik", "roll", "aim",
    /// "share", "parent", "bank", "stretch", "curl", "spread" and "visible".
    std::string name() const;
    /// Throws Error for any other spelling.
    static TrackChannel named(std::string_view name);
    /// From the stored value to the one that people see and type: degrees for a turn, a foot's roll or its bank.
    double displayFactor() const {
        return property == PoseProperty::Turn || *this == of(Setting::FootRoll) || *this == of(Setting::FootBank)
                   ? 1 / radiansPerDegree
                   : 1;
    }

    /// Whether it holds whole numbers, with nothing between them.
    bool isStepped() const { return *this == of(Setting::Parent) || *this == of(Setting::Visible); }

    bool operator==(const TrackChannel&) const = default;
    std::strong_ordering operator<=>(const TrackChannel&) const = default;
};

/// Null where the track has no such curve, as for a turn held in quaternions.
const Curve* curveOf(const NodeTrack& track, TrackChannel channel);
Curve* curveOf(NodeTrack& track, TrackChannel channel);

/// The curve of a setting, made if the track has none.
Curve& editSetting(NodeTrack& track, Setting setting);

/// `track` may be null.
bool hasKeys(const NodeTrack* track, Setting setting);

/// The channels whose curves have keys.
std::vector<TrackChannel> keyedChannels(const NodeTrack& track);

} // namespace sinew
