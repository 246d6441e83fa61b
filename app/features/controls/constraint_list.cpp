#include "app/features/controls/constraint_list.h"

#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/session/text.h"
#include "app/viewport/camera.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/document/control_rules.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace sinew {

ConstraintList::ConstraintList(Session& session)
    : session_(&session), empty_(hintLabel(tr("There are none. Create Controls adds them, as does the Animate menu."))),
      tree_(new QTreeWidget),
      amount_(new NumberField(tr("How strongly it acts where a clip has no keys for it"), {2, 0.005, -2, 2})),
      amountRow_(row({plainLabel(tr("Amount")), amount_})),
      remove_(pushButton(tr("Remove"),
                         tr("Removes the chosen constraint. What IK plays is baked into the joints first."),
                         [this] { removeChosen(); })) {
    tree_->setObjectName("constraints");
    tree_->setProperty("role", "inset");
    tree_->setAccessibleName(tr("Constraints"));
    tree_->setToolTip(tr("Click a constraint to select its node and change it."));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    tree_->setMinimumHeight(110);
    amount_->setObjectName("constraintAmount");
    remove_->setObjectName("removeConstraint");
    chainForm_ = makeChainForm();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(empty_, 1, Qt::AlignTop);
    layout->addWidget(tree_, 1);
    for (QWidget* each : std::initializer_list<QWidget*>{chainForm_, amountRow_, remove_})
        layout->addWidget(each);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    editLive(amount_, session, [this] {
        const Entry* entry = chosen();
        return entry ? ops::KeyConstraint{entry->owner, entry->setting, amount_->value().value_or(0)}
                     : ops::KeyConstraint();
    });
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this] {
        if (const Entry* entry = chosen())
            session_->select({entry->subject});
        refresh();
    });
    followSession(session, this, [this] { refresh(); });
}

std::vector<ConstraintList::Entry> ConstraintList::entriesOf(const ControlRig& rig) {
    std::vector<Entry> entries;
    entries.reserve(rig.chains.size());
    for (const IkChain& chain : rig.chains)
        entries.push_back({Setting::IkBlend, chain.target, chain.detachedEnd ? chain.detachedEnd : chain.end,
                           controlsOf(chain), chain.solver == ChainSolver::Curve ? tr("Curve") : tr("IK")});
    for (const Aim& aim : rig.aims)
        entries.push_back({Setting::AimWeight, aim.node, aim.node, {aim.target}, tr("Aim")});
    for (const Share& share : rig.shares)
        entries.push_back({Setting::ShareAmount, share.node, share.node, {share.source}, tr("Share")});
    for (const Curl& curl : rig.curls)
        entries.push_back({Setting::Curl, curl.node, curl.node, {}, tr("Curl")});
    for (const ParentSwitch& each : rig.switches)
        entries.push_back({Setting::Parent, each.node, each.node, each.parents, tr("Follows")});
    for (const Carry& carry : rig.carries)
        entries.push_back({Setting::Parent, carry.node, carry.node, {carry.control}, tr("Carried"), true});
    for (Entry& entry : entries)
        std::erase(entry.sources, NodeId());
    return entries;
}

const ConstraintList::Entry* ConstraintList::chosen() const {
    const int place = tree_->indexOfTopLevelItem(tree_->currentItem());
    return place >= 0 && place < std::ssize(entries_) ? &entries_[place] : nullptr;
}

FieldForm* ConstraintList::makeChainForm() {
    const auto subject = [this]() -> std::optional<FieldForm::Subject> {
        const Entry* entry = chosen();
        const IkChain* chain = entry ? constraintOn(session_->document().controlRig->chains, entry->owner) : nullptr;
        if (!chain || entry->setting != Setting::IkBlend)
            return std::nullopt;
        return FieldForm::Subject{
            ops::SetIk{chain->target},
            ops::SetIk{chain->target, chain->solver, chain->orients,
                       chain->solver == ChainSolver::TwoBone ? std::optional(chain->softness) : std::nullopt,
                       chain->stretch, chain->keepsLimits}};
    };
    return new FieldForm(
        *session_, ops::SetIk(),
        {{.field = "solver", .tip = tr("How the joints are turned to reach the target")},
         {"softness", tr("The last share of the reach that the limb eases into"), {2, 0.001}, tr("Softness")},
         {"stretch", tr("How much the bones lengthen to reach the target, from 0 to 1"), {2, 0.005}, tr("Stretch")},
         {.field = "orients", .tip = tr("Else the end keeps its own turn.")},
         {.field = "keeps-limits", .tip = tr("The limits are set on the Joints page.")}},
        subject);
}

