#pragma once

#include "core/controls/resting_body.h"

namespace sinew {

/// A form, and what takes it from its unit size to its place in the world at rest.
struct PlacedForm {
    ControlForm form = ControlForm::Ring;
    Affine world = Affine::Identity();

    /// For a node that is there at rest.
    ControlShape on(const Affine& node) const;
};

/// Fits controls' shapes just outside the skin that each joint moves. Nodes are places in the hierarchy.
class ShapeFitter {
public:
    /// The body must outlive this.
    ShapeFitter(const Document& document, const RestingBody& body);

    /// What suits the node, or this form round its bone.
    PlacedForm forNode(int node, std::optional<ControlForm> form = {}) const;

    /// Round all that the joint and its fingers or toes move.
    PlacedForm boxAround(int joint) const;

    /// Level, and wider than the joint's own ring.
    PlacedForm forBody(int hips) const;

    /// On the floor, round all that stands on it.
    PlacedForm master() const;

    /// Half the width of the flesh at the joint, in metres.
    double girth(int joint) const;

private:
    /// Axes with Y along the bone, and the box round the joint's skin in them, from the joint.
    std::pair<Mat3, Box> sleeveOf(int joint, bool withDescendants = false) const;
    PlacedForm shoulder(int girdle) const;

    const RestingBody* body_;
    std::vector<std::vector<Vec3>> skin_; ///< For each node, the vertices that mostly follow it, in the world.
};

/// Upright, and the same size every way.
PlacedForm formAt(ControlForm form, const Vec3& centre, double radius);

} // namespace sinew
