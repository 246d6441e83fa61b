#include "app/features/physics/physics_feature.h"

#include "app/features/physics/action_ids.h"
#include "app/features/physics/balance_overlay.h"
#include "app/features/physics/physics_forms.h"
#include "app/features/physics/physics_overlay.h"
#include "app/features/physics/physics_panel.h"
#include "app/features/physics/physics_tool.h"
#include "app/features/physics/ripple_tool.h"
#include "app/session/contents.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "core/document/physics.h"
#include "core/ops/physics/ballistic.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/chains.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"

namespace sinew {
namespace {

/// How tall the scene is at rest, in metres, which sizes what is added to it.
double heightOf(const Document& document) {
    const Box bounds = worldBounds(document, Evaluator().evaluate(document));
    return bounds.isEmpty() ? 1.8 : std::clamp(bounds.sizes().y(), 0.2, 1000.0);
}

/// Under the first ball on its way down, and leading on the way that it flies.
ops::AddRamp rampFor(const Document& document, const std::map<NodeId, Flight>& flights) {
    const double height = heightOf(document);
    Vec3 landing(0, 0, 0.8 * height);
    Vec3 onwards = Vec3::UnitZ();
    if (!flights.empty() && !flights.begin()->second.arcs().empty()) {
        const Flight& flight = flights.begin()->second;
        Arc now = flight.arcs().front();
        while (now.time < flight.arcs().back().time && (now.position.y() > 0.33 * height || now.velocity.y() > 0))
            now = flight.at(now.time + 0.01);
        landing = {now.position.x(), 0, now.position.z()};
        if (const Vec3 level(now.velocity.x(), 0, now.velocity.z()); level.norm() > 1e-3)
            onwards = level.normalized();
    }
    return {landing + height * (Vec3(0, 0.33, 0) - 0.2 * onwards), landing + 1.2 * height * onwards, height / 2};
}

class PhysicsFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::PhysicsFeature)

public:
    explicit PhysicsFeature(const EditorParts& editor) : editor_(editor) {}

    void addTools(RippleTool* ripples) const {
        editor_.tools->add(new PhysicsTool(*editor_.session, editor_.viewport->camera()),
                           {ids::physicsToolHandles, tr("Physics Tool"),
                            tr("Drag the handles of springs, colliders, ramps and balls."), "Y", "physics"},
                           {Workspace::Animate});
        editor_.tools->add(ripples,
                           {ids::physicsToolRipple, tr("Ripple Tool"), tr("Poke a mesh, or paint where it ripples."),
                            "Shift+Y", "ripple"},
                           {Workspace::Animate});
    }

    void addSprings() const {
        Session* session = editor_.session;
        addMaking(
            {ids::physicsSpringAdd, tr("Add Springs"),
             tr("Makes the selected joints, and those under them, swing after their animation.")},
            [session] { return ops::SetSpring{session->selectionRefs()}; }, editor_.needs().joints());
        addRemoving(
            {ids::physicsSpringRemove, tr("Remove Springs"), tr("From the selected joints and those under them.")},
            ops::PhysicsKind::Spring, [session] { return selectedSprings(*session); });
    }

    void addChains() const {
        Session* session = editor_.session;
        const auto hasVertices = [session] {
            return std::ranges::any_of(*session->committed().meshes, [&](const auto& entry) {
                return !entry.second.selectedVertices->empty() &&
                       session->committed().node(entry.first).character == session->character().id;
            });
        };
        editor_.addOperation(
            {ids::physicsChainsAdd, tr("Add Swinging Chains")},
            [=] { return ops::AddChains{hasVertices() ? std::vector<NodeRef>() : session->selectionRefs()}; },
            Invoke::Directly,
            [=, meshes = editor_.needs().meshes()] {
                if (!hasSkin(session->committed()))
                    return tr("Bind a mesh first.");
                return hasVertices() || meshes().isEmpty()
                           ? QString()
                           : tr("Select the hair, skirt or cape first: its mesh, or its vertices.");
            });
        editor_.menus->add(Menu::Skeleton, 15, {ids::physicsChainsAdd});
        editor_.menus->add(Menu::Weights, 15, {ids::physicsChainsAdd});
    }

