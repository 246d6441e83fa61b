#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId cycleAdd{"cycle.add"};
inline constexpr ActionId synthesisGoalAddPose{"synthesis.goal.addPose"};
inline constexpr ActionId synthesisGoalClearPath{"synthesis.goal.clearPath"};
inline constexpr ActionId synthesisLibraryAll{"synthesis.library.all"};
inline constexpr ActionId synthesisLibraryShow{"synthesis.library.show"};
inline constexpr ActionId synthesisMakeExport{"synthesis.make.export"};
inline constexpr ActionId synthesisMakeGenerate{"synthesis.make.generate"};
inline constexpr ActionId toolDrive{"tool.drive"};
inline constexpr ActionId toolPath{"tool.path"};

} // namespace sinew::ids
