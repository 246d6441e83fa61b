#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace sinew {

/// In lower case, without the dot.
std::string extensionOf(const std::filesystem::path& path);

bool isGltf(const std::filesystem::path& path);

/// An avatar or an animation for one. Both are glTF inside.
bool isVrm(const std::filesystem::path& path);

/// A project, or its backup.
bool holdsProject(const std::filesystem::path& path);

/// Throws Error for a unit that is not a positive number.
void requireUnit(std::optional<double> unit);

} // namespace sinew
