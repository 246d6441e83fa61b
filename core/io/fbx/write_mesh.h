#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/io/fbx/output.h"
#include "core/mesh/mesh.h"
#include "core/rig/node.h"

namespace sinew::fbx {

/// The materials of the parts that have triangles, each once. Null stands for a part without; empty where none has one.
std::vector<const Material*> materialsOf(const Mesh& mesh);

/// A control point for each vertex, in order. Polygons name their materials by their places in `materialsOf`.
ObjectId writeGeometry(const Mesh& mesh, Output& output, const Progress& progress);

/// Names what the mesh on this node has and a file cannot hold.
void warnOfLeftOut(const Mesh& mesh, const Node& node, Report& report);

/// A blend shape with a channel for each morph target, at these amounts. Returns the channels.
std::vector<ObjectId> writeMorphs(const Mesh& mesh, std::span<const double> amounts, ObjectId geometry, Output& output,
                                  const Progress& progress);

} // namespace sinew::fbx
