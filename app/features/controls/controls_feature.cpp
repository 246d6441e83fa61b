#include "app/features/controls/controls_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/controls/action_ids.h"
#include "app/features/controls/bake_dialog.h"
#include "app/features/controls/constraint_list.h"
#include "app/features/controls/picker.h"
#include "app/features/controls/selection_sets.h"
#include "app/features/controls/shape_section.h"
#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "core/controls/building.h"
#include "core/edit/characters.h"
#include "core/ops/controls/control_rig.h"
#include "core/ops/controls/selection_sets.h"

#include <QPointer>

namespace sinew {
namespace {

class ControlsFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::ControlsFeature)

public:
    static void addActions(const EditorParts& editor);
    static void addPanels(const EditorParts& editor);
};

void ControlsFeature::addActions(const EditorParts& editor) {
    Session* session = editor.session;
    const Precondition skeleton = [session] {
        return hasJoints(session->committed(), session->character().id) ? QString() : tr("Build a skeleton first.");
    };
    editor.actions->add(
        {ids::controlsCreate, tr("Create Controls"), translated(ops::AddControls::info().summary), {}, "control"},
        [session] { session->performInBackground(ops::AddControls()); }, skeleton);
    editor.actions->add(
        {ids::controlsRemove, tr("Bake and Remove Controls"), translated(ops::RemoveControls::info().summary)},
        [session] { session->performInBackground(ops::RemoveControls()); },
        [session] {
            return hasControls(session->committed(), session->character().id) ? QString()
                                                                              : tr("Use Create Controls first.");
        });
    editor.actions->add(
        {ids::controlsBake, tr("Bake to IK or FK…"), translated(ops::BakeToControls::info().summary)},
        [session, editor] { (new BakeDialog(*session, editor.viewport->window()))->open(); },
        [session, clip = editor.needs().clip()] {
            return session->committed().controlRig->chains.empty() ? tr("Use Create Controls first.") : clip();
        });
    editor.actions->add(
        {ids::controlsSelectAll, tr("Select All Controls"),
         tr("Selects all that poses the character, as for keying a whole pose.")},
        [session] { session->select(pickableNodes(session->document(), session->character().id)); }, skeleton);
    editor.addOperation(
        {ids::controlsSaveSelection, tr("Save Selection…"), {}, {}, "add"},
        [session] { return ops::SaveSelection{tr("Selection").toStdString(), session->selectionRefs()}; },
        Invoke::WithDialog, editor.needs().selection());
}

void ControlsFeature::addPanels(const EditorParts& editor) {
    const auto button = [&](ActionId id) { return textButton((*editor.actions)[id]); };
    auto* constraints = new ConstraintList(*editor.session);
    editor.panels->add(
        Workspace::Rig,
        scrolling(column({buttonRow({primary(button(ids::controlsCreate)), button(ids::controlsRemove)}), divider(),
                          new ShapeSection(*editor.session), divider(), headingLabel(tr("Constraints")), constraints})),
        tr("Controls"));
    editor.viewport->addLabels([list = QPointer(constraints)](QPainter& painter, const Camera& camera) {
        if (list && list->isVisible())
            list->paintLinks(painter, camera);
    });
    editor.panels->add(
        Workspace::Animate,
        scrolling(column({new Picker(*editor.session),
                          buttonRow({button(ids::controlsSelectAll), button(ids::controlsSaveSelection)}),
                          new SelectionSets(*editor.session)})),
        tr("Picker"));
}

} // namespace

void addControlsFeature(const EditorParts& editor) {
    ControlsFeature::addActions(editor);
    ControlsFeature::addPanels(editor);
    editor.menus->add(Menu::Skeleton, 15, {ids::controlsCreate, ids::controlsRemove});
    editor.menus->addSubmenu(Menu::Animate, 20, ControlsFeature::tr("Controls"),
                             {ids::controlsCreate, ids::controlsBake, ids::controlsRemove, Menus::separator,
                              ids::controlsSelectAll, ids::controlsSaveSelection});
}

} // namespace sinew
