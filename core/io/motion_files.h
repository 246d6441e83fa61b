#pragma once

#include "core/base/report.h"
#include "core/motion/feature_database.h"

#include <filesystem>

/// The files of motion synthesis, which docs/synthesis.md describes. Each function throws Error naming the file.
namespace sinew {

/// Reads `{"speed": 1.2, "points": [[x, z], ...]}`.
synthesis::FloorPath readFloorPath(const std::filesystem::path& path);

/// Writes the poses and features for a game to match against. On failure any existing file stays as it was.
void writeMotionDatabase(const synthesis::FeatureDatabase& features, const std::filesystem::path& path, Report& report);

} // namespace sinew
