#pragma once

#include "core/document/document.h"

namespace sinew {

/// Where an edit changed a shape's amount or keys on one mesh of a character, repeats that on the others whose shape
/// of that name had the same before. So every way of editing keys moves face, teeth and lashes together.
void keepShapesTogether(const Document& before, Document& after);

} // namespace sinew
