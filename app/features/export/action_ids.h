#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId exportAs{"export.as"};
inline constexpr ActionId exportPlayblast{"export.playblast"};
inline constexpr ActionId exportPose{"export.pose"};

} // namespace sinew::ids
