#include "app/features/controls/shape_section.h"

#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/viewport/projected_controls.h"
#include "app/widgets/controls.h"
#include "core/ops/controls/control_shapes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QLabel>
#include <QPushButton>

namespace sinew {

ShapeSection::ShapeSection(Session& session) : session_(&session) {
    QLabel* hint = hintLabel(
        tr("Create Controls builds an animator's rig from the parts. Select any node to give it a shape of its own."));
    QWidget* colours = makeColourRow();
    QWidget* body = column({makeShapeForm(), colours, makeLockRow()});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(hint);
    layout->addWidget(body);
    followSession(session, this, [=, this] {
        const Node* node = session_->activeNode();
        hint->setVisible(node == nullptr);
        body->setVisible(node != nullptr);
        colours->setVisible(node != nullptr && node->shape.has_value());
    });
}

QWidget* ShapeSection::makeShapeForm() {
    const auto subject = [this]() -> std::optional<FieldForm::Subject> {
        const Node* node = session_->activeNode();
        if (!node || session_->workspace() != Workspace::Rig)
            return std::nullopt;
        ops::SetControlShape shown{.form = ops::FormChoice::None};
        if (const auto& shape = node->shape) {
            const Affine& world = session_->scene().frame().world(node->id);
            shown = {.form = static_cast<ops::FormChoice>(shape->form),
                     .size = ops::widthOf(*shape, world),
                     .centre = world.linear() * shape->placement.translation,
                     .rotation = toEuler(shape->placement.rotation, EulerOrder::XYZ) / radiansPerDegree};
        }
        return FieldForm::Subject{ops::SetControlShape{session_->selectionRefs()}, shown};
    };
    return new FieldForm(
        *session_, ops::SetControlShape(),
        {{.field = "form", .tip = tr("The outline by which the node is seen and picked"), .label = tr("Shape")},
         {"size", tr("Its width, in metres"), {3, 0.002}},
         {"centre", tr("Where it is from the node, in metres"), {3, 0.002}, tr("Centre")},
         {"rotation", tr("Its turn on the node, in degrees"), {0, 0.5, -360, 360, "°"}}},
        subject);
}

QWidget* ShapeSection::makeColourRow() {
    const auto choose = [this] {
        const Node* node = session_->activeNode();
        auto* dialog = new QColorDialog(node ? controlColour(*node) : QColor(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            session_->perform(ops::SetControlShape{.nodes = session_->selectionRefs(),
                                                   .colour = Vec3(colour.redF(), colour.greenF(), colour.blueF())});
        });
        dialog->open();
    };
    return buttonRow(
        {pushButton(tr("Colour…"), tr("Gives the shape a colour of its own."), choose),
         pushButton(tr("Colour by Side"), tr("Blue on the left, red on the right and yellow in the middle"), [this] {
             session_->perform(ops::SetControlShape{.nodes = session_->selectionRefs(), .sideColour = true});
         })});
}

QWidget* ShapeSection::makeLockRow() {
    const auto lock = [this](const QString& text, std::optional<bool> ops::LockChannels::* field,
                             bool ChannelLocks::* state) {
        QCheckBox* box =
            checkBox(text, tr("Posing by hand leaves a locked channel as it is."), false, [this, field](bool on) {
                ops::LockChannels operation{session_->selectionRefs()};
                operation.*field = on;
                session_->perform(operation);
            });
        followSession(*session_, box, [this, box, state] {
            box->setChecked(session_->activeNode() != nullptr && session_->activeNode()->lockedChannels.*state);
        });
        return box;
    };
    return buttonRow({plainLabel(tr("Locked")), lock(tr("Offset"), &ops::LockChannels::offset, &ChannelLocks::offset),
                      lock(tr("Turn"), &ops::LockChannels::turn, &ChannelLocks::turn),
                      lock(tr("Scale"), &ops::LockChannels::scale, &ChannelLocks::scale)});
}

} // namespace sinew
