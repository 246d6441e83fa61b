#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Springs, colliders, balls and ripples.
void addPhysicsFeature(const EditorParts& editor);

} // namespace sinew
