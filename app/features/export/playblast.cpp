#include "app/features/export/playblast.h"

#include "app/session/ffmpeg.h"
#include "app/session/text.h"
#include "app/viewport/scene_renderer.h"
#include "app/viewport/skeleton_overlay.h"
#include "core/io/authorship.h"
#include "core/io/delivery.h"
#include "core/io/failure.h"
#include "core/io/file_kinds.h"
#include "core/io/motion_export.h"
#include "core/ops/aids/references.h"
#include "core/ops/scene/cameras.h"
#include "core/system/disk.h"

#include <QBuffer>
#include <QPainter>

namespace sinew {

Fields PlayblastOptions::fields() {
    constexpr Range pixels{16, 4096};
    return {{"width", Message::tr("Width in pixels"), &width, Unit::None, pixels},
            {"height", Message::tr("Height in pixels"), &height, Unit::None, pixels},
            {"fps", Message::tr("Frame rate; none is the clip's"), &framesPerSecond, Unit::FramesPerSecond, {1, 1000}},
            {"bones", Message::tr("Show the skeleton"), &bones},
            {"grid", Message::tr("Show the floor"), &grid},
            {"clay", Message::tr("Clay in place of the materials"), &clay},
            {"camera", Message::tr("The camera to look through"), &camera}};
}

Playblast::Playblast(Document document, ClipId clip, const PlayblastOptions& options,
                     const std::optional<Camera>& camera)
    : camera_(camera.value_or(Camera())),
      display_{.clay = options.clay, .bones = options.bones || document.meshes->empty(), .grid = options.grid} {
    const Clip& played = document.clip(clip);
    framesPerSecond_ = options.framesPerSecond.value_or(played.framesPerSecond);
    times_ = frameTimes(played, framesPerSecond_);
    through_ = resolveOptional(document, options.camera);
    const double aspect = through_ ? ops::lensOf(document.node(through_)).aspect.value_or(0) : 0;
    if (played.loops && times_.size() > 1) // the last frame is the first again
        times_.pop_back();
    auto view = OffscreenView::create();
    if (!view)
        throw Error(Message::tr("A playblast needs OpenGL 3.3, which this display does not offer."));
    renderer_ = std::make_unique<SceneRenderer>(std::move(view));
    stage_.reset(std::move(document));
    stage_.setWorkspace(Workspace::Export);
    stage_.setClip(clip);
    camera_.resize(QSizeF(aspect > 0 ? std::clamp(std::round(aspect * options.height), 16.0, 4096.0) : options.width,
                          options.height));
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
    if (through_)
        camera_.lookThrough(stage_.scene().frame().world(through_), ops::lensOf(stage_.document().node(through_)), 1);
    renderer_->draw(stage_, camera_, display_, camera_.size().toSize(), Quality::Full);
    QImage image = renderer_->view().picture().convertToFormat(QImage::Format_RGB32).copy();
    if (display_.bones) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSkeleton(painter, stage_, camera_, display_);
    }
    return image;
}

std::optional<ReferenceFile> Playblast::sound() const {
    const ReferenceFile* own = stage_.document().aids->reference(ReferenceKind::Sound, stage_.clipId());
    if (own == nullptr || ops::isMissing(*own))
        return std::nullopt;
    return ReferenceFile{own->kind, own->clip, own->file, own->start - times_.front()};
}

PlayblastFiles::PlayblastFiles(std::filesystem::path path, const Playblast& playblast)
    : path_(std::move(path)), framesPerSecond_(playblast.framesPerSecond()), sound_(playblast.sound()) {
    if (const std::string extension = extensionOf(path_); extension == "mp4" || extension == "gif")
        folder_ = std::make_shared<QTemporaryDir>();
    else if (extension != "png" && !extension.empty())
        throw Error(
            Message::tr("A playblast is .mp4, .gif or numbered .png files, so “%1” cannot be written.").arg(path_));
}

void PlayblastFiles::add(QImage frame, Report& report) {
    const QString number = QString("_%1.png").arg(++count_, 4, 10, QChar('0'));
    frame.setText("Software", toQString(writerName));
    QBuffer png;
    constexpr int quickly = 90; // Qt takes it as little compression
    if (!(folder_ ? folder_->isValid() && frame.save(folder_->filePath(number), "PNG", quickly)
                  : frame.save(&png, "PNG")))
        throw Error(Message::tr("The frame could not be drawn."));
    if (!folder_)
        deliverFile(path_.parent_path() / (path_.stem().string() + number.toStdString()), bytesOf(png.data()), report);
}

void PlayblastFiles::finish(Report& report, const Progress& progress) {
    if (!folder_) {
        report.note(Message::tr("Wrote %1 frames, from “%2” on.")
                        .arg(count_, report.filesWritten.at(report.filesWritten.size() - count_)));
        return;
    }
    const bool isGif = extensionOf(path_) == "gif";
    QStringList arguments{"-framerate", QString::number(framesPerSecond_, 'g', 10), "-i", "_%04d.png"};
    if (sound_ && !isGif) {
        // Padded with silence and cut, so that the pictures alone decide the length.
        const QString delay = QString("atrim=start=%1,asetpts=PTS-STARTPTS,adelay=%2:all=1,apad")
                                  .arg(std::max(-sound_->start, 0.0), 0, 'f', 4)
                                  .arg(std::lround(1000 * std::max(sound_->start, 0.0)));
        arguments +=
            ffmpeg::reading(toQString(sound_->file)) +
            QStringList{
                "-map", "0:v", "-map", "1:a", "-map_metadata",
                "-1",   "-af", delay,  "-t",  QString::number(static_cast<double>(count_) / framesPerSecond_, 'f', 4)};
    }
    // Browsers slow down a GIF of more than 50 frames a second, and most players need H.264 in 4:2:0 at an even size.
    if (isGif)
        arguments +=
            {"-vf",
             QString("fps=%1,split[a][b];[a]palettegen[p];[b][p]paletteuse").arg(std::min(framesPerSecond_, 50.0)),
             "-f", "gif"};
    else
        arguments += {"-vf",       "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                      "-c:v",      "libx264",
                      "-crf",      "18",
                      "-preset",   "fast",
                      "-pix_fmt",  "yuv420p",
                      "-movflags", "+faststart",
                      "-metadata", "comment=" + toQString(writerName),
                      "-f",        "mp4"};
    Bytes content;
    explained(Message::tr("“%1” cannot be written.").arg(path_), progress, [&] {
        ffmpeg::run(arguments << "video", progress, folder_->path());
        content = readFile(toPath(folder_->filePath("video")), std::numeric_limits<std::size_t>::max());
    });
    if (isGif && !content.empty()) { // a comment block goes before the byte that ends the file
        const std::string mark =
            "\x21\xfe" + std::string(1, static_cast<char>(writerName.size())) + std::string(writerName) + '\0';
        content.insert(content.end() - 1, mark.begin(), mark.end());
    }
    deliverFile(path_, content, report);
    report.note(Message::tr("Wrote “%1”.").arg(path_));
}

} // namespace sinew
