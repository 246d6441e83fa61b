#pragma once

#include "core/export/still_tracks.h"

namespace sinew {

/// All that the clip's layers, constraints and physics can move, found without playing it. Ripples are left out.
NodeProperties liveProperties(const Document& document, const Hierarchy& hierarchy, const Clip& clip);

} // namespace sinew
