#pragma once

#include "app/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sinew {

/// Loops the session's clip in real time, skipping frames if drawing cannot keep up.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Session& session);

    bool playing() const { return timer_.isActive(); }
    void setPlaying(bool on);
    void stepFrames(int count);
    /// To the next or previous key of the selection, or of any node if nothing is selected.
    void stepToKey(int direction);

signals:
    void playingChanged(bool playing);

private:
    void advance();

    Session* session_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace sinew
