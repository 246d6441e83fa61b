#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId exportAddLevels{"export.addLevels"};
inline constexpr ActionId exportAs{"export.as"};
inline constexpr ActionId exportAvatarTerms{"export.avatarTerms"};
inline constexpr ActionId exportPlayblast{"export.playblast"};
inline constexpr ActionId exportPose{"export.pose"};

inline constexpr ActionId exportSupplyLevel{"export.supplyLevel"};

} // namespace sinew::ids
