#pragma once

#include "core/mesh/mesh.h"

#include <functional>

namespace sinew {

/// A mesh as modelling programs hold it: polygons on shared control points. One that has no polygons of its own gives
/// its triangles, with a control point for each vertex.
class ControlMesh {
public:
    /// Whether the file may hold two vertices of one control point as one.
    using Likeness = std::function<bool(VertexIndex, VertexIndex)>;

    /// A vertex that has come apart from the others of its control point gets a new one, after all the rest.
    ControlMesh(const Mesh& mesh, const Likeness& areAlike);

    const Polygons& polygons() const { return polygons_; }
    /// For each control point, a vertex that is at it. A stray one has none.
    std::span<const std::optional<VertexIndex>> vertices() const { return vertices_; }
    /// Of the control points, given those of the vertices, and what places the strays.
    std::vector<Vec3f> positions(std::span<const Vec3f> ofVertices, const Affine& placement = Affine::Identity()) const;
    /// For each vertex, the first at its control point that has the same `width` values. With those shared, an island
    /// of UVs stays in one piece across a hard edge.
    std::vector<VertexIndex> firstAlike(std::span<const double> values, std::size_t width) const;
    const MeshPart& partOf(VertexIndex vertex) const;

private:
    const Mesh* mesh_;
    Polygons polygons_;
    std::vector<std::optional<VertexIndex>> vertices_;
};

/// The attribute for every vertex, `width` numbers to each. Empty where no part has it.
std::vector<double> gatheredAttribute(const Mesh& mesh, const std::function<const Attribute*(const MeshPart&)>& find,
                                      int width, double missing);

} // namespace sinew
