#include "app/features/animate/constraint_section.h"

#include "app/actions/choosing.h"
#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/panels/keying_tint.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/anim/visibility.h"
#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"
#include "core/ops/scene/visibility.h"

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
    visible_ = checkBox(tr("Visible in the game"), tr("Switches it and all under it on or off. A change makes a key."),
                        true, [this](bool on) {
                            session_->prepareToPose();
                            session_->perform(ops::SetVisible{session_->selectionRefs(), on, session_->moment().clip,
                                                              session_->time()});
                        });
    visible_->setObjectName("visibleInGame");
    form_->addRow(visible_);

    addSetting(Setting::IkBlend, tr("IK blend"),
               new NumberField(tr("0 plays the joints' own keys, 1 reaches for the target. A change makes a key."),
                               {2, 0.005, 0, 1}),
               textButton(actions[ids::ikPoseSwitch]));
    addSetting(Setting::FootRoll, tr("Foot roll"),
               new NumberField(
                   tr("In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key."),
                   {1, 0.4, -90, 120, "°"}),
               nullptr);
    addSetting(
        Setting::FootBank, tr("Foot bank"),
        new NumberField(tr("In degrees: above 0 onto the outer edge, below onto the inner. A change makes a key."),
                        {1, 0.4, -90, 90, "°"}),
        nullptr);
    addSetting(Setting::Curl, tr("Curl"),
               new NumberField(tr("1 makes a fist, or folds a wing. A change makes a key."), {2, 0.005, -1, 1.5}),
               nullptr);
    addSetting(Setting::Spread, tr("Spread"),
               new NumberField(tr("1 spreads the fingers. A change makes a key."), {2, 0.005, -1, 1.5}), nullptr);
    addSetting(
        Setting::Stretch, tr("Stretch"),
        new NumberField(tr("At 1 the bones lengthen to reach the target. A change makes a key."), {2, 0.005, 0, 1}),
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
        if (index < std::ssize(listed_)) {
            follow(node_, listed_[index].second);
        } else {
            pickNode(*session_, tr("Click what it is to follow."),
                     [this, follower = node_](NodeId picked) { follow(follower, picked); });
        }
        refresh();
    });
    parents_->setObjectName("follows");
    parents_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parents_->setMaxVisibleItems(20);
    form_->addRow(tr("Follows"), parents_);
    connect(session_, &Session::changed, this, &ConstraintSection::refresh);
}

void ConstraintSection::follow(NodeId node, NodeId parent) {
    if (session_->ensureClip())
        session_->perform(ops::SwitchParent{node, parent, session_->clip()->id, session_->time()});
}

NodeId ConstraintSection::ownerOf(Setting setting) const {
    const ControlRig& rig = *session_->document().controlRig;
    if (setting == Setting::Curl || setting == Setting::Spread)
        for (const Curl& curl : rig.curls)
            if (curl.node == node_ || curl.node == chain_.end ||
                isAbove(session_->scene().hierarchy(), curl.node, node_))
                return curl.node;
    return hasSetting(rig, node_, setting) || setting == Setting::AimWeight || setting == Setting::ShareAmount
               ? node_
               : chain_.target;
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

    for (const auto& [setting, field] : fields_) {
        const TrackChannel channel = TrackChannel::of(setting);
        showRow(field->parentWidget(), hasSetting(rig, ownerOf(setting), setting));
        field->setValue(channel.displayFactor() *
                        settingAt(rig, session_->clip(), ownerOf(setting), setting, session_->time()));
        markKeying(*field, *session_, ownerOf(setting), channel);
    }
    showRow(plainJoint_, node->kind == NodeKind::Joint && chain == nullptr);
    pinned_->setChecked(node->pinned);
    showRow(visible_, node->kind == NodeKind::Group || session_->scene().hasMesh(node->id));
    visible_->setChecked(isVisibleAt(*node, session_->clip(), session_->time()));
    showRow(softness_, chain != nullptr && chain->solver == ChainSolver::TwoBone);
    softness_->setValue(100 * chain_.softness);
    showParents(*node);
}

void ConstraintSection::showParents(const Node& node) {
    const Document& document = session_->document();
    const Hierarchy& tree = session_->scene().hierarchy();
    const ParentSwitch* parentSwitch = constraintOn(document.controlRig->switches, node.id);
    showRow(parents_, parentSwitch != nullptr || node.kind != NodeKind::Joint || node.shape.has_value());
    if (!parents_->isVisibleTo(this))
        return;
    std::vector<std::pair<QString, NodeId>> spaces{{tr("The world"), NodeId()}};
    const auto offer = [&](const QString& title, NodeId space) {
        if (space && space != node.id && !isAbove(tree, node.id, space) &&
            std::ranges::count(spaces, space, &std::pair<QString, NodeId>::second) == 0)
            spaces.emplace_back(title.isEmpty() ? toQString(document.node(space).name) : title, space);
    };
    offer(tr("Master"), controlBase(document, node.character));
    offer(tr("Body"), findControl(document, node.character, {.purpose = ControlPurpose::Body}));
    const PartLabels& labels = session_->scene().labels();
    for (int index = 0; index < tree.size(); ++index) {
        if (tree.node(index).character != node.character || !hasRole(labels[index], JointRole::Head))
            continue;
        int chest = index;
        while (chest != Hierarchy::noParent && labels[chest].value_or(PartLabel()).part.kind != PartKind::Spine)
            chest = tree.parent(chest);
        offer(tr("Chest"), chest == Hierarchy::noParent ? NodeId() : tree.node(chest).id);
        offer(tr("Head"), tree.node(index).id);
    }
    offer({}, node.parent);
    for (const NodeId used : parentSwitch ? parentSwitch->parents : std::vector<NodeId>())
        offer({}, used);
    if (spaces != listed_) {
        listed_ = std::move(spaces);
        parents_->clear();
        for (const auto& [title, space] : listed_)
            parents_->addItem(title, space.value);
        parents_->addItem(tr("Pick a node…"));
    }
    const double choice = settingAt(*document.controlRig, session_->clip(), node.id, Setting::Parent, session_->time());
    parents_->setCurrentIndex(
        parents_->findData((parentSwitch ? chosenParent(*parentSwitch, node, choice) : node.parent).value));
}

} // namespace sinew
