#include "app/viewport/viewport.h"

#include "app/actions/action_ids.h"
#include "app/viewport/axis_gizmo.h"
#include "app/viewport/scene_renderer.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include <QLoggingCategory>

namespace sinew {

namespace {

/// QT_LOGGING_RULES=sinew.frames=true tells of each frame, which is how the time from launch is measured.
Q_LOGGING_CATEGORY(frames, "sinew.frames", QtWarningMsg)

} // namespace

Viewport::Viewport(Session& session, QWidget* parent) : QWidget(parent), session_(&session) {
    if (auto view = OffscreenView::create())
        renderer_ = std::make_unique<SceneRenderer>(std::move(view));
    else
        setAccessibleDescription(tr(
            "Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.\nUpdate the graphics driver. Opening, saving and exporting still work."));
    movesInFullQuality_ = renderer_ && !renderer_->isSoftware();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setTabletTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 160);
    setAccessibleName(tr("3D view"));

    // What is costly waits until the view comes to rest.
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(250);
    connect(&restTimer_, &QTimer::timeout, this, [this] {
        atRest_ = true;
        for (Pane& pane : panes_)
            pane.picture = {};
        update();
    });
    connect(session_, &Session::changed, this, &Viewport::followCameras);
    connect(session_, &Session::changed, this, &Viewport::invalidate);
    connect(session_, &Session::selectionChanged, this, &Viewport::hintChanged);
    connect(session_, &Session::stepChanged, this, [this] {
        if (tool_)
            tool_->cancel();
        // After a first import or a change of height, the old view would show nothing.
        const double size =
            session_->committed().meshes->empty()
                ? 0
                : worldBounds(session_->committed(), Evaluator().evaluate(session_->committed())).diagonal().norm();
        if (const double old = std::exchange(sceneSize_, size); size > 0 && (size > 4 * old || old > 4 * size))
            frameAll();
        const double reach = 4 * session_->scene().size();
        for (int pane = 0; pane < paneCount(); ++pane)
            cameraOf(pane).setReach(reach);
    });
    connect(session_, &Session::documentReplaced, this, [this] {
        const int count = paneCount();
        panes_.assign(1, {});
        active_ = 0;
        camera_ = {};
        setPaneCount(count);
        frameAll();
    });
}

Viewport::~Viewport() = default;

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {inPane(event.position()), event.modifiers(), event.button(), pressure_};
}

void Viewport::tabletEvent(QTabletEvent* event) {
    const bool isPress = event->type() == QEvent::TabletPress;
    const bool isRelease = event->type() == QEvent::TabletRelease;
    QMouseEvent asMouse(QEvent::MouseMove, event->position(), event->globalPosition(), event->button(),
                        event->buttons(), event->modifiers());
    pressure_ = std::clamp(event->pressure(), 0.0, 1.0);
    if (isPress) {
        setFocus();
        mousePressEvent(&asMouse);
    } else if (isRelease) {
        mouseReleaseEvent(&asMouse);
    } else {
        mouseMoveEvent(&asMouse);
    }
    pressure_ = 1;
    event->accept();
}

void Viewport::invalidate() {
    for (Pane& pane : panes_)
        pane.picture = {};
    atRest_ = false;
    restTimer_.stop();
    update();
}

void Viewport::moveCamera(const std::function<void(Camera&)>& change) {
    change(camera_);
    framedAll_ = false;
    panes_[active_].picture = {};
    atRest_ = false;
    restTimer_.stop();
    update();
    if (std::exchange(panes_[active_].through, {}))
        emit hintChanged();
}

void Viewport::frameAll() {
    camera_.setReach(4 * session_->scene().size());
    moveCamera([this](Camera& camera) { camera.frame(session_->scene().bounds()); });
    framedAll_ = true;
}

void Viewport::frameSelection() {
    Box box = session_->scene().bounds(session_->selection());
    box.extend(session_->scene().boundsOfSkin(session_->selection()));
    if (const Vec3 margin = Vec3::Constant(0.02 * session_->scene().size()); !box.isEmpty() && session_->activeJoint())
        box = Box(box.min() - margin, box.max() + margin);
    moveCamera([&](Camera& camera) { camera.frame(box); });
}

void Viewport::setColours(VertexColours colours) {
    colours_ = std::move(colours);
    invalidate();
}

