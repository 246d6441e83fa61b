#include "app/features/animate/space_actions.h"

#include "app/actions/choosing.h"
#include "app/actions/operation_dialog.h"
#include "app/features/animate/action_ids.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "core/document/control_rules.h"
#include "core/ops/posing/snapping.h"
#include "core/ops/posing/temporary_controls.h"

namespace sinew {
namespace {

class SpaceActions {
    Q_DECLARE_TR_FUNCTIONS(sinew::SpaceActions)

public:
    explicit SpaceActions(const EditorParts& editor) : editor_(editor), session_(editor.session) {}

    void addSnapping() const {
        const QString how = tr("Select what is to move, choose this, and click where it goes.");
        editor_.actions->add(
            {ids::spaceSnap, tr("Snap to Node"), how, "Alt+S"},
            [self = *this] {
                self.pick(tr("Click the node to snap to."), [self](NodeId to) {
                    self.session_->prepareToPose();
                    self.session_->perform(ops::SnapNode{.nodes = self.session_->selectionRefs(),
                                                         .to = to,
                                                         .destination = self.session_->destination()});
                });
            },
            needsPosing());
        editor_.actions->add(
            {ids::spaceSnapRange, tr("Snap over a Range…"), how},
            [self = *this] {
                self.pick(tr("Click the node to snap to."), [self](NodeId to) {
                    Session& session = *self.session_;
                    const ops::SnapNode snap{
                        .nodes = session.selectionRefs(),
                        .to = to,
                        .until = self.halfSecondOn(),
                        .destination = {ops::WriteTo::Keys, session.keyedClip()->id, session.snapped(session.time())}};
                    (new OperationDialog(session, snap, self.editor_.viewport->window()))->open();
                });
            },
            needsPosing());
        editor_.addOperation(
            {ids::spaceHold, tr("Hold in the World…")},
            [self = *this] {
                const Session& session = *self.session_;
                return ops::HoldInWorld{session.selectionRefs(),
                                        session.keyedClip() ? session.keyedClip()->id : ClipId(),
                                        session.snapped(session.time()), self.halfSecondOn()};
            },
            Invoke::WithDialog, needsPosing());
    }

    void addControls() const {
        Session* session = session_;
        const QString tip = tr(
            "Moves the selection's motion to a new control, about the pivot if you have placed one with Shift+right-click.");
        editor_.actions->add(
            {ids::spaceControl, tr("Temporary Control in the World"), tip}, [self = *this] { self.addControl({}); },
            needsPosing());
        editor_.actions->add(
            {ids::spaceControlIn, tr("Temporary Control on a Node"), tip},
            [self = *this] {
                self.pick(tr("Click the node that is to carry the control."),
                          [self](NodeId space) { self.addControl(space); });
            },
            needsPosing());
        editor_.addOperation(
            {ids::spaceBakeBack, tr("Bake Back")}, [self = *this] { return ops::BakeBack{self.temporaryControl()}; },
            Invoke::Directly,
            [self = *this] { return self.temporaryControl() ? QString() : tr("Select a temporary control first."); });
        editor_.addOperation(
            {ids::spaceBake, tr("Bake Constraints")},
            [session] {
                return session->forSelectedClips(ops::BakeConstraints{session->selectionRefs(), session->clipId()});
            },
            Invoke::Directly, needsPosing());
    }

    static void addMenus(Menus& menus) {
        menus.addSubmenu(Menu::Animate, 20, tr("Snap and Hold"),
                         {ids::spaceSnap, ids::spaceSnapRange, ids::spaceHold, Menus::separator, ids::spaceControl,
                          ids::spaceControlIn, ids::spaceBakeBack, Menus::separator, ids::spaceBake});
        menus.add(Menu::PoseContext, 20,
                  {ids::spaceSnap, ids::spaceHold, ids::spaceControl, ids::spaceBakeBack, ids::trailPin});
    }

private:
    Precondition needsPosing() const {
        return [session = session_, clip = editor_.needs().clip(), selection = editor_.needs().selection()] {
            if (session->workspace() != Workspace::Animate)
                return tr("Go to the Animate workspace first.");
            return session->clip() ? selection() : clip();
        };
    }

    void pick(const QString& prompt, const std::function<void(NodeId)>& then) const {
        pickNode(*session_, prompt, then);
    }

    double halfSecondOn() const {
        return session_->clip() ? std::min(session_->snapped(session_->time() + 0.5), session_->clip()->end) : 0;
    }

    void addControl(NodeId space) const {
        const TransformSettings& settings = editor_.tools->transformSettings();
        session_->perform(ops::AddTemporaryControl{
            session_->selection().back(), session_->clipId(), space,
            settings.pivotIsTemporary ? std::optional(settings.placedPoint) : std::nullopt, session_->time()});
    }

    /// The active node, or the one that it follows.
    NodeId temporaryControl() const {
        const Document& document = session_->document();
        const Node* active = session_->activeNode();
        if (active == nullptr)
            return {};
        const ParentSwitch* choices = constraintOn(document.controlRig->switches, active->id);
        const NodeId followed = choices ? chosenParent(*choices, *active,
                                                       settingAt(*document.controlRig, session_->clip(), active->id,
                                                                 Setting::Parent, session_->time()))
                                        : NodeId();
        for (const NodeId node : {active->id, followed})
            if (node && ops::isTemporaryControl(document, node))
                return node;
        return {};
    }

    EditorParts editor_;
    Session* session_;
};

} // namespace

void addSpaceActions(const EditorParts& editor) {
    SpaceActions(editor).addSnapping();
    SpaceActions(editor).addControls();
    SpaceActions::addMenus(*editor.menus);
}

} // namespace sinew
