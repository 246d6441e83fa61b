#include "app/features/export/export_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/export/action_ids.h"
#include "app/features/export/export_commands.h"
#include "app/features/export/export_panel.h"
#include "app/features/export/levels_page.h"
#include "app/features/export/root_motion_overlay.h"
#include "app/features/export/size_page.h"
#include "app/viewport/viewport.h"

#include "app/widgets/controls.h"
#include "core/ops/export/avatar.h"
#include "core/ops/export/levels.h"

namespace sinew {

void addExportFeature(const EditorParts& editor) {
    const auto* commands = new ExportCommands(editor);
    auto* panel = new ExportPanel(*editor.session, *editor.actions);
    QObject::connect(commands, &ExportCommands::exported, panel, &ExportPanel::showReceipts);
    editor.panels->add(Workspace::Export, panel, ExportPanel::tr("Files"));

    const Session* session = editor.session;
    editor.addOperation(
        {ids::exportAvatarTerms, ExportPanel::tr("Avatar Terms…")},
        [session] { return ops::SetAvatar::of(session->committed(), session->character().id); }, Invoke::WithDialog,
        editor.needs().anyMesh());
    editor.addOperation(
        {ids::exportAddLevels, ExportPanel::tr("Add Levels of Detail…")}, [] { return ops::AddLevels(); },
        Invoke::WithDialog, editor.needs().anyMesh());
    editor.addOperation(
        {ids::exportSupplyLevel, ExportPanel::tr("Use as Level of Detail…")},
        [session] { return ops::SupplyLevel{session->selectionRefs()}; }, Invoke::WithDialog, editor.needs().meshes());
    editor.panels->add(Workspace::Export, scrolling(new SizePage(*editor.session)), ExportPanel::tr("Size"));
    editor.panels->add(Workspace::Export, scrolling(new LevelsPage(*editor.session, *editor.actions)),
                       ExportPanel::tr("Levels"));

    editor.viewport->addOverlay([overlay = std::make_shared<RootMotionOverlay>(*editor.session)](
                                    QPainter& painter, const Camera& camera) { overlay->paint(painter, camera); });
    editor.menus->add(Menu::File, 20,
                      {ids::fileExport, Menus::separator, ids::exportAs, ids::exportPose, ids::exportPlayblast,
                       ids::exportAvatarTerms});
    editor.menus->add(Menu::Scene, 40, {ids::exportAddLevels, ids::exportSupplyLevel});
}

} // namespace sinew
