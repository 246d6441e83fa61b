#include "app/features/export/export_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/export/action_ids.h"
#include "app/features/export/export_commands.h"
#include "app/features/export/export_panel.h"
#include "app/features/export/root_motion_overlay.h"
#include "app/viewport/viewport.h"

namespace sinew {

void addExportFeature(const EditorParts& editor) {
    const auto* commands = new ExportCommands(editor);
    auto* panel = new ExportPanel(*editor.session, *editor.actions);
    QObject::connect(commands, &ExportCommands::exported, panel, &ExportPanel::showReceipts);
    editor.panels->add(Workspace::Export, panel);
    editor.viewport->addOverlay([overlay = std::make_shared<RootMotionOverlay>(*editor.session)](
                                    QPainter& painter, const Camera& camera) { overlay->paint(painter, camera); });
    editor.menus->add(Menu::File, 20,
                      {ids::fileExport, Menus::separator, ids::exportAs, ids::exportPose, ids::exportPlayblast});
}

} // namespace sinew
