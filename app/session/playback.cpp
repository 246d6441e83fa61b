#include "app/session/playback.h"

namespace sinew {

Playback::Playback(Session& session) : session_(&session) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    for (const auto signal : {&Session::documentReplaced, &Session::posingBegan})
        connect(session_, signal, this, [this] { setPlaying(false); });
}

void Playback::setPlaying(bool on) {
    if (on == playing())
        return;
    if (on) {
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
        session_->setTime(session_->snapped(session_->time()));
    }
    emit playingChanged(on);
}

void Playback::advance() {
    const Clip* clip = session_->clip();
    if (!clip || clip->end <= clip->start || session_->workspace() == Workspace::Rig) {
        setPlaying(false);
        return;
    }
    const double elapsed = 1e-9 * clock_.nsecsElapsed();
    clock_.start();
    session_->setTime(clip->start +
                      std::fmod(std::max(session_->time() - clip->start, 0.0) + elapsed, clip->end - clip->start));
}

void Playback::stepFrames(int count) {
    setPlaying(false);
    if (const Clip* clip = session_->clip())
        session_->setTime(session_->snapped(session_->time() + count / clip->framesPerSecond));
}

void Playback::stepToKey(int direction) {
    setPlaying(false);
    const Clip* clip = session_->clip();
    if (!clip)
        return;
    const double now = session_->time();
    std::optional<double> nearest;
    for (const auto& [node, track] : clip->tracks)
        if (session_->selection().empty() || session_->isSelected(node))
            for (const double time : track->keyTimes())
                if (direction * (time - now) > keyTimeTolerance && (!nearest || direction * (time - *nearest) < 0))
                    nearest = time;
    session_->setTime(nearest.value_or(now));
}

} // namespace sinew
