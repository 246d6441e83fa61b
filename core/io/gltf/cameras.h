#pragma once

#include "core/io/json.h"
#include "core/rig/lens.h"

namespace sinew::gltf {

/// From an entry of a file's "cameras". A number that is missing or impossible gets the usual one.
Lens lensOf(const Json& camera);
Json cameraOf(const Lens& lens);

} // namespace sinew::gltf
