#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// Places are in the world at rest.
struct AddCamera {
    std::string name = "Camera";
    NodeRef parent;
    std::optional<Vec3> position; ///< None is at the parent's eyes or origin, or else in front of the scene.
    std::optional<Vec3> looksAt;  ///< None is ahead of the parent, or else the scene's middle.
    std::optional<double> fieldOfView;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What is not given stays.
struct SetCamera {
    NodeRef node;
    std::optional<double> fieldOfView; ///< Degrees.
    std::optional<double> aspect;      ///< 0 takes the window's.
    std::optional<double> nearest;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// Throws Error unless the node is a camera.
const Lens& lensOf(const Node& node);

} // namespace sinew::ops
