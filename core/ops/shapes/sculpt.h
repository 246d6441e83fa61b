#pragma once

#include "core/edit/shape_carrying.h"
#include "core/ops/operation.h"
#include "core/shapes/sculpt_stroke.h"

namespace sinew::ops {

/// One stroke of a sculpting brush over a character's meshes, as they are posed.
struct Sculpt {
    std::string shape; ///< It is added if it is new. None means the corrective for the pose.
    SculptBrush brush;
    std::vector<Vec3> dabs;        ///< In the world.
    std::vector<double> pressures; ///< For each dab; any that are missing are 1.
    bool mirror = false;
    std::vector<NodeRef> meshes;
    std::vector<NodeRef> joints; ///< That drive the corrective. None means those that bend the skin at the first dab.
    ClipRef clip;
    double time = 0;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// A Sculpt made dab by dab, so that the editor can show it growing. The result is what `Sculpt::apply` gives.
class Sculptor {
public:
    /// Starts a stroke, which has a first dab, without making any. `posed` is the Document at its clip and time, which
    /// a view has at hand with its physics simulated.
    Sculptor(const Document& document, const Sculpt& sculpt, Frame posed);

    /// The one that the stroke goes into.
    const std::string& shape() const { return shape_; }
    void dab(const Vec3& centre, double pressure = 1) { stroke_->dab(centre, pressure); }
    /// The Document as it was given, where no dab has changed anything.
    Document result();

private:
    /// These return whether the other side belongs in the same shape.
    bool chooseCorrective(const Sculpt& sculpt, const Moment& moment);
    bool chooseNamed(const Sculpt& sculpt, const Moment& moment);
    Displacements sculpted(NodeId mesh, std::span<const Vec3f> moves) const;

    Document given_;
    Document prepared_; ///< With the shape and any driver added.
    std::vector<NodeId> meshes_;
    CharacterId character_;
    std::string shape_;
    std::optional<std::string> twin_; ///< The shape that takes the stroke's mirror image.
    ShapeMirror mirror_;
    PlacedMeshes placed_; ///< Its axes include the shape's amount.
    std::unique_ptr<SculptStroke> stroke_;
};

} // namespace sinew::ops
