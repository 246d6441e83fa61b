#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId controlsBake{"controls.bake"};
inline constexpr ActionId controlsRemove{"controls.remove"};
inline constexpr ActionId controlsSaveSelection{"controls.saveSelection"};
inline constexpr ActionId controlsSelectAll{"controls.selectAll"};

} // namespace sinew::ids
