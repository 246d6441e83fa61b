#include "core/io/clip_timing.h"

#include "core/anim/channel.h"
#include "core/anim/retiming.h"

#include <algorithm>

namespace sinew {
namespace {

/// Seconds. Some files round their times to milliseconds.
constexpr double roundedTimeSlack = 6e-4;

bool onGrid(std::span<const double> times, double rate, double slack) {
    return std::ranges::all_of(times, [&](double time) {
        const double frame = (time - times.front()) * rate;
        return std::abs(frame - std::round(frame)) <= std::min(slack * rate, 0.03);
    });
}

} // namespace

double detectFrameRate(std::span<const double> times) {
    constexpr double usual = 30;
    if (times.size() < 2)
        return usual;
    std::vector<double> rates{usual, 24, 25, 60, 48, 50, 120, 100, 90, 240};
    const double even = static_cast<double>(times.size() - 1) / (times.back() - times.front());
    if (times.size() >= 10 && even >= 5 && even <= 2000)
        rates.push_back(even);
    // A rate that fits to single precision comes before one that fits only if the file rounded to milliseconds.
    for (const double slack : {3e-7 * std::max(std::abs(times.front()), std::abs(times.back())), roundedTimeSlack})
        for (const double rate : rates)
            if (onGrid(times, rate, slack))
                return rate;
    return usual;
}

std::vector<double> keyTimesOf(const Clip& clip) {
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
    return times;
}

void timeByKeys(Clip& clip) {
    const std::vector<double> times = keyTimesOf(clip);
    clip.start = times.empty() ? 0 : times.front();
    clip.end = times.empty() ? 0 : times.back();
    clip.framesPerSecond = detectFrameRate(times);
    if (!times.empty() && onGrid(times, clip.framesPerSecond, roundedTimeSlack))
        startOnFrame(clip);
}

void startOnFrame(Clip& clip) {
    const double shift = std::round(clip.start * clip.framesPerSecond) / clip.framesPerSecond - clip.start;
    if (std::abs(shift) > keyTimeTolerance)
        clip = retimed(std::move(clip), {1, shift});
}

void markCycles(Clip& clip) {
    for (auto& [node, track] : clip.tracks) {
        for (const TrackChannel channel : keyedChannels(*track)) {
            Curve& curve = *curveOf(track.edit(), channel);
            const Key first = curve.keys().front();
            const Key last = curve.keys().back();
            if (first.time != clip.start || last.time != clip.end || clip.start == clip.end)
                continue;
            const double stride = std::abs(last.value - first.value);
            const bool travels = (channel.property == PoseProperty::Offset && stride > 1e-3) ||
                                 (channel.property == PoseProperty::Turn && stride > pi);
            const Extrapolation kind = travels ? Extrapolation::CycleOnward : Extrapolation::Cycle;
            curve.setBeyond({kind, kind});
        }
    }
}

std::size_t keyCount(const Clip& clip) {
    const auto most = [](std::span<const Curve> curves) {
        std::size_t count = 0;
        for (const Curve& curve : curves)
            count = std::max(count, curve.keys().size());
        return count;
    };
    std::size_t count = 0;
    for (const auto& [node, track] : clip.tracks) {
        const auto* euler = std::get_if<EulerTrack>(&track->turn);
        count += most(track->offset) + most(track->scale) + most(track->morphs) +
                 (euler ? most(euler->angles) : std::get<QuaternionTrack>(track->turn).keys.size());
    }
    for (const ClipLayer& layer : clip.layers)
        count += keyCount(*layer.keys);
    return count;
}

} // namespace sinew
