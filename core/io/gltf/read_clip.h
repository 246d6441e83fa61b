#pragma once

#include "core/io/gltf/source.h"

namespace sinew::gltf {

/// An animation as a clip that plays exactly the same. It has no id yet.
/// `nodes` are the file's, in its order; `document` holds their meshes. Several can be read at once.
Clip readClip(const Source& source, int index, std::span<const Node> nodes, const Document& document, Report& report);

} // namespace sinew::gltf
