#include "app/viewport/viewport.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace sinew {
namespace {

constexpr int paneGap = 2;
/// Of a pane, so that a little of what lies outside a camera's frame shows.
constexpr double frameFilling = 0.92;

} // namespace

QRect Viewport::paneRect(int pane) const {
    const int columns = std::min(paneCount(), 2);
    const int rows = paneCount() / columns;
    const QSize size((width() - paneGap * (columns - 1)) / columns, (height() - paneGap * (rows - 1)) / rows);
    return {QPoint(pane % columns * (size.width() + paneGap), pane / columns * (size.height() + paneGap)), size};
}

void Viewport::setPaneCount(int count) {
    const int old = paneCount();
    if (count < old && active_ >= count) {
        panes_.front() = panes_[active_];
        active_ = 0;
    }
    panes_.resize(count);
    constexpr std::array sides{Axis::Z, Axis::X, Axis::Z, Axis::Y};
    for (int pane = 0; pane < count; ++pane) {
        Camera& camera = cameraOf(pane);
        camera.resize(paneRect(pane).size());
        if (pane >= old) {
            camera.setReach(4 * session_->scene().size());
            camera.lookFrom(unitVector(sides.at(pane)));
            camera.frame(session_->scene().bounds());
        }
    }
    followCameras();
    invalidate();
}

void Viewport::activatePaneAt(QPointF position) {
    // A drag that began with a key holds no button, and stays in its pane.
    if (paneCount() == 1 || &session_->document() != &session_->committed())
        return;
    for (int pane = 0; pane < paneCount(); ++pane) {
        if (pane == active_ || !paneRect(pane).contains(position.toPoint()))
            continue;
        if (tool_)
            tool_->leave();
        panes_[active_].camera = std::exchange(camera_, panes_[pane].camera);
        active_ = pane;
        framedAll_ = false;
    }
}

void Viewport::shiftViews(const Vec3& by) {
    for (int pane = 0; pane < paneCount(); ++pane)
        if (!panes_[pane].through)
            cameraOf(pane).centreOn(cameraOf(pane).target() + by);
    framedAll_ = false;
    invalidate();
}

void Viewport::lookThrough(NodeId camera) {
    Pane& pane = panes_[active_];
    if (!pane.through)
        pane.before = camera_;
    else if (!camera)
        camera_ = pane.before;
    camera_.resize(paneRect(active_).size());
    pane.through = camera;
    framedAll_ = false;
    followCameras();
    invalidate();
    emit hintChanged();
}

void Viewport::followCameras() {
    for (int pane = 0; pane < paneCount(); ++pane) {
        NodeId& through = panes_[pane].through;
        if (const Node* node = through ? session_->document().findNode(through) : nullptr; node && node->camera) {
            cameraOf(pane).lookThrough(session_->scene().frame().world(through), *node->camera, frameFilling);
        } else if (std::exchange(through, {})) {
            cameraOf(pane) = panes_[pane].before;
            cameraOf(pane).resize(paneRect(pane).size());
        }
    }
}

void Viewport::paintFrame(QPainter& painter, const Camera& camera, NodeId through) const {
    const Node* node = through ? session_->document().findNode(through) : nullptr;
    if (node == nullptr || !node->camera)
        return;
    const QRectF frame = camera.frameOf(*node->camera, frameFilling);
    QPainterPath outside;
    outside.addRect(QRectF({}, camera.size()));
    outside.addRect(frame);
    painter.fillPath(outside, theme::faded(Qt::black, 0.55));
    painter.setPen(theme::faded(theme::text, 0.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    painter.drawLine(frame.center() - QPointF(5, 0), frame.center() + QPointF(5, 0));
    painter.drawLine(frame.center() - QPointF(0, 5), frame.center() + QPointF(0, 5));
}

} // namespace sinew
