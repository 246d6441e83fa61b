#pragma once

#include "core/anim/channel.h"
#include "core/ops/keying/clips.h"
#include "core/ops/keying/keys.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"

namespace sinew::test {

inline constexpr TrackChannel swing{PoseProperty::Turn, 0};
inline constexpr TrackChannel spread{PoseProperty::Turn, 2};
inline constexpr TrackChannel forward{PoseProperty::Offset, 2};

/// "hips" with "leg_L" and "leg_R", and the clip "Walk" of 24 frames in 1 s. The left leg swings from 30° to -30° and
/// back, and the hips go 1 m forward.
inline Document keyedFigure() {
    Document document;
    const auto add = [&](const char* name, NodeId parent, const Vec3& place) {
        return document.nodes.edit()
            .emplace_back(Node{document.newId<NodeId>(), parent, name, NodeKind::Joint, {place}})
            .id;
    };
    const NodeId hips = add("hips", {}, {0, 1, 0});
    add("leg_L", hips, {0.1, 0, 0});
    add("leg_R", hips, {-0.1, 0, 0});
    return after(document, {ops::AddClip{"Walk", 1, 24}, ops::SetKey{"Walk", "leg_L", swing, 0, 30},
                            ops::SetKey{"Walk", "leg_L", swing, 0.5, -30}, ops::SetKey{"Walk", "leg_L", swing, 1, 30},
                            ops::SetKey{"Walk", "hips", forward, 0, 0}, ops::SetKey{"Walk", "hips", forward, 1, 1}});
}

/// In the last clip.
inline const NodeTrack& trackIn(const Document& document, const char* node) {
    return *document.clips.back()->tracks.at(resolve(document, NodeRef(node)));
}

/// As people see it.
inline double valueIn(const Document& document, const char* node, TrackChannel channel, double time) {
    return curveOf(trackIn(document, node), channel)->value(time) * channel.displayFactor();
}

inline auto timesAre(const std::vector<double>& times) {
    return testing::Pointwise(testing::DoubleNear(1e-9), times);
}

} // namespace sinew::test
