#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Selecting, arranging and naming nodes; shapes and props; the scene tree.
void addSceneFeature(const EditorParts& editor);

} // namespace sinew
