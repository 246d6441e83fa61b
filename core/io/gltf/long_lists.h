#pragma once

#include "core/io/gltf/source.h"

/// A file with many clips has tens of thousands of accessors, views and channels. tinygltf takes only text, and
/// writing and parsing them again for it would double the time to open such a file.
namespace sinew::gltf {

/// How many of the named list's first entries tinygltf must see to read and check the meshes.
std::size_t entriesForTinyGltf(const Json& root, std::string_view list);

/// Fills the model's accessors, views and animations straight from the JSON, whose structure has been checked.
void readLongLists(const Json& root, tinygltf::Model& model);

} // namespace sinew::gltf
