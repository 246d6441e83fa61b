#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// The layers of several clips that have the same `sharedAs` have one name, mode, mask and motion, which is stretched
/// to each clip's length. Their weights and muting are their own.

/// `layer` of the clip `from`, in place of `old` in the clip `to`.
ClipLayer sharedCopy(const ClipLayer& layer, const Clip& from, ClipLayer old, const Clip& to);

/// Repeats an edit of one such layer in the others. One that has changed along with its clip, as by mirroring or
/// baking that, goes its own way from then on.
void keepLayersShared(const Document& before, Document& after, Report& report);

} // namespace sinew
