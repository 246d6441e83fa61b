#pragma once

#include "core/document/document.h"

namespace sinew {

/// Gives each bone that leads to no joint, and holds no tip yet, one at the far end of the skin that it moves. A
/// person's head gets the crown. Bones that move no skin are left to `ownTips`.
void findTipsInSkin(Document& document);

} // namespace sinew
