#pragma once

#include "core/document/document.h"

namespace sinew {

/// The clip with the layer at `place` merged into the layer under it, or into the clip's own keys. It plays the same:
/// curves within the tolerances of refit.h, and quaternion keys exactly on every frame.
Clip withLayerMergedDown(const Document& document, const Clip& clip, std::size_t place);

} // namespace sinew
