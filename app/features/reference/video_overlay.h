#pragma once

#include "app/features/reference/reference_reader.h"
#include "app/viewport/camera.h"

#include <QImage>

class QTemporaryDir;

namespace sinew {

/// The frame of the clip's video or image sequence that goes with the playhead, in a corner of the view.
class VideoOverlay : public ReferenceReader {
    Q_OBJECT

public:
    VideoOverlay(Session& session, QWidget& viewport);

    void paint(QPainter& painter, const Camera& camera);

    bool fillsView = false;

private:
    struct Footage {
        QStringList frames;
        std::optional<double> framesPerSecond; ///< None is the clip's.
        std::shared_ptr<QTemporaryDir> folder; ///< Of a video's frames.
    };

    Decoding decoding(const QString& file) override;
    void forget() override { footage_ = {}; }

    QWidget* viewport_;
    Footage footage_;
    QString shownFile_;
    QImage shown_;
};

/// The pictures that differ from this one only in the last number of their names, from it on, by that number.
QStringList sequenceFrom(const QString& first);

} // namespace sinew
