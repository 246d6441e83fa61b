#include "app/features/rig/rig_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/rig/action_ids.h"
#include "app/features/rig/autorig_tool.h"
#include "app/features/rig/chain_name_prompt.h"
#include "app/features/rig/joint_tool.h"
#include "app/features/rig/part_tool.h"
#include "app/features/rig/parts_overlay.h"
#include "app/features/rig/parts_panel.h"
#include "app/features/rig/tube_tool.h"
#include "app/files/file_commands.h"
#include "app/panels/inspector.h"
#include "app/session/contents.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "core/edit/characters.h"
#include "core/edit/rig_template.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/rig/name_chain.h"
#include "core/ops/rig/parts.h"
#include "core/ops/scene/nodes.h"

#include <QDir>
#include <QPointer>

namespace sinew {
namespace {

class RigFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::RigFeature)

public:
    static void addTools(const EditorParts& editor);
    static void addSkeleton(const EditorParts& editor);
    static void addParts(const EditorParts& editor);
    static void addTemplateAction(const EditorParts& editor);
};

void RigFeature::addTools(const EditorParts& editor) {
    ToolBox* tools = editor.tools;
    const Camera& camera = editor.viewport->camera();
    auto* joints = new JointTool(*editor.session, camera);
    QObject::connect(joints, &JointTool::chainDrawn, new ChainNamePrompt(*editor.session, *editor.viewport),
                     &ChainNamePrompt::ask);
    tools->add(
        joints,
        {ids::toolJoint, tr("Draw Joints"), tr("Click along a limb to lay a chain of joints inside it."), "J", "joint"},
        {Workspace::Rig});
    tools->add(new TubeTool(*editor.session, camera),
               {ids::toolTube, tr("Draw Tube"), tr("Draw a tail or tentacle with its own joint chain."), "U", "tube"},
               {Workspace::Rig});
    auto* autorig = new AutorigTool(*editor.session, camera, *editor.viewport);
    tools->add(autorig,
               {ids::toolAutorig, tr("Auto-Rig"),
                tr("Finds the limbs of any creature, and fits a skeleton into them for you to correct."), "A",
                "autorig"},
               {Workspace::Rig});
    tools->add(new PartTool(*editor.session, camera, *editor.viewport),
               {ids::toolParts, tr("Edit Parts"),
                tr("Adds, changes or removes a limb of a finished rig, and keeps its weights and clips."), "Shift+J",
                "limb"},
               {Workspace::Rig});
    QObject::connect(autorig, &Tool::finished, tools, [tools] {
        if (tools->current() == ids::toolAutorig)
            tools->choose(ids::toolMove);
    });
    tools->setDefault(Workspace::Rig, ids::toolMove);
}

void RigFeature::addSkeleton(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    using enum Invoke;
    const Precondition joints = needs.rig(needs.joints());
    editor.actions->add(
        {ids::skeletonExtrude, tr("Extrude"), translated(ops::Extrude::info().summary), "Shift+E"},
        [session, editor] {
            if (session->perform(ops::Extrude{session->selectionRefs()}))
                editor.tools->grab(TransformMode::Move);
        },
        joints);
    editor.addOperation(
        {ids::skeletonInsert, tr("Insert Joint"), {}, "I"},
        [session] { return ops::InsertJoint{session->activeJoint()}; }, Directly, joints);
    editor.addOperation(
        {ids::skeletonSplit, tr("Split…"), {}, "Shift+I"},
        [session] { return ops::SplitBones{session->selectionRefs()}; }, WithDialog, joints);
    editor.addOperation(
        {ids::skeletonReroot, tr("Make Root")}, [session] { return ops::Reroot{session->activeJoint()}; }, Directly,
        joints);
    editor.addOperation(
        {ids::skeletonOrient, tr("Orient…"), {}, "O"}, [session] { return ops::Orient{session->selectionRefs()}; },
        WithDialog, joints);
    editor.addOperation(
        {ids::skeletonNameChain, tr("Name Chain…")}, [session] { return ops::NameChain{session->selectionRefs()}; },
        WithDialog, joints);
    editor.addOperation(
        {ids::skeletonSocket, tr("Add Socket")}, [session] { return ops::AddSocket{session->activeJoint()}; }, Directly,
        joints);
    editor.addOperation(
        {ids::skeletonMirror, tr("Mirror"), {}, "Ctrl+M"}, [session] { return ops::Mirror{session->selectionRefs()}; },
        Directly, joints);
    editor.addOperation(
        {ids::skeletonPlane, tr("Symmetry Plane…")},
        [session] {
            const Symmetry& symmetry = session->character().symmetry;
            return ops::SetSymmetry{symmetry.live, symmetry.axis, symmetry.offset};
        },
        WithDialog, needs.rig());
    editor.actions->addToggle(
        {ids::skeletonSymmetry, tr("Symmetry"),
         tr("Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step."),
         "Shift+M", "mirror"},
        [session] { return session->character().symmetry.live; },
        [session](bool on) {
            const double offset = session->character().symmetry.offset;
            session->perform(
                ops::SetSymmetry{.live = on, .offset = on && offset == 0 ? std::nullopt : std::optional(offset)});
        },
        needs.rig());
}

