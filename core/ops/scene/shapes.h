#pragma once

#include "core/mesh/shapes.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct AddShape {
    Shape shape = Shape::Cuboid;
    Vec3 size = Vec3::Constant(0.5);
    std::optional<Vec3> position; ///< Of its centre, in the world. None is the parent's place.
    NodeRef parent;               ///< On anything but a joint, it has the parent's axes.
    CharacterRef character;       ///< For one without a parent. None means the first.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddTube {
    std::vector<Vec3> points; ///< In the world.
    double radius = 0.05;
    double tipRadius = 0.02;
    int bones = 6;
    NodeRef parent;
    std::string name = "tail";
    CharacterRef character; ///< For one without a parent. None means the first.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
