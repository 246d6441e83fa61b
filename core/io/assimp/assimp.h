#pragma once

#include "core/io/files.h"
#include "core/io/reading.h"

#include "core/io/bytes.h"
#include <chrono>

/// Assimp can crash, hang or exhaust memory on a damaged file, so it runs in a program of its own.
namespace sinew::assimp {

/// Lower-case, without the dot.
std::span<const std::string_view> extensions();

/// How to run that program.
struct Helper {
    std::filesystem::path program;
    std::size_t memoryBytes;
    std::chrono::milliseconds time;
};

/// This installation's `sinew-import`, with limits that grow with the size of the file.
Helper usualHelper(std::size_t fileBytes);

struct Model {
    Document document;    ///< Valid, and in the file's own unit and axes.
    ImportOptions stated; ///< Those, as far as the file states them.
};

/// Throws Error with the cause, whatever becomes of the helper.
Model read(const std::filesystem::path& path, const Helper& helper, Reading& reading);

/// A TGA, BMP, GIF or PSD file as PNG; empty for anything else. The helper decodes it, for the same reason.
Bytes asPng(ByteView image, const Helper& helper, const Progress& progress);

} // namespace sinew::assimp
