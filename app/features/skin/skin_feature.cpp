#include "app/features/skin/skin_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/skin/action_ids.h"
#include "app/features/skin/brush_tool.h"
#include "app/features/skin/improve_panel.h"
#include "app/features/skin/radius_tool.h"
#include "app/features/skin/skin_panel.h"
#include "app/features/skin/vertex_tool.h"
#include "app/files/file_commands.h"
#include "app/session/contents.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/edit/skin_edit.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/select_vertices.h"
#include "core/ops/skin/snapshots.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/skin/weights.h"

namespace sinew {
namespace {

class SkinFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::SkinFeature)

public:
    static void addTools(const EditorParts& editor, const SkinPanel& panel);
    static void addWeights(const EditorParts& editor);
    static void addMeshReplacing(const EditorParts& editor);
    static void addMenus(Menus& menus);
    static void paintSelectedVertices(QPainter& painter, const Session& session, const Viewport& view);

private:
    static Precondition needsSkins(const Session& session);
};

Precondition SkinFeature::needsSkins(const Session& session) {
    return [&session] {
        if (!hasSkin(session.committed()))
            return tr("Bind a mesh first.");
        return session.workspace() == Workspace::Skin ? QString() : tr("Go to the Skin workspace first.");
    };
}

void SkinFeature::addTools(const EditorParts& editor, const SkinPanel& panel) {
    const Camera& camera = editor.viewport->camera();
    editor.tools->add(
        new BrushTool(*editor.session, camera, [&panel] { return panel.chosenSnapshot(); }),
        {ids::toolBrush, tr("Paint Weights"), tr("Paint how much the selected joint moves the skin."), "B", "brush"},
        {Workspace::Skin});
    editor.tools->add(new VertexTool(*editor.session, camera),
                      {ids::toolVertices, tr("Select Vertices"),
                       tr("Choose the vertices that painting and binding may change."), "V", "vertices"},
                      {Workspace::Skin});
    editor.tools->add(new RadiusTool(*editor.session, camera, panel.bindSettings()),
                      {ids::toolRadius, tr("Bone Radii"),
                       tr("See and drag how far each bone reaches in inverse-distance binding."), "D", "radius"},
                      {Workspace::Skin});
    editor.tools->setDefault(Workspace::Skin, ids::toolBrush);
}

void SkinFeature::addWeights(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    using enum Invoke;
    const Precondition skins = needsSkins(*session);
    const auto withJoints = [=](std::size_t count, const QString& otherwise) {
        return [=] { return needs.joints()().isEmpty() && session->selection().size() >= count ? skins() : otherwise; };
    };
    const Precondition joint = withJoints(1, tr("Select a joint first."));
    editor.addOperation(
        {ids::weightsFlood, tr("Flood…"), {}, "Shift+F"}, [session] { return ops::Flood{session->activeJoint()}; },
        WithDialog, joint);
    editor.addOperation({ids::weightsSmooth, tr("Smooth…")}, [] { return ops::SmoothWeights(); }, WithDialog, skins);
    editor.addOperation({ids::weightsPrune, tr("Prune…")}, [] { return ops::PruneWeights(); }, WithDialog, skins);
    editor.addOperation(
        {ids::weightsLimit, tr("Limit Influences…")}, [] { return ops::LimitWeights(); }, WithDialog, skins);
    editor.addOperation(
        {ids::weightsMirror, tr("Mirror Weights…")}, [] { return ops::MirrorWeights(); }, WithDialog, skins);
    editor.addOperation(
        {ids::weightsMove, tr("Move Weights"),
         tr("Hands the weights of the joint selected first to the one selected last.")},
        [session] { return ops::MoveWeights{session->selection().front(), session->activeJoint()}; }, Directly,
        withJoints(2, tr("Select the joint that gives, then Shift+click the one that takes.")));
    editor.addOperation(
        {ids::weightsTransfer, tr("Transfer Weights"),
         tr("Gives the selected meshes, such as clothes, the weights of the mesh selected last.")},
        [session] { return ops::TransferWeights{session->selection().back(), session->selectionBeforeActive()}; },
        Directly,
        [session, needs] {
            return session->selection().size() > 1 ? needs.meshes()()
                                                   : tr("Select the clothes, then Shift+click the body.");
        });
    editor.addOperation(
        {ids::weightsSnapshot, tr("Take Snapshot")},
        [session] {
            return ops::SnapshotWeights{
                freeSnapshotName(session->committed(), session->character().id, tr("Snapshot").toStdString())};
        },
        Directly, skins);
    editor.addOperation(
        {ids::weightsRange, tr("Range of Motion")},
        [] { return ops::RangeOfMotion{tr("Range of motion").toStdString()}; }, Directly, skins);

    editor.addOperation(
        {ids::weightsLock, tr("Lock or Unlock Weights"),
         tr("A locked joint's weights are changed neither by painting nor by binding.")},
        [session] {
            return ops::SetJoint{.nodes = session->selectionRefs(),
                                 .weightsLocked = !session->activeNode()->weightsLocked};
        },
        Directly, joint);

    editor.addOperation(
        {ids::sceneUnbind, tr("Unbind"), tr("Removes the selected meshes' weights, leaving them where they are.")},
        [session] { return ops::Unbind{session->selectionRefs()}; }, Directly, needs.meshes());

    const auto addChoice = [&](const ActionSpec& spec, ops::VertexChoice choice, const Precondition& precondition) {
        editor.addOperation(
            spec, [session, choice] { return ops::SelectVertices{.choice = choice, .joint = session->activeJoint()}; },
            Invoke::Directly, precondition);
    };
    addChoice({ids::verticesGrow, tr("Grow"), tr("Adds the neighbours of the selected vertices."), "+; ="},
              ops::VertexChoice::Grow, skins);
    addChoice({ids::verticesShrink, tr("Shrink"), tr("Drops the selected vertices at the edge."), "-"},
              ops::VertexChoice::Shrink, skins);
    addChoice({ids::verticesNone, tr("Deselect"), tr("With no vertices selected, all can be painted."), "Alt+D"},
              ops::VertexChoice::Nothing, skins);
    addChoice({ids::verticesInvert, tr("Invert"), tr("Selects the vertices that are not selected.")},
              ops::VertexChoice::Invert, skins);
    addChoice({ids::verticesWeighted, tr("Select Joint's Vertices"), tr("Selects the vertices that the joint moves.")},
              ops::VertexChoice::Weighted, joint);
}

