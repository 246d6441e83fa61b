#include "app/features/animate/reach_tool.h"

#include "app/features/animate/action_ids.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace sinew {

ReachTool::ReachTool(Session& session, const Camera& camera, std::shared_ptr<MotionTrails> trails)
    : SelectTool(session, camera), trails_(std::move(trails)) {}

QString ReachTool::hint() const {
    if (drag_)
        return tr("Shift: only up and down, or only level · Esc: cancel");
    return tr("Drag a joint, a control or a trail's key · Shift+click: add, to drag several · %1: pin")
        .arg(session().keyFor(ids::ikPosePin));
}

QWidget* ReachTool::makeOptions() {
    auto* joints = new NumberField(tr("How many joints bend. Left empty, those up to where the skeleton branches."),
                                   {0, 0.03, 1, 1000, {}, true});
    joints->setObjectName("joints");
    joints->setFixedWidth(48);
    joints->setPlaceholderText(tr("Auto"));
    joints->setValue(settings_.joints > 0 ? std::optional<double>(settings_.joints) : std::nullopt);
    const auto take = [this, joints] { settings_.joints = static_cast<int>(joints->value().value_or(0)); };
    connect(joints, &NumberField::committed, this, take);
    connect(joints, &NumberField::cleared, this, take);
    return row({plainLabel(tr("Joints")), joints,
                enumBox(tr("The solver. Automatic solves arms and legs analytically."),
                        {tr("Automatic"), tr("Damped least squares"), tr("Jacobian transpose")}, settings_.solver),
                checkBox(tr("Keep orientation"), tr("The dragged joint keeps facing as it does."),
                         settings_.keepOrientation, [this](bool on) { settings_.keepOrientation = on; })});
}

NodeId ReachTool::grabbable(QPointF position) const {
    // What is selected comes first, since from the side the far hand hides behind the near one.
    for (const NodeId node : session().selection())
        if (const auto place = camera().project(session().scene().frame().world(node).translation());
            place && distanceBetween(*place, position) < 7)
            return node;
    return handleAt(session(), camera(), position);
}

void ReachTool::grab(NodeId node, QPointF position) {
    const NodeId active = session().activeJoint();
    if (!session().isSelected(node))
        session().select({node});
    const Frame& frame = session().scene().frame();
    Drag drag{position, frame.world(node).translation(), {}, {}, settings_, active};
    for (const NodeId each : session().selection()) {
        drag.operation.nodes.emplace_back(each);
        drag.origins.emplace_back(frame.world(each).translation());
    }
    drag_ = std::move(drag);
}

bool ReachTool::press(const Pointer& pointer) {
    if (drag_) {
        cancel();
        return true;
    }
    if (pointer.button != Qt::LeftButton || pointer.shift() || pointer.control() || session().jobs().busy())
        return SelectTool::press(pointer);
    const auto trailKey = trails_->keyAt(camera(), pointer.position);
    if (trailKey && std::abs(trailKey->time - session().time()) > keyTimeTolerance) {
        Drag drag{pointer.position, trailKey->position, {trailKey->position}, trailKey->time, settings_};
        drag.operation.nodes = {trailKey->node};
        drag_ = std::move(drag);
    } else if (const NodeId node = trailKey ? trailKey->node : grabbable(pointer.position)) {
        grab(node, pointer.position);
    } else {
        return SelectTool::press(pointer);
    }
    leave();
    return true;
}

void ReachTool::move(const Pointer& pointer) {
    cursor_ = pointer.position;
    if (!drag_) {
        SelectTool::move(pointer);
        hoveredKey_ = trails_->keyAt(camera(), pointer.position);
        if (hoveredKey_)
            leave();
        return;
    }
    if (!drag_->moved && distanceBetween(drag_->start, pointer.position) <= 3)
        return;
    // Set aside, since adding a clip to key in cancels whatever drag is under way.
    Drag drag = *drag_;
    drag_.reset();
    if (!std::exchange(drag.moved, true)) {
        if (!drag.keyTime)
            session().prepareToPose();
        drag.operation.destination =
            drag.keyTime ? ops::Destination{ops::WriteTo::Keys,
                                            session().keyedClip() ? session().keyedClip()->id : ClipId(), *drag.keyTime}
                         : session().destination();
    }
    Vec3 shift = camera().pointAt(pointer.position, drag.grabbed) - camera().pointAt(drag.start, drag.grabbed);
    if (pointer.shift())
        shift = shift.cwiseProduct(2 * shift.y() * shift.y() > shift.squaredNorm() ? Vec3(0, 1, 0) : Vec3(1, 0, 1));
    drag.operation.positions.clear();
    for (const Vec3& origin : drag.origins)
        drag.operation.positions.emplace_back(origin + shift);
    drag.problem = session().preview(drag.operation).value_or(QString());
    drag_ = std::move(drag);
}

void ReachTool::release(const Pointer& pointer) {
    const auto drag = pointer.button == Qt::LeftButton ? std::exchange(drag_, std::nullopt) : std::nullopt;
    if (!drag)
        SelectTool::release(pointer);
    else if (drag->moved)
        session().perform(drag->operation);
    else if (drag->keyTime)
        session().setTime(*drag->keyTime);
    else if (const NodeId node = handleAt(session(), camera(), pointer.position, drag->activeBefore))
        session().select({node});
    hoveredKey_.reset();
}

void ReachTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape || event.matches(QKeySequence::Undo))
        cancel();
}

void ReachTool::cancel() {
    SelectTool::cancel();
    hoveredKey_.reset();
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->moved)
        session().endPreview();
}

void ReachTool::paint(QPainter& painter) const {
    SelectTool::paint(painter);
    const Clip* clip = session().clip();
    if (drag_ && !drag_->problem.isEmpty())
        paintTag(painter, cursor_ + QPointF(16, 20), drag_->problem, theme::alert);
    else if (hoveredKey_ && clip)
        paintTag(painter, cursor_ + QPointF(14, 18),
                 tr("Frame %L1").arg(std::round(hoveredKey_->time * clip->framesPerSecond)), theme::text);
}

} // namespace sinew
