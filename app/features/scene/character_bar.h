#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Adds the actions on characters, and returns the bar that shows and chooses the selected one. It is hidden while
/// there is only one.
QWidget* addCharacterBar(const EditorParts& editor);

} // namespace sinew
