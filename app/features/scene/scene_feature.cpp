#include "app/features/scene/scene_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/scene/action_ids.h"
#include "app/features/scene/camera_actions.h"
#include "app/features/scene/character_bar.h"
#include "app/features/scene/scene_tree.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/widgets/controls.h"
#include "core/anim/visibility.h"
#include "core/edit/symmetry.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/scene/visibility.h"

namespace sinew {
namespace {

std::optional<int> sibling(const Hierarchy& tree, int index, int step) {
    std::vector<int> siblings;
    for (int other = 0; other < tree.size(); ++other)
        if (tree.parent(other) == tree.parent(index))
            siblings.push_back(other);
    return siblings[(std::ranges::find(siblings, index) - siblings.begin() + step + std::ssize(siblings)) %
                    std::ssize(siblings)];
}

/// The active node, if it is a joint or a socket.
NodeId propHolder(const Session& session) {
    const Node* node = session.activeNode();
    const Node* parent = node ? session.document().findNode(node->parent) : nullptr;
    const bool isSocket = parent != nullptr && parent->kind == NodeKind::Joint && node->kind == NodeKind::Group &&
                          session.document().findMesh(node->id) == nullptr;
    return isSocket ? node->id : session.activeJoint();
}

using Step = std::function<std::optional<int>(const Hierarchy&, int)>;

void selectNeighbour(Session& session, const Step& step) {
    const Hierarchy& tree = session.scene().hierarchy();
    if (const auto next = step(tree, tree.indexOf(session.selection().back())); next && *next != Hierarchy::noParent)
        session.select({tree.node(*next).id});
}

class SceneFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::SceneFeature)

public:
    static void addSelecting(const EditorParts& editor);
    static void addNodeEditing(const EditorParts& editor);
    static void addScene(const EditorParts& editor);
    static void addTree(const EditorParts& editor);
    static void addMenus(Menus& menus);
};

void SceneFeature::addSelecting(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    editor.actions->add(
        {ids::selectAll, tr("Select All Joints"), tr("Selects the character's joints and their controls."), "Ctrl+A"},
        [session] {
            std::vector<NodeId> joints;
            const Hierarchy& tree = session->scene().hierarchy();
            for (int index = tree.size() - 1; index >= 0; --index)
                if (tree.node(index).kind != NodeKind::Group && tree.visible(index) &&
                    tree.node(index).character == session->character().id)
                    joints.push_back(tree.node(index).id);
            session->select(std::move(joints));
        });
    editor.actions->add(
        {ids::selectNone, tr("Select Nothing"), {}, "Ctrl+Shift+A"}, [session] { session->select({}); },
        needs.selection());
    editor.actions->add(
        {ids::selectBranch, tr("Select Branch"), tr("Adds everything under the selection."), "Shift+Down"},
        [session] {
            std::vector<NodeId> branch = session->scene().hierarchy().withDescendants(session->selection());
            std::ranges::reverse(branch);
            session->select(std::move(branch));
        },
        needs.selection());
    editor.actions->add(
        {ids::selectTwin, tr("Select Other Side"), tr("Goes to the same nodes on the other side."), "M"},
        [session] {
            std::map<NodeId, NodeId> twins = twinsOf(session->committed());
            std::vector<NodeId> nodes = session->selection();
            for (NodeId& node : nodes)
                node = twins[node] ? twins[node] : node;
            session->select(std::move(nodes));
        },
        needs.selection());

    const auto addWalk = [&](const ActionSpec& spec, const Step& step) {
        editor.actions->add(spec, [session, step] { selectNeighbour(*session, step); }, needs.selection());
    };
    addWalk({ids::selectParent, tr("Select Parent"), {}, "Up"},
            [](const Hierarchy& tree, int index) { return tree.parent(index); });
    addWalk({ids::selectChild, tr("Select Child"), {}, "Down"}, [](const Hierarchy& tree, int index) {
        return tree.subtreeEnd(index) > index + 1 ? std::optional(index + 1) : std::nullopt;
    });
    addWalk({ids::selectPrevious, tr("Select Previous Sibling"), {}, "Ctrl+Up"},
            [](const Hierarchy& tree, int index) { return sibling(tree, index, -1); });
    addWalk({ids::selectNext, tr("Select Next Sibling"), {}, "Ctrl+Down"},
            [](const Hierarchy& tree, int index) { return sibling(tree, index, 1); });
    // Lists keep the arrow keys for themselves.
    for (const ActionId id :
         {ids::selectBranch, ids::selectParent, ids::selectChild, ids::selectPrevious, ids::selectNext}) {
        (*editor.actions)[id]->setShortcutContext(Qt::WidgetShortcut);
        editor.viewport->addAction((*editor.actions)[id]);
    }
}

