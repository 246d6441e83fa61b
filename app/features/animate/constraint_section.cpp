#include "app/features/animate/constraint_section.h"

#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/panels/keying_tint.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/document/control_rules.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QToolButton>

namespace sinew {

ConstraintSection::ConstraintSection(Session& session, const ActionRegistry& actions)
    : session_(&session), form_(formLayout(this)),
      softness_(new NumberField(
          tr("The last share of the reach that the limb eases into, so that a knee does not snap straight"),
          {1, 0.05, 0, 20, "%"})) {
    QAction* pin = actions[ids::ikPosePin];
    pinned_ = checkBox(tr("Pinned"), pin->toolTip(), false, [pin](bool) { pin->trigger(); });
    plainJoint_ = row({textButton(actions[ids::ikChainAdd]), pinned_, nullptr}, 12);
    form_->addRow(plainJoint_);

    addSetting(Setting::IkBlend, tr("IK blend"),
               new NumberField(tr("0 plays the joints' own keys, 1 reaches for the target. A change makes a key."),
                               {2, 0.005, 0, 1}),
               textButton(actions[ids::ikPoseSwitch]));
    addSetting(Setting::FootRoll, tr("Foot roll"),
               new NumberField(
                   tr("In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key."),
                   {1, 0.4, -90, 120, "°"}),
               nullptr);
    form_->addRow(tr("Softness"), softness_);
    editLive(softness_, session,
             [this] { return ops::SetIk{.limb = chain_.target, .softness = softness_->value().value_or(0) / 100}; });
    addSetting(Setting::AimWeight, tr("Aim"),
               new NumberField(tr("How far it turns to its target. A change makes a key."), {2, 0.005, 0, 1}),
               removeButton(ops::Removable::Aim, tr("Remove the aim")));
    addSetting(Setting::ShareAmount, tr("Share"),
               new NumberField(tr("The part of the other joint's turn that it takes. A change makes a key."),
                               {2, 0.005, -2, 2}),
               removeButton(ops::Removable::Share, tr("Remove the share")));

    parents_ = comboBox(tr("What it follows from this frame on. It does not jump."), {}, -1, [this](int index) {
        const NodeId parent{parents_->itemData(index).toUInt()};
        if (session_->ensureClip())
            session_->perform(ops::SwitchParent{node_, parent, session_->clip()->id, session_->time()});
        refresh();
    });
    parents_->setObjectName("follows");
    parents_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parents_->setMaxVisibleItems(20);
    form_->addRow(tr("Follows"), parents_);
    connect(session_, &Session::changed, this, &ConstraintSection::refresh);
}

void ConstraintSection::addSetting(Setting setting, const QString& label, NumberField* field, QWidget* after) {
    fields_[setting] = field;
    field->setObjectName(toQString(TrackChannel::of(setting).name()));
    form_->addRow(label, after ? row({field, after}, 3) : row({field}));
    editLive(
        field, *session_,
        [this, setting, field] {
            return ops::KeyConstraint{ownerOf(setting), setting, field->value().value_or(0), session_->moment().clip,
                                      session_->time()};
        },
        [this] { session_->prepareToPose(); });
}

QWidget* ConstraintSection::removeButton(ops::Removable kind, const QString& text) {
    auto* action = new QAction(theme::icon("remove"), text, this);
    connect(action, &QAction::triggered, this, [this, kind] { session_->perform(ops::RemoveConstraint{node_, kind}); });
    return iconButton(action);
}

void ConstraintSection::showRow(QWidget* field, bool shown) {
    if (field->isVisibleTo(this) != shown)
        form_->setRowVisible(field, shown);
}

void ConstraintSection::refresh() {
    const Node* node = session_->activeNode();
    if (!isVisible() || !node)
        return;
    const ControlRig& rig = *session_->document().controlRig;
    const IkChain* chain = chainWith(rig, session_->scene().hierarchy(), node->id);
    node_ = node->id;
    chain_ = chain ? *chain : IkChain();

    const std::array has{chain != nullptr, chain_.foot.has_value(), constraintOn(rig.aims, node_) != nullptr,
                         constraintOn(rig.shares, node_) != nullptr};
    for (const auto& [setting, field] : fields_) {
        const TrackChannel channel = TrackChannel::of(setting);
        showRow(field->parentWidget(), has.at(channel.index));
        field->setValue(channel.displayFactor() *
                        settingAt(rig, session_->clip(), ownerOf(setting), setting, session_->time()));
        markKeying(*field, *session_, ownerOf(setting), channel);
    }
    showRow(plainJoint_, node->kind == NodeKind::Joint && chain == nullptr);
    pinned_->setChecked(node->pinned);
    showRow(softness_, chain != nullptr && chain->solver == ChainSolver::TwoBone);
    softness_->setValue(100 * chain_.softness);
    showParents(*node);
}

void ConstraintSection::showParents(const Node& node) {
    const ControlRig& rig = *session_->document().controlRig;
    const ParentSwitch* parentSwitch = constraintOn(rig.switches, node.id);
    showRow(parents_, parentSwitch != nullptr || node.kind != NodeKind::Joint);
    if (!parents_->isVisibleTo(this))
        return;
    if (!listed_.first.is(session_->document().nodes) || listed_.second != node.id) {
        listed_ = {session_->document().nodes, node.id};
        const Hierarchy& tree = session_->scene().hierarchy();
        parents_->clear();
        parents_->addItem(tr("The world"), 0U);
        for (int index = 0; index < tree.size(); ++index)
            if (!tree.inSubtree(index, tree.indexOf(node.id)))
                parents_->addItem(toQString(tree.node(index).name), tree.node(index).id.value);
    }
    parents_->setCurrentIndex(parents_->findData(
        (parentSwitch ? chosenParent(*parentSwitch, node,
                                     settingAt(rig, session_->clip(), node.id, Setting::Parent, session_->time()))
                      : node.parent)
            .value));
}

} // namespace sinew
