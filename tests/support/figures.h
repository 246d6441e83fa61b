#pragma once

#include "core/document/document.h"
#include "core/math/lines.h"

namespace sinew::test {

/// Builds a surface out of separate closed pieces. Each adding function returns the piece's run of vertices.
struct Figure {
    struct Run {
        VertexIndex first = 0;
        VertexIndex end = 0;
    };

    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;

    /// A rod with round ends; a ball where the ends coincide.
    Run capsule(const Vec3& start, const Vec3& end, double radius);
    Run ball(const Vec3& centre, double radius) { return capsule(centre, centre, radius); }
    /// A tube with no ends.
    Run sleeve(const Vec3& start, const Vec3& end, double radius);
    void transform(const Affine& change);

    /// A Document whose only node, "figure", shows the surface.
    Document document() const;
};

} // namespace sinew::test
