#include "app/features/synthesis/drive_tool.h"

#include "app/features/synthesis/pose_preview.h"
#include "app/session/text.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/document/motion_library.h"

namespace sinew {
namespace {

using namespace synthesis;

/// Right and up on the screen; nothing for a key that does not steer.
QPoint directionOf(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W: return {0, 1};
    case Qt::Key_Down:
    case Qt::Key_S: return {0, -1};
    case Qt::Key_Left:
    case Qt::Key_A: return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D: return {1, 0};
    default: return {};
    }
}

} // namespace

DriveTool::Run::Run(std::shared_ptr<const PreparedLibrary> prepared, const Shared<MotionLibrary>& given)
    : library(std::move(prepared)), settings(given), features(library->poses, given->weights),
      driver(features, given->steering), player(library->poses),
      locker(library->poses.hierarchy, library->poses.walker) {
    play(driver.placedFrame());
    poses[0] = poses[1];
}

void DriveTool::Run::play(const PlacedFrame& placedFrame) {
    poses[0] = std::exchange(poses[1], player.play(placedFrame));
    places[0] = std::exchange(places[1], placedFrame.place.position);
    locker.apply(poses[1], library->poses.planted[placedFrame.frame], 1 / frameRate);
}

void DriveTool::Run::step(const Vec3& velocity) {
    if (controls.velocities.empty() || controls.velocities.back() != velocity) {
        controls.velocities.push_back(velocity);
        controls.durations.push_back(0);
    }
    controls.durations.back() = (std::round(controls.durations.back() * frameRate) + 1) / frameRate;
    ++frames;
    play(driver.advance(velocity));
    framesHeld = driver.isHolding() ? framesHeld + 1 : 0;
}

DriveTool::DriveTool(Session& session, Viewport& viewport, LibraryCache& cache)
    : Tool(session, viewport.camera()), viewport_(&viewport), cache_(&cache) {
    viewport.installEventFilter(this);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &DriveTool::tick);
    connect(&session, &Session::documentReplaced, this, [this] { speeds_ = {}; });
    connect(cache_, &LibraryCache::finished, this, [this] {
        if (viewport_->tool() == this && (!keys_.empty() || lead_))
            start();
        emit changed();
    });
}

QString DriveTool::hint() const {
    return tr("Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop");
}

QWidget* DriveTool::makeOptions() {
    const auto number = [this](const QString& description, std::size_t which) {
        auto* field = new NumberField(description, {2, 0.01, MotionLibrary::leastSpeed, 100, tr(" m/s"), true});
        field->setValue(speeds_[which]);
        field->setPlaceholderText(tr("Auto"));
        field->setFixedWidth(76);
        const auto take = [this, field, which] {
            speeds_[which] = field->value();
            viewport_->setFocus();
        };
        connect(field, &NumberField::committed, this, take);
        connect(field, &NumberField::cleared, this, take);
        return field;
    };
    auto* record = new QPushButton(theme::icon("record"), {});
    record->setObjectName("recordDrive");
    record->setToolTip(tr("Starts recording the drive, or ends it and adds it as a clip. (R)"));
    record->setFocusPolicy(Qt::TabFocus);
    const auto label = [this, record] { record->setText(isRecording() ? tr("Finish") : tr("Record")); };
    label();
    connect(this, &Tool::changed, record, label);
    connect(record, &QPushButton::clicked, this, [this] {
        viewport_->setFocus();
        setRecording(!isRecording());
    });
    return row(
        {record, plainLabel(tr("Speed")),
         number(tr("The speed to ask for, in metres a second. Left empty, it is a usual one of the takes."), 0),
         plainLabel(tr("Shift")),
         number(tr("The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes."), 1)});
}

void DriveTool::activate() {
    cache_->request();
    emit changed();
}

bool DriveTool::start() {
    const std::shared_ptr<const PreparedLibrary> library = cache_->current();
    if (!library || session().jobs().busy()) {
        activate();
        return false;
    }
    if (!run_) {
        run_ = std::make_unique<Run>(library, session().committed().motionLibrary);
        session().prepareToPose(); // stops playback
        const double size = library->poses.walker.size;
        showFloor(*viewport_, Box(Vec3(-1.5 * size, 0, -1.5 * size), Vec3(1.5 * size, 2 * size, 1.5 * size)));
    }
    if (!timer_.isActive()) {
        clock_.start();
        timer_.start();
    }
    return true;
}

void DriveTool::setRecording(bool on) {
    if (on && !isRecording() && start()) {
        run_->recording = true;
        run_->controls.from = run_->frames / frameRate;
    } else if (!on && isRecording()) {
        cancel();
    }
    emit changed();
}

double DriveTool::speed(bool fast) const {
    return speeds_[fast ? 1 : 0].value_or(fast ? run_->library->coverage.speedBelow(0.88)
                                               : run_->library->coverage.usualSpeed());
}

Vec3 DriveTool::wantedVelocity() const {
    if (lead_) {
        // In the sky, the pointer still shows a direction.
        const Vec3 ray = camera().rayAt(*lead_).direction;
        const Vec3& place = run_->places[1];
        const Vec3 way = floorAt(camera(), *lead_).value_or(place + 1e6 * Vec3(ray.x(), 0, ray.z())) - place;
        const bool isThere = way.norm() < 0.5 * run_->library->poses.walker.size;
        return isThere ? Vec3::Zero() : Vec3(way.normalized() * speed(fast_));
    }
    QPoint keyed;
    for (const int held : keys_)
        keyed += directionOf(held);
    const Vec3 right = camera().axes().col(0);
    const Vec3 way = keyed.x() * right + keyed.y() * Vec3::UnitY().cross(right);
    return Vec3(way.x(), 0, way.z()).normalized() * speed(fast_);
}

