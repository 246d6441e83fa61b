#pragma once

#include "app/actions/action_ids.h"

namespace sinew::ids {

inline constexpr ActionId referenceFind{"reference.find"};
inline constexpr ActionId referenceLargeVideo{"reference.largeVideo"};
inline constexpr ActionId referenceMute{"reference.mute"};
inline constexpr ActionId referenceShow{"reference.show"};

} // namespace sinew::ids
