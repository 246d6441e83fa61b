#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// Gives nodes new world matrices in the rest pose. A joint moves inside the character: meshes stay where they are.
/// Any other node takes the meshes under it along, skinned or not. Throws Error for a scale of nothing.
void placeAtRest(Document& document, const std::map<NodeId, Affine>& worlds, bool withChildren, Report& report);

} // namespace sinew