void SceneFeature::addNodeEditing(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    using enum Invoke;
    const Precondition rigSelection = needs.rig(needs.selection());
    editor.addOperation(
        {ids::editDelete, tr("Delete"), tr("Deletes the selection and all under it. Skin weights go to the parent."),
         "Del"},
        [session] { return ops::DeleteNodes{session->selectionRefs()}; }, Directly, rigSelection);
    editor.addOperation(
        {ids::editDissolve, tr("Dissolve"), tr("Deletes only the selection. Its children keep their place and motion."),
         "Ctrl+Del"},
        [session] { return ops::DeleteNodes{session->selectionRefs(), false}; }, Directly, rigSelection);
    editor.actions->add(
        {ids::editDuplicate, tr("Duplicate"), translated(ops::Duplicate::info().summary), "Shift+D"},
        [session, editor] {
            if (session->perform(ops::Duplicate{session->selectionRefs()}))
                editor.tools->grab(TransformMode::Move);
        },
        rigSelection);
    editor.addOperation(
        {ids::editBatchRename, tr("Batch Rename…"), {}, "Ctrl+F2"},
        [session] { return ops::BatchRename{session->selectionRefs()}; }, WithDialog, needs.selection());
    editor.addOperation(
        {ids::editParent, tr("Parent to Last Selected"), {}, "Ctrl+P"},
        [session] {
            return ops::Reparent{session->selectionBeforeActive(),
                                 session->activeNode() ? session->activeNode()->id : NodeId()};
        },
        Directly, needs.rig([session] {
            return session->selection().size() > 1 ? QString()
                                                   : tr("Select the children, then Shift+click the parent.");
        }));
    editor.addOperation(
        {ids::editUnparent, tr("Clear Parent"), tr("Makes the selection roots, leaving them where they are."), "Alt+P"},
        [session] { return ops::Reparent{session->selectionRefs()}; }, Directly, rigSelection);
    const auto active = [session] { return session->activeNode() ? *session->activeNode() : Node(); };
    editor.addOperation(
        {ids::editHide, tr("Hide or Show"), {}, "H"},
        [session, active] { return ops::Hide{session->selectionRefs(), !active().hidden}; }, Directly,
        needs.selection());
    editor.addOperation(
        {ids::editGameVisibility, tr("Show or Hide in the Game")},
        [session, active] {
            const ClipId clip = session->workspace() == Workspace::Animate ? session->clipId() : ClipId();
            const bool visible = isVisibleAt(active(), session->document().findClip(clip), session->time());
            return ops::SetVisible{session->selectionRefs(), !visible, clip, session->time()};
        },
        Directly, needs.selection());
    editor.addOperation(
        {ids::editIsolate, tr("Isolate"), tr("Hides everything but the selection."), "Shift+H"},
        [session] { return ops::Isolate{session->selectionRefs()}; }, Directly, needs.selection());
    editor.addOperation({ids::editShowAll, tr("Show All"), tr("Shows everything that is hidden."), "Alt+H"},
                        [] { return ops::Isolate(); }, Directly, {});
    editor.addOperation(
        {ids::editLock, tr("Lock or Unlock"), {}, "L"},
        [session, active] { return ops::Lock{session->selectionRefs(), !active().locked}; }, Directly,
        needs.selection());
}

