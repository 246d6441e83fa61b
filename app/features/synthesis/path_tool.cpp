#include "app/features/synthesis/path_tool.h"

#include "app/features/synthesis/pose_preview.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/document/motion_library.h"
#include "core/motion/route.h"
#include "core/ops/synthesis/library.h"

namespace sinew {
namespace {

constexpr double pickPixels = 9;
/// Between the points that a freehand stroke leaves.
constexpr double strokePixels = 45;

/// Empty while the path has no length.
std::vector<Vec3> outlineIn(const Session& session) {
    std::vector<Vec3> outline;
    failureOf([&] { outline = synthesis::outlineOf(session.document().motionLibrary->path); });
    return outline;
}

} // namespace

void paintWalkPath(QPainter& painter, const Session& session, const Camera& camera) {
    if (session.workspace() != Workspace::Motion || session.document().motionLibrary->path.points.size() < 2)
        return;
    const std::vector<Vec3> outline = outlineIn(session);
    if (outline.empty())
        return;
    painter.setPen(QPen(theme::faded(theme::accent, 0.8), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    paintFloorLine(painter, camera, outline);
    paintFloorArrow(painter, camera,
                    {outline.back(), synthesis::headingOf(outline.back() - outline[outline.size() - 2])},
                    18 * camera.metresPerPixel(outline.back()));
}

const std::vector<Vec3>& PathTool::points() const {
    return session().document().motionLibrary->path.points;
}

QString PathTool::hint() const {
    return tr("Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: "
              "remove");
}

void PathTool::activate() {
    const Box body = session().scene().bounds();
    const double room = body.isEmpty() ? 3 : 1.5 * body.sizes().maxCoeff();
    Box box = body;
    for (const Vec3& point : points())
        box.extend(point);
    if (points().size() < 2) {
        const Vec3 middle = box.isEmpty() ? Vec3::Zero() : Vec3(box.center());
        box.extend(middle - Vec3(room, 0, room)).extend(middle + Vec3(room, 0, room));
    }
    showFloor(*viewport_, box);
}

std::optional<std::size_t> PathTool::pointAt(QPointF position) const {
    std::optional<std::size_t> nearest;
    double least = pickPixels;
    for (std::size_t index = 0; index < points().size(); ++index) {
        if (const auto shown = camera().project(points()[index]); shown && distanceBetween(*shown, position) <= least) {
            least = distanceBetween(*shown, position);
            nearest = index;
        }
    }
    return nearest;
}

std::optional<std::size_t> PathTool::gapAt(QPointF position) const {
    const std::vector<Vec3> outline = outlineIn(session());
    std::size_t next = 1;
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const auto from = camera().project(outline[index - 1]);
        const auto to = camera().project(outline[index]);
        if (from && to && distanceBetween(QLineF(*from, *to), position) <= pickPixels / 2)
            return next;
        const Segment piece{outline[index - 1], outline[index]};
        while (next + 1 < points().size() && piece.distanceTo(points()[next]) <= (piece.end - piece.start).norm() / 4 &&
               (points()[next] - piece.end).norm() <= (piece.end - piece.start).norm())
            ++next;
    }
    return std::nullopt;
}

void PathTool::remove(std::size_t index) {
    std::vector<Vec3> kept = points();
    kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
    hovered_.reset();
    session().perform(ops::SetWalkPath{kept});
}

bool PathTool::press(const Pointer& pointer) {
    const auto point = pointAt(pointer.position);
    if (pointer.button != Qt::LeftButton) {
        if (drag_)
            cancel();
        else if (point)
            remove(*point);
        return true;
    }
    const auto place = floorAt(camera(), pointer.position);
    if (!place)
        return true;
    Drag drag{points(), point.value_or(0), false, pointer.position};
    if (!point) {
        const auto gap = gapAt(pointer.position);
        drag.held = gap.value_or(points().size());
        drag.draws = !gap;
        drag.points.insert(drag.points.begin() + static_cast<std::ptrdiff_t>(drag.held), *place);
    }
    session().preview(ops::SetWalkPath{drag.points});
    hovered_ = drag.held;
    drag_ = std::move(drag);
    return true;
}

void PathTool::move(const Pointer& pointer) {
    if (!drag_) {
        hovered_ = pointAt(pointer.position);
        return;
    }
    const auto place = floorAt(camera(), pointer.position);
    if (!place)
        return;
    if (!drag_->draws) {
        drag_->points[drag_->held] = *place;
    } else if (distanceBetween(drag_->lastLeft, pointer.position) >= strokePixels) {
        drag_->points.push_back(*place);
        drag_->lastLeft = pointer.position;
    }
    std::vector<Vec3> shown = drag_->points;
    if (drag_->draws && distanceBetween(drag_->lastLeft, pointer.position) > pickPixels)
        shown.push_back(*place);
    session().preview(ops::SetWalkPath{shown});
}

void PathTool::release(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton && std::exchange(drag_, std::nullopt))
        session().perform(ops::SetWalkPath{points()});
}

bool PathTool::wantsKey(const QKeyEvent& event) const {
    // Delete would otherwise remove the selected joints, which nobody means while drawing a path.
    return drag_ ? event.key() == Qt::Key_Escape : event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

void PathTool::key(const QKeyEvent& /*event*/) {
    if (drag_)
        cancel();
    else if (!points().empty())
        remove(std::min(hovered_.value_or(points().size()), points().size() - 1));
}

void PathTool::cancel() {
    if (std::exchange(drag_, std::nullopt))
        session().endPreview();
}

void PathTool::paint(QPainter& painter) const {
    for (std::size_t index = 0; index < points().size(); ++index) {
        const auto position = camera().project(points()[index]);
        if (!position)
            continue;
        paintJoint(painter, *position, hovered_ == index ? theme::text : theme::accent, hovered_ == index ? 6 : 4);
        if (index == 0)
            paintTag(painter, *position + QPointF(10, 12), tr("Start"), theme::text);
    }
}

} // namespace sinew
