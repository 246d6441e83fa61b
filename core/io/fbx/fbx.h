#pragma once

#include "core/edit/skin_improvement.h"
#include "core/io/bytes.h"
#include "core/io/files.h"
#include "core/io/reading.h"

namespace sinew::fbx {

/// A binary or ASCII file, in metres with Y up. The result is valid. Throws Error naming the cause.
Document read(ByteView file, Reading& reading);

/// The same in the file's own unit and axes, which go to `stated`. Every skin is linear, and `shares` says which were
/// not.
Document readAsStated(ByteView file, Reading& reading, ImportOptions& stated, DualQuaternionShares& shares);

/// Binary FBX 7.4: in centimetres with Z up for Unreal, and else in metres with Y up. Each chosen clip is a take that
/// starts at 0. `document` is valid and has no controls, layers or extrapolation.
Bytes write(const Document& document, const ExportOptions& options, Report& report, const Progress& progress);

} // namespace sinew::fbx
