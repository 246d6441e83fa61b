#include "app/panels/inspector.h"

#include "app/actions/action_ids.h"
#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/panels/transform_section.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/vector_field.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/cameras.h"
#include "core/ops/scene/names.h"

namespace sinew {

Inspector::Inspector(Session& session, const TransformSettings& settings, QWidget* more)
    : session_(&session), emptyHint_(hintLabel(tr("Select a joint or a mesh to see and change its values."))),
      name_(new QLineEdit), heading_(headingLabel({})), transform_(new TransformSection(session, settings)),
      meshFacts_(hintLabel()) {
    name_->setObjectName("name");
    name_->setAccessibleName(tr("Name"));
    name_->setFocusPolicy(Qt::StrongFocus);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified())
            return;
        name_->setModified(false);
        name_->clearFocus();
        session_->perform(ops::RenameNode{node_, name_->text().trimmed().toStdString()});
    });

    jointSection_ = makeJointSection();
    body_ = column({name_, heading_, transform_, jointSection_, makeLensSection(), meshFacts_, makeMatrixSection()}, 8);
    if (more)
        static_cast<QBoxLayout*>(body_->layout())->insertWidget(body_->layout()->indexOf(jointSection_), more);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(emptyHint_);
    layout->addWidget(body_);
    connect(session_, &Session::changed, this, &Inspector::refresh);
}

QWidget* Inspector::makeJointSection() {
    const NumberField::Style degrees{0, 0.5, -180, 180, "°"};
    least_ = new VectorField(tr("The least turn from rest, in degrees"), degrees);
    most_ = new VectorField(tr("The most turn from rest, in degrees"), degrees);
    const auto typedLimits = [this] {
        return ops::SetLimits{session_->selectionRefs(), true, least_->value(), most_->value()};
    };
    editLive(least_, *session_, typedLimits);
    editLive(most_, *session_, typedLimits);
    deforms_ = checkBox(
        tr("Takes skin weight"), tr("Turn off for roots, tips and helpers. Any weight that it has goes to its parent."),
        true, [this](bool on) { session_->perform(ops::SetJoint{.nodes = session_->selectionRefs(), .deforms = on}); });
    limited_ = checkBox(tr("Limit rotation"), tr("Holds posing by hand and IK within a range of angles."), false,
                        [this](bool on) { session_->perform(ops::SetLimits{session_->selectionRefs(), on}); });
    limits_ = new QWidget;
    QFormLayout* form = formLayout(limits_);
    form->addRow(tr("From"), least_);
    form->addRow(tr("To"), most_);
    return column({deforms_, limited_, limits_});
}

QWidget* Inspector::makeLensSection() {
    return new FieldForm(*session_, ops::SetCamera(),
                         {{"field-of-view",
                           tr("The field of view from the bottom of the frame to its top, in degrees"),
                           {1, 0.2, 1, 170, "°"},
                           tr("View")},
                          {"aspect",
                           tr("The frame's width over its height: 1.78 for 16:9. Empty takes the window's."),
                           {2, 0.005, 0, 10, {}, true},
                           tr("Frame")},
                          {"nearest",
                           tr("What is nearer than this is cut away, in metres"),
                           {3, 0.001, 0, 1000, tr(" m")},
                           tr("Nearest")}},
                         [this]() -> std::optional<FieldForm::Subject> {
                             const Node* node = session_->activeNode();
                             if (node == nullptr || !node->camera)
                                 return std::nullopt;
                             const Lens& lens = *node->camera;
                             return FieldForm::Subject{ops::SetCamera{node->id},
                                                       ops::SetCamera{node->id, lens.fieldOfView / radiansPerDegree,
                                                                      lens.aspect, lens.nearest}};
                         });
}

QWidget* Inspector::makeMatrixSection() {
    matrixChoice_ = comboBox(
        tr("The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied."),
        {tr("Show a matrix…"), tr("Link matrix"), tr("Joint matrix"), tr("World matrix")}, 0,
        [this](int) { refresh(); });
    matrixChoice_->setObjectName("matrix");
    auto* cells = new QWidget;
    auto* grid = new QGridLayout(cells);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(2);
    for (int cell = 0; cell < std::ssize(matrixCells_); ++cell) {
        QLabel* label = matrixCells_[cell] = plainLabel();
        label->setAlignment(Qt::AlignRight);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, cell / 4, cell % 4);
    }
    return column({matrixChoice_, cells});
}

void Inspector::refresh() {
    if (!isVisible())
        return;
    const Node* node = session_->activeNode();
    // What is half typed belongs to the node that it was typed for.
    if (QWidget* typing = focusWidget(); typing && typing->hasFocus() && (!node || node->id != node_)) {
        if (auto* edit = qobject_cast<QLineEdit*>(typing))
            edit->setModified(false);
        typing->clearFocus();
    }
    name_->setToolTip(tr("The node's name (%1)").arg(session_->keyFor(ids::editRename)));
    emptyHint_->setVisible(node == nullptr);
    body_->setVisible(node != nullptr);
    if (!node)
        return;
    node_ = node->id;
    if (const QString name = toQString(node->name); !name_->isModified() && name_->text() != name)
        name_->setText(name);
    if (session_->workspace() == Workspace::Rig)
        heading_->setText(tr("Rest transform"));
    else
        heading_->setText(session_->document().heldPose->contains(node_) ? tr("Pose (not keyed)") : tr("Pose"));
    transform_->refresh();
    showJoint(*node);
    showMesh(*node);
    showMatrix(*node);
}

void Inspector::showJoint(const Node& node) {
    jointSection_->setVisible(node.kind == NodeKind::Joint && session_->workspace() == Workspace::Rig);
    deforms_->setChecked(node.deforms);
    limited_->setChecked(node.limits.has_value());
    limits_->setVisible(node.limits.has_value());
    if (node.limits) {
        least_->setValue(node.limits->least / radiansPerDegree);
        most_->setValue(node.limits->most / radiansPerDegree);
    }
}

void Inspector::showMesh(const Node& node) {
    const MeshInstance* instance = session_->document().findMesh(node.id);
    meshFacts_->setVisible(instance != nullptr);

    if (!instance)
        return;
    const QString counts = tr("Vertices: %L1 · Triangles: %L2")
                               .arg(instance->mesh->positions.size())
                               .arg(instance->mesh->triangles.size());
    meshFacts_->setText(counts + "\n" +
                        (instance->skin ? tr("Joints that it follows: %L1").arg(instance->skin->joints->size())
                                        : tr("No skin: it follows its parent rigidly")));
}

void Inspector::showMatrix(const Node& node) {
    const int choice = matrixChoice_->currentIndex();
    matrixCells_.front()->parentWidget()->setVisible(choice > 0);
    if (choice == 0)
        return;
    const Frame& frame = session_->scene().frame();
    const Affine link = Transform{node.rest.translation, node.rest.rotation}.matrix();
    const std::array matrices{link, link.inverse() * frame.poseOf(node.id).local(node.rest).matrix(),
                              frame.world(node.id)};
    for (int cell = 0; cell < std::ssize(matrixCells_); ++cell)
        matrixCells_[cell]->setText(
            locale().toString(std::round(1000 * matrices[choice - 1](cell / 4, cell % 4)) / 1000 + 0.0, 'f', 3));
}

} // namespace sinew
