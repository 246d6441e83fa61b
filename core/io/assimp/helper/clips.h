#pragma once

#include "core/document/document.h"
#include "core/io/reading.h"

#include <assimp/anim.h>

namespace sinew::assimp {

/// The clip has no id yet. `nodes` leads from Assimp's names to the nodes of `document`, whose meshes are in place.
Clip convertAnimation(const aiAnimation& source, const std::map<std::string, Node>& nodes, const Document& document,
                      Reading& reading);

} // namespace sinew::assimp
