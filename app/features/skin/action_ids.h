#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId fileReplaceMesh{"file.replaceMesh"};
inline constexpr ActionId sceneUnbind{"scene.unbind"};
inline constexpr ActionId skinBindJoints{"skin.bindJoints"};
inline constexpr ActionId skinCheck{"skin.check"};
inline constexpr ActionId skinImprove{"skin.improve"};
inline constexpr ActionId skinRemoveImprovement{"skin.removeImprovement"};
inline constexpr ActionId toolBrush{"tool.brush"};
inline constexpr ActionId toolRadius{"tool.radius"};
inline constexpr ActionId toolVertices{"tool.vertices"};
inline constexpr ActionId verticesGrow{"vertices.grow"};
inline constexpr ActionId verticesInvert{"vertices.invert"};
inline constexpr ActionId verticesNone{"vertices.none"};
inline constexpr ActionId verticesShrink{"vertices.shrink"};
inline constexpr ActionId verticesWeighted{"vertices.weighted"};
inline constexpr ActionId weightsFlood{"weights.flood"};
inline constexpr ActionId weightsLimit{"weights.limit"};
inline constexpr ActionId weightsLock{"weights.lock"};
inline constexpr ActionId weightsMirror{"weights.mirror"};
inline constexpr ActionId weightsMove{"weights.move"};
inline constexpr ActionId weightsPrune{"weights.prune"};
inline constexpr ActionId weightsRange{"weights.range"};
inline constexpr ActionId weightsSmooth{"weights.smooth"};
inline constexpr ActionId weightsSnapshot{"weights.snapshot"};
inline constexpr ActionId weightsTransfer{"weights.transfer"};

} // namespace sinew::ids
