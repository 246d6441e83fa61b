#include "app/features/skin/skin_panel.h"

#include "app/actions/action_ids.h"
#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/features/skin/action_ids.h"
#include "app/features/skin/findings_panel.h"
#include "app/features/skin/influence_list.h"
#include "app/features/skin/snapshots_panel.h"
#include "app/features/skin/weight_table.h"
#include "app/session/contents.h"
#include "app/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>

namespace sinew {
namespace {

QWidget* tabOf(std::initializer_list<QWidget*> widgets) {
    QWidget* tab = column(widgets);
    tab->layout()->setContentsMargins(0, 6, 0, 0);
    return tab;
}

/// The layout's first widget. The new one takes its place for the Tab key too.
void replaceForm(QBoxLayout& layout, QWidget* form) {
    const QWidget* old = layout.itemAt(0)->widget();
    layout.insertWidget(0, form);
    auto* previous = old->findChild<QWidget*>("method");
    for (QWidget* control : form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if ((control->focusPolicy() & Qt::TabFocus) != 0)
            QWidget::setTabOrder(std::exchange(previous, control), control);
    delete old;
}

} // namespace

SkinPanel::SkinPanel(Session& session, ActionRegistry& actions, Viewport& viewport)
    : session_(&session), snapshots_(new SnapshotsPanel(session, actions[ids::weightsSnapshot])) {
    QAction* bindAll = actions.add(
        {ids::skinBind, tr("Bind"),
         tr("Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices."),
         "Ctrl+B"},
        [this] { bind(binding()); }, [this] { return whyNotBind(); });
    QAction* bindJoints = actions.add(
        {ids::skinBindJoints, tr("Rebind Joints"),
         tr("Gives only the selected joints fresh weights. The others share the rest as before.")},
        [this] {
            ops::Bind operation = settings_;
            operation.only = session_->selectionRefs();
            bind(operation);
        },
        [this] { return session_->activeJoint() ? whyNotBind() : tr("Select the joints first."); });
    auto* findings = new FindingsPanel(session, viewport);
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setObjectName("skinTabs");
    tabs->tabBar()->setAccessibleName(tr("Pages"));
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(makeJointsTab(actions), tr("Joints"));
    tabs->addTab(makeVerticesTab(actions), tr("Vertices"));
    tabs->addTab(findings, tr("Check"));
    tabs->addTab(snapshots_, tr("Snapshots"));
    actions.add(
        {ids::skinCheck, tr("Check Deformation"), tr("Bends every joint and lists the worst places.")},
        [this, tabs, findings] {
            session_->setWorkspace(Workspace::Skin);
            tabs->setCurrentWidget(findings);
            findings->check();
        },
        [this] { return whyNotBind(); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeBindForm());
    layout->addWidget(buttonRow({primary(textButton(bindAll)), textButton(bindJoints)}));
    layout->addWidget(tabs, 1);
    connect(session_, &Session::documentReplaced, this, [this, layout] {
        settings_ = {};
        replaceForm(*layout, makeBindForm());
    });
}

std::string SkinPanel::chosenSnapshot() const {
    return snapshots_->chosenName();
}

QWidget* SkinPanel::makeBindForm() {
    auto* form = new FieldForm(settings_.fields());
    const auto byDistance = [this] { return settings_.method == ops::BindMethod::InverseDistance; };
    const auto showRelevant = [form, byDistance] {
        for (const char* name : {"radius", "power", "distance"})
            form->setFieldVisible(name, byDistance());
    };
    showRelevant();
    connect(form, &FieldForm::changed, this, showRelevant);
    // Inverse distance is quick enough to follow its numbers as they are dragged.
    connect(form, &FieldForm::changed, this, [this, byDistance](FieldForm::Edit kind) {
        if (kind == FieldForm::Edit::Dragged && byDistance())
            session_->preview(binding());
        else if (kind == FieldForm::Edit::Committed && byDistance() && whyNotBind().isEmpty())
            session_->perform(binding());
        else if (kind != FieldForm::Edit::Set)
            session_->endPreview();
    });
    return form;
}

QWidget* SkinPanel::makeJointsTab(const ActionRegistry& actions) {
    auto* list = new InfluenceList(*session_);
    QLineEdit* search = searchField(tr("Find a joint"), [list](const QString& words) { list->search(words); });
    search->setObjectName("jointSearch");
    search->setToolTip(tr("Shows only the joints whose names hold this text."));
    connect(session_, &Session::documentReplaced, search, &QLineEdit::clear);
    QLabel* hint = hintLabel();
    followSession(*session_, hint, [this, hint] {
        const QString obstacle = whyNotBind();
        hint->setText(obstacle.isEmpty() ? tr("Nothing is bound yet. Press Bind to make the mesh follow the skeleton.")
                                         : obstacle);
        if (hint->parentWidget() != nullptr)
            hint->setVisible(!hasSkin(session_->committed()));
    });
    return tabOf({hint, row({search, iconButton(actions[ids::viewAllWeights])}), list,
                  buttonRow({textButton(actions[ids::weightsMirror]), textButton(actions[ids::weightsRange])})});
}

QWidget* SkinPanel::makeVerticesTab(const ActionRegistry& actions) {
    auto* table = new QTableView;
    auto* model = new WeightTable(*session_, table);
    table->setModel(model);
    table->setTabKeyNavigation(false);
    table->setAccessibleName(tr("Weights of the selected vertices"));
    table->setToolTip(tr("Type a weight from 0 to 1. The vertex's other joints make room for it."));
    table->verticalHeader()->setDefaultSectionSize(22);
    table->horizontalHeader()->setResizeContentsPrecision(1);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QLabel* hint = hintLabel(tr(
        "Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound."));
    connect(model, &WeightTable::modelReset, hint, [hint, model] { hint->setVisible(model->rowCount({}) == 0); });
    return tabOf({buttonRow({textButton(actions[ids::verticesGrow]), textButton(actions[ids::verticesShrink]),
                             textButton(actions[ids::verticesNone])}),
                  hint, table,
                  buttonRow({textButton(actions[ids::weightsFlood]), textButton(actions[ids::weightsSmooth]),
                             textButton(actions[ids::weightsPrune])})});
}

QString SkinPanel::whyNotBind() const {
    const Document& document = session_->committed();
    if (document.meshes->empty())
        return tr("Open or import a mesh first.");
    return jointCount(document) == 0 ? tr("Build a skeleton in the Rig workspace first.") : QString();
}

ops::Bind SkinPanel::binding() const {
    ops::Bind operation = settings_;
    for (const NodeId node : session_->selection())
        if (session_->committed().findMesh(node))
            operation.meshes.emplace_back(node);
    return operation;
}

void SkinPanel::bind(const ops::Bind& operation) {
    session_->performInBackground(operation, [this] {
        session_->setWorkspace(Workspace::Skin);
        const auto nodes = session_->scene().hierarchy().nodes();
        const auto first =
            std::ranges::find_if(nodes, [](const Node& node) { return node.kind == NodeKind::Joint && node.deforms; });
        if (!session_->activeJoint() && first != nodes.end())
            session_->select({first->id});
    });
}

} // namespace sinew
