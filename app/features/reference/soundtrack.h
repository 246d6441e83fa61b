#pragma once

#include "app/features/reference/reference_reader.h"

#include <QElapsedTimer>

class QAudioSink;
class QIODevice;

namespace sinew {

/// Plays the clip's sound just ahead of the playhead whenever that moves, which serves playback and scrubbing alike.
class Soundtrack : public ReferenceReader {
    Q_OBJECT

public:
    Soundtrack(Session& session, QObject* parent);

    bool muted = false;

private:
    Decoding decoding(const QString& file) override;
    void forget() override;
    void follow();

    QAudioSink* sink_ = nullptr; ///< Made when it is first needed.
    QIODevice* queue_ = nullptr;
    QElapsedTimer sinceStart_;
    double startedAt_ = 0; ///< In the sound's own time, as is the next.
    double queuedUntil_ = 0;
};

} // namespace sinew
