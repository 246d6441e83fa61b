#pragma once

#include "core/io/bytes.h"
#include "core/io/files.h"
#include "core/io/reading.h"

namespace sinew::bvh {

/// An end site becomes a joint named after its parent, with this added.
inline constexpr std::string_view endSiteSuffix = "_end";

/// The skeleton and its one clip, in the file's own unit. The result is valid. Throws Error naming the line.
Document read(ByteView file, const std::string& clipName, Reading& reading);

/// The joints and the first chosen clip, frame by frame. Every joint is where the evaluator puts it.
Bytes write(const Document& document, const ExportOptions& options, Report& report, const Progress& progress);

} // namespace sinew::bvh