    void addColliders() const {
        Session* session = editor_.session;
        addMaking(
            {ids::physicsColliderFit, tr("Fit Colliders"),
             tr("Fits spheres and capsules to the whole body, going by its weights.")},
            [] { return ops::FitColliders(); },
            [session] { return hasSkin(session->committed()) ? QString() : tr("Bind a mesh first."); });
        addMaking(
            {ids::physicsColliderAdd, tr("Add Collider"), tr("Gives the active node a collider that fits it.")},
            [session] { return ops::SetCollider{session->selection().back()}; }, editor_.needs().selection());
        addMaking(
            {ids::physicsColliderRamp, tr("Add Ramp"), tr("Adds a sloping board, where a thrown ball comes down.")},
            [session] {
                session->setWorkspace(Workspace::Animate);
                return rampFor(session->committed(), shownFlights(*session));
            },
            {});
        addRemoving({ids::physicsColliderRemove, tr("Remove Colliders"), tr("From the selected nodes.")},
                    ops::PhysicsKind::Collider,
                    [session] { return selectedIn(*session, session->committed().physics->colliders); });
    }

    void addBalls() const {
        Session* session = editor_.session;
        addMaking(
            {ids::physicsBallAdd, tr("Add Ball"),
             tr("Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.")},
            [session] {
                const double height = heightOf(session->committed());
                const ClipId clip = session->ensureClip() ? session->clip()->id : ClipId();
                return ops::AddBall{height / 25, Vec3(0, height, height / 2), clip, session->snapped(session->time()),
                                    session->activeJoint()};
            },
            {});
        addMaking(
            {ids::physicsBallThrow, tr("Throw Now"), tr("Lets the active node go as a ball at this frame.")},
            [session] {
                const ClipId clip = session->ensureClip() ? session->clip()->id : ClipId();
                return ops::ThrowBall{session->selection().back(), clip, session->snapped(session->time())};
            },
            editor_.needs().selection());
        addRemoving({ids::physicsBallKeep, tr("Cancel Throw"),
                     tr("The selected balls play as they are animated in this clip.")},
                    ops::PhysicsKind::Throw, [session] {
                        return selectedIn(*session, session->committed().physics->in(session->moment().clip).launches);
                    });
        addRemoving({ids::physicsBallRemove, tr("Remove Ball Physics"), tr("The selected nodes are no longer balls.")},
                    ops::PhysicsKind::Ball,
                    [session] { return selectedIn(*session, session->committed().physics->balls); });
    }

    void addRipples(RippleTool* tool) const {
        Session* session = editor_.session;
        const auto addMode = [&](const ActionSpec& spec, RippleTool::Mode mode) {
            editor_.actions->add(
                spec,
                [tool, mode, tools = editor_.tools] {
                    tool->setMode(mode);
                    tools->choose(ids::physicsToolRipple);
                },
                [session] {
                    return session->committed().meshes->empty() ? tr("Open or add a mesh first.") : QString();
                });
        };
        addMode({ids::physicsRipplePoke, tr("Poke"), tr("Then click a mesh to start a ripple at this frame.")},
                RippleTool::Mode::Poke);
        addMode({ids::physicsRipplePaint, tr("Paint Mask"), tr("Then paint where a mesh may ripple.")},
                RippleTool::Mode::Mask);
        editor_.addOperation(
            {ids::physicsRippleUnmask, tr("Clear Ripple Mask"), tr("Lets the whole mesh ripple."), {}, "close"},
            [session] { return ops::SetRipples{.node = ripplingMesh(*session), .clearMask = true}; }, Invoke::Directly,
            [session] {
                const NodeId mesh = ripplingMesh(*session);
                return mesh && !session->document().physics->ripples.at(mesh).mask->empty() ? QString()
                                                                                            : tr("No mask is painted.");
            });
        addRemoving(
            {ids::physicsRippleRemove, tr("Remove Ripples"), tr("From the mesh, with its mask and all its pokes.")},
            ops::PhysicsKind::Ripples, [session] {
                return ripplingMesh(*session) ? std::vector<NodeRef>{ripplingMesh(*session)} : std::vector<NodeRef>();
            });
    }

