#pragma once

#include "core/io/gltf/output.h"
#include "core/io/motion_export.h"

namespace sinew::gltf {

/// Adds an animation that starts at 0 and lasts as long as the clip's range. `channels` is not empty.
/// A node's index in the file is its index in `hierarchy`.
void writeClip(const Clip& clip, std::span<const NodeChannel> channels, const Hierarchy& hierarchy, Output& output);

} // namespace sinew::gltf
