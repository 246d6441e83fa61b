#include "app/panels/generate_panel.h"
#include "app/panels/library_window.h"
#include "app/panels/wanted_pose_list.h"
#include "app/session/text.h"
#include "app/shell/features.h"
#include "app/tools/drive_tool.h"
#include "app/tools/path_tool.h"
#include "app/tools/tool_box.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "core/document/library_takes.h"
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
    editor.tools->add(ToolId::Path, new PathTool(*editor.session, *editor.viewport),
                      {"tool.path", tr("Draw Path"), tr("Draw and edit the path on the floor that new motion follows."),
                       "Alt+W", "path"});
    editor.tools->add(ToolId::Drive, new DriveTool(*editor.session, *editor.viewport, cache),
                      {"tool.drive", tr("Drive"),
                       tr("Steer the character live by motion matching, and record the drive as a clip."),
                       "Alt+Shift+W", "drive"});
    editor.viewport->addOverlay([session = editor.session](QPainter& painter, const Camera& camera) {
        paintWalkPath(painter, *session, camera);
    });
}

void SynthesisFeature::addLibraryActions(const EditorParts& editor, LibraryCache& cache) {
    editor.actions->add({"synthesis.library.show", tr("Library…"),
                         tr("Choose the motion library's clips, and see its coverage and its motion graph.")},
                        [editor, &cache] {
                            auto* window = editor.viewport->window()->findChild<LibraryWindow*>();
                            if (!window)
                                window = new LibraryWindow(*editor.session, *editor.viewport, cache);
                            window->present();
                        });
    editor.addOperation(
        {"synthesis.library.all", tr("Use All Clips"), tr("Puts every clip into the motion library.")},
        [] { return ops::SetMotionLibrary{.all = true}; }, Asking::Not,
        [session = editor.session] {
            return session->committed().clips.empty() ? tr("Import some takes first.") : QString();
        });
}

void SynthesisFeature::addGoalActions(const EditorParts& editor) {
    Session* session = editor.session;
    editor.addOperation(
        {"synthesis.goal.clearPath", tr("Clear Path"), tr("Removes the path from the floor.")},
        [] { return ops::SetWalkPath(); }, Asking::Not,
        [session] {
            return session->committed().motionLibrary->path.points.empty() ? tr("There is no path.") : QString();
        });
    editor.addOperation(
        {"synthesis.goal.addPose", tr("Add This Pose"),
         tr("Adds the pose of this frame to those that new motion passes through.")},
        [session] {
            ops::SetWalkPoses poses = wantedPosesOf(session->committed());
            poses.clips.emplace_back(session->clip()->id);
            poses.times.push_back(session->time());
            poses.arrivals.push_back(
                poses.arrivals.empty() ? 0 : std::min(poses.arrivals.back() + 2, synthesis::longestResult));
            return poses;
        },
        Asking::Not, editor.needs().clip());
}

void SynthesisFeature::exportTo(Session& session, const QString& path) {
    session.jobs().start(
        tr("Exporting the motion database"),
        [document = session.committed(), file = toPath(path)](Report& report, Progress& progress) {
            const synthesis::PoseDatabase poses = poseDatabaseOf(document, report, progress);
            writeMotionDatabase(synthesis::FeatureDatabase(poses, document.motionLibrary->weights), file, report);
        },
        [&session, path] { session.log().add(Severity::Note, tr("Exported the motion database to %1.").arg(path)); });
}

void SynthesisFeature::addExport(const EditorParts& editor) {
    Session* session = editor.session;
    editor.actions->add(
        {"synthesis.make.export", tr("Export Motion Database…"),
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

QWidget* makeSynthesisPanel(const EditorParts& editor) {
    auto* cache = new LibraryCache(*editor.session, editor.tools);
    SynthesisFeature::addTools(editor, *cache);
    SynthesisFeature::addLibraryActions(editor, *cache);
    SynthesisFeature::addGoalActions(editor);
    SynthesisFeature::addExport(editor);
    return scrolling(new GeneratePanel(*editor.session, *editor.actions));
}

} // namespace sinew
