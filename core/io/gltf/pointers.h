#pragma once

#include "core/io/gltf/gltf.h"
#include "core/io/gltf/output.h"

namespace sinew::gltf {

/// KHR_animation_pointer. What aims at a node or a shape is played, and what aims at a material, a light or a lens is
/// carried.

inline constexpr std::string_view pointerExtension = "KHR_animation_pointer";
inline constexpr std::string_view visibilityExtension = "KHR_node_visibility";

/// Rewrites the channels of a file whose structure is sound. One that is played gets a node and a path, which may also
/// be `visible` or `weights/2`. One that is carried gets a `tag` and the `property` below that. Any other goes, with a
/// warning.
void resolvePointers(Json& root, Report& report);

/// Adds a channel that is carried. Its times count from the start of a clip of this length.
void carryPointer(Clip& clip, const Json& target, Json keys, double length);

bool carriesPointers(const Clip& clip);

/// Adds the clip's carried channels to its animation, stretched to the length that it now has.
void writeCarriedPointers(const Clip& clip, const TagPlaces& places, Json& animation, Output& output);

/// The `target` of a channel.
Json pointerTarget(const std::string& pointer);

} // namespace sinew::gltf
