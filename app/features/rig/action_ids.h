#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId fileSaveTemplate{"file.saveTemplate"};
inline constexpr ActionId partsFindTip{"parts.findTip"};
inline constexpr ActionId partsRecognise{"parts.recognise"};
inline constexpr ActionId partsSwapSides{"parts.swapSides"};
inline constexpr ActionId skeletonExtrude{"skeleton.extrude"};
inline constexpr ActionId skeletonInsert{"skeleton.insert"};
inline constexpr ActionId skeletonMirror{"skeleton.mirror"};
inline constexpr ActionId skeletonNameChain{"skeleton.nameChain"};
inline constexpr ActionId skeletonOrient{"skeleton.orient"};
inline constexpr ActionId skeletonPlane{"skeleton.plane"};
inline constexpr ActionId skeletonReroot{"skeleton.reroot"};
inline constexpr ActionId skeletonSocket{"skeleton.socket"};
inline constexpr ActionId skeletonSplit{"skeleton.split"};
inline constexpr ActionId toolJoint{"tool.joint"};
inline constexpr ActionId toolParts{"tool.parts"};
inline constexpr ActionId toolTube{"tool.tube"};

} // namespace sinew::ids
