#include "app/features/reference/video_overlay.h"

#include "app/session/ffmpeg.h"
#include "app/widgets/theme.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace sinew {

QStringList sequenceFrom(const QString& first) {
    static const QRegularExpression numbered(R"(^(.*?)(\d+)(\D*)$)");
    const QFileInfo info(first);
    const QRegularExpressionMatch own = numbered.match(info.completeBaseName());
    if (!own.hasMatch())
        return {first};
    QMap<qulonglong, QString> frames;
    for (const QFileInfo& other : info.dir().entryInfoList(QDir::Files))
        if (const QRegularExpressionMatch parts = numbered.match(other.completeBaseName());
            other.suffix() == info.suffix() && parts.hasMatch() && parts.captured(1) == own.captured(1) &&
            parts.captured(3) == own.captured(3) && parts.captured(2).toULongLong() >= own.captured(2).toULongLong())
            frames[parts.captured(2).toULongLong()] = other.filePath();
    return frames.values();
}

VideoOverlay::VideoOverlay(Session& session, QWidget& viewport)
    : ReferenceReader(session, ReferenceKind::Video, &viewport), viewport_(&viewport) {}

ReferenceReader::Decoding VideoOverlay::decoding(const QString& file) {
    // Single pictures can be shown in any order at once, which no video can.
    return [this, file, rate = session().clip()->framesPerSecond](const Progress& progress) -> Delivery {
        Footage footage;
        if (const QByteArray format = QImageReader::imageFormat(file); !format.isEmpty() && format != "gif") {
            footage.frames = sequenceFrom(file);
        } else {
            footage = {{}, rate, std::make_shared<QTemporaryDir>()};
            if (!footage.folder->isValid())
                throw Error(Message::verbatim(footage.folder->errorString().toStdString()));
            const QString filters = QString("fps=%1,scale='min(960,iw)':-2").arg(rate);
            ffmpeg::run(ffmpeg::reading(file) +
                            QStringList{"-frames:v", "9000", "-an", "-vf", filters, "-q:v", "4", "%05d.jpg"},
                        progress, footage.folder->path());
            footage.frames = sequenceFrom(footage.folder->filePath("00001.jpg"));
        }
        return [this, footage] {
            footage_ = footage;
            viewport_->update();
        };
    };
}

void VideoOverlay::paint(QPainter& painter, const Camera& camera) {
    const ReferenceFile* video = reference();
    const Workspace workspace = session().workspace();
    if (video == nullptr || footage_.frames.isEmpty() ||
        (workspace != Workspace::Animate && workspace != Workspace::Motion))
        return;
    const double frame =
        (session().time() - video->start) * footage_.framesPerSecond.value_or(session().clip()->framesPerSecond);
    const QString& file =
        footage_.frames[std::lround(std::clamp(frame, 0.0, static_cast<double>(footage_.frames.size() - 1)))];
    if (std::exchange(shownFile_, file) != file)
        shown_.load(file);
    const QRectF view({}, camera.size());
    QRectF place({}, QSizeF(shown_.size()).scaled((fillsView ? 1 : 0.38) * view.size(), Qt::KeepAspectRatio));
    if (fillsView)
        place.moveCenter(view.center());
    else
        place.moveBottomRight(view.bottomRight() - QPointF(10, 10));
    painter.setOpacity(fillsView ? video->opacity : 1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, shown_);
}

} // namespace sinew
