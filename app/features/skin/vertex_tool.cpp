#include "app/features/skin/vertex_tool.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/ops/skin/select_vertices.h"

namespace sinew {

QString VertexTool::hint() const {
    return tr(
        "Drag: select vertices · Click: a whole piece, or nothing · Shift: add · Ctrl: remove · + and −: grow and shrink");
}

QWidget* VertexTool::makeOptions() {
    QComboBox* box = enumBox(tr("What a drag draws"), {tr("Box"), tr("Lasso")}, gesture_);
    box->setObjectName("gesture");
    return box;
}

QPolygonF VertexTool::outline() const {
    return gesture_ == Gesture::Lasso ? path_ : QPolygonF(QRectF(path_.front(), path_.back()));
}

bool VertexTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton)
        path_ = {pointer.position};
    return !path_.isEmpty();
}

void VertexTool::move(const Pointer& pointer) {
    if (!path_.isEmpty())
        path_ << pointer.position;
}

void VertexTool::release(const Pointer& pointer) {
    if (path_.isEmpty() || pointer.button != Qt::LeftButton)
        return;
    ops::SelectVertices select{.clip = session().moment().clip, .time = session().time()};
    if (pointer.shift() || pointer.control())
        select.combine = pointer.shift() ? ops::Combine::Add : ops::Combine::Remove;
    const Ray ray = camera().rayAt(pointer.position);
    if (const QRectF extent = outline().boundingRect(); std::min(extent.width(), extent.height()) > 3) {
        select.choice = ops::VertexChoice::Outline;
        select.eye = camera().orthographic() ? std::nullopt : std::optional(camera().eye());
        for (const QPointF corner : outline())
            select.points.push_back(camera().pointAt(corner, camera().target()));
    } else if (const auto hit = session().scene().caster()->firstHit(ray)) {
        select.choice = ops::VertexChoice::Piece;
        select.points = {ray.at(hit->distance)};
    }
    cancel();
    session().perform(select);
}

void VertexTool::paint(QPainter& painter) const {
    if (path_.isEmpty())
        return;
    painter.setPen(QPen(theme::accent, 1));
    painter.setBrush(theme::faded(theme::accent, 0.1));
    painter.drawPolygon(outline());
}

} // namespace sinew
