#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// A ControlForm, or no shape.
enum class FormChoice { Ring, Square, Cube, Ball, Diamond, Compass, None };

/// A node that has no shape yet gets one that fits the skin. What is not given stays.
struct SetControlShape {
    std::vector<NodeRef> nodes;
    std::optional<FormChoice> form;
    std::optional<double> size;   ///< Its widest, in the world at rest.
    std::optional<Vec3> centre;   ///< From the node, along the world's axes at rest.
    std::optional<Vec3> rotation; ///< Degrees, in the node's own space and the order XYZ.
    std::optional<Vec3> colour;
    bool sideColour = false;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct LockChannels {
    std::vector<NodeRef> nodes;
    std::optional<bool> offset;
    std::optional<bool> turn;
    std::optional<bool> scale;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// `SetControlShape::size` of a shape on a node that has this world matrix.
double widthOf(const ControlShape& shape, const Affine& world);

} // namespace sinew::ops
