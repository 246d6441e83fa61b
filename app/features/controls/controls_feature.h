#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// The animator's rig: making it, its shapes and constraints, and picking from it.
void addControlsFeature(const EditorParts& editor);

} // namespace sinew
