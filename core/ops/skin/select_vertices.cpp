#include "core/ops/skin/select_vertices.h"

#include "core/edit/skin_edit.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/pieces.h"

#include <algorithm>

namespace sinew::ops {
namespace {

using Test = std::function<bool(PointIndex)>;

bool encloses(std::span<const Eigen::Vector2d> outline, const Eigen::Vector2d& point) {
    bool inside = false;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Eigen::Vector2d a = outline[corner] - point;
        const Eigen::Vector2d b = outline[(corner + 1) % outline.size()] - point;
        if ((a.y() > 0) != (b.y() > 0) && a.x() - a.y() * (b.x() - a.x()) / (b.y() - a.y()) > 0)
            inside = !inside;
    }
    return inside;
}

Test insideOutline(const SelectVertices& select, std::vector<Vec3f> posed) {
    Vec3 normal = Vec3::Zero();
    for (std::size_t corner = 2; corner < select.points.size(); ++corner)
        if (const Vec3 span =
                (select.points[corner - 1] - select.points[0]).cross(select.points[corner] - select.points[0]);
            span.norm() > normal.norm())
            normal = span;
    if (normal.isZero(0))
        throw Error(Message::tr("An outline needs three points that are not in a line."));
    normal.normalize();
    const auto flat = [u = Vec3(normal.unitOrthogonal()), normal](const Vec3& point) {
        return Eigen::Vector2d(u.dot(point), normal.cross(u).dot(point));
    };
    std::vector<Eigen::Vector2d> outline(select.points.size());
    std::ranges::transform(select.points, outline.begin(), flat);
    return [=, points = std::move(posed)](PointIndex point) {
        const Vec3 place = points[point].cast<double>();
        const auto seen =
            select.eye ? Ray{*select.eye, (place - *select.eye).normalized()}.onPlane(select.points[0], normal) : place;
        return seen && encloses(outline, flat(*seen));
    };
}

Test onPiece(const SelectVertices& select, const Welding& surface, std::span<const Vec3f> posed) {
    const auto nearest = select.points.empty()
                             ? std::nullopt
                             : NearestPointFinder({posed, surface.triangles}).find(select.points.front());
    if (!nearest)
        throw Error(Message::tr("A piece is chosen by a point on it."));
    return [pieceOf = Pieces({surface.points, surface.triangles}).pieceOf,
            seed = nearest->triangle[0]](PointIndex point) { return pieceOf[point] == pieceOf[seed]; };
}

Test testOf(const SelectVertices& select, const Document& document, const SkinEdit& edit,
            const std::vector<bool>& old) {
    const auto posed = [&] {
        return edit.pointsAt(Evaluator().evaluate(
            document, {resolveOptional(document, select.clip), select.time, true, Stage::Physics}));
    };
    const auto wasChosen = [&old](PointIndex point) { return old[point]; };
    const IndexLists* neighbours = &edit.surface().neighbours;
    switch (select.choice) {
    case VertexChoice::Outline: return insideOutline(select, posed());
    case VertexChoice::Piece: return onPiece(select, edit.surface().welding, posed());
    case VertexChoice::Weighted:
        return [field = edit.field(), joint = edit.rest().hierarchy->indexOf(resolve(document, select.joint))](
                   PointIndex point) { return weightIn(field.row(point), static_cast<JointSlot>(joint)) > 0; };
    case VertexChoice::Grow:
        return
            [=](PointIndex point) { return wasChosen(point) || std::ranges::any_of((*neighbours)[point], wasChosen); };
    case VertexChoice::Shrink:
        return
            [=](PointIndex point) { return wasChosen(point) && std::ranges::all_of((*neighbours)[point], wasChosen); };
    case VertexChoice::Invert: return std::not_fn(wasChosen);
    case VertexChoice::Nothing: break;
    }
    return [](PointIndex) { return false; };
}

} // namespace

OperationInfo SelectVertices::info() {
    return {
        "select-vertices", Message::tr("Select Vertices"),
        Message::tr(
            "Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.")};
}

Fields SelectVertices::fields() {
    return {{"which", Message::tr("Which"),
             Choice(choice, {{"none", Message::tr("None")},
                             {"outline", Message::tr("Inside an outline")},
                             {"piece", Message::tr("A piece")},
                             {"weighted", Message::tr("Those that a joint moves")},
                             {"grow", Message::tr("Grow")},
                             {"shrink", Message::tr("Shrink")},
                             {"invert", Message::tr("Invert")}})},
            {"combine", Message::tr("With those already selected"),
             Choice(combine, {{"replace", Message::tr("Replace")},
                              {"add", Message::tr("Add to the selection")},
                              {"remove", Message::tr("Take from the selection")}})},
            {"points", Message::tr("The outline's corners, or a point on the piece"), &points, Unit::Metres},
            {"eye", Message::tr("Where the outline is seen from; none is straight on"), &eye, Unit::Metres},
            {"joint", Message::tr("Joint"), &joint},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            characterField(character)};
}

void SelectVertices::apply(Document& document, const OperationContext& /*context*/) const {
    const SkinEdit edit(document, resolve(document, character));
    std::vector<bool> old = edit.selection();
    old.resize(edit.surface().welding.points.size());
    const Test test = testOf(*this, document, edit, old);
    std::vector<bool> chosen(old.size());
    for (PointIndex point = 0; point < chosen.size(); ++point)
        chosen[point] = test(point) ? combine != Combine::Remove : combine != Combine::Replace && old[point];
    document = edit.withSelection(chosen);
}

} // namespace sinew::ops
