#pragma once

#include "core/mesh/mesh.h"

#include <functional>

namespace sinew {

enum class Shape { Cuboid, Sphere, Cylinder, Plane };

/// Centred on the origin and filling `size`, with normals and UVs. A cylinder stands along Y and a plane lies flat.
Mesh shapeMesh(Shape shape, const Vec3& size);

/// A place on a parametric surface.
struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
};

/// Appends a grid of `columns` by `rows` quads to the mesh's only part, with u and v from 0 to 1 as its UVs.
/// Seen from outside, u runs to the right and v upwards.
void addPatch(Mesh& mesh, int columns, int rows, const std::function<SurfacePoint(double u, double v)>& surface);

} // namespace sinew