void SkinFeature::addMeshReplacing(const EditorParts& editor) {
    const auto replace = [editor](const QString& path) {
        editor.files->withImportOptions(path, [editor, path](const ImportOptions& options) {
            const bool onlyMeshes = editor.needs().meshes()().isEmpty();
            editor.session->performInBackground(ops::ReplaceMeshes{
                toPath(path).string(), onlyMeshes ? editor.session->selectionRefs() : std::vector<NodeRef>(), options});
        });
    };
    editor.actions->add(
        {ids::fileReplaceMesh, tr("Replace Mesh…"), translated(ops::ReplaceMeshes::info().summary)},
        [editor, replace] { editor.files->askForModel(tr("Replace Mesh"), replace); }, needsSkins(*editor.session));
}

void SkinFeature::addMenus(Menus& menus) {
    menus.add(Menu::Weights, 10,
              {ids::skinBind,      ids::skinBindJoints,  ids::sceneUnbind,     Menus::separator,
               ids::weightsFlood,  ids::weightsSmooth,   ids::weightsPrune,    ids::weightsLimit,
               ids::weightsMirror, ids::weightsMove,     ids::weightsLock,     ids::weightsSnapshot,
               Menus::separator,   ids::weightsTransfer, ids::fileReplaceMesh, Menus::separator,
               ids::weightsRange,  ids::skinCheck,       ids::skinImprove,     ids::skinRemoveImprovement});
    menus.addSubmenu(Menu::Weights, 20, tr("Vertices"),
                     {ids::toolVertices, ids::verticesWeighted, Menus::separator, ids::verticesGrow,
                      ids::verticesShrink, ids::verticesInvert, ids::verticesNone});
}

void SkinFeature::paintSelectedVertices(QPainter& painter, const Session& session, const Viewport& view) {
    constexpr std::size_t mostDots = 20'000; // for a mesh; more would only fill the same pixels
    bool any = false;
    for (const PosedScene::PosedMesh& mesh : session.scene().meshes()) {
        const std::vector<VertexIndex>& selected = *mesh.instance.selectedVertices;
        if (!mesh.instance.skin || selected.empty())
            continue;
        any = true;
        for (std::size_t index = 0; index < selected.size(); index += 1 + selected.size() / mostDots)
            if (const auto place = view.camera().project(mesh.vertices.positions[selected[index]].cast<double>()))
                painter.fillRect(QRect(place->toPoint() - QPoint(1, 1), QSize(2, 2)), theme::accent);
    }
    painter.setPen(theme::accent);
    if (any)
        painter.drawText(
            view.rect().adjusted(12, 24, 0, 0),
            tr("Only the selected vertices can change (%1 deselects)").arg(session.keyFor(ids::verticesNone)));
}

} // namespace

void addSkinFeature(const EditorParts& editor) {
    SkinFeature::addWeights(editor);
    SkinFeature::addMeshReplacing(editor);
    auto* panel = new SkinPanel(*editor.session, *editor.actions, *editor.viewport);
    editor.panels->add(Workspace::Skin, panel, SkinFeature::tr("Weights"));
    SkinFeature::addTools(editor, *panel);
    editor.panels->add(Workspace::Skin, scrolling(new ImprovePanel(*editor.session, *editor.actions, *editor.viewport)),
                       SkinFeature::tr("Improve"));
    SkinFeature::addMenus(*editor.menus);
    editor.viewport->addOverlay([editor](QPainter& painter, const Camera&) {
        if (editor.session->workspace() == Workspace::Skin)
            SkinFeature::paintSelectedVertices(painter, *editor.session, *editor.viewport);
    });
}

} // namespace sinew
