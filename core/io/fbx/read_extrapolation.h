#pragma once

#include "core/anim/time_range.h"
#include "core/io/fbx/read_curve.h"

namespace sinew::fbx {

/// A curve of these keys that goes on as the `AnimationCurve` says. Mirrored and counted cycles, which a Curve lacks,
/// become keys as far as `range` reaches.
Curve extrapolated(std::vector<Key> keys, const Record& record, TimeRange range, Reading& reading,
                   std::set<CurveFlaw>& flaws);

} // namespace sinew::fbx
