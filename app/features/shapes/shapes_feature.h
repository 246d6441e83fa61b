#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Shapes and their sculpting, drivers, and faces.
void addShapesFeature(const EditorParts& editor);

} // namespace sinew