void ConstraintList::list() {
    const Entry old = chosen() ? *chosen() : Entry();
    listed_ = session_->committed();
    listedCharacter_ = session_->character().id;
    entries_ = entriesOf(*listed_.controlRig);
    std::erase_if(entries_,
                  [&](const Entry& entry) { return listed_.node(entry.subject).character != listedCharacter_; });
    tree_->clear();
    for (const Entry& entry : entries_) {
        QString nodes = toQString(listed_.node(entry.subject).name);
        if (!entry.sources.empty())
            nodes += " ← " + toQString(listed_.node(entry.sources.back()).name);
        auto* item = new QTreeWidgetItem(tree_, {entry.title, nodes});
        item->setForeground(0, theme::dimText);
        if (entry.owner == old.owner && entry.title == old.title)
            tree_->setCurrentItem(item);
    }
}

void ConstraintList::refresh() {
    if (!isVisible())
        return;
    const QSignalBlocker quiet(tree_);
    const Document& document = session_->committed();
    if (!listed_.controlRig.is(document.controlRig) || !listed_.nodes.is(document.nodes) ||
        listedCharacter_ != session_->character().id)
        list();
    const auto isSelected = [&](const Entry& entry) {
        return session_->isSelected(entry.subject) || session_->isSelected(entry.owner);
    };
    if (const Entry* entry = chosen(); !entry || !isSelected(*entry))
        tree_->setCurrentItem(
            tree_->topLevelItem(static_cast<int>(std::ranges::find_if(entries_, isSelected) - entries_.begin())));

    const Entry* entry = chosen();
    empty_->setVisible(entries_.empty());
    tree_->setVisible(!entries_.empty());
    remove_->setVisible(entry != nullptr && !entry->isCarry);
    amountRow_->setVisible(entry != nullptr &&
                           (entry->setting == Setting::AimWeight || entry->setting == Setting::ShareAmount));
    if (entry)
        amount_->setValue(settingAt(*session_->document().controlRig, nullptr, entry->owner, entry->setting, 0));
    chainForm_->refresh();
}

void ConstraintList::removeChosen() {
    using enum ops::Removable;
    const Entry* entry = chosen();
    if (entry && entry->setting == Setting::IkBlend)
        session_->performInBackground(ops::RemoveIk{entry->owner});
    else if (entry)
        session_->perform(
            ops::RemoveConstraint{entry->owner, std::map<Setting, ops::Removable>{{Setting::AimWeight, Aim},
                                                                                  {Setting::ShareAmount, Share},
                                                                                  {Setting::Parent, Parents},
                                                                                  {Setting::Curl, Curl}}
                                                    .at(entry->setting)});
}

void ConstraintList::paintLinks(QPainter& painter, const Camera& camera) const {
    const Frame& frame = session_->scene().frame();
    const auto placeOf = [&](NodeId node) {
        return frame.hierarchy->find(node) ? camera.project(frame.world(node).translation()) : std::nullopt;
    };
    const Entry* entry = chosen();
    const auto to = entry ? placeOf(entry->subject) : std::nullopt;
    if (!to)
        return;
    painter.setPen(QPen(theme::accent, 1.6, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (const NodeId source : entry->sources) {
        if (const auto from = placeOf(source)) {
            painter.drawLine(*from, *to);
            painter.drawEllipse(*from, 7, 7);
        }
    }
}

} // namespace sinew
