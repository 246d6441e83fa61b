#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Adding the scene's cameras, looking through them and placing them by the view.
void addCameraActions(const EditorParts& editor);

} // namespace sinew