void SceneFeature::addScene(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    using enum Invoke;
    for (const auto& [id, text, shape] : {std::tuple(ids::sceneBox, tr("Add Box…"), Shape::Cuboid),
                                          {ids::sceneSphere, tr("Add Sphere…"), Shape::Sphere},
                                          {ids::sceneCylinder, tr("Add Cylinder…"), Shape::Cylinder},
                                          {ids::scenePlane, tr("Add Plane…"), Shape::Plane}}) {
        editor.addOperation(
            {id, text, tr("With a joint or a socket selected, it becomes a rigid prop there.")},
            [session, editor, chosen = shape] {
                const NodeId holder = propHolder(*session);
                const double side = (holder ? 3 : 5) * editor.viewport->camera().gridStep();
                const Vec3 place = holder ? Vec3(session->scene().frame().world(holder).translation())
                                          : Vec3(0, chosen == Shape::Plane ? 0 : side / 2, 0);
                return ops::AddShape{chosen, Vec3::Constant(side), place, holder};
            },
            WithDialog, needs.rig());
    }
    const Precondition meshes = needs.rig(needs.meshes());
    editor.addOperation(
        {ids::sceneGroup, tr("Group"), {}, "Ctrl+G"}, [session] { return ops::AddGroup{session->selectionRefs()}; },
        Directly, needs.rig());
    editor.addOperation(
        {ids::sceneAttach, tr("Attach as Prop"), tr("Fixes the selected meshes rigidly to the joint selected last.")},
        [session] { return ops::Unbind{session->selectionBeforeActive(), session->activeJoint()}; }, Directly,
        needs.rig([session] {
            return session->selection().size() > 1 && session->activeJoint()
                       ? QString()
                       : tr("Select the meshes, then Shift+click the joint.");
        }));
    editor.addOperation(
        {ids::sceneTransformMesh, tr("Transform Mesh…")},
        [session] { return ops::TransformMesh{session->selectionRefs()}; }, WithDialog, meshes);
    editor.addOperation(
        {ids::sceneApply, tr("Apply Transform")}, [session] { return ops::ApplyTransform{session->selectionRefs()}; },
        Directly, meshes);
    editor.addOperation(
        {ids::sceneStand, tr("Height and Facing…")},
        [session] {
            const Box bounds = worldBounds(session->committed(), Evaluator().evaluate(session->committed()));
            return ops::Stand{bounds.isEmpty() ? std::nullopt : std::optional(bounds.sizes().y())};
        },
        WithDialog, needs.rig([session] {
            return session->committed().nodes->empty() ? tr("Open or build something first.") : QString();
        }));
}

void SceneFeature::addTree(const EditorParts& editor) {
    auto* tree = new SceneTree(*editor.session);
    QObject::connect(tree, &QWidget::customContextMenuRequested, tree, [editor, tree](QPoint place) {
        editor.menus->popUp(editor.session->workspace(), tree->window(), tree->mapToGlobal(place));
    });
    editor.actions->add(
        {ids::editRename, tr("Rename"), {}, "F2"}, [tree] { tree->renameActive(); }, editor.needs().selection());
    QLineEdit* search = searchField(tr("Find by name"), [tree](const QString& words) { tree->search(words); });
    search->setObjectName("treeSearch");
    search->setToolTip(tr("Shows only the nodes whose names hold this text."));
    QObject::connect(editor.session, &Session::documentReplaced, search, &QLineEdit::clear);
    QObject::connect(search, &QLineEdit::returnPressed, editor.viewport, qOverload<>(&QWidget::setFocus));
    QWidget* header = row({headingLabel(tr("Scene")), search}, 12);
    header->layout()->setContentsMargins(10, 0, 6, 0);
    header->setFixedHeight(34);
    editor.panels->outliner = column({header, addCharacterBar(editor), tree}, 0);
}

void SceneFeature::addMenus(Menus& menus) {
    menus.add(Menu::Edit, 20,
              {ids::grabMove, ids::grabRotate, ids::grabScale, Menus::separator, ids::editDuplicate, ids::editDelete,
               ids::editDissolve, Menus::separator, ids::editRename, ids::editBatchRename, ids::editParent,
               ids::editUnparent, Menus::separator, ids::editHide, ids::editIsolate, ids::editShowAll,
               ids::editGameVisibility, ids::editLock});
    menus.addSubmenu(Menu::Edit, 30, tr("Select"),
                     {ids::selectAll, ids::selectNone, ids::selectBranch, ids::selectTwin, Menus::separator,
                      ids::selectParent, ids::selectChild, ids::selectPrevious, ids::selectNext});
    menus.add(Menu::Scene, 10, {ids::sceneBox, ids::sceneSphere, ids::sceneCylinder, ids::scenePlane});
    menus.add(Menu::Scene, 20,
              {ids::sceneGroup, ids::sceneAttach, Menus::separator, ids::sceneTransformMesh, ids::sceneApply,
               ids::sceneStand});
    menus.add(Menu::RestContext, 20, {ids::editParent, ids::editDuplicate, ids::editDissolve, ids::editDelete});
    for (const Menu menu : {Menu::RestContext, Menu::PoseContext})
        menus.add(menu, 30,
                  {ids::editRename, ids::selectBranch, ids::selectTwin, Menus::separator, ids::editHide,
                   ids::editIsolate, ids::editShowAll, ids::viewFrame});
}

} // namespace

void addSceneFeature(const EditorParts& editor) {
    SceneFeature::addSelecting(editor);
    SceneFeature::addNodeEditing(editor);
    SceneFeature::addScene(editor);
    SceneFeature::addTree(editor);
    addCameraActions(editor);
    SceneFeature::addMenus(*editor.menus);
}

} // namespace sinew
