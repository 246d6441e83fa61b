#include "app/shell/editing_actions.h"

#include "app/actions/operation_dialog.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "core/document/symmetry.h"
#include "core/ops/joint_settings.h"
#include "core/ops/joints.h"
#include "core/ops/meshes.h"
#include "core/ops/mirror.h"
#include "core/ops/names.h"
#include "core/ops/nodes.h"
#include "core/ops/shapes.h"
#include "core/ops/stand.h"
#include "core/ops/visibility.h"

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

} // namespace

EditingActions::EditingActions(const EditorParts& editor)
    : editor_(editor), session_(editor.session), actions_(editor.actions), needs_(editor.needs()) {
    addHistory();
    addSelecting();
    addNodeEditing();
    addSkeleton();
    addScene();
    addWeights();
}

std::vector<NodeRef> EditingActions::selectionBeforeActive() const {
    std::vector<NodeRef> nodes = session_->selectionRefs();
    nodes.resize(std::max<std::size_t>(nodes.size(), 1) - 1);
    return nodes;
}

void EditingActions::addHistory() {
    const auto tool = [this] { return &editor_.tools->currentTool(); };
    QAction* undo = actions_->add(
        {"edit.undo", tr("Undo"), {}, "Ctrl+Z"},
        [this, tool] { tool()->canUndo() ? tool()->undo() : session_->undo(); },
        [this, tool] {
            return tool()->canUndo() || session_->history().canUndo() ? QString() : tr("There is nothing to undo.");
        });
    QAction* redo = actions_->add(
        {"edit.redo", tr("Redo"), {}, "Ctrl+Shift+Z; Ctrl+Y"},
        [this, tool] { tool()->canRedo() ? tool()->redo() : session_->redo(); },
        [this, tool] {
            return tool()->canRedo() || session_->history().canRedo() ? QString() : tr("There is nothing to redo.");
        });
    const auto nameSteps = [this, tool, undo, redo] {
        const History& history = session_->history();
        undo->setText(history.canUndo() && !tool()->canUndo() ? tr("Undo %1").arg(translated(history.current().title))
                                                              : tr("Undo"));
        redo->setText(history.canRedo() && !tool()->canRedo()
                          ? tr("Redo %1").arg(translated(history.steps()[history.position() + 1].title))
                          : tr("Redo"));
        actions_->refresh("edit.undo");
        actions_->refresh("edit.redo");
    };
    connect(session_, &Session::stepChanged, this, nameSteps);
    connect(editor_.viewport, &Viewport::hintChanged, this, nameSteps);
}

void EditingActions::walk(const std::function<std::optional<int>(const Hierarchy&, int)>& step) {
    const Hierarchy& tree = session_->scene().hierarchy();
    if (const auto next = step(tree, tree.indexOf(session_->selection().back())); next && *next != Hierarchy::noParent)
        session_->select({tree.node(*next).id});
}

void EditingActions::addSelecting() {
    actions_->add({"select.all", tr("Select All Joints"), tr("Selects the joints and their controls."), "Ctrl+A"},
                  [this] {
                      std::vector<NodeId> joints;
                      const Hierarchy& tree = session_->scene().hierarchy();
                      for (int index = tree.size() - 1; index >= 0; --index)
                          if (tree.node(index).kind != NodeKind::Group && tree.visible(index))
                              joints.push_back(tree.node(index).id);
                      session_->select(std::move(joints));
                  });
    actions_->add(
        {"select.none", tr("Select Nothing"), {}, "Ctrl+Shift+A"}, [this] { session_->select({}); },
        needs_.selection());
    actions_->add(
        {"select.branch", tr("Select Branch"), tr("Adds everything under the selection."), "Shift+Down"},
        [this] {
            std::vector<NodeId> branch = session_->scene().hierarchy().withDescendants(session_->selection());
            std::ranges::reverse(branch);
            session_->select(std::move(branch));
        },
        needs_.selection());
    actions_->add(
        {"select.twin", tr("Select Other Side"), tr("Goes to the twins whose names have left and right swapped."), "M"},
        [this] {
            std::map<NodeId, NodeId> twins = twinsOf(session_->committed());
            std::vector<NodeId> nodes = session_->selection();
            for (NodeId& node : nodes)
                node = twins[node] ? twins[node] : node;
            session_->select(std::move(nodes));
        },
        needs_.selection());

    const auto addWalk = [this](const ActionSpec& spec,
                                const std::function<std::optional<int>(const Hierarchy&, int)>& step) {
        actions_->add(spec, [this, step] { walk(step); }, needs_.selection());
    };
    addWalk({"select.parent", tr("Select Parent"), {}, "Up"},
            [](const Hierarchy& tree, int index) { return tree.parent(index); });
    addWalk({"select.child", tr("Select Child"), {}, "Down"}, [](const Hierarchy& tree, int index) {
        return tree.subtreeEnd(index) > index + 1 ? std::optional(index + 1) : std::nullopt;
    });
    addWalk({"select.previous", tr("Select Previous Sibling"), {}, "Ctrl+Up"},
            [](const Hierarchy& tree, int index) { return sibling(tree, index, -1); });
    addWalk({"select.next", tr("Select Next Sibling"), {}, "Ctrl+Down"},
            [](const Hierarchy& tree, int index) { return sibling(tree, index, 1); });
    // Lists keep the arrow keys for themselves.
    for (const char* id : {"select.branch", "select.parent", "select.child", "select.previous", "select.next"}) {
        (*actions_)[id]->setShortcutContext(Qt::WidgetShortcut);
        editor_.viewport->addAction((*actions_)[id]);
    }
}

