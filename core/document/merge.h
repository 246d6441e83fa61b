#pragma once

#include "core/base/progress_span.h"
#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

enum class MergeMode {
    /// Where most of the guest's joints have the names of ours, they are taken to be ours: its clips, poses, springs
    /// and new meshes are added to our skeleton. Otherwise as `Everything`.
    Auto,
    Everything, ///< As a separate object, renamed where names clash.
    Clips,      ///< Only the clips, onto nodes of the same names. Throws Error where there are none.
};

/// Adds the guest, `given`, to `document`. Whatever is left out is named in a warning.
void merge(Document& document, const Document& given, MergeMode mode, Report& report, ProgressSpan progress = {});

} // namespace sinew
