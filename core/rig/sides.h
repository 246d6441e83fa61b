#pragma once

#include <optional>
#include <string>

namespace sinew {

enum class Side { Left, Right };

/// The side that a name states, as in `arm_L`, `arm.l`, `LeftArm`, `lThigh` and their kin.
std::optional<Side> sideOf(std::string_view name);

/// The name of the twin on the other side, spelled the same way. None for a name without a side.
std::optional<std::string> mirroredName(std::string_view name);

/// The name as it is if it states a side; else with `_L` or `_R` after it.
std::string withSide(const std::string& name, Side side);

} // namespace sinew
