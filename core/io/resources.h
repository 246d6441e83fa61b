#pragma once

#include "core/io/bytes.h"
#include "core/io/reading.h"

namespace sinew {

/// The local file that a model refers to. It forgives backslashes, letter case, and a path from another machine
/// when the file lies beside the model or in its `textures` folder. Throws Error for a network address or no file.
std::filesystem::path findResource(std::string_view reference, const Reading& reading);

/// The content of that file, counted against the limits.
Bytes readResource(const std::filesystem::path& file, Reading& reading);

/// A file of raw numbers, which no content can vouch for. It must show two of three signs of being the model's own:
/// it lies within the model's folder, it is named as a buffer, it has the stated length. Throws Error otherwise.
Bytes readBufferFile(std::string_view reference, std::size_t statedLength, Reading& reading);

} // namespace sinew
