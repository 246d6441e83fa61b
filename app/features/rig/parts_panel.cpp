#include "app/features/rig/parts_panel.h"

#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/features/rig/parts_overlay.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/edit/characters.h"
#include "core/ops/rig/parts.h"
#include "core/rig/humanoid.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>

namespace sinew {
namespace {

NodeId jointOfItem(const QTreeWidgetItem& item) {
    return NodeId{item.data(0, Qt::UserRole).toUInt()};
}

QIcon swatchOf(const PartKey& part) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(part));
    painter.drawEllipse(6, 6, 20, 20);
    return swatch;
}

} // namespace

PartsPanel::PartsPanel(Session& session, QWidget* buttons)
    : session_(&session), verdict_(hintLabel()), parts_(new QTreeWidget) {
    verdict_->setObjectName("partsVerdict");
    parts_->setObjectName("parts");
    parts_->setProperty("role", "inset");
    parts_->setAccessibleName(tr("Parts"));
    parts_->setToolTip(tr("Click a part or a joint to select it, then correct it below."));
    parts_->setColumnCount(2);
    parts_->setHeaderHidden(true);
    parts_->setIndentation(12);
    parts_->setUniformRowHeights(true);
    parts_->setTextElideMode(Qt::ElideMiddle);
    parts_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    parts_->header()->setStretchLastSection(false);
    parts_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    parts_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    parts_->setMinimumHeight(40);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(verdict_);
    layout->addWidget(parts_, 1);
    layout->addWidget(makeForm());
    layout->addWidget(buttons);
    connect(parts_, &QTreeWidget::itemSelectionChanged, this, &PartsPanel::takeSelection);
    followSession(session, this, [this] { refresh(); });
}

QWidget* PartsPanel::makeForm() {
    const auto subject = [this]() -> std::optional<FieldForm::Subject> {
        if (!isVisible() || !session_->activeJoint())
            return std::nullopt;
        const PosedScene& scene = session_->scene();
        const auto labelOf = [&](NodeId node) {
            return scene.labels()[scene.hierarchy().indexOf(node)].value_or(PartLabel());
        };
        const PartLabel label = labelOf(session_->activeJoint());
        ops::SetPart shown = ops::SetPart::of(label);
        ops::SetPart target;
        for (const NodeId node : session_->selection()) {
            if (const Node* found = session_->document().findNode(node); !found || found->kind != NodeKind::Joint)
                continue;
            target.nodes.emplace_back(node);
            if (labelOf(node).role != label.role)
                shown.role.reset();
        }
        return FieldForm::Subject{target, shown};
    };
    auto* form = new FieldForm(
        *session_, ops::SetPart(),
        {{.field = "kind", .tip = tr("The part of the body that the selected joints are in")},
         {.field = "side", .tip = tr("The character's own side, whatever the names say")},
         {"number", tr("Which of its kind on that side, counted from the front"), {0, 0.05}, tr("Number")},
         {.field = "role",
          .tip = tr("What the selected joints do there. Roots, tips and markers take no skin weight.")}},
        subject);
    connect(this, &PartsPanel::visibilityChanged, form, &FieldForm::refresh);
    return form;
}

QString PartsPanel::verdictOn(const Hierarchy& tree, const BodyParts& parts) {
    const Humanoid person = humanoidOf(tree, parts);
    QString verdict = tr("Built like a person.");
    if (!person.complete() && person[HumanPart::Hips])
        verdict = tr("Built like a person, but not every limb was found. Takes of people need them all.");
    else if (!person.complete())
        verdict = tr("A creature. Legs: %L1").arg(parts.ofKind(PartKind::Leg).size());
    return hasSwappedNames(tree, parts) ? verdict + ' ' + tr("Its names have left and right swapped.") : verdict;
}

void PartsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    emit visibilityChanged();
}

void PartsPanel::list() {
    const Document& document = session_->committed();
    listedNodes_ = document.nodes;
    listedCharacter_ = session_->character().id;
    QStringList open;
    for (int row = 0; row < parts_->topLevelItemCount(); ++row)
        if (parts_->topLevelItem(row)->isExpanded())
            open << parts_->topLevelItem(row)->text(0);
    parts_->clear();
    if (!hasJoints(document, listedCharacter_)) {
        verdict_->setText(tr("Use Auto-Rig or draw joints, and the character's parts appear here."));
        return;
    }

    const Hierarchy tree(*document.nodes);
    const BodyParts parts(tree, listedCharacter_);
    verdict_->setText(verdictOn(tree, parts));
    for (const auto& [part, joints] : parts.all()) {
        auto* heading =
            new QTreeWidgetItem(parts_, {translated(titleOf(part)), locale().toString(qulonglong{joints.size()})});
        heading->setIcon(0, swatchOf(part));
        heading->setForeground(1, theme::dimText);
        heading->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        for (const int joint : joints) {
            const JointRole role = parts.labels()[joint].value_or(PartLabel()).role;
            auto* item =
                new QTreeWidgetItem(heading, {toQString(tree.node(joint).name),
                                              role == JointRole::Link ? QString() : translated(titleOf(role))});
            item->setData(0, Qt::UserRole, tree.node(joint).id.value);
            item->setForeground(1, theme::dimText);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        heading->setExpanded(open.contains(heading->text(0)));
    }
}

void PartsPanel::refresh() {
    if (!isVisible() || selecting_)
        return;
    const QSignalBlocker quiet(parts_);
    if (!listedNodes_.is(session_->committed().nodes) || listedCharacter_ != session_->character().id)
        list();
    for (int row = 0; row < parts_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* heading = parts_->topLevelItem(row);
        int selected = 0;
        for (int line = 0; line < heading->childCount(); ++line) {
            QTreeWidgetItem* item = heading->child(line);
            item->setSelected(session_->isSelected(jointOfItem(*item)));
            selected += item->isSelected() ? 1 : 0;
            if (session_->selection().size() == 1 && item->isSelected())
                parts_->scrollToItem(item);
        }
        heading->setSelected(selected == heading->childCount());
    }
}

void PartsPanel::takeSelection() {
    std::vector<NodeId> joints;
    for (const QTreeWidgetItem* item : parts_->selectedItems()) {
        for (int line = item->childCount(); line-- > 0;)
            joints.push_back(jointOfItem(*item->child(line)));
        joints.push_back(jointOfItem(*item));
    }
    selecting_ = true;
    session_->select(std::move(joints));
    selecting_ = false;
}

} // namespace sinew
