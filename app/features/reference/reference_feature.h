#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Pictures, videos and sounds to animate by.
void addReferenceFeature(const EditorParts& editor);

} // namespace sinew
