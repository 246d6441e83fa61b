#pragma once

#include "core/ops/operation.h"
#include "core/skin/stroke.h"

#include <list>

namespace sinew::ops {

/// One brush stroke over every visible skinned mesh, as it is posed.
struct Paint {
    NodeRef joint;
    Brush brush;
    std::vector<Vec3> dabs; ///< In the world.
    ClipRef clip;
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// A Paint made dab by dab, so that the editor can show it growing. The result is what `Paint::apply` gives.
class Painter {
public:
    /// Starts a stroke, ignoring `paint.dabs`. What it has learnt about a mesh serves the next stroke too.
    void begin(const Document& document, const Paint& paint);
    void dab(const Vec3& centre);
    Document result() const;

private:
    struct Canvas {
        NodeId node;
        Skin skin;
        Stroke stroke;
    };

    const PaintSurface& surfaceOf(const Shared<Mesh>& mesh);

    Document document_;
    std::list<std::pair<Shared<Mesh>, PaintSurface>> surfaces_;
    std::vector<Canvas> canvases_;
};

} // namespace sinew::ops
