#include "app/tools/select_tool.h"

#include "app/actions/action_ids.h"
#include "app/session/text.h"
#include "app/tools/snapping.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"

namespace sinew {
namespace {

constexpr double clickSlack = 4; // pixels

} // namespace

QString SelectTool::hint() const {
    return tr("Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale")
        .arg(session().keyFor(ids::grabMove), session().keyFor(ids::grabRotate), session().keyFor(ids::grabScale));
}

bool SelectTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton)
        box_ = QLineF(pointer.position, pointer.position);
    return box_.has_value();
}

void SelectTool::move(const Pointer& pointer) {
    cursor_ = pointer.position;
    if (box_)
        box_->setP2(pointer.position);
    hovered_ = box_ ? NodeId() : handleAt(session(), camera(), pointer.position, {});
}

void SelectTool::release(const Pointer& pointer) {
    const auto box = pointer.button == Qt::LeftButton ? std::exchange(box_, std::nullopt) : std::nullopt;
    if (!box)
        return;
    if (box->length() > clickSlack) {
        selectBox(QRectF(box->p1(), box->p2()).normalized(), pointer);
        return;
    }
    const bool toggles = pointer.shift() || pointer.control();
    const Node* active = session().activeNode();
    NodeId node = handleAt(session(), camera(), box->p1(), active && !toggles ? active->id : NodeId());
    if (!node)
        node = controlFor(session(), nodeOnSurface(session().scene(), camera(), box->p1()));
    if (toggles)
        session().toggleSelected(node);
    else
        session().select({node});
}

void SelectTool::selectBox(const QRectF& box, const Pointer& pointer) {
    const PosedScene& scene = session().scene();
    std::vector<NodeId> inside = ProjectedSkeleton(scene, camera()).markersIn(box);
    std::ranges::copy(ProjectedControls(session(), camera()).within(box), std::back_inserter(inside));
    if (!session().handlesShown())
        inside.clear();
    if (inside.empty())
        for (const PosedScene::PosedMesh& mesh : scene.meshes())
            if (const auto centre = camera().project(scene.bounds({&mesh.node, 1}).center());
                centre && box.contains(*centre) && !session().document().node(mesh.node).locked)
                inside.push_back(mesh.node);
    std::vector<NodeId> nodes = pointer.shift() || pointer.control() ? session().selection() : std::vector<NodeId>();
    if (pointer.control())
        std::erase_if(nodes, [&](NodeId node) { return std::ranges::find(inside, node) != inside.end(); });
    else
        nodes.insert(nodes.end(), inside.begin(), inside.end());
    session().select(std::move(nodes));
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const NodeId mesh = pointer.button == Qt::LeftButton && !handleAt(session(), camera(), pointer.position, {})
                            ? nodeOnSurface(session().scene(), camera(), pointer.position, true)
                            : NodeId();
    if (mesh)
        session().select({mesh});
    else
        press(pointer);
}

void SelectTool::cancel() {
    box_.reset();
    hovered_ = {};
}

void SelectTool::paint(QPainter& painter) const {
    if (box_ && box_->length() > clickSlack) {
        painter.setPen(QPen(theme::accent, 1));
        painter.setBrush(theme::faded(theme::accent, 0.1));
        painter.drawRect(QRectF(box_->p1(), box_->p2()).normalized());
    }
    if (const Node* node = session().document().findNode(hovered_))
        paintTag(painter, cursor_ + QPointF(14, 18), toQString(node->name), theme::text);
}

} // namespace sinew
