#pragma once

#include "core/mesh/mesh.h"

namespace sinew {

/// Makes a shape's normals follow its positions. A vertex's normal turns as the surface around it does, so the
/// artist's own normals, hard edges and smooth seams all stay what they are.
class ShapeNormals {
public:
    explicit ShapeNormals(Shared<Mesh> mesh);

    /// The shape with these positions. Normals that it has are kept wherever the surface faces as before.
    MorphTarget reshaped(MorphTarget shape, Displacements positions) const;

private:
    /// For each fan, weighted by area.
    std::vector<Vec3f> facings(const Displacements& moved) const;

    Shared<Mesh> mesh_;
    /// For each vertex, the first that has the same place and normal. Their triangles are shaded as one fan.
    std::vector<VertexIndex> fanOf_;
    std::vector<Vec3f> plain_; ///< The facings with no shape.
};

} // namespace sinew
