#include "app/features/animate/action_ids.h"
#include "app/features/animate/constraint_section.h"
#include "app/features/animate/posing_actions.h"
#include "app/session/text.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/viewport.h"
#include "core/document/control_rules.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"
#include "core/ops/posing/reach.h"

namespace sinew {
namespace {

/// One with no target where the active node is in none.
IkChain activeChain(const Session& session) {
    const Node* node = session.activeNode();
    const IkChain* chain =
        node ? chainWith(*session.document().controlRig, session.scene().hierarchy(), node->id) : nullptr;
    return chain ? *chain : IkChain();
}

bool isOnIk(const Session& session) {
    return settingAt(*session.document().controlRig, session.clip(), activeChain(session).target, Setting::IkBlend,
                     session.time()) >= 0.5;
}

NodeId firstSelected(const Session& session) {
    return session.selection().empty() ? NodeId() : session.selection().front();
}

/// The node selected last, if another was selected before it.
NodeId otherSelected(const Session& session) {
    return session.selection().size() > 1 ? session.selection().back() : NodeId();
}

} // namespace

void PosingActions::addChainActions(const EditorParts& editor) {
    Session* session = editor.session;
    const Precondition needsChain = [session] {
        return activeChain(*session).target ? QString() : tr("Select a control or a joint of an IK chain first.");
    };

    editor.actions->add(
        {ids::ikChainAdd, tr("Add IK"),
         tr("Gives the selected hands or feet a target and a pole, and legs a foot roll."), "Alt+I"},
        [session] {
            if (session->workspace() != Workspace::Animate || session->ensureClip())
                session->perform(ops::AddIk{.nodes = session->selectionRefs(), .clip = session->moment().clip});
        },
        editor.needs().joints());
    editor.addOperation(
        {ids::ikChainAddLong, tr("Add IK Chain…"),
         tr("Gives the end of a chain of any length, such as a tail or a spine, a target.")},
        [session] { return ops::AddIk{session->selectionRefs(), 3, session->moment().clip}; }, Invoke::WithDialog,
        editor.needs().joints());
    editor.addOperation(
        {ids::ikChainSettings, tr("IK Settings…")},
        [session] {
            const IkChain chain = activeChain(*session);
            return ops::SetIk{chain.target,   chain.solver,  chain.orients,
                              chain.softness, chain.stretch, chain.keepsLimits};
        },
        Invoke::WithDialog, needsChain);
    editor.actions->add(
        {ids::ikChainRemove, tr("Bake and Remove IK"), translated(ops::RemoveIk::info().summary)},
        [session] { session->performInBackground(ops::RemoveIk{activeChain(*session).target}); }, needsChain);

    QAction* toggle = editor.addOperation(
        {ids::ikPoseSwitch, tr("Switch to IK"), {}, "Alt+K"},
        [session] {
            return ops::SwitchIk{activeChain(*session).target, !isOnIk(*session), session->moment().clip,
                                 session->time(), true};
        },
        Invoke::Directly,
        [session, needsChain] {
            return session->moment().clip && session->workspace() == Workspace::Animate
                       ? needsChain()
                       : tr("Choose a clip in the Animate workspace first.");
        });
    QObject::connect(session, &Session::changed, toggle, [session, toggle] {
        toggle->setText(isOnIk(*session) ? tr("Switch to FK") : tr("Switch to IK"));
    });
    editor.addOperation(
        {ids::ikPosePin, tr("Pin or Unpin"), {}, "Shift+P"},
        [session] {
            return ops::Pin{session->selectionRefs(),
                            session->activeNode() == nullptr || !session->activeNode()->pinned};
        },
        Invoke::Directly, editor.needs().joints());
}

void PosingActions::addConstraintActions(const EditorParts& editor) {
    Session* session = editor.session;
    const auto needsUpToTwo = [session](std::size_t least, const QString& otherwise) -> Precondition {
        return [=] {
            return session->selection().size() >= least && session->selection().size() <= 2 ? QString() : otherwise;
        };
    };
    editor.addOperation(
        {ids::ikConstraintAim, tr("Add Aim"),
         tr("Makes the node selected first point at the second or, selected alone, at a new control.")},
        [session] { return ops::AddAim{firstSelected(*session), otherSelected(*session)}; }, Invoke::Directly,
        needsUpToTwo(1, tr("Select the node that aims, and Shift+click its target if it has one.")));
    editor.addOperation(
        {ids::ikConstraintShare, tr("Share Rotation…")},
        [session] { return ops::AddShare{firstSelected(*session), otherSelected(*session)}; }, Invoke::WithDialog,
        needsUpToTwo(2, tr("Select the twist bone, then Shift+click the joint that it follows.")));
    editor.addOperation(
        {ids::ikConstraintFollow, tr("Follow From Here"),
         tr("From this frame on, the node selected first follows the second or, selected alone, the world.")},
        [session] {
            return ops::SwitchParent{firstSelected(*session), otherSelected(*session), session->moment().clip,
                                     session->time()};
        },
        Invoke::Directly,
        [session, selected = needsUpToTwo(1, tr("Select the node, and Shift+click what it is to follow."))] {
            return session->moment().clip ? selected() : tr("Choose a clip in the Animate workspace first.");
        });
    editor.addOperation(
        {ids::ikConstraintRemove, tr("Remove Constraint…")},
        [session] { return ops::RemoveConstraint{firstSelected(*session)}; }, Invoke::WithDialog,
        editor.needs().selection());
}

QWidget* PosingActions::makeConstraintSection(const EditorParts& editor) {
    addChainActions(editor);
    addConstraintActions(editor);
    editor.viewport->addOverlay([editor](QPainter& painter, const Camera& camera) {
        if (editor.viewport->display().bones)
            ProjectedControls(*editor.session, camera).paint(painter);
    });
    return new ConstraintSection(*editor.session, *editor.actions);
}

} // namespace sinew
