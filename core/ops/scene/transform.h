#pragma once

#include "core/ops/posing/destination.h"

namespace sinew::ops {

/// What a gizmo does: a change in world space.
struct TransformNodes {
    std::vector<NodeRef> nodes;
    Vec3 move = Vec3::Zero();
    Vec3 axis = Vec3::UnitY();
    double angle = 0;          ///< Degrees.
    Vec3 scale = Vec3::Ones(); ///< Along each node's own axes, so that no shear arises.
    std::optional<Vec3> pivot; ///< None turns and scales each node about itself.
    bool withChildren = true;
    Destination destination;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What the inspector does: new values in the node's own terms. In a pose they are its offset, turn and scale.
struct SetTransform {
    NodeRef node;
    std::optional<Vec3> position;
    std::optional<Vec3> rotation; ///< Degrees, in the node's rotation order.
    std::optional<Vec3> scale;
    bool withChildren = true;
    Destination destination;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
