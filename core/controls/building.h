#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

#include <set>

namespace sinew {

/// Whether the character has a master, and so a rig that is kept up with its skeleton.
bool hasControls(const Document& document, CharacterId character);

/// Gives the character a master and a body, and these parts, or all, their controls. What is there already is kept,
/// with its place, its shape and its keys, and chains that were added by hand are taken in. Clips play as they did.
/// Throws Error for a character with no joints.
void buildControls(Document& document, CharacterId character, const std::optional<std::set<PartKey>>& parts,
                   Report& report);

} // namespace sinew
