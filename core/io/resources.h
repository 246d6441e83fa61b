#pragma once

#include "core/io/bytes.h"
#include "core/io/reading.h"

namespace sinew {

/// The local file that a model refers to. It forgives backslashes and letter case. For a path from another machine it
/// takes the longest tail that is found in the model's folder, or in a `textures` or `sourceimages` folder in or
/// beside that. A model may come from anyone, so a file anywhere else, links followed, must be among the reading's
/// `allowedPaths`; if not, it goes to the report's `filesWithheld`. Throws Error with the cause where there is no file.
std::filesystem::path findResource(std::string_view reference, const Reading& reading);

/// The content of that file, counted against the limits and listed in the report.
Bytes readResource(const std::filesystem::path& file, Reading& reading);

/// A file of raw numbers, which no content can vouch for. It must show two of three signs of being the model's own:
/// it lies within the model's folder, it is named as a buffer, it has the stated length. Throws Error otherwise.
Bytes readBufferFile(std::string_view reference, std::size_t statedLength, Reading& reading);

/// What follows the last slash or backslash: the folders of one machine belong in no file that leaves it.
std::string withoutFolders(std::string_view reference);

} // namespace sinew
