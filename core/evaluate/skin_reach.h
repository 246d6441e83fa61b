#pragma once

#include "core/evaluate/evaluator.h"
#include "core/fit/tolerances.h"

namespace sinew {

/// What turns a tolerance on the skin into tolerances for curves.
struct SkinReach {
    std::vector<OwnReach> nodes; ///< In the hierarchy's order.
    double size = 2;             ///< The model's longest side, in metres.

    /// 0.1 mm in 2 m of model.
    double usualTolerance() const { return 1e-4 * size / 2; }
    /// 1 mm in 2 m of model: for keys that a person is to edit.
    double editingTolerance() const { return 10 * usualTolerance(); }

    /// How far any node counts as reaching, for what a game may attach to it.
    double leastReach() const { return size / 20; }
};

/// The longest side in metres, or 2 for a model that has no size.
double modelSize(const Document& document, const Frame& rest);
SkinReach measureSkinReach(const Document& document, const Frame& rest);

} // namespace sinew
