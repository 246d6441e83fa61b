#include "app/tools/gizmo_tool.h"

#include "app/actions/action_ids.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/projected_skeleton.h"
#include "app/widgets/controls.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

namespace sinew {

GizmoTool::GizmoTool(Session& session, const Camera& camera, TransformSettings& settings, TransformMode mode)
    : SelectTool(session, camera), settings_(&settings), mode_(mode) {}

QString GizmoTool::hint() const {
    if (drag_)
        return TransformDrag::hint();
    if (tipDrag_)
        return tr("Drag: move the tip · Esc: cancel");
    if (settings_->usesPlacedPoint())
        return tr("Shift+right-click: place the pivot · Drag a handle · Ctrl: steps");
    return session().activeNode() ? tr("Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale")
                                        .arg(session().keyFor(ids::grabMove), session().keyFor(ids::grabRotate),
                                             session().keyFor(ids::grabScale))
                                  : SelectTool::hint();
}

QWidget* GizmoTool::makeOptions() {
    const auto repaint = [this] { emit changed(); };
    const bool atRest = session().workspace() == Workspace::Rig;
    QWidget* bar = row({});
    if (mode_ != TransformMode::Scale)
        bar->layout()->addWidget(
            enumBox(tr("The axes of the gizmo"), {tr("World"), tr("Parent"), tr("Local")}, settings_->space, repaint));
    if (mode_ != TransformMode::Move)
        bar->layout()->addWidget(enumBox(
            tr("The pivot. Shift+right-click places the point, and makes it the pivot until you select something else."),
            {tr("Each joint"), tr("Selection's centre"), tr("Placed point")}, settings_->pivot, repaint));
    else if (atRest)
        bar->layout()->addWidget(
            enumBox(tr("Where a joint lands when it is moved freely"), Snapping::targetNames(), settings_->snap));
    bar->layout()->addWidget(
        checkBox(tr("Steps"), tr("Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite."),
                 settings_->steps, [this](bool on) { settings_->steps = on; }));
    if (atRest)
        bar->layout()->addWidget(checkBox(tr("With children"), tr("Whether a joint takes the joints under it along"),
                                          settings_->withChildren, [this](bool on) { settings_->withChildren = on; }));
    return bar;
}

TransformMode GizmoTool::shownMode() const {
    const Node* node = session().workspace() == Workspace::Rig ? nullptr : session().activeNode();
    const ChannelLocks locks = node ? node->lockedChannels : ChannelLocks();
    const std::map<TransformMode, bool> locked{
        {TransformMode::Move, locks.offset}, {TransformMode::Rotate, locks.turn}, {TransformMode::Scale, locks.scale}};
    if (!locked.at(mode_))
        return mode_;
    return locks.offset ? TransformMode::Rotate : TransformMode::Move;
}

std::optional<AxisConstraint> GizmoTool::handleAt(QPointF position) const {
    const auto gizmo = Gizmo::around(session(), *settings_, shownMode());
    return gizmo ? gizmo->handleAt(camera(), shownMode(), position) : std::nullopt;
}

bool GizmoTool::begin(AxisConstraint constraint, QPointF position, TransformMode mode) {
    const auto gizmo = Gizmo::around(session(), *settings_, mode);
    if (!gizmo || session().jobs().refuseIfBusy())
        return false;
    session().prepareToPose();
    SelectTool::cancel();
    drag_.emplace(session(), camera(), *settings_, *gizmo, mode, constraint, position);
    return true;
}

bool GizmoTool::beginFromKeyboard(QPointF position) {
    return fromKeyboard_ = begin({}, position, mode_);
}

void GizmoTool::end(bool commit) {
    if (auto tip = std::exchange(tipDrag_, std::nullopt); tip && commit)
        tip->commit();
    else if (tip)
        session().endPreview();
    auto drag = std::exchange(drag_, std::nullopt);
    if (!drag)
        return;
    if (commit)
        drag->commit();
    else
        session().endPreview();
    if (std::exchange(fromKeyboard_, false))
        emit finished();
}

bool GizmoTool::press(const Pointer& pointer) {
    if (drag_ || tipDrag_) {
        end(pointer.button == Qt::LeftButton);
        return true;
    }
    if (pointer.button == Qt::RightButton && pointer.shift()) {
        const ProjectedSkeleton skeleton(session().scene(), camera());
        const NodeId node = session().handlesShown() ? skeleton.markerAt(pointer.position) : NodeId();
        settings_->placedPoint = node ? Vec3(session().scene().frame().world(node).translation())
                                      : Snapping::pointAt(session().scene(), camera(), pointer.position,
                                                          SnapTarget::Surface, camera().target());
        settings_->pivotIsTemporary = true;
        return true;
    }
    if (pointer.button != Qt::LeftButton || pointer.shift())
        return SelectTool::press(pointer);
    pressPosition_ = pointer.position;
    activeAtPress_ = session().activeJoint();
    dragged_ = false;
    // A short bone's tip lies under the handles of its joint.
    if (const auto handle = handleAt(pointer.position); handle && !isOnTip(pointer.position))
        return begin(*handle, pointer.position, shownMode());
    const bool picksUp = mode_ == TransformMode::Move && session().workspace() == Workspace::Rig &&
                         !pointer.control() && session().handlesShown();
    return (picksUp && pickUp(pointer.position)) || SelectTool::press(pointer);
}

bool GizmoTool::isOnTip(QPointF position) const {
    if (mode_ != TransformMode::Move || session().workspace() != Workspace::Rig || !session().handlesShown())
        return false;
    const ProjectedSkeleton skeleton(session().scene(), camera());
    const NodeId joint = skeleton.tipAt(position);
    return joint && joint == session().activeJoint() && !skeleton.markerAt(position);
}

bool GizmoTool::pickUp(QPointF position) {
    const ProjectedSkeleton skeleton(session().scene(), camera());
    const NodeId joint = skeleton.markerAt(position);
    const NodeId node = joint ? joint : skeleton.tipAt(position);
    if (node && !session().isSelected(node))
        session().select({node});
    if (node && !joint)
        tipDrag_.emplace(session(), camera(), node);
    return joint ? begin({}, position, mode_) : tipDrag_.has_value();
}

void GizmoTool::doubleClick(const Pointer& pointer) {
    if (drag_ || handleAt(pointer.position))
        press(pointer);
    else
        SelectTool::doubleClick(pointer);
}

void GizmoTool::move(const Pointer& pointer) {
    if (drag_ || tipDrag_) {
        dragged_ = dragged_ || fromKeyboard_ || distanceBetween(pressPosition_, pointer.position) > 2;
        if (dragged_ && drag_)
            drag_->move(pointer);
        else if (dragged_ && tipDrag_)
            tipDrag_->move(pointer.position);
        return;
    }
    SelectTool::move(pointer);
    hovered_ = handleAt(pointer.position);
    if (hovered_)
        leave();
}

void GizmoTool::release(const Pointer& pointer) {
    if (tipDrag_)
        end(true);
    else if (!drag_)
        SelectTool::release(pointer);
    else if (!fromKeyboard_ && pointer.button == Qt::LeftButton)
        endGesture(pointer);
}

void GizmoTool::endGesture(const Pointer& pointer) {
    end(dragged_);
    // The handles lie over other joints, so a mere click goes through them.
    if (dragged_ || !session().handlesShown())
        return;
    const bool isOnHandle = ProjectedControls(session(), camera()).onOutline(pointer.position) ||
                            ProjectedSkeleton(session().scene(), camera()).markerAt(pointer.position);
    if (const NodeId node =
            isOnHandle ? sinew::handleAt(session(), camera(), pointer.position, activeAtPress_) : NodeId())
        session().select({node});
}

void GizmoTool::key(const QKeyEvent& event) {
    if (!drag_ || event.key() == Qt::Key_Escape || event.matches(QKeySequence::Undo)) {
        cancel();
    } else if (isEnter(event)) {
        end(true);
    } else {
        dragged_ = true;
        drag_->key(event);
    }
}

void GizmoTool::cancel() {
    SelectTool::cancel();
    end(false);
}

void GizmoTool::paint(QPainter& painter) const {
    if (const auto point = settings_->usesPlacedPoint() ? camera().project(settings_->placedPoint) : std::nullopt) {
        painter.setPen(QPen(theme::text, 1.2));
        painter.drawLine(*point - QPointF(7, 0), *point + QPointF(7, 0));
        painter.drawLine(*point - QPointF(0, 7), *point + QPointF(0, 7));
    }
    if (drag_)
        drag_->paint(painter);
    else if (const auto gizmo = Gizmo::around(session(), *settings_, shownMode()))
        gizmo->paint(painter, camera(), shownMode(), hovered_);
    SelectTool::paint(painter);
}

} // namespace sinew