    void addBalance() const {
        Session* session = editor_.session;
        const auto overlay = std::make_shared<BalanceOverlay>(*session);
        editor_.viewport->addLabels(
            [overlay](QPainter& painter, const Camera& camera) { overlay->paint(painter, camera); });
        editor_.actions->addToggle(
            {ids::physicsBalanceShow, tr("Centre of Mass"),
             tr("Shows it with its path, and whether it is over what touches the floor."), "Shift+C"},
            [overlay] { return overlay->shown; },
            [overlay, viewport = editor_.viewport](bool on) {
                overlay->shown = on;
                viewport->update();
            });
        editor_.addOperation(
            {ids::physicsBalanceBallistic, tr("Make Ballistic…")},
            [session] { return session->forSelectedClips(ops::MakeBallistic{session->clipId()}); }, Invoke::WithDialog,
            editor_.needs().clip());
        editor_.menus->add(Menu::Animate, 30, {ids::physicsBalanceShow, ids::physicsBalanceBallistic});
    }

    void place(QWidget* panel) const {
        editor_.panels->add(Workspace::Animate, panel, tr("Physics"));
        editor_.menus->addSubmenu(
            Menu::Animate, 20, tr("Physics"),
            {ids::physicsToolHandles,  ids::physicsToolRipple,     Menus::separator,         ids::physicsSpringAdd,
             ids::physicsSpringRemove, Menus::separator,           ids::physicsColliderFit,  ids::physicsColliderAdd,
             ids::physicsColliderRamp, ids::physicsColliderRemove, Menus::separator,         ids::physicsBallAdd,
             ids::physicsBallThrow,    ids::physicsBallKeep,       ids::physicsBallRemove,   Menus::separator,
             ids::physicsRipplePoke,   ids::physicsRipplePaint,    ids::physicsRippleUnmask, ids::physicsRippleRemove,
             Menus::separator,         ids::physicsClipLive,       ids::physicsClipBake});
    }

private:
    template <class Value>
    static std::vector<NodeRef> selectedIn(const Session& session, const std::map<NodeId, Value>& settings) {
        std::vector<NodeRef> nodes = session.selectionRefs();
        std::erase_if(nodes, [&](const NodeRef& node) { return !settings.contains(node.id); });
        return nodes;
    }

    /// Afterwards the handles of what was made are at hand.
    void addMaking(const ActionSpec& spec, const std::function<Operation()>& make, Precondition precondition) const {
        editor_.actions->add(
            spec,
            [editor = editor_, make] {
                if (editor.session->perform(make()))
                    editor.tools->choose(ids::physicsToolHandles);
            },
            std::move(precondition));
    }

    void addRemoving(ActionSpec spec, ops::PhysicsKind kind, const std::function<std::vector<NodeRef>()>& nodes) const {
        spec.icon = "remove";
        editor_.addOperation(
            spec, [=, session = editor_.session] { return ops::RemovePhysics{nodes(), kind, session->moment().clip}; },
            Invoke::Directly,
            [nodes] { return nodes().empty() ? tr("Select something that has it first.") : QString(); });
    }

    EditorParts editor_;
};

} // namespace

void addPhysicsFeature(const EditorParts& editor) {
    auto* ripples = new RippleTool(*editor.session, editor.viewport->camera());
    const PhysicsFeature actions(editor);
    actions.addTools(ripples);
    actions.addSprings();
    actions.addChains();
    actions.addColliders();
    actions.addBalance();
    actions.addBalls();
    actions.addRipples(ripples);

    auto* panel = new PhysicsPanel(*editor.session, *editor.actions);
    QObject::connect(panel, &PhysicsPanel::visibilityChanged, editor.viewport, qOverload<>(&QWidget::update));
    editor.viewport->addOverlay([editor, panel](QPainter& painter, const Camera& camera) {
        if (editor.session->workspace() != Workspace::Animate)
            return;
        const ActionId tool = editor.tools->current();
        if (tool == ids::physicsToolHandles || (panel->isVisible() && tool != ids::physicsToolRipple))
            paintPhysicsSetUp(painter, *editor.session, camera);
        paintFlights(painter, *editor.session, camera);
    });
    actions.place(panel);
}

} // namespace sinew
