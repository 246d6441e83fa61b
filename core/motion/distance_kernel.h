#pragma once

#include <array>
#include <span>

namespace sinew::synthesis {

/// One number of each of sixteen points or boxes.
struct alignas(64) Lanes {
    static constexpr int count = 16;

    std::array<float, count> values{};
};

/// Boxes are this much too large and too near, so that rounding never hides a frame.
inline constexpr float boxSlack = 1e-5f;

/// Squared distances, from one `Lanes` for each dimension. Returns whether any is within the limit.
bool measurePoints(const Lanes* points, std::span<const float> query, float limit, Lanes& result);

/// The same to boxes, from the centres and then the half sizes of each dimension.
void measureBoxes(const Lanes* boxes, std::span<const float> query, Lanes& result);

} // namespace sinew::synthesis
