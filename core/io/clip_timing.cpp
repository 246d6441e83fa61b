#include "core/io/clip_timing.h"

#include <algorithm>

namespace sinew {
namespace {

bool onGrid(std::span<const double> times, double rate) {
    // Files round times to single precision, and some to five decimals or to milliseconds.
    return std::ranges::all_of(times, [&](double time) {
        const double frame = (time - times.front()) * rate;
        return std::abs(frame - std::round(frame)) <= std::min(6e-4 * rate, 0.03);
    });
}

} // namespace

double detectFrameRate(std::span<const double> times) {
    for (const double rate : {30, 24, 25, 60, 48, 50, 120, 100, 90, 240})
        if (onGrid(times, rate))
            return rate;
    const double even = static_cast<double>(times.size() - 1) / (times.back() - times.front());
    return times.size() >= 10 && even >= 5 && even <= 2000 && onGrid(times, even) ? even : 30;
}

void timeByKeys(Clip& clip) {
    std::vector<double> times;
    std::vector<double> previous;
    for (const auto& [node, track] : clip.tracks) {
        // Most tracks of a baked clip have the same times.
        if (std::vector<double> own = track->keyTimes(); own != previous) {
            times.insert(times.end(), own.begin(), own.end());
            previous = std::move(own);
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    clip.start = times.empty() ? 0 : times.front();
    clip.end = times.empty() ? 0 : times.back();
    clip.framesPerSecond = detectFrameRate(times);
}

} // namespace sinew
