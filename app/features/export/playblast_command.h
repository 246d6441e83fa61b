#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Asks for the size and the files, then draws the chosen clip from the viewport's camera as a job.
void askForPlayblast(const EditorParts& editor);

} // namespace sinew
