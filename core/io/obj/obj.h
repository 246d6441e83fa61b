#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/evaluate/evaluator.h"
#include "core/io/delivery.h"

#include <filesystem>

namespace sinew::obj {

/// The meshes as they are at one moment, in world space, with `unit` metres to a unit. The first file is the OBJ
/// itself at `path`; any others are its materials and their textures, beside it and named after it, with a
/// number where another model has that name.
/// Throws Error where there is no mesh.
std::vector<OutputFile> write(const Document& document, const Moment& moment, const std::filesystem::path& path,
                              double unit, Report& report, const Progress& progress);

} // namespace sinew::obj