void Viewport::setMovesInFullQuality(bool on) {
    movesInFullQuality_ = on;
    invalidate();
}

void Viewport::setDisplay(const DisplayOptions& display) {
    display_ = display;
    session_->setHandlesShown(display.bones);
    invalidate();
}

void Viewport::setNavigation(Navigation navigation) {
    navigation_ = navigation;
    emit hintChanged();
}

void Viewport::setTool(Tool* tool) {
    if (Tool* old = std::exchange(tool_, tool)) {
        disconnect(old, nullptr, this, nullptr);
        old->cancel();
    }
    if (tool_)
        connect(tool_, &Tool::changed, this, &Viewport::toolActed);
    toolActed();
}

void Viewport::toolActed() {
    update();
    emit hintChanged();
}

QString Viewport::hint() const {
    const QString navigating = navigation_ == Navigation::Blender ? tr("Middle drag: orbit · Shift+middle: pan")
                                                                  : tr("Alt+drag: orbit · Alt+middle: pan");
    return tool_ ? tool_->hint() + " · " + navigating : navigating;
}

void Viewport::paintPane(QPainter& painter, int pane) {
    const Camera& camera = cameraOf(pane);
    const QRect area({}, paneRect(pane).size());
    QImage& picture = panes_[pane].picture;
    if (renderer_ && picture.isNull()) {
        renderer_->draw(*session_, camera, display_, area.size() * devicePixelRatioF(),
                        atRest_ || movesInFullQuality_ ? Quality::Full : Quality::Quick, colours_);
        picture = renderer_->view().picture();
        if (!atRest_ && (!movesInFullQuality_ || display_.clipping))
            restTimer_.start();
    }
    painter.translate(paneRect(pane).topLeft());
    painter.setClipRect(area);
    if (renderer_)
        painter.drawImage(area, picture);
    else
        painter.fillRect(area, theme::viewport);
    paintOverPicture(painter, pane);
}

/// Shows the frame before this one, which the graphics card has copied meanwhile, so that nothing waits for it.
void Viewport::paintPlaying(QPainter& painter) {
    const QSize pixels = size() * devicePixelRatioF();
    const bool isFirst = lateOverlays_.size() != pixels;
    if (isFirst) {
        paintPane(painter, 0);
        lateOverlays_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        lateOverlays_.setDevicePixelRatio(devicePixelRatioF());
    } else {
        painter.drawImage(rect(), renderer_->view().fetched());
        painter.drawImage(rect(), lateOverlays_);
    }
    renderer_->draw(*session_, camera_, display_, pixels, Quality::Full, colours_);
    renderer_->view().fetch();
    lateOverlays_.fill(Qt::transparent);
    QPainter late(&lateOverlays_);
    late.setFont(font());
    paintOverPicture(late, 0);
    restTimer_.start();
}

void Viewport::paintOverPicture(QPainter& painter, int pane) {
    const Camera& camera = cameraOf(pane);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintAll = [&](std::span<const Overlay> overlays) {
        for (const Overlay& overlay : overlays) {
            painter.save();
            overlay(painter, camera);
            painter.restore();
        }
    };
    if (display_.clipping)
        clipping_.paint(painter, *session_, camera, atRest_);
    paintFrame(painter, camera, panes_[pane].through);
    paintAll(overlays_);
    if (session_->handlesShown())
        paintSkeleton(painter, *session_, camera, display_);
    paintAll(labels_);
    if (tool_ && pane == active_)
        tool_->paint(painter);
    axisGizmo::paint(painter, camera, pane == active_ && underMouse() && axisGizmo::contains(camera, pointer_));
    paintCaptions(painter, camera, panes_[pane].through);
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (renderer_ && movesInFullQuality_ && !atRest_ && session_->playing() && paneCount() == 1) {
        paintPlaying(painter);
        return;
    }
    lateOverlays_ = {};
    if (paneCount() > 1)
        painter.fillRect(rect(), theme::window);
    for (int pane = 0; pane < paneCount(); ++pane) {
        painter.save();
        paintPane(painter, pane);
        painter.restore();
    }
    qCDebug(frames) << (renderer_ != nullptr && !session_->scene().meshes().empty() ? "drew a mesh" : "drew no mesh");
}

