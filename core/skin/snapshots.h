#pragma once

#include "core/skin/skin.h"

namespace sinew {

/// Null where the skin has none of that name.
const WeightSnapshot* findSnapshot(const Skin& skin, std::string_view name);

/// Adds it, or replaces the one of the same name.
void keepSnapshot(Skin& skin, WeightSnapshot snapshot);

} // namespace sinew
