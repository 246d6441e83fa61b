#pragma once

#include "core/io/bytes.h"

#include <filesystem>

/// How Sinew knows its own files. Each carries a mark, so they are known on any machine.
namespace sinew {

/// For wherever a format names the program that wrote it.
inline constexpr std::string_view writerName = "Sinew " SINEW_VERSION;

/// BVH has no such place and no comments, so its mark is this white space after the frame time.
inline constexpr std::string_view bvhMark = " \t \t";

/// Whether the content has the mark of the format that the path's extension names.
bool hasSinewsMark(const std::filesystem::path& path, ByteView content);

/// Whether something is there that Sinew did not write, or cannot read to tell.
bool isForeignFile(const std::filesystem::path& path);

} // namespace sinew
