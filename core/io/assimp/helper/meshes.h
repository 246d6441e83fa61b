#pragma once

#include "core/document/document.h"
#include "core/io/assimp/helper/materials.h"
#include "core/io/assimp/helper/obj_faces.h"

#include <functional>

namespace sinew::assimp {

/// Whether two of Assimp's meshes can be parts of one: both rigid or bound alike, with the same morph targets.
bool fitTogether(const aiMesh& first, const aiMesh& second);

/// The node of a bone. It is given null for vertices that no bone moves.
using JointFinder = std::function<NodeId(const aiBone*)>;

/// Meshes that fit together, as one. Vertices that are equal in every way are joined.
MeshInstance convertMeshes(std::span<const aiMesh* const> sources, ObjFaces& faces, const JointFinder& findJoint,
                           Materials& materials, Reading& reading);

} // namespace sinew::assimp
