#pragma once

#include "core/io/json.h"
#include "core/io/reading.h"

namespace sinew::gltf {

/// The first part of `checkStructure`, for one entry of a top-level array. Accessors and views get no other.
void conformEntry(Json& entry, std::string_view list);

/// Throws Error for a member of the wrong type, which tinygltf would take as absent, and for a required extension
/// that is not understood. Removes, with a warning, the extensions and channels that cannot be kept.
void checkStructure(Json& root, Reading& reading);

} // namespace sinew::gltf
