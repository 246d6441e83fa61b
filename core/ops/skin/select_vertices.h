#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

enum class VertexChoice { Nothing, Outline, Piece, Weighted, Grow, Shrink, Invert };
enum class Combine { Replace, Add, Remove };

struct SelectVertices {
    VertexChoice choice = VertexChoice::Nothing;
    Combine combine = Combine::Replace;
    /// In the world, on the posed mesh: the corners of a flat outline, or a point on the piece.
    std::vector<Vec3> points;
    std::optional<Vec3> eye; ///< From where the outline is seen; none means straight on.
    NodeRef joint;
    ClipRef clip;
    double time = 0;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
