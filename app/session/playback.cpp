#include "app/session/playback.h"
#include "core/evaluate/clip_times.h"

namespace sinew {

Playback::Playback(Session& session) : session_(&session) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(session_, &Session::documentReplaced, this, [this] { setPlaying(false); });
    connect(session_, &Session::posingBegan, this, [this] {
        posing_ = playing();
        if (posing_)
            session_->setTime(session_->snapped(session_->time()));
    });
    connect(session_, &Session::documentChanged, this,
            [this] { posing_ = posing_ && &session_->document() != &session_->committed(); });
}

void Playback::setPlaying(bool on) {
    if (on == playing())
        return;
    if (on) {
        clock_.start();
        lastTick_ = 0;
        posing_ = false;
        timer_.start();
    } else {
        timer_.stop();
        session_->setTime(session_->snapped(session_->time()));
    }
    session_->setPlaying(playing());
    emit playingChanged(on);
}

void Playback::advance() {
    const Clip* clip = session_->clip();
    if (!clip || clip->end <= clip->start || session_->workspace() == Workspace::Rig) {
        setPlaying(false);
        return;
    }
    const qint64 now = clock_.nsecsElapsed();
    const double elapsed = 1e-9 * (now - std::exchange(lastTick_, now));
    if (posing_)
        return;
    const double length = clip->range().length();
    const double into = std::clamp(session_->time() - clip->start, 0.0, length) + speed_ * elapsed;
    session_->setTime(clip->start + into - length * std::floor(into / length));
}

void Playback::stepFrames(int count) {
    setPlaying(false);
    if (const Clip* clip = session_->clip())
        session_->setTime(session_->snapped(session_->time() + count / clip->framesPerSecond));
}

void Playback::stepToKey(int direction) {
    setPlaying(false);
    const Clip* clip = session_->keyedClip();
    if (!clip)
        return;
    session_->setTime(
        neighbouringKey(*clip, session_->selection(), session_->time(), direction).value_or(session_->time()));
}

} // namespace sinew
