#pragma once

#include "core/base/carried.h"
#include "core/math/types.h"

#include <optional>

namespace sinew {

/// What makes a node a camera. As in glTF, it looks along its own -Z, with Y up. Lengths are in metres.
struct Lens {
    double fieldOfView = 40 * radiansPerDegree; ///< From the bottom of the frame to its top: above 0 and below π.
    std::optional<double> aspect;               ///< The frame's width over its height. None takes the window's.
    double nearest = 0.02;
    std::optional<double> farthest;
    std::optional<double> height; ///< Of the frame, for a camera without perspective.
    Carried carried;

    bool isSound() const {
        const double sum = aspect.value_or(0) + nearest + farthest.value_or(0) + height.value_or(0);
        return std::isfinite(sum) && fieldOfView > 0 && fieldOfView < pi && aspect.value_or(1) > 0 && nearest >= 0 &&
               farthest.value_or(HUGE_VAL) > nearest && height.value_or(1) > 0;
    }

    void resize(double factor) {
        nearest *= factor;
        for (std::optional<double>* length : {&farthest, &height})
            if (*length)
                **length *= factor;
    }

    bool operator==(const Lens&) const = default;
};

} // namespace sinew