void EditingActions::addNodeEditing() {
    using enum Asking;
    const Obstacle rigSelection = needs_.rig(needs_.selection());
    editor_.addOperation(
        {"edit.delete", tr("Delete"), tr("Deletes the selection and all under it. Skin weights go to the parent."),
         "Del"},
        [this] { return ops::DeleteNodes{session_->selectionRefs()}; }, Not, rigSelection);
    editor_.addOperation(
        {"edit.dissolve", tr("Dissolve"), tr("Deletes only the selection. Its children keep their place and motion."),
         "Ctrl+Del"},
        [this] { return ops::DeleteNodes{session_->selectionRefs(), false}; }, Not, rigSelection);
    actions_->add(
        {"edit.duplicate", tr("Duplicate"), translated(ops::Duplicate::info().summary), "Shift+D"},
        [this] {
            if (session_->perform(ops::Duplicate{session_->selectionRefs()}))
                editor_.tools->grab(TransformMode::Move);
        },
        rigSelection);
    editor_.addOperation(
        {"edit.batchRename", tr("Batch Rename…"), {}, "Ctrl+F2"},
        [this] { return ops::BatchRename{session_->selectionRefs()}; }, First, needs_.selection());
    editor_.addOperation(
        {"edit.parent", tr("Parent to Last Selected"), {}, "Ctrl+P"},
        [this] {
            return ops::Reparent{selectionBeforeActive(),
                                 session_->activeNode() ? session_->activeNode()->id : NodeId()};
        },
        Not, needs_.rig([this] {
            return session_->selection().size() > 1 ? QString()
                                                    : tr("Select the children, then Shift+click the parent.");
        }));
    editor_.addOperation(
        {"edit.unparent", tr("Clear Parent"), tr("Makes the selection roots, leaving them where they are."), "Alt+P"},
        [this] { return ops::Reparent{session_->selectionRefs()}; }, Not, rigSelection);
    const auto active = [this] { return session_->activeNode() ? *session_->activeNode() : Node(); };
    editor_.addOperation(
        {"edit.hide", tr("Hide or Show"), {}, "H"},
        [this, active] { return ops::Hide{session_->selectionRefs(), !active().hidden}; }, Not, needs_.selection());
    editor_.addOperation(
        {"edit.isolate", tr("Isolate"), tr("Hides everything but the selection."), "Shift+H"},
        [this] { return ops::Isolate{session_->selectionRefs()}; }, Not, needs_.selection());
    editor_.addOperation({"edit.showAll", tr("Show All"), tr("Shows everything that is hidden."), "Alt+H"},
                         [] { return ops::Isolate(); }, Not, {});
    editor_.addOperation(
        {"edit.lock", tr("Lock or Unlock"), {}, "L"},
        [this, active] { return ops::Lock{session_->selectionRefs(), !active().locked}; }, Not, needs_.selection());
}

