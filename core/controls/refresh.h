#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// Keeps each character's controls up with what an edit did to its skeleton: they move with their joints, and the parts
/// whose joints are others now get theirs built again. Controls keep their keys. Both Documents are settled.
void refreshControls(const Document& before, Document& after, Report& report);

/// Deletes the character's controls with their keys and constraints, and takes the shapes and locks off its joints.
void stripControls(Document& document, CharacterId character, Report& report);

} // namespace sinew