void DriveTool::tick() {
    constexpr double mostFrames = 6; // where drawing cannot keep up, the drive slows down instead of leaping
    run_->unplayed += std::min(static_cast<double>(clock_.restart()) * frameRate / 1000, mostFrames);
    const Vec3 velocity = wantedVelocity();
    while (run_->unplayed >= 1) {
        run_->step(velocity);
        run_->unplayed -= 1;
    }
    const double share = run_->unplayed;
    previewPose(session(), *viewport_, run_->library->poses, blendPoses(run_->poses[0], run_->poses[1], share),
                run_->places[0] + share * (run_->places[1] - run_->places[0]));

    if (run_->recording && run_->frames / frameRate - run_->controls.from > longestResult - 1)
        setRecording(false);
    else if (!run_->recording && keys_.empty() && !lead_ && run_->framesHeld > 2 * InertialPlayer::blendFrames)
        timer_.stop();
}

bool DriveTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return false;
    lead_ = pointer.position;
    fast_ = pointer.shift();
    start();
    return true;
}

void DriveTool::move(const Pointer& pointer) {
    if (lead_)
        lead_ = pointer.position;
}

void DriveTool::release(const Pointer& /*pointer*/) {
    lead_.reset();
}

bool DriveTool::wantsKey(const QKeyEvent& event) const {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    return !directionOf(event.key()).isNull() || event.key() == Qt::Key_R ||
           (event.key() == Qt::Key_Escape && run_ != nullptr);
}

void DriveTool::key(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_R) {
        setRecording(!isRecording());
    } else if (event.key() == Qt::Key_Escape) {
        run_->recording = false;
        cancel();
    } else {
        keys_.insert(event.key());
        fast_ = event.modifiers().testFlag(Qt::ShiftModifier);
        start();
    }
}

bool DriveTool::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        keys_.clear();
        fast_ = false;
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto& keyEvent = *static_cast<QKeyEvent*>(event);
        if (keyEvent.key() == Qt::Key_Shift)
            fast_ = event->type() == QEvent::KeyPress;
        else if (event->type() == QEvent::KeyRelease && !keyEvent.isAutoRepeat())
            keys_.erase(keyEvent.key());
    }
    return false;
}

void DriveTool::keepRecording(const Run& run) {
    ops::RecordDrive recorded = run.controls;
    recorded.name = tr("Drive").toStdString();
    // Queued, since whatever ended the drive may be in the middle of changing the session.
    const auto add = [this, recorded, library = run.library, settings = run.settings] {
        if (cache_->current() == library && session().committed().motionLibrary == settings)
            session().performInBackground(recorded, [this] { endPosePreview(session(), *viewport_); });
        else
            session().log().add(Severity::Warning, tr("The library changed during the drive, so it was not recorded."));
    };
    QMetaObject::invokeMethod(this, add, Qt::QueuedConnection);
}

void DriveTool::cancel() {
    timer_.stop();
    keys_.clear();
    lead_.reset();
    if (const std::unique_ptr<Run> ended = std::move(run_)) {
        if (ended->recording && ended->frames > std::lround(ended->controls.from * frameRate))
            keepRecording(*ended);
        endPosePreview(session(), *viewport_);
        emit changed();
    }
}

void DriveTool::paintTrajectory(QPainter& painter, const Trajectory& future, const QColor& colour) const {
    const FloorPlace& now = run_->driver.placedFrame().place;
    std::vector<Vec3> line{now.position};
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const FloorPlace& step : future) {
        line.push_back(stepped(now, step).position);
        paintFloorArrow(painter, camera(), stepped(now, step), 0.12 * run_->library->poses.walker.size);
    }
    paintFloorLine(painter, camera(), line);
}

void DriveTool::paint(QPainter& painter) const {
    QPointF corner(12, camera().size().height() - 18);
    const auto say = [&](const QString& text, const QColor& colour) {
        paintTag(painter, corner, text, colour);
        corner.ry() -= 22;
    };
    if (!run_) {
        const QString obstacle = cache_->obstacle();
        say(obstacle.isEmpty() ? tr("Press an arrow key or hold the mouse on the floor to drive.") : obstacle,
            theme::text);
        return;
    }
    const synthesis::Driver& driving = run_->driver;
    const QColor matched = theme::axisColour(2);
    paintTrajectory(painter, driving.wanted(), theme::accent);
    paintTrajectory(painter, driving.matched(), matched);

    const PoseDatabase& poses = run_->library->poses;
    const TakeLabel& take = poses.takeOf(driving.placedFrame().frame);
    say((take.mirrored ? tr("Matched: %1, mirrored, at %2 s · cost %3") : tr("Matched: %1 at %2 s · cost %3"))
            .arg(toQString(take.name), QLocale().toString(poses.timeOf(driving.placedFrame().frame), 'f', 2),
                 QLocale().toString(driving.cost(), 'f', 2)),
        matched);
    say(tr("Wanted: %L1 m/s").arg(wantedVelocity().norm(), 0, 'f', 1), theme::accent);
    if (run_->recording)
        say(tr("Recording: %L1 s").arg(run_->frames / frameRate - run_->controls.from, 0, 'f', 1), theme::alert);
}

} // namespace sinew