void Viewport::paintCaptions(QPainter& painter, const Camera& camera, NodeId through) const {
    QString view = camera.orthographic() ? tr("Orthographic") : tr("Perspective");
    if (const auto axis = camera.viewAxis()) {
        const QStringList sides{tr("Left side"), tr("Right side"), tr("Top"), tr("Bottom"), tr("Front"), tr("Back")};
        view = sides[2 * static_cast<int>(*axis) + (camera.axes().col(2).sum() < 0 ? 1 : 0)];
    }
    const Node* lens = session_->document().findNode(through);
    painter.setPen(paneCount() > 1 && &camera == &camera_ ? theme::text : theme::dimText);
    // A pane is too narrow to share its top with a banner.
    painter.drawText(paneRect(0).adjusted(12, 10, 0, -10), paneCount() > 1 ? Qt::AlignBottom : Qt::AlignTop,
                     lens ? toQString(lens->name) : tr("%1 · grid %L2 m").arg(view).arg(camera.gridStep()));
    painter.setPen(theme::text);
    const QRect middle = paneRect(0).adjusted(60, 0, -60, -paneRect(0).height() / 3);
    if (!renderer_)
        painter.drawText(middle, Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
    else if (session_->document().nodes->empty())
        painter.drawText(middle, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drop a model here, or press %1 to open one.").arg(session_->keyFor(ids::fileOpen)));
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    setPaneCount(paneCount());
    if (framedAll_ && !session_->history().canUndo())
        frameAll();
}

std::optional<Viewport::CameraMove> Viewport::cameraMoveFor(const QMouseEvent& event) const {
    const Pointer pointer = pointerOf(event);
    const bool alt = pointer.modifiers.testFlag(Qt::AltModifier);
    if (alt && pointer.button == Qt::RightButton)
        return CameraMove::Zoom;
    if (pointer.button == Qt::MiddleButton && navigation_ == Navigation::Maya)
        return CameraMove::Pan;
    if (pointer.button == Qt::MiddleButton || (alt && pointer.button == Qt::LeftButton)) {
        if (pointer.shift())
            return CameraMove::Pan;
        return pointer.control() ? CameraMove::Zoom : CameraMove::Orbit;
    }
    if (pointer.button == Qt::LeftButton && axisGizmo::contains(camera_, pointer.position))
        return CameraMove::AxisGizmo;
    return std::nullopt;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() == event->button())
        activatePaneAt(event->position());
    pointer_ = inPane(event->position());
    if (const auto kind = cameraMoveFor(*event))
        cameraDrag_ = CameraDrag{*kind, pointer_};
    else if ((tool_ == nullptr || !tool_->press(pointerOf(*event))) && event->button() == Qt::RightButton)
        emit contextMenuWanted(event->globalPosition().toPoint());
    toolActed();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cameraMoveFor(*event) || tool_ == nullptr) {
        mousePressEvent(event);
        return;
    }
    tool_->doubleClick(pointerOf(*event));
    toolActed();
}

void Viewport::dragCamera(CameraDrag& drag, QPointF position) {
    drag.moved = drag.moved || (position - drag.start).manhattanLength() > 3;
    if (!drag.moved)
        return;
    const QPointF step = position - pointer_;
    moveCamera([&](Camera& camera) {
        if (drag.kind == CameraMove::Pan)
            camera.pan(step);
        else if (drag.kind == CameraMove::Zoom)
            camera.zoom(std::exp(0.006 * (step.y() - step.x())), paneRect(0).center());
        else
            camera.orbit(step);
    });
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        activatePaneAt(event->position());
    if (cameraDrag_)
        dragCamera(*cameraDrag_, inPane(event->position()));
    else if (tool_)
        tool_->move(pointerOf(*event));
    pointer_ = inPane(event->position());
    toolActed();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(cameraDrag_, std::nullopt);
    if (drag && drag->kind == CameraMove::AxisGizmo && !drag->moved) {
        if (const auto from = axisGizmo::knobAt(camera_, inPane(event->position())))
            moveCamera([&](Camera& camera) { camera.lookFrom(*from); });
    } else if (tool_) {
        tool_->release(pointerOf(*event));
    }
    toolActed();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    moveCamera(
        [&](Camera& camera) { camera.zoom(std::exp(-0.0012 * event->angleDelta().y()), inPane(event->position())); });
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && tool_ && tool_->wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (!tool_ || !tool_->wantsKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    tool_->key(*event);
    toolActed();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (tool_)
        tool_->leave();
    update();
}

} // namespace sinew
