#include "app/features/shapes/driver_dialog.h"

#include "app/actions/choosing.h"
#include "app/actions/field_form.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/edit/shape_edit.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace sinew {

DriverDialog::DriverDialog(Session& session, const std::string& shape, QWidget* window)
    : QDialog(window), session_(&session), shapes_(shapeNames(session.committed(), session.character().id)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(translated(ops::AddDriver::info().title));

    QStringList shapeList;
    for (const std::string& name : shapes_)
        shapeList << toQString(name);

    auto* fields = new QWidget;
    form_ = formLayout(fields);
    ops::AddDriver blank;
    reads_ = addChoice("reads", tr("Reads"), labelsOf(std::get<Choice>(blank.fields().front().member).options));
    source_ = addNodeChoice("source", tr("Of"));
    firstShape_ = addChoice("firstShape", tr("Of"), shapeList);
    secondShape_ = addChoice("secondShape", tr("Times"), QStringList{tr("No other")} + shapeList);
    drives_ = addChoice("drives", tr("Drives"),
                        {tr("A shape"), tr("A joint's turn"), tr("A joint's position"), tr("A joint's scale")});
    shape_ = addChoice("shape", tr("Shape"), shapeList);
    joint_ = addNodeChoice("joint", tr("Joint"));
    axis_ = addChoice("axis", tr("Axis"), {"X", "Y", "Z"});

    // With several nodes selected and no shape chosen, the first drives the last.
    const std::vector<NodeId>& selection = session.selection();
    const auto show = [&](QComboBox* box, NodeId node) { box->setCurrentIndex(box->findData(node.value)); };
    if (const Node* active = session.activeNode()) {
        show(source_, selection.front());
        show(joint_, active->id);
        if (session.committed().node(selection.front()).kind == NodeKind::Control)
            reads_->setCurrentIndex(static_cast<int>(ops::DriverReads::Position));
    }
    if (!shape.empty())
        shape_->setCurrentText(toQString(shape));
    else if (selection.size() > 1 || shapes_.empty())
        drives_->setCurrentIndex(1);

    problem_ = hintLabel();
    problem_->setProperty("role", "problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    confirm_ = primary(buttons->button(QDialogButtonBox::Ok));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        column({hintLabel(translated(ops::AddDriver::info().summary)), fields, problem_, nullptr, buttons}, 10));
    showResult();
    confirm_->setFocus();
    resize(340, 360);
    move(window->mapToGlobal(QPoint(window->width() - width() - 12, 110)));
}

QComboBox* DriverDialog::addChoice(const char* name, const QString& label, const QStringList& items) {
    QComboBox* box = comboBox(label, items, 0, [this](int /*index*/) { showResult(); });
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(formLabel(label), box);
    return box;
}

QComboBox* DriverDialog::addNodeChoice(const char* name, const QString& label) {
    auto* box = new SearchBox(label, [this](int /*index*/) { showResult(); });
    box->setObjectName(name);
    addNodes(*box, session_->scene().hierarchy(),
             [this](const Node& node) { return node.character == session_->character().id; });
    form_->addRow(formLabel(label), box);
    return box;
}

ops::AddDriver DriverDialog::operation() const {
    const auto nodeIn = [&](const QComboBox* box) { return NodeId{box->currentData().toUInt()}; };
    ops::AddDriver add{.reads = static_cast<ops::DriverReads>(reads_->currentIndex()),
                       .clip = session_->moment().clip,
                       .time = session_->time()};
    if (add.reads == ops::DriverReads::Amounts) {
        add.fromShapes.push_back(firstShape_->currentText().toStdString());
        if (secondShape_->currentIndex() > 0)
            add.fromShapes.push_back(secondShape_->currentText().toStdString());
    } else {
        add.from = {nodeIn(source_)};
    }
    if (drives_->currentIndex() == 0) {
        add.shape = shape_->currentText().toStdString();
    } else {
        add.joint = nodeIn(joint_);
        add.channel = static_cast<DrivenChannel>(drives_->currentIndex() - 1);
        add.direction = Vec3::Unit(axis_->currentIndex());
    }
    // A pose is of all the selected joints, if the one named is among them.
    if (add.reads == ops::DriverReads::Pose && session_->isSelected(nodeIn(source_))) {
        add.from = session_->selectionRefs();
        std::erase(add.from, add.joint);
    }
    return add;
}

void DriverDialog::showResult() {
    const bool readsShapes = reads_->currentIndex() == static_cast<int>(ops::DriverReads::Amounts);
    const bool drivesShape = drives_->currentIndex() == 0;
    for (const auto& [box, shown] : {std::pair(source_, !readsShapes),
                                     {firstShape_, readsShapes},
                                     {secondShape_, readsShapes},
                                     {shape_, drivesShape},
                                     {joint_, !drivesShape},
                                     {axis_, !drivesShape}})
        form_->setRowVisible(box, shown);
    const auto failure = session_->preview(operation());
    problem_->setText(failure.value_or(QString()));
    confirm_->setEnabled(!failure);
}

void DriverDialog::done(int result) {
    if (result != Accepted || !session_->perform(operation()))
        session_->endPreview();
    QDialog::done(result);
}

} // namespace sinew
