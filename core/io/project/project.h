#pragma once

#include "core/document/document.h"
#include "core/io/bytes.h"
#include "core/io/reading.h"

/// The `.sinew` file, as docs/project-format.md specifies it.
namespace sinew::project {

inline constexpr std::string_view formatName = "sinew-project";
inline constexpr int formatVersion = 3;
inline constexpr const char* mainPart = "project.json";

/// The same Document always gives the same bytes.
Bytes write(const Document& document, const Progress& progress = {});

/// The result is valid. Throws Error naming the damaged part, or the newer version that wrote the file.
Document read(ByteView file, Reading& reading);

} // namespace sinew::project
