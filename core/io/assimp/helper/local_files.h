#pragma once

#include "core/io/assimp/helper/obj_faces.h"
#include "core/io/reading.h"

#include <assimp/IOSystem.hpp>

#include <memory>

namespace sinew::assimp {

/// The only way that Assimp reaches files: for reading, found as `findResource` finds them, and with text formats
/// tidied first. A companion file that is missing gives a warning. `reading` and `faces` outlive the result.
std::unique_ptr<Assimp::IOSystem> localFiles(const std::filesystem::path& model, Reading& reading, ObjFaces& faces);

/// Whether Assimp gets this file as UTF-8. It passes on the names in any other as they are.
bool isDecodedOnLoading(const std::filesystem::path& file);

} // namespace sinew::assimp
