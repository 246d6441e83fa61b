#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/io/control_mesh.h"
#include "core/io/fbx/output.h"
#include "core/mesh/mesh.h"
#include "core/rig/node.h"
#include "core/skin/weights.h"

namespace sinew::fbx {

/// The materials of the parts that have triangles, each once. Null stands for a part without; empty where none has one.
std::vector<const Material*> materialsOf(const Mesh& mesh);

/// Vertices stay on one control point while they have the same place, weights and shapes. `weights` may be null.
ControlMesh controlMeshOf(const Mesh& mesh, const Weights* weights);

/// Polygons name their materials by their places in `materialsOf`.
ObjectId writeGeometry(const Mesh& mesh, const ControlMesh& control, Output& output, const Progress& progress);

/// Names what the mesh on this node has and a file cannot hold.
void warnOfLeftOut(const Mesh& mesh, const Node& node, Report& report);

/// A blend shape with a channel for each morph target, at these amounts. Returns the channels.
std::vector<ObjectId> writeMorphs(const Mesh& mesh, const ControlMesh& control, std::span<const double> amounts,
                                  ObjectId geometry, Output& output, const Progress& progress);

} // namespace sinew::fbx
