#pragma once

#include "core/io/gltf/read_materials.h"

namespace sinew::gltf {

/// A mesh, and its JOINTS and WEIGHTS as the file has them, before any skin gives the slots a meaning.
struct ReadMesh {
    Shared<Mesh> mesh;
    int influenceWidth = 0;            ///< Zero where no primitive has weights.
    std::vector<Influence> influences; ///< `influenceWidth` for each vertex.
};

ReadMesh readMesh(const Source& source, int index, MaterialReader& materials);

} // namespace sinew::gltf
