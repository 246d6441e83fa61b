#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Retargeting takes, and cleaning them up.
void addCaptureFeature(const EditorParts& editor);

} // namespace sinew
