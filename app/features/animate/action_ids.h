#pragma once

#include "app/session/action_id.h"

#include <array>

namespace sinew::ids {

inline constexpr ActionId animateAutoKey{"animate.autoKey"};
inline constexpr ActionId animateReset{"animate.reset"};
inline constexpr ActionId clipChangeMirror{"clip.change.mirror"};
inline constexpr ActionId clipChangeRetime{"clip.change.retime"};
inline constexpr ActionId clipChangeReverse{"clip.change.reverse"};
inline constexpr ActionId clipDelete{"clip.delete"};
inline constexpr ActionId clipDuplicate{"clip.duplicate"};
inline constexpr ActionId clipEventAdd{"clip.event.add"};
inline constexpr ActionId clipRangeEnd{"clip.range.end"};
inline constexpr ActionId clipRangeStart{"clip.range.start"};
inline constexpr ActionId ikChainAdd{"ik.chain.add"};
inline constexpr ActionId ikChainAddLong{"ik.chain.addLong"};
inline constexpr ActionId ikChainRemove{"ik.chain.remove"};
inline constexpr ActionId ikChainSettings{"ik.chain.settings"};
inline constexpr ActionId ikConstraintAim{"ik.constraint.aim"};
inline constexpr ActionId ikConstraintFollow{"ik.constraint.follow"};
inline constexpr ActionId ikConstraintRemove{"ik.constraint.remove"};
inline constexpr ActionId ikConstraintShare{"ik.constraint.share"};
inline constexpr ActionId ikPosePin{"ik.pose.pin"};
inline constexpr ActionId ikPoseSwitch{"ik.pose.switch"};
inline constexpr ActionId keysEditCopy{"keys.edit.copy"};
inline constexpr ActionId keysEditCut{"keys.edit.cut"};
inline constexpr ActionId keysEditDelete{"keys.edit.delete"};
inline constexpr ActionId keysEditPaste{"keys.edit.paste"};
inline constexpr ActionId keysEditPasteMirrored{"keys.edit.pasteMirrored"};
inline constexpr ActionId keysEditPasteOnto{"keys.edit.pasteOnto"};
inline constexpr ActionId keysRotationEuler{"keys.rotation.euler"};
inline constexpr ActionId keysRotationFilter{"keys.rotation.filter"};
inline constexpr ActionId keysRotationSlerp{"keys.rotation.slerp"};
inline constexpr ActionId keysTimeReverse{"keys.time.reverse"};
inline constexpr ActionId keysTimeSnap{"keys.time.snap"};
inline constexpr ActionId keysViewAcceleration{"keys.view.acceleration"};
inline constexpr ActionId keysViewNormalised{"keys.view.normalised"};
inline constexpr ActionId keysViewVelocity{"keys.view.velocity"};
inline constexpr ActionId layerAdd{"layer.add"};
inline constexpr ActionId layerDelete{"layer.delete"};
inline constexpr ActionId layerMaskClear{"layer.mask.clear"};
inline constexpr ActionId layerMaskSet{"layer.mask.set"};
inline constexpr ActionId layerStackLower{"layer.stack.lower"};
inline constexpr ActionId layerStackMerge{"layer.stack.merge"};
inline constexpr ActionId layerStackRaise{"layer.stack.raise"};
inline constexpr ActionId poseBreakdown{"pose.breakdown"};
inline constexpr ActionId poseCopy{"pose.copy"};
inline constexpr ActionId poseLibrarySave{"pose.library.save"};
inline constexpr ActionId posePaste{"pose.paste"};
inline constexpr ActionId posePasteMirrored{"pose.pasteMirrored"};
inline constexpr ActionId poseViewOnion{"pose.view.onion"};
inline constexpr ActionId poseViewTrails{"pose.view.trails"};
inline constexpr ActionId timeViewOnlySelected{"time.view.onlySelected"};
inline constexpr ActionId timeViewSnap{"time.view.snap"};
inline constexpr ActionId clipGroup{"clip.group"};
inline constexpr ActionId clipRename{"clip.rename"};
inline constexpr ActionId clipSplit{"clip.change.split"};
inline constexpr ActionId ghostPin{"ghost.pin"};
inline constexpr ActionId ghostUnpin{"ghost.unpin"};
inline constexpr ActionId keysBufferForget{"keys.buffer.forget"};
inline constexpr ActionId keysBufferKeep{"keys.buffer.keep"};
inline constexpr ActionId keysBufferSwap{"keys.buffer.swap"};
inline constexpr ActionId keysViewSliders{"keys.view.sliders"};
inline constexpr ActionId layerShare{"layer.share"};
inline constexpr ActionId layerUnshare{"layer.unshare"};
inline constexpr ActionId layerWeightKey{"layer.weight.key"};
inline constexpr ActionId spaceBake{"space.bake"};
inline constexpr ActionId spaceBakeBack{"space.bakeBack"};
inline constexpr ActionId spaceControl{"space.control"};
inline constexpr ActionId spaceControlIn{"space.controlIn"};
inline constexpr ActionId spaceHold{"space.hold"};
inline constexpr ActionId spaceSnap{"space.snap"};
inline constexpr ActionId spaceSnapRange{"space.snapRange"};
inline constexpr ActionId timeInsert{"time.insert"};
inline constexpr ActionId timeInsertFrame{"time.insertFrame"};
inline constexpr ActionId timeRemoveFrame{"time.removeFrame"};
inline constexpr ActionId timeViewStepped{"time.view.stepped"};
inline constexpr ActionId toolReach{"tool.reach"};
inline constexpr ActionId trailPin{"trail.pin"};
inline constexpr ActionId trailPoint{"trail.point"};
inline constexpr ActionId trailUnpin{"trail.unpin"};

/// In the order of KeyShape.
inline constexpr std::array keysTangents{
    ActionId("keys.tangents.0"), ActionId("keys.tangents.1"), ActionId("keys.tangents.2"), ActionId("keys.tangents.3"),
    ActionId("keys.tangents.4"), ActionId("keys.tangents.5"), ActionId("keys.tangents.6")};

} // namespace sinew::ids
