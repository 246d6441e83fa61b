#include "app/features/export/playblast.h"

#include "app/session/text.h"
#include "app/viewport/scene_renderer.h"
#include "app/viewport/skeleton_overlay.h"
#include "core/io/authorship.h"
#include "core/io/delivery.h"
#include "core/io/motion_export.h"

#include <QBuffer>
#include <QPainter>

namespace sinew {

Fields PlayblastOptions::fields() {
    constexpr Range pixels{16, 4096};
    return {{"width", Message::tr("Width in pixels"), &width, Unit::None, pixels},
            {"height", Message::tr("Height in pixels"), &height, Unit::None, pixels},
            {"fps", Message::tr("Frame rate; none is the clip's"), &framesPerSecond, Unit::FramesPerSecond, {1, 1000}},
            {"bones", Message::tr("Show the skeleton"), &bones},
            {"grid", Message::tr("Show the floor"), &grid}};
}

Playblast::Playblast(Document document, ClipId clip, const PlayblastOptions& options,
                     const std::optional<Camera>& camera)
    : camera_(camera.value_or(Camera())),
      display_{.bones = options.bones || document.meshes->empty(), .grid = options.grid} {
    const Clip& played = document.clip(clip);
    times_ = frameTimes(played, options.framesPerSecond.value_or(played.framesPerSecond));
    if (played.loops && times_.size() > 1) // the last frame is the first again
        times_.pop_back();
    auto view = OffscreenView::create();
    if (!view)
        throw Error(Message::tr("A playblast needs OpenGL 3.3, which this display does not offer."));
    renderer_ = std::make_unique<SceneRenderer>(std::move(view));
    stage_.reset(std::move(document));
    stage_.setWorkspace(Workspace::Export);
    stage_.setClip(clip);
    camera_.resize(QSizeF(options.width, options.height));
    if (!camera) {
        const Box bounds = boundsOfMotion();
        camera_.setReach(4 * std::max(bounds.isEmpty() ? 0 : bounds.diagonal().norm(), stage_.scene().size()));
        camera_.frame(bounds);
    }
}

Playblast::~Playblast() = default;

Box Playblast::boundsOfMotion() {
    constexpr std::size_t looks = 60;
    Box bounds;
    for (std::size_t look = 0; look <= looks; ++look) {
        stage_.setTime(times_[(times_.size() - 1) * look / looks]);
        bounds.extend(stage_.scene().bounds());
    }
    return bounds;
}

QImage Playblast::draw(std::size_t frame) {
    stage_.setTime(times_.at(frame));
    QImage image = renderer_->render(stage_, camera_, display_, camera_.size().toSize(), true)
                       .convertToFormat(QImage::Format_RGB32)
                       .copy();
    if (display_.bones) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSkeleton(painter, stage_, camera_, display_);
    }
    return image;
}

std::filesystem::path framePath(const std::filesystem::path& pattern, std::size_t frame) {
    return pattern.parent_path() /
           (pattern.stem().string() + QString("_%1.png").arg(frame + 1, 4, 10, QChar('0')).toStdString());
}

void writePng(QImage image, const std::filesystem::path& path, Report& report) {
    image.setText("Software", toQString(writerName));
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw Error(Message::tr("The frame could not be drawn."));
    deliverFile(path, bytesOf(png.data()), report);
}

} // namespace sinew
