#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId characterDelete{"character.delete"};
inline constexpr ActionId characterGive{"character.give"};
inline constexpr ActionId characterRename{"character.rename"};
inline constexpr ActionId editBatchRename{"edit.batchRename"};
inline constexpr ActionId editDelete{"edit.delete"};
inline constexpr ActionId editDissolve{"edit.dissolve"};
inline constexpr ActionId editDuplicate{"edit.duplicate"};
inline constexpr ActionId editHide{"edit.hide"};
inline constexpr ActionId editGameVisibility{"edit.gameVisibility"};
inline constexpr ActionId editIsolate{"edit.isolate"};
inline constexpr ActionId editLock{"edit.lock"};
inline constexpr ActionId editParent{"edit.parent"};
inline constexpr ActionId editShowAll{"edit.showAll"};
inline constexpr ActionId editUnparent{"edit.unparent"};
inline constexpr ActionId sceneApply{"scene.apply"};
inline constexpr ActionId sceneAttach{"scene.attach"};
inline constexpr ActionId sceneBox{"scene.box"};
inline constexpr ActionId sceneCylinder{"scene.cylinder"};
inline constexpr ActionId sceneGroup{"scene.group"};
inline constexpr ActionId scenePlane{"scene.plane"};
inline constexpr ActionId sceneSphere{"scene.sphere"};
inline constexpr ActionId sceneStand{"scene.stand"};
inline constexpr ActionId sceneTransformMesh{"scene.transformMesh"};
inline constexpr ActionId selectAll{"select.all"};
inline constexpr ActionId selectBranch{"select.branch"};
inline constexpr ActionId selectChild{"select.child"};
inline constexpr ActionId selectNext{"select.next"};
inline constexpr ActionId selectNone{"select.none"};
inline constexpr ActionId selectParent{"select.parent"};
inline constexpr ActionId selectPrevious{"select.previous"};
inline constexpr ActionId cameraAdd{"camera.add"};
inline constexpr ActionId cameraAttach{"camera.attach"};
inline constexpr ActionId cameraToView{"camera.toView"};
inline constexpr ActionId selectTwin{"select.twin"};

} // namespace sinew::ids
