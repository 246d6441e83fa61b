#pragma once

#include "core/io/gltf/gltf.h"
#include "core/io/json.h"

namespace sinew::gltf {

/// Materials, lights and the like have no ids, and their indices change with every export. So what a file says of one
/// by its index travels in its `extras`, which are carried wherever it goes.

/// Gives `entry` a tag by which `takeTags` finds it, and returns that. `place` is the JSON pointer to it. None where
/// its extras are no object.
std::optional<std::string> tag(Json& entry, const std::string& place);

/// Removes the tags from a file that is being written.
TagPlaces takeTags(Json& root);

/// Moves each packet of KHR_xmp_json_ld to what it is about.
void foldMetadata(Json& root, Reading& reading);

/// And back.
void unfoldMetadata(Json& root);

} // namespace sinew::gltf
