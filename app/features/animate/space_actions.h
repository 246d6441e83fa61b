#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Snapping, holding, temporary controls and baking constraints, with their menus.
void addSpaceActions(const EditorParts& editor);

} // namespace sinew
