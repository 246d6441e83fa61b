#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId captureCleanCalibration{"capture.clean.calibration"};
inline constexpr ActionId captureCleanLimbs{"capture.clean.limbs"};
inline constexpr ActionId captureCleanMend{"capture.clean.mend"};
inline constexpr ActionId captureCleanResample{"capture.clean.resample"};
inline constexpr ActionId captureCleanSmooth{"capture.clean.smooth"};
inline constexpr ActionId captureFeetDetect{"capture.feet.detect"};
inline constexpr ActionId captureFeetLock{"capture.feet.lock"};
inline constexpr ActionId captureKeysReduce{"capture.keys.reduce"};
inline constexpr ActionId captureSpliceJoin{"capture.splice.join"};
inline constexpr ActionId captureSpliceLoop{"capture.splice.loop"};
inline constexpr ActionId captureSpliceLoopInPlace{"capture.splice.loopInPlace"};
inline constexpr ActionId captureSpliceLoopOptions{"capture.splice.loopOptions"};
inline constexpr ActionId captureTakesFollow{"capture.takes.follow"};
inline constexpr ActionId captureTakesRetarget{"capture.takes.retarget"};

} // namespace sinew::ids