void RigFeature::addParts(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    const Precondition skeleton = needs.rig([session] {
        return hasJoints(session->committed(), session->character().id) ? QString() : tr("Build a skeleton first.");
    });
    editor.addOperation(
        {ids::partsRecognise, tr("Recognise Parts")}, [] { return ops::RecogniseParts(); }, Invoke::Directly, skeleton);
    editor.addOperation(
        {ids::partsSwapSides, tr("Swap Left and Right")}, [] { return ops::SwapSides(); }, Invoke::Directly, skeleton);
    editor.addOperation(
        {ids::partsFindTip, tr("Find Tip"), tr("Puts the tip of the selected bone at the far end of its skin.")},
        [session] { return ops::SetTip{session->activeJoint()}; }, Invoke::Directly, needs.rig(needs.joints()));

    auto* panel = new PartsPanel(*session, buttonRow({textButton((*editor.actions)[ids::partsRecognise]),
                                                      textButton((*editor.actions)[ids::partsSwapSides])}));
    editor.panels->add(Workspace::Rig, panel, tr("Parts"));
    const auto whileShown = [panel = QPointer(panel), session](auto paint) {
        return [=](QPainter& painter, const Camera& camera) {
            if (panel && panel->isVisible())
                paint(painter, *session, camera);
        };
    };
    editor.viewport->addOverlay(whileShown(paintParts));
    editor.viewport->addLabels(whileShown(paintPartNames));
    QObject::connect(panel, &PartsPanel::visibilityChanged, editor.viewport, qOverload<>(&QWidget::update));
}

void RigFeature::addTemplateAction(const EditorParts& editor) {
    Session* session = editor.session;
    ProjectFile* file = &editor.files->file();
    editor.actions->add(
        {ids::fileSaveTemplate, tr("Save as Template…"),
         tr("Saves this skeleton, so that Auto-Rig can fit it to other characters.")},
        [session, file, window = editor.files->window()] {
            const QString suggestion =
                QFileInfo(file->suggestedPath("sinew")).dir().filePath(file->name() + "_template.sinew");
            askForNewFile(window, {tr("Save as Template"), {tr("Sinew project (*.sinew)")}, suggestion},
                          [=](const QString& path) {
                              file->writeCopy(rigTemplateOf(session->committed()), path,
                                              {.characters = {session->character().id}});
                          });
        },
        [session] { return jointCount(session->committed()) == 0 ? tr("Build a skeleton first.") : QString(); });
}

} // namespace

void addRigFeature(const EditorParts& editor) {
    RigFeature::addTools(editor);
    RigFeature::addSkeleton(editor);
    RigFeature::addTemplateAction(editor);

    const auto button = [&](ActionId id) { return textButton((*editor.actions)[id]); };
    editor.panels->add(
        Workspace::Rig,
        scrolling(column({buttonRow({button(ids::toolAutorig), button(ids::toolJoint)}),
                          buttonRow({button(ids::skeletonMirror), button(ids::skeletonOrient), button(ids::skinBind)}),
                          divider(), new Inspector(*editor.session, editor.tools->transformSettings()), nullptr})),
        RigFeature::tr("Joints"));
    RigFeature::addParts(editor);

    editor.menus->add(Menu::Skeleton, 10,
                      {ids::toolAutorig,     ids::toolParts,        Menus::separator,       ids::toolJoint,
                       ids::skeletonExtrude, ids::skeletonInsert,   ids::skeletonSplit,     Menus::separator,
                       ids::skeletonOrient,  ids::skeletonReroot,   ids::skeletonNameChain, ids::skeletonSocket,
                       Menus::separator,     ids::skeletonSymmetry, ids::skeletonPlane,     ids::skeletonMirror,
                       Menus::separator,     ids::partsRecognise,   ids::partsSwapSides,    ids::partsFindTip,
                       Menus::separator,     ids::fileSaveTemplate});
    editor.menus->add(Menu::Scene, 10, {ids::toolTube});
    editor.menus->add(
        Menu::RestContext, 10,
        {ids::skeletonExtrude, ids::skeletonInsert, ids::skeletonSplit, ids::skeletonOrient, ids::skeletonMirror});
}

} // namespace sinew