void EditingActions::addSkeleton() {
    using enum Asking;
    const Obstacle joints = needs_.rig(needs_.joints());
    actions_->add(
        {"skeleton.extrude", tr("Extrude"), translated(ops::Extrude::info().summary), "Shift+E"},
        [this] {
            if (session_->perform(ops::Extrude{session_->selectionRefs()}))
                editor_.tools->grab(TransformMode::Move);
        },
        joints);
    editor_.addOperation(
        {"skeleton.insert", tr("Insert Joint"), {}, "I"}, [this] { return ops::InsertJoint{session_->activeJoint()}; },
        Not, joints);
    editor_.addOperation(
        {"skeleton.split", tr("Split…"), {}, "Shift+I"}, [this] { return ops::SplitBones{session_->selectionRefs()}; },
        First, joints);
    editor_.addOperation(
        {"skeleton.reroot", tr("Make Root")}, [this] { return ops::Reroot{session_->activeJoint()}; }, Not, joints);
    editor_.addOperation(
        {"skeleton.orient", tr("Orient…"), {}, "O"}, [this] { return ops::Orient{session_->selectionRefs()}; }, First,
        joints);
    editor_.addOperation(
        {"skeleton.socket", tr("Add Socket")}, [this] { return ops::AddSocket{session_->activeJoint()}; }, Not, joints);
    editor_.addOperation(
        {"skeleton.mirror", tr("Mirror"), {}, "Ctrl+M"}, [this] { return ops::Mirror{session_->selectionRefs()}; }, Not,
        joints);
    editor_.addOperation(
        {"skeleton.plane", tr("Symmetry Plane…")},
        [this] {
            const Symmetry& symmetry = session_->committed().symmetry;
            return ops::SetSymmetry{symmetry.live, symmetry.axis, symmetry.offset};
        },
        First, needs_.rig());
    actions_->addToggle(
        {"skeleton.symmetry", tr("Symmetry"),
         tr("Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step."),
         "Shift+M", "mirror"},
        [this] { return session_->committed().symmetry.live; },
        [this](bool on) {
            const double offset = session_->committed().symmetry.offset;
            session_->perform(
                ops::SetSymmetry{.live = on, .offset = on && offset == 0 ? std::nullopt : std::optional(offset)});
        },
        needs_.rig());
}

void EditingActions::addScene() {
    using enum Asking;
    for (const auto& [id, text, shape] : {std::tuple("scene.box", tr("Add Box…"), Shape::Cuboid),
                                          {"scene.sphere", tr("Add Sphere…"), Shape::Sphere},
                                          {"scene.cylinder", tr("Add Cylinder…"), Shape::Cylinder},
                                          {"scene.plane", tr("Add Plane…"), Shape::Plane}}) {
        editor_.addOperation(
            {id, text, tr("With a joint or a socket selected, it becomes a rigid prop there.")},
            [this, chosen = shape] {
                const NodeId holder = propHolder(*session_);
                const double side = (holder ? 3 : 5) * editor_.viewport->camera().gridStep();
                const Vec3 place = holder ? Vec3(session_->scene().frame().world(holder).translation())
                                          : Vec3(0, chosen == Shape::Plane ? 0 : side / 2, 0);
                return ops::AddShape{chosen, Vec3::Constant(side), place, holder};
            },
            First, needs_.rig());
    }
    const Obstacle meshes = needs_.rig(needs_.meshes());
    editor_.addOperation(
        {"scene.group", tr("Group"), {}, "Ctrl+G"}, [this] { return ops::AddGroup{session_->selectionRefs()}; }, Not,
        needs_.rig());
    editor_.addOperation(
        {"scene.attach", tr("Attach as Prop"), tr("Fixes the selected meshes rigidly to the joint selected last.")},
        [this] { return ops::Unbind{selectionBeforeActive(), session_->activeJoint()}; }, Not, needs_.rig([this] {
            return session_->selection().size() > 1 && session_->activeJoint()
                       ? QString()
                       : tr("Select the meshes, then Shift+click the joint.");
        }));
    editor_.addOperation(
        {"scene.unbind", tr("Unbind"), tr("Removes the selected meshes' weights, leaving them where they are.")},
        [this] { return ops::Unbind{session_->selectionRefs()}; }, Not, needs_.meshes());
    editor_.addOperation(
        {"scene.transformMesh", tr("Transform Mesh…")},
        [this] { return ops::TransformMesh{session_->selectionRefs()}; }, First, meshes);
    editor_.addOperation(
        {"scene.apply", tr("Apply Transform")}, [this] { return ops::ApplyTransform{session_->selectionRefs()}; }, Not,
        meshes);
    editor_.addOperation(
        {"scene.stand", tr("Height and Facing…")},
        [this] {
            const Box bounds = worldBounds(session_->committed(), Evaluator().evaluate(session_->committed()));
            return ops::Stand{bounds.isEmpty() ? std::nullopt : std::optional(bounds.sizes().y())};
        },
        First, needs_.rig([this] {
            return session_->committed().nodes->empty() ? tr("Open or build something first.") : QString();
        }));
}

} // namespace sinew
