#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// What a change of transform is written to.
enum class WriteTo {
    Rest, ///< The skeleton itself. Skins stay where they are.
    Pose, ///< The held pose, which is not keyed.
    Keys, ///< Keys in a clip.
};

/// The parameters that say where a change goes, shared by the operations that move nodes.
struct Destination {
    WriteTo layer = WriteTo::Rest;
    ClipRef clip; ///< Needed for keys; for a pose, the clip that it is set over.
    double time = 0;

    /// `others`, followed by this struct's fields.
    Fields after(Fields others);
    /// The pose that the change starts from.
    Moment moment(const Document& document) const;

    /// The node's turn as the user sees it there, and the order of those angles.
    std::pair<Vec3, EulerOrder> angles(const Document& document, NodeId node) const;

    /// Holds or keys a node's pose, within its limits. A node's first key after the clip's start gets a rest key at the
    /// start too.
    void write(Document& document, NodeId node, NodePose pose, Vec3 nearAngles) const;
};

} // namespace sinew::ops
