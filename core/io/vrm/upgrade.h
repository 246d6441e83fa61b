#pragma once

#include "core/io/json.h"

namespace sinew::vrm {

/// Restates a VRM 0.x in the extensions of 1.0, with vectors as they will be once it is turned to face +Z. Returns
/// whether the file is one.
bool upgrade(Json& root);

/// Makes the materials that expressions name by index known by tags instead. See gltf/extras.h.
void tagBoundMaterials(Json& root);

} // namespace sinew::vrm
