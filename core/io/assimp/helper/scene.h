#pragma once

#include "core/io/assimp/helper/obj_faces.h"
#include "core/io/files.h"
#include "core/io/reading.h"

#include <assimp/scene.h>

namespace sinew::assimp {

/// The scene as a Document in the file's own unit and axes, which go to `stated` as far as the file gives them.
Document convertScene(const aiScene& scene, ObjFaces& faces, const std::filesystem::path& path, ImportOptions& stated,
                      Reading& reading);

} // namespace sinew::assimp
