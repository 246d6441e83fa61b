#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Building the skeleton, by hand or by Auto-Rig.
void addRigFeature(const EditorParts& editor);

} // namespace sinew
