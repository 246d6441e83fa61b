#pragma once

#include "core/io/gltf/gltf.h"
#include "core/io/gltf/key_packing.h"
#include "core/io/gltf/output.h"

namespace sinew::gltf {

/// What the animations of one file share.
struct AnimationContext {
    const Hierarchy* hierarchy;    ///< A node's index in it is its index in the file.
    std::vector<NodeId> switching; ///< Those whose visibility any clip keys.
    const TagPlaces* tags;
};

/// Adds an animation that starts at 0 and lasts as long as the clip's range. `channels` is not empty.
void writeClip(const Clip& clip, std::span<const PackedChannel> channels, const AnimationContext& context,
               Output& output);

} // namespace sinew::gltf
