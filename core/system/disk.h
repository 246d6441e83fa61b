#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace sinew {

/// The whole of a regular file. Throws Error with the cause; the caller names the file.
std::vector<std::uint8_t> readFile(const std::filesystem::path& path, std::size_t mostBytes);

struct Replacement {
    std::filesystem::path path;
    std::span<const std::uint8_t> content;
    std::optional<std::filesystem::path> backup; ///< Where to keep the version that is replaced.
};

/// Replaces each file in one step and flushes it, so that a crash or a power cut leaves either version whole. All are
/// on the disk before the first is replaced, so a full disk changes none. Throws Error with the cause.
void replaceFiles(std::span<const Replacement> replacements);

/// The absolute path with every link followed, as far as it exists.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

} // namespace sinew
