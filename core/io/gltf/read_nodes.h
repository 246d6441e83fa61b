#pragma once

#include "core/io/gltf/source.h"

namespace sinew::gltf {

/// The file's nodes, in its order.
struct ReadNodes {
    std::vector<Node> nodes; ///< A node that is left out has no id.
    std::vector<int> order;  ///< Of those that are kept, with siblings as the file lists them.
    std::vector<bool> shown; ///< Whether it is in the scene. Others are kept only as joints of what is shown.
    const Json* scene = nullptr;
};

/// Takes ids from `document`. Throws Error for a cycle or a node with two parents.
ReadNodes readNodes(const Source& source, Document& document);

/// Where EXT_mesh_gpu_instancing puts copies of a node's mesh, in the node's space. Empty without the extension.
std::vector<Transform> instancesOf(const Source& source, int node);

} // namespace sinew::gltf
