#pragma once

#include "core/anim/time_range.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew {

/// In seconds. Beyond this much of a clip, a simulation stands still.
inline constexpr double longestSimulation = 600;

/// The evenly spaced times at which a simulation is recorded, and the smooth motion between them.
struct StepGrid {
    double start = 0;
    double step = 1;
    int count = 1;      ///< Of steps; there is one sample more.
    bool loops = false; ///< The last sample is the first again.

    /// A loop's step is shortened a little, so that a whole number fit.
    static StepGrid over(TimeRange range, bool loops, double rate) {
        const double length = std::min(range.length(), longestSimulation);
        const int count = std::max(1, static_cast<int>(std::ceil(length * rate - floatRounding)));
        const bool closes = loops && count > 3 && length == range.length();
        return {range.start, closes ? length / count : 1 / rate, count, closes};
    }

    double time(int sample) const { return start + sample * step; }
    double length() const { return count * step; }

    struct Share {
        int sample;
        double weight;
    };

    /// The samples that make up the value at a time: a cubic B-spline, which few keys can follow.
    std::array<Share, 4> blendAt(double time) const {
        double place = (time - start) / step;
        place = loops ? place - count * std::floor(place / count) : place;
        place = std::clamp<double>(place, 0, count);
        const int span = std::min(static_cast<int>(place), count - 1);
        const double s = place - span;
        const double r = 1 - s;
        std::array<Share, 4> shares{{{span - 1, r * r * r / 6},
                                     {span, 2.0 / 3 - s * s * (1 - s / 2)},
                                     {span + 1, 2.0 / 3 - r * r * (1 - r / 2)},
                                     {span + 2, s * s * s / 6}}};
        // Beyond an open end, the samples are taken to go straight on.
        const auto fold = [&](Share& outside, Share& end, Share& inside) {
            if (loops) {
                outside.sample = (outside.sample + count) % count;
                return;
            }
            end.weight += 2 * outside.weight;
            inside.weight -= outside.weight;
            outside = {end.sample, 0};
        };
        if (span == 0)
            fold(shares[0], shares[1], shares[2]);
        if (span == count - 1)
            fold(shares[3], shares[2], shares[1]);
        return shares;
    }
};

} // namespace sinew
