#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// Takes a time to `factor * time + shift`. A negative factor plays backwards; it is never 0.
struct TimeMap {
    double factor = 1;
    double shift = 0;

    static TimeMap about(double pivot, double factor) { return {factor, pivot - factor * pivot}; }

    double operator()(double time) const { return factor * time + shift; }
    TimeRange operator()(TimeRange range) const {
        const TimeRange mapped{(*this)(range.start), (*this)(range.end)};
        return factor < 0 ? TimeRange{mapped.end, mapped.start} : mapped;
    }
};

/// The same motion at the mapped times. Backwards, a step has to jump just after its key, so it gets a second key.
NodeTrack retimed(NodeTrack track, TimeMap map);
/// With its range, layers, events and contacts.
Clip retimed(Clip clip, TimeMap map);

/// Each key on its nearest frame. Of several that come to one frame, the one that was nearest stays.
NodeTrack snappedToFrames(NodeTrack track, double framesPerSecond);
/// With its range, layers and events.
Clip snappedToFrames(Clip clip);

/// What the clip plays within the range, which becomes its own, with nothing outside. The curves of a clip that loops
/// are left alone, since they are one cycle.
Clip trimmed(Clip clip, TimeRange range);
/// The clip playing as before, with its loop undone: curves hold their ends and no longer cycle.
Clip unlooped(Clip clip);

/// Time that is inserted just after `time` or, for a negative length, removed from there on.
struct TimeGap {
    double time = 0;
    double length = 0;

    double operator()(double moment) const {
        return moment > time + keyTimeTolerance ? std::max(time, moment + length) : moment;
    }
};

/// All that comes later moves: keys, the layers' keys, events, contacts and the end.
Clip withTimeInserted(Clip clip, const TimeGap& gap);

} // namespace sinew
