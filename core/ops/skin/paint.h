#pragma once

#include "core/edit/skin_edit.h"
#include "core/ops/operation.h"
#include "core/skin/stroke.h"

namespace sinew::ops {

/// One brush stroke over every visible skinned mesh, as it is posed.
struct Paint {
    NodeRef joint;
    Brush brush;
    std::vector<Vec3> dabs; ///< In the world.
    ClipRef clip;
    double time = 0;
    bool mirror = false;
    std::vector<double> pressures; ///< For each dab; any that are missing are 1.
    std::vector<NodeRef> others;   ///< The inverse-distance brush's further bones.
    std::string snapshot;          ///< What the snapshot brush paints.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// A Paint made dab by dab, so that the editor can show it growing. The result is what `Paint::apply` gives.
class Painter {
public:
    /// Starts a stroke, ignoring `paint.dabs`. `posed` is the Document at the paint's clip and time, which a view has
    /// at hand with its physics simulated. What `earlier` has learnt about the meshes is used again.
    Painter(const Document& document, const Paint& paint, const Frame& posed, const Painter* earlier = nullptr);

    void dab(const Vec3& centre, double pressure = 1) { stroke_.dab(centre, pressure); }
    Document result() const { return edit_.withPaintedWeights(stroke_.field()); }

private:
    SkinEdit edit_;
    Stroke stroke_;
};

} // namespace sinew::ops
