#include "app/features/rig/tube_tool.h"

#include "app/tools/snapping.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"

namespace sinew {

QString TubeTool::hint() const {
    return tube_.points.empty()
               ? tr("Click: start a tail or tentacle; its chain hangs from the selected joint")
               : tr("Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel");
}

QWidget* TubeTool::makeOptions() {
    const auto number = [this](const QString& description, const NumberField::Style& style, auto& value) {
        auto* field = new NumberField(description, style);
        field->setValue(value);
        field->setFixedWidth(style.decimals == 0 ? 44 : 70);
        for (const auto signal : {&NumberField::dragged, &NumberField::committed})
            connect(field, signal, this, [this, &value](double typed) {
                value = static_cast<std::remove_reference_t<decltype(value)>>(typed);
                showTube();
            });
        return field;
    };
    const NumberField::Style length{3, 0.001, 0.001, 1e4, tr(" m")};
    return row({plainLabel(tr("Radius")), number(tr("The radius at the start, in metres"), length, tube_.radius),
                plainLabel(tr("Tip")), number(tr("The radius at the tip, in metres"), length, tube_.tipRadius),
                plainLabel(tr("Bones")),
                number(tr("The number of bones in the chain"), {0, 0.05, 1, 64}, tube_.bones)});
}

bool TubeTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        const bool wasDrawing = !tube_.points.empty();
        finish();
        return wasDrawing;
    }
    const auto near = std::ranges::find_if(tube_.points, [&](const Vec3& point) {
        const auto place = camera().project(point);
        return place && distanceBetween(*place, pointer.position) < 8;
    });
    dragged_ = near - tube_.points.begin();
    if (near != tube_.points.end())
        return true;
    if (tube_.points.empty()) {
        const NodeId parent = session().activeJoint();
        const Vec3 depth = parent ? Vec3(session().scene().frame().world(parent).translation()) : camera().target();
        tube_.parent = parent;
        tube_.points.push_back(
            Snapping::pointAt(session().scene(), camera(), pointer.position, SnapTarget::LimbMiddle, depth));
    } else {
        tube_.points.push_back(camera().pointAt(pointer.position, tube_.points.back()));
    }
    showTube();
    return true;
}

void TubeTool::move(const Pointer& pointer) {
    if (!dragged_)
        return;
    Vec3& point = tube_.points[*dragged_];
    point = camera().pointAt(pointer.position, point);
    showTube();
}

bool TubeTool::wantsKey(const QKeyEvent& event) const {
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace};
    return !tube_.points.empty() && std::ranges::find(keys, event.key()) != keys.end();
}

void TubeTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        cancel();
    } else if (event.key() == Qt::Key_Backspace) {
        dragged_.reset();
        tube_.points.pop_back();
        showTube();
    } else {
        finish();
    }
}

void TubeTool::showTube() {
    if (session().preview(tube_)) // too few points as yet
        session().endPreview();
}

void TubeTool::finish() {
    const ops::AddTube drawn = tube_;
    cancel();
    if (drawn.points.size() > 1)
        session().perform(drawn);
}

void TubeTool::cancel() {
    dragged_.reset();
    if (!std::exchange(tube_.points, {}).empty())
        session().endPreview();
}

void TubeTool::paint(QPainter& painter) const {
    for (const Vec3& point : tube_.points)
        if (const auto place = camera().project(point))
            paintJoint(painter, *place, theme::accent, 5);
}

} // namespace sinew
