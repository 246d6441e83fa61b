#include "app/features/physics/physics_panel.h"

#include "app/actions/live_edit.h"
#include "app/actions/preconditions.h"
#include "app/features/physics/action_ids.h"
#include "app/features/physics/physics_forms.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/document/physics.h"
#include "core/evaluate/physics_baking.h"
#include "core/ops/physics/simulation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace sinew {

PhysicsPanel::PhysicsPanel(Session& session, ActionRegistry& actions) : session_(&session), tabs_(new QTabWidget) {
    tabs_->tabBar()->setObjectName("physicsTabs");
    tabs_->tabBar()->setAccessibleName(tr("Kinds of physics"));
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    addTabs(actions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_, 1);
    layout->addWidget(makeClipRow(actions));
    connect(session_, &Session::selectionChanged, this, &PhysicsPanel::followSelection);
}

QWidget* PhysicsPanel::hintWhile(const QString& text, const std::function<bool()>& applies) {
    QLabel* hint = hintLabel(text);
    hint->setParent(this);
    followSession(*session_, hint, [hint, applies] { hint->setVisible(applies()); });
    return hint;
}

void PhysicsPanel::addTabs(const ActionRegistry& actions) {
    Session& session = *session_;
    const auto button = [&](ActionId id) { return textButton(actions[id]); };
    const auto icon = [&](ActionId id) { return iconButton(actions[id]); };
    const auto activeLacks = [&session](auto kind) {
        return [&session, kind] {
            return session.activeNode() == nullptr ||
                   !(*session.document().physics.*kind).contains(session.activeNode()->id);
        };
    };
    const auto add = [&](const QString& title, std::initializer_list<QWidget*> widgets) {
        tabs_->addTab(scrolling(column(widgets)), title);
    };
    add(tr("Springs"),
        {buttonRow({button(ids::physicsSpringAdd), icon(ids::physicsSpringRemove)}),
         hintWhile(
             tr("Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip."),
             activeLacks(&Physics::springs)),
         PhysicsForms::spring(session), nullptr});
    add(tr("Colliders"),
        {buttonRow(
             {button(ids::physicsColliderFit), button(ids::physicsColliderAdd), icon(ids::physicsColliderRemove)}),
         hintWhile(
             tr("Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own."),
             activeLacks(&Physics::colliders)),
         PhysicsForms::collider(session), divider(), PhysicsForms::world(session), nullptr});
    add(tr("Balls"),
        {buttonRow({button(ids::physicsBallAdd), button(ids::physicsBallThrow), icon(ids::physicsBallRemove)}),
         buttonRow({button(ids::physicsColliderRamp), button(ids::physicsBallKeep)}),
         hintWhile(
             tr("Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own "
                "and press Throw Now."),
             activeLacks(&Physics::balls)),
         PhysicsForms::launch(session), PhysicsForms::ball(session), nullptr});
    add(tr("Ripples"),
        {buttonRow({button(ids::physicsRipplePoke), button(ids::physicsRipplePaint), icon(ids::physicsRippleUnmask),
                    icon(ids::physicsRippleRemove)}),
         hintWhile(
             tr("Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as "
                "a belly."),
             [&session] { return !ripplingMesh(session); }),
         PhysicsForms::ripple(session), PhysicsForms::pokes(session), nullptr});
}

QWidget* PhysicsPanel::makeClipRow(ActionRegistry& actions) {
    Session* session = session_;
    const Precondition needsClip = Preconditions(*session).clip();
    QAction* live = actions.addToggle(
        {ids::physicsClipLive, tr("Simulate"), tr("Whether physics acts in this clip. Baking turns it off.")},
        [session] { return session->clip() != nullptr && session->committed().physics->in(session->clip()->id).live; },
        [session](bool on) { session->perform(ops::SimulateClip{session->clip()->id, on}); }, needsClip);
    auto* tolerance = new NumberField(tr("How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model."),
                                      {2, 0.01, 0.01, 1e5, tr(" mm"), true});
    tolerance->setPlaceholderText(tr("Auto"));
    QAction* bake = actions.add(
        {ids::physicsClipBake, tr("Bake Physics"),
         tr("Turns this clip's physics into keys and morph targets that you can edit. Export does that by itself.")},
        [session, tolerance] {
            const std::optional<double> millimetres = tolerance->value();
            session->performInBackground(session->forSelectedClips(ops::BakePhysics{
                session->clip()->id, millimetres ? std::optional(*millimetres / 1000) : std::nullopt}));
        },
        [session, needsClip] {
            if (session->clip() == nullptr)
                return needsClip();
            return simulates(*session->committed().physics, *session->clip())
                       ? QString()
                       : tr("Nothing is simulated in this clip.");
        });
    QWidget* line = buttonRow({toggleBox(live), tolerance, primary(textButton(bake))});
    line->layout()->setContentsMargins(10, 6, 10, 6);
    return line;
}

void PhysicsPanel::followSelection() {
    const Node* node = session_->activeNode();
    if (node == nullptr || node->kind == NodeKind::Joint)
        return;
    const Physics& physics = *session_->document().physics;
    const std::array has{false, physics.colliders.contains(node->id), physics.balls.contains(node->id),
                         physics.ripples.contains(node->id)};
    if (const auto tab = std::ranges::find(has, true) - has.begin();
        tab < std::ssize(has) && !has[tabs_->currentIndex()])
        tabs_->setCurrentIndex(static_cast<int>(tab));
}

} // namespace sinew
