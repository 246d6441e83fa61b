#include "core/evaluate/clip_times.h"

#include "core/anim/key_times.h"
#include "core/base/error.h"

#include <algorithm>

namespace sinew {

std::optional<double> neighbouringKey(const Clip& clip, std::span<const NodeId> nodes, double time, int direction) {
    std::optional<double> nearest;
    for (const auto& [node, track] : clip.tracks) {
        const auto found = nodes.empty() || std::ranges::count(nodes, node) > 0
                               ? neighbouringKey(*track, time, direction)
                               : std::nullopt;
        if (found && (!nearest || direction * (*found - *nearest) < 0))
            nearest = found;
    }
    return nearest;
}

std::vector<double> timesThatMove(const Clip& clip, const Hierarchy& hierarchy, int index) {
    std::vector<double> times;
    const auto add = [&](const Clip& keys) {
        for (int above = index; above != Hierarchy::noParent; above = hierarchy.parent(above))
            if (const NodeTrack* track = keys.track(hierarchy.node(above).id))
                uniteTimes(times, track->keyTimes());
    };
    add(clip);
    for (const ClipLayer& layer : clip.layers) {
        add(*layer.keys);
        uniteTimes(times, KeyTimes(layer.weightKeys.keys()).within(clip.range()));
    }
    return times;
}

std::vector<double> frameTimes(const Clip& clip, double framesPerSecond) {
    constexpr double mostFrames = 2e6;
    const double frames = (clip.end - clip.start) * framesPerSecond;
    if (!std::isfinite(frames) || framesPerSecond <= 0 || frames > mostFrames)
        throw Error(Message::tr("The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.")
                        .arg(clip.name, framesPerSecond));
    // An end that rounding has put just past a frame is that frame.
    std::vector<double> times(static_cast<std::size_t>(std::max(std::ceil(frames - 0.01), frames > 0 ? 1.0 : 0.0)));
    for (std::size_t frame = 0; frame < times.size(); ++frame)
        times[frame] = clip.start + static_cast<double>(frame) / framesPerSecond;
    times.push_back(clip.end);
    return times;
}

std::vector<double> evenFrames(TimeRange range, double framesPerSecond) {
    const double frames =
        std::max(std::round(range.length() * framesPerSecond), range.length() > keyTimeTolerance ? 1.0 : 0.0);
    if (frames > 1e6)
        throw Error(Message::tr("The range is too long to be keyed frame by frame."));
    std::vector<double> times{range.start};
    for (int frame = 1; frame <= frames; ++frame)
        times.push_back(std::lerp(range.start, range.end, frame / frames));
    return times;
}

} // namespace sinew
