#include "app/features/physics/physics_forms.h"

#include "app/actions/choosing.h"
#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/features/physics/physics_handles.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/document/physics.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/ripples.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"

#include <QComboBox>
#include <QToolButton>

namespace sinew {
namespace {

using Subject = std::optional<FieldForm::Subject>;

NodeId activeId(const Session& session) {
    return session.activeNode() ? session.activeNode()->id : NodeId();
}

template <class Value>
const Value* entryOf(const std::map<NodeId, Value>& map, NodeId node) {
    const auto found = map.find(node);
    return found == map.end() ? nullptr : &found->second;
}

const Launch* activeLaunch(const Session& session) {
    return entryOf(session.document().physics->in(session.clipId()).launches, activeId(session));
}

std::span<const Poke> shownPokes(const Session& session) {
    const auto* pokes = entryOf(session.document().physics->in(session.clipId()).pokes, ripplingMesh(session));
    return pokes ? std::span(*pokes) : std::span<const Poke>();
}

NumberField::Style number(int decimals, double perPixel, const QString& suffix = {}) {
    return {.decimals = decimals, .perPixel = perPixel, .suffix = suffix};
}

NumberField::Style metres() {
    return number(3, 0.002, PhysicsForms::tr(" m"));
}

/// Long names do not widen it.
QComboBox* narrow(QComboBox* box) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

NodeId ripplingMesh(const Session& session) {
    const auto& ripples = session.document().physics->ripples;
    if (ripples.contains(activeId(session)))
        return activeId(session);
    return ripples.empty() || session.document().findMesh(activeId(session)) != nullptr ? NodeId()
                                                                                        : ripples.begin()->first;
}

QWidget* PhysicsForms::spring(Session& session) {
    return new FieldForm(
        session, ops::SetSpring(),
        {{"preset", tr("A starting point for the numbers below")},
         {"stiffness", tr("Stiffness: how many times a second the chain swings"), number(2, 0.02, tr(" Hz"))},
         {"damping", tr("Damping: 0 swings on and on, 1 comes back without overshooting"), number(2, 0.005)},
         {"gravity", tr("The share of gravity that pulls it from its animated pose"), number(2, 0.005)},
         {"wind", tr("Gusting wind, in metres a second"), number(1, 0.05)},
         {"limit", tr("How far each joint may bend from its animated pose, in degrees"), number(1, 0.5, "°")},
         {"thickness", tr("How far it keeps from colliders, in metres"), metres()}},
        [&session]() -> Subject {
            const Spring* spring = entryOf(session.document().physics->springs, activeId(session));
            if (!spring)
                return {};
            return {{ops::SetSpring{selectedSprings(session), false}, ops::SetSpring{{},
                                                                                     false,
                                                                                     ops::presetOf(*spring),
                                                                                     spring->stiffness,
                                                                                     spring->damping,
                                                                                     spring->gravity,
                                                                                     spring->wind,
                                                                                     spring->limit / radiansPerDegree,
                                                                                     spring->thickness}}};
        });
}

QWidget* PhysicsForms::collider(Session& session) {
    return new FieldForm(session, ops::SetCollider(),
                         {{"shape", tr("The collider's shape")},
                          {"radius", tr("Its radius, in metres"), metres()},
                          {"length", tr("Its length without any round ends, in metres"), metres()},
                          {"width", tr("Its width, in metres"), metres()},
                          {"centre", tr("Its centre, in the node's own space"), number(3, 0.002)},
                          {"rotation", tr("Its rotation on the node, in degrees"), number(1, 0.5, "°")}},
                         [&session]() -> Subject {
                             const NodeId node = activeId(session);
                             const Collider* collider = entryOf(session.document().physics->colliders, node);
                             if (!collider)
                                 return {};
                             const Hierarchy& hierarchy = session.scene().hierarchy();
                             auto values = ops::SetCollider::describing(node, *collider,
                                                                        restWorlds(hierarchy)[hierarchy.indexOf(node)]);
                             (collider->shape == ColliderShape::Plane ? values.radius : values.width).reset();
                             if (collider->shape == ColliderShape::Sphere)
                                 values.length.reset();
                             return {{ops::SetCollider{node}, values}};
                         });
}

QWidget* PhysicsForms::world(Session& session) {
    return new FieldForm(
        session, ops::SetPhysics(),
        {{"floor", tr("Balls and springs stop at height 0.")},
         {"gravity", tr("Gravity, in metres a second squared"), number(2, 0.05, tr(" m/s²"))},
         {"integrator", tr("How balls are stepped. Forward Euler gains a little energy as they fly.")}},
        [&session]() -> Subject {
            const Physics& physics = *session.document().physics;
            return {{ops::SetPhysics(), ops::SetPhysics{physics.gravity, physics.floor, physics.integrator}}};
        });
}

QWidget* PhysicsForms::ball(Session& session) {
    return new FieldForm(session, ops::SetBall(),
                         {{"preset", tr("A starting point for the numbers below")},
                          {"radius", tr("The radius that it collides with, in metres"), metres()},
                          {"mass", tr("Its mass against other balls, in kilograms"), number(3, 0.01, tr(" kg"))},
                          {"bounciness", tr("The share of its speed that it keeps in a bounce"), number(2, 0.005)},
                          {"friction", tr("Friction: 0 slides, 1 grips and rolls"), number(2, 0.005)},
                          {"rolling-drag", tr("How soon it stops rolling: 0 never, 1 at once"), number(2, 0.002)}},
                         [&session]() -> Subject {
                             const Ball* ball = entryOf(session.document().physics->balls, activeId(session));
                             if (!ball)
                                 return {};
                             return {{ops::SetBall{activeId(session)}, ops::SetBall{{},
                                                                                    ops::presetOf(*ball),
                                                                                    ball->radius,
                                                                                    ball->mass,
                                                                                    ball->bounciness,
                                                                                    ball->friction,
                                                                                    ball->rollingDrag}}};
                         });
}

QWidget* PhysicsForms::launch(Session& session) {
    const auto target = [&session] { return ops::ThrowBall{activeId(session), session.clipId()}; };
    auto* form =
        new FieldForm(session, ops::ThrowBall(),
                      {{"time", tr("The frame at which it is let go"), number(0, 0.2)},
                       {"velocity", tr("Its starting velocity, in metres a second"), number(2, 0.02)},
                       {"inherits", tr("It also keeps the velocity and spin that it had when it was let go.")}},
                      [&session, target]() -> Subject {
                          const Launch* launch = activeLaunch(session);
                          if (!launch)
                              return {};
                          return {{target(), ops::ThrowBall{{}, {}, launch->time, launch->velocity, launch->inherits}}};
                      });

    const auto hold = [=, &session](NodeId node) {
        ops::ThrowBall operation = target();
        operation.hand = node;
        operation.withoutHand = !node;
        session.perform(operation);
    };
    auto* hand = new SearchBox(tr("The joint that carries the ball until it is let go"), [](int) {});
    QObject::connect(hand, &QComboBox::activated, hand, [=, &session](int index) {
        if (index == 1)
            pickNode(session, tr("Click the joint that is to hold it."), hold);
        else
            hold({hand->currentData().toUInt()});
    });
    hand->setObjectName("throw-ball.hand");
    form->insert(0, tr("Held by"), hand);
    followSession(session, hand, [=, &session] {
        const Launch* launch = activeLaunch(session);
        if (!launch)
            return;
        hand->clear();
        hand->addItem(tr("Nothing"), 0U);
        hand->addItem(tr("Pick a node…"));
        addNodes(*hand, session.scene().hierarchy(),
                 [&](const Node& node) { return node.kind == NodeKind::Joint || node.id == launch->holder; });
        hand->setCurrentIndex(hand->findData(launch->holder.value));
    });
    return form;
}

QWidget* PhysicsForms::ripple(Session& session) {
    return new FieldForm(
        session, ops::SetRipples(),
        {{"preset", tr("A starting point for the numbers below")},
         {"speed", tr("How fast the waves travel, in metres a second"), number(2, 0.01, tr(" m/s"))},
         {"damping", tr("How fast the waves die away, per second"), number(1, 0.05, tr(" /s"))},
         {"firmness", tr("How many times a second a dent springs back by itself"), number(1, 0.05, tr(" Hz"))},
         {"impact-depth", tr("How deep a ball dents it, in metres for each metre a second. 0 ignores balls."),
          number(3, 0.0005, tr(" m"))}},
        [&session]() -> Subject {
            const Ripple* ripple = entryOf(session.document().physics->ripples, ripplingMesh(session));
            if (!ripple)
                return {};
            return {{ops::SetRipples{ripplingMesh(session)}, ops::SetRipples{{},
                                                                             ops::presetOf(*ripple),
                                                                             ripple->speed,
                                                                             ripple->damping,
                                                                             ripple->firmness,
                                                                             ripple->impactDepth}}};
        });
}

QWidget* PhysicsForms::pokes(Session& session) {
    const auto chosen = std::make_shared<int>(0);
    const auto target = [&session, chosen] {
        return ops::SetPoke{ripplingMesh(session), session.clipId(),
                            std::min(*chosen, static_cast<int>(shownPokes(session).size()) - 1)};
    };
    auto* form = new FieldForm(session, ops::SetPoke(),
                               {{"time", tr("The frame of this poke"), number(0, 0.2)},
                                {"radius", tr("Its radius, in metres"), metres()},
                                {"depth", tr("Its depth, in metres. Below 0 it bulges."), metres()}},
                               [&session, target]() -> Subject {
                                   if (shownPokes(session).empty())
                                       return {};
                                   const Poke& poke = shownPokes(session)[target().index];
                                   return {{target(), ops::SetPoke{{}, {}, 0, poke.time, poke.radius, poke.depth}}};
                               });
    QComboBox* list = narrow(comboBox(tr("Which of this clip's pokes to change"), {}, 0, [=](int index) {
        *chosen = index;
        form->refresh();
    }));
    auto* remove = new QAction(theme::icon("remove"), tr("Remove this poke"), form);
    QObject::connect(remove, &QAction::triggered, form, [&session, target] {
        ops::SetPoke operation = target();
        operation.remove = true;
        session.perform(operation);
    });
    form->insert(0, tr("Poke"), row({list, iconButton(remove)}, 2));
    followSession(session, list, [=, &session] {
        list->clear();
        for (const Poke& poke : shownPokes(session))
            list->addItem(tr("At frame %L1").arg(std::round(poke.time * session.clip()->framesPerSecond)));
        list->setCurrentIndex(target().index);
    });
    return form;
}

} // namespace sinew
