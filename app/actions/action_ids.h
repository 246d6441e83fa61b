#pragma once

#include "app/session/action_id.h"

/// The actions that several folders name. Each of the others is in the `action_ids.h` of the folder that adds it.
namespace sinew::ids {

inline constexpr ActionId animateDiscard{"animate.discard"};
inline constexpr ActionId animateKey{"animate.key"};
inline constexpr ActionId clipAdd{"clip.add"};
inline constexpr ActionId controlsCreate{"controls.create"};
inline constexpr ActionId cycleAddWalk{"cycle.addWalk"};
inline constexpr ActionId clipChangeTrim{"clip.change.trim"};
inline constexpr ActionId clipRangeLoop{"clip.range.loop"};
inline constexpr ActionId editAdjust{"edit.adjust"};
inline constexpr ActionId editRename{"edit.rename"};
inline constexpr ActionId fileExport{"file.export"};
inline constexpr ActionId fileImport{"file.import"};
inline constexpr ActionId fileImportClips{"file.importClips"};
inline constexpr ActionId fileNew{"file.new"};
inline constexpr ActionId fileOpen{"file.open"};
inline constexpr ActionId fileQuit{"file.quit"};
inline constexpr ActionId fileRecover{"file.recover"};
inline constexpr ActionId fileSave{"file.save"};
inline constexpr ActionId fileSaveAs{"file.saveAs"};
inline constexpr ActionId grabMove{"grab.move"};
inline constexpr ActionId grabRotate{"grab.rotate"};
inline constexpr ActionId grabScale{"grab.scale"};
inline constexpr ActionId helpChecklist{"help.checklist"};
inline constexpr ActionId recipeRecord{"recipe.record"};
inline constexpr ActionId recipeRun{"recipe.run"};
inline constexpr ActionId skeletonSymmetry{"skeleton.symmetry"};
inline constexpr ActionId skinBind{"skin.bind"};
inline constexpr ActionId timeEnd{"time.end"};
inline constexpr ActionId timeNext{"time.next"};
inline constexpr ActionId timeNextKey{"time.nextKey"};
inline constexpr ActionId timePlay{"time.play"};
inline constexpr ActionId timePrevious{"time.previous"};
inline constexpr ActionId timePreviousKey{"time.previousKey"};
inline constexpr ActionId timeStart{"time.start"};
inline constexpr ActionId timeViewTall{"time.view.tall"};
inline constexpr ActionId toolAutorig{"tool.autorig"};
inline constexpr ActionId toolMove{"tool.move"};
inline constexpr ActionId toolRotate{"tool.rotate"};
inline constexpr ActionId toolScale{"tool.scale"};
inline constexpr ActionId toolSelect{"tool.select"};
inline constexpr ActionId viewAllWeights{"view.allWeights"};
inline constexpr ActionId viewAxes{"view.axes"};
inline constexpr ActionId viewBones{"view.bones"};
inline constexpr ActionId viewFrame{"view.frame"};
inline constexpr ActionId viewClay{"view.clay"};
inline constexpr ActionId viewClipping{"view.clipping"};
inline constexpr ActionId viewFullQuality{"view.fullQuality"};
inline constexpr ActionId viewSplit{"view.split"};
inline constexpr ActionId viewThroughCamera{"view.throughCamera"};
inline constexpr ActionId viewWireframe{"view.wireframe"};
inline constexpr ActionId viewXray{"view.xray"};

} // namespace sinew::ids
