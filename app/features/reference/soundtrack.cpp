#include "app/features/reference/soundtrack.h"

#include "app/session/ffmpeg.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace sinew {
namespace {

/// Seconds: what one step of scrubbing plays, and how long playback may stall without a gap in the sound.
constexpr double soundAhead = 0.12;
/// Seconds by which the sound may be off the playhead before it starts again: a frame at 24 a second, and a half.
constexpr double soundDrift = 0.06;

} // namespace

Soundtrack::Soundtrack(Session& session, QObject* parent) : ReferenceReader(session, ReferenceKind::Sound, parent) {
    connect(&session, &Session::timeChanged, this, &Soundtrack::follow);
}

ReferenceReader::Decoding Soundtrack::decoding(const QString& file) {
    return [this, file](const Progress& progress) -> Delivery {
        const QByteArray bytes = ffmpeg::run(
            ffmpeg::reading(file) + QStringList{"-t", "1800", "-vn", "-ac", "1", "-ar",
                                                QString::number(Waveform::samplesPerSecond), "-f", "s16le", "-"},
            progress);
        std::vector<std::int16_t> samples(bytes.size() / sizeof(std::int16_t));
        std::copy_n(bytes.data(), std::span(samples).size_bytes(), reinterpret_cast<char*>(samples.data()));
        return [this, waveform = std::make_shared<Waveform>(std::move(samples))] {
            session().setWaveform(std::move(*waveform));
        };
    };
}

void Soundtrack::forget() {
    session().setWaveform({});
}

void Soundtrack::follow() {
    const ReferenceFile* sound = reference();
    const double now = sound ? session().time() - sound->start : -1;
    if (muted || now < 0 || session().waveform().between(now, now + soundAhead).empty())
        return;
    if (sink_ == nullptr) {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(Waveform::samplesPerSecond);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = new QAudioSink(device, format, this);
    }
    if (queue_ == nullptr || now > queuedUntil_ ||
        std::abs(startedAt_ + 1e-9 * sinceStart_.nsecsElapsed() - now) > soundDrift) {
        sink_->reset();
        sink_->stop();
        // Some systems begin only once their buffer is full.
        sink_->setBufferSize(static_cast<qsizetype>(session().waveform().between(0, soundAhead).size_bytes()));
        queue_ = sink_->start();
        sinceStart_.start();
        startedAt_ = queuedUntil_ = now;
    }
    const std::span<const std::int16_t> more = session().waveform().between(queuedUntil_, now + soundAhead);
    const qint64 written =
        queue_ ? queue_->write(reinterpret_cast<const char*>(more.data()), static_cast<qint64>(more.size_bytes())) : 0;
    queuedUntil_ +=
        static_cast<double>(std::max<qint64>(written, 0)) / sizeof(std::int16_t) / Waveform::samplesPerSecond;
}

} // namespace sinew
