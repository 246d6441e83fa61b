#include "app/features/synthesis/synthesis_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/synthesis/action_ids.h"
#include "app/features/synthesis/cycle_panel.h"
#include "app/features/synthesis/drive_tool.h"
#include "app/features/synthesis/generate_panel.h"
#include "app/features/synthesis/library_window.h"
#include "app/features/synthesis/path_tool.h"
#include "app/features/synthesis/target_pose_list.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "core/edit/characters.h"
#include "core/edit/library_takes.h"
#include "core/io/motion_files.h"

namespace sinew {
namespace {

class SynthesisFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::SynthesisFeature)

public:
    static void addTools(const EditorParts& editor, LibraryCache& cache);
    static void addLibraryActions(const EditorParts& editor, LibraryCache& cache);
    static void addGoalActions(const EditorParts& editor);
    static void addExport(const EditorParts& editor);

private:
    static void exportTo(Session& session, const QString& path);
};

void SynthesisFeature::addTools(const EditorParts& editor, LibraryCache& cache) {
    editor.tools->add(new PathTool(*editor.session, *editor.viewport),
                      {ids::toolPath, tr("Draw Path"),
                       tr("Draw and edit the path on the floor that new motion follows."), "Alt+W", "path"},
                      {Workspace::Motion});
    editor.tools->add(new DriveTool(*editor.session, *editor.viewport, cache),
                      {ids::toolDrive, tr("Drive"),
                       tr("Steer the character live by motion matching, and record the drive as a clip."),
                       "Alt+Shift+W", "drive"},
                      {Workspace::Motion});
    editor.viewport->addOverlay([session = editor.session](QPainter& painter, const Camera& camera) {
        paintWalkPath(painter, *session, camera);
    });
}

void SynthesisFeature::addLibraryActions(const EditorParts& editor, LibraryCache& cache) {
    editor.actions->add({ids::synthesisLibraryShow, tr("Library…"),
                         tr("Choose the motion library's clips, and see its coverage and its motion graph.")},
                        [editor, &cache] {
                            auto* window = editor.viewport->window()->findChild<LibraryWindow*>();
                            if (!window)
                                window = new LibraryWindow(*editor.session, *editor.viewport, cache);
                            window->present();
                        });
    editor.addOperation(
        {ids::synthesisLibraryAll, tr("Use All Clips"), tr("Puts every clip into the motion library.")},
        [] { return ops::SetMotionLibrary{.all = true}; }, Invoke::Directly,
        [session = editor.session] {
            return session->committed().clips.empty() ? tr("Import some takes first.") : QString();
        });
}

void SynthesisFeature::addGoalActions(const EditorParts& editor) {
    Session* session = editor.session;
    editor.addOperation(
        {ids::synthesisGoalClearPath, tr("Clear Path"), tr("Removes the path from the floor.")},
        [] { return ops::SetWalkPath(); }, Invoke::Directly,
        [session] {
            return session->committed().motionLibrary->path.points.empty() ? tr("There is no path.") : QString();
        });
    editor.addOperation(
        {ids::synthesisGoalAddPose, tr("Add This Pose"),
         tr("Adds the pose of this frame to those that new motion passes through.")},
        [session] {
            ops::SetWalkPoses poses = wantedPosesOf(session->committed());
            poses.clips.emplace_back(session->clip()->id);
            poses.times.push_back(session->time());
            poses.arrivals.push_back(
                poses.arrivals.empty() ? 0 : std::min(poses.arrivals.back() + 2, synthesis::longestResult));
            return poses;
        },
        Invoke::Directly, editor.needs().clip());
}

void SynthesisFeature::exportTo(Session& session, const QString& path) {
    session.jobs().start(
        tr("Exporting the motion database"),
        [document = session.committed(), file = toPath(path)](Report& report, const Progress& progress) {
            const synthesis::PoseDatabase poses = poseDatabaseOf(document, report, progress);
            writeMotionDatabase(synthesis::FeatureDatabase(poses, document.motionLibrary->weights), file, report);
        },
        [&session, path] { session.log().add(Severity::Note, tr("Exported the motion database to %1.").arg(path)); });
}

void SynthesisFeature::addExport(const EditorParts& editor) {
    Session* session = editor.session;
    editor.actions->add(
        {ids::synthesisMakeExport, tr("Export Motion Database…"),
         tr("Writes the library's poses and weighted features, for motion matching in a game.")},
        [session, viewport = editor.viewport] {
            askForNewFile(viewport->window(), {tr("Export Motion Database"), {tr("Motion database (*.smdb)")}},
                          [session](const QString& path) { exportTo(*session, path); });
        },
        [session] {
            return session->committed().motionLibrary->clips.empty() ? tr("Choose the library's clips first.")
                                                                     : QString();
        });
}

} // namespace

void addSynthesisFeature(const EditorParts& editor) {
    auto* cache = new LibraryCache(*editor.session, editor.tools);
    SynthesisFeature::addTools(editor, *cache);
    SynthesisFeature::addLibraryActions(editor, *cache);
    SynthesisFeature::addGoalActions(editor);
    SynthesisFeature::addExport(editor);
    editor.panels->add(Workspace::Motion, scrolling(new GeneratePanel(*editor.session, *editor.actions)),
                       SynthesisFeature::tr("Generate"));
    auto* cycles = new CyclePanel(*editor.session, *editor.actions);
    editor.panels->add(Workspace::Motion, scrolling(column({cycles, nullptr})), SynthesisFeature::tr("Cycles"));
    const Precondition skeleton = [session = editor.session] {
        return hasJoints(session->committed(), session->character().id)
                   ? QString()
                   : SynthesisFeature::tr("Build a skeleton first.");
    };
    editor.actions->add(
        {ids::cycleAddWalk, SynthesisFeature::tr("Add a Walk"),
         SynthesisFeature::tr(
             "Adds a walk cycle made from the character's parts. The Cycles page of the Motion workspace changes it.")},
        [cycles] { cycles->addCycle(CycleKind::Walk); }, skeleton);
    editor.addOperation(
        {ids::cycleAdd, SynthesisFeature::tr("Add Cycle…")}, [] { return ops::AddCycle(); }, Invoke::WithDialog,
        skeleton);
    editor.menus->add(Menu::Motion, 15, {ids::cycleAddWalk, ids::cycleAdd});
    editor.menus->add(Menu::Motion, 20,
                      {ids::synthesisLibraryShow, ids::synthesisLibraryAll, Menus::separator,
                       ids::synthesisGoalClearPath, ids::synthesisGoalAddPose, Menus::separator,
                       ids::synthesisMakeExport, ids::synthesisMakeGenerate});
}

} // namespace sinew
