#include "app/panels/skin_panel.h"

#include "app/actions/field_form.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"

#include <QListWidget>

namespace sinew {

SkinPanel::SkinPanel(Session& session, ActionRegistry& actions)
    : session_(&session), joints_(new QListWidget), hint_(hintLabel()) {
    QAction* bindAction = actions.add(
        {"skin.bind", tr("Bind"),
         tr("Makes the selected meshes, or all of them, follow the skeleton. It replaces their weights."), "Ctrl+B"},
        [this] { bind(); },
        [this] {
            const Document& document = session_->committed();
            if (document.meshes->empty())
                return tr("Open or import a mesh first.");
            return std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind) == 0
                       ? tr("Build a skeleton in the Rig workspace first.")
                       : QString();
        });
    auto* form = new FieldForm(bind_.fields());
    const auto showRelevant = [this, form] {
        for (const char* name : {"radius", "power", "distance"})
            form->setFieldVisible(name, bind_.method == ops::BindMethod::InverseDistance);
    };
    connect(form, &FieldForm::changed, this, showRelevant);
    showRelevant();

    joints_->setProperty("role", "inset");
    joints_->setAccessibleName(tr("Joints to paint"));
    joints_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(joints_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            session_->select({shown_[row].first});
    });
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{form, primary(textButton(bindAction)), headingLabel(tr("Joints")), hint_})
        layout->addWidget(widget);
    layout->addWidget(joints_, 1);
    connect(session_, &Session::stepChanged, this, &SkinPanel::refreshJoints);
    connect(session_, &Session::selectionChanged, this, &SkinPanel::showActive);
    refreshJoints();
}

void SkinPanel::bind() {
    ops::Bind operation = bind_;
    for (const NodeId node : session_->selection())
        if (session_->committed().findMesh(node))
            operation.meshes.emplace_back(node);
    session_->performInBackground(operation, [this] {
        session_->setWorkspace(Workspace::Skin);
        if (!session_->activeJoint() && !shown_.empty())
            session_->select({shown_.front().first});
    });
}

void SkinPanel::refreshJoints() {
    const Document& document = session_->committed();
    const bool bound =
        std::ranges::any_of(*document.meshes, [](const auto& entry) { return entry.second.skin.has_value(); });
    hint_->setText(bound ? tr("Pick a joint to see and paint its weights. Turn joints with R to paint on a bent limb.")
                         : tr("Nothing is bound yet. Press Bind to make the mesh follow the skeleton."));
    std::vector<std::pair<NodeId, std::string>> joints;
    for (const Node& node : session_->scene().hierarchy().nodes())
        if (bound && node.kind == NodeKind::Joint && node.deforms)
            joints.emplace_back(node.id, node.name);
    if (joints == shown_)
        return;
    const QSignalBlocker quiet(joints_);
    shown_ = std::move(joints);
    joints_->clear();
    for (const auto& [node, name] : shown_)
        joints_->addItem(toQString(name));
}

void SkinPanel::showActive() {
    const QSignalBlocker quiet(joints_);
    const auto found =
        std::ranges::find(shown_, session_->activeJoint(), [](const auto& entry) { return entry.first; });
    joints_->setCurrentRow(found == shown_.end() ? -1 : static_cast<int>(found - shown_.begin()));
}

} // namespace sinew
