#pragma once

#include "core/base/report.h"
#include "core/mesh/mesh.h"

namespace sinew {

/// The last step in reading a mesh. Zero or missing normals are worked out from the triangles, and other numbers
/// that are not finite become 0 with a warning. Throws Error for such a position, which nothing can stand in for.
void repairMesh(Mesh& mesh, Report& report);

} // namespace sinew
