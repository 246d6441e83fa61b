#pragma once

#include "core/io/assimp/helper/obj_faces.h"
#include "core/io/plain_materials.h"

#include <string>

namespace sinew::assimp {

/// MTL text with plain spaces and line ends, no indentation and no continued lines. Assimp skips a texture's
/// tiling, so that is moved behind the texture's path, where `takeTiling` finds it.
std::string tidyLines(std::string_view text);

/// Cuts the tiling off a path that Assimp read from such text. Any other path stays, and has a plain one.
Tiling takeTiling(std::string& path);
/// The same for OBJ, with its numbers checked and respelt. Assimp silently skips a vertex that it cannot read, which
/// makes every later face use the wrong ones. Its positions go to `faces`. Throws Error naming the line.
std::string tidyObj(std::string_view text, ObjFaces& faces);

} // namespace sinew::assimp
