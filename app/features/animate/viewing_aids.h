#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Adds onion skins, ghosts and trails with their actions and tools, and returns their controls.
QWidget* addViewingAids(const EditorParts& editor);

} // namespace sinew
