#include "app/features/animate/posing_actions.h"

#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/layer_panel.h"
#include "app/features/animate/pose_library_panel.h"
#include "app/features/animate/viewing_aids.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/gesture_slider.h"
#include "app/widgets/theme.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/poses.h"
#include "core/ops/recipe.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace sinew {

void PosingActions::addClipboard(const EditorParts& editor) {
    Session* session = editor.session;
    const auto copied = std::make_shared<SavedPose>();
    QObject::connect(session, &Session::documentReplaced, session, [copied] { *copied = {}; });
    const Precondition posing = [session] {
        return session->moment().withHeldPose ? QString() : tr("Go to Skin or Animate first.");
    };

    editor.actions->add(
        {ids::poseCopy, tr("Copy Pose"),
         tr("Copies the pose of the selection or, with nothing selected, of the whole character."), "Ctrl+C"},
        [session, copied] {
            *copied =
                ops::copyPose(session->committed(), session->moment(), session->selection(), session->character().id);
            // As a recipe, which also takes the place of any keys that the key editors would paste instead.
            QGuiApplication::clipboard()->setText(toQString(recipeToJson({{ops::PastePose::of(*copied)}})));
            session->log().add(Severity::Note,
                               session->selection().empty()
                                   ? tr("Copied the whole pose.")
                                   : tr("Copied the pose of the selection: %L1").arg(copied->nodes.size()));
        },
        posing);
    const auto addPaste = [&](const ActionSpec& spec, bool mirrored) {
        editor.actions->add(
            spec,
            [session, copied, mirrored] {
                SavedPose pose = *copied;
                std::erase_if(pose.nodes,
                              [&](const auto& entry) { return session->committed().findNode(entry.first) == nullptr; });
                session->prepareToPose();
                ops::PastePose paste = ops::PastePose::of(pose);
                paste.mirrored = mirrored;
                paste.destination = session->destination();
                session->perform(paste);
            },
            [copied, posing] { return copied->nodes.empty() ? tr("Copy a pose first.") : posing(); });
    };
    addPaste({ids::posePaste, tr("Paste Pose"), tr("Gives the copied nodes the pose that they had."), "Ctrl+V"}, false);
    addPaste({ids::posePasteMirrored, tr("Paste Mirrored"), tr("Pastes the pose with left and right swapped."),
              "Ctrl+Shift+V"},
             true);
    editor.addOperation(
        {ids::poseLibrarySave,
         tr("Save Pose…"),
         tr("Keeps the pose in the library: of the selection if it holds several nodes, else of all."),
         {},
         "add"},
        [session] {
            return ops::SavePose{tr("Pose").toStdString(),
                                 session->selection().size() > 1 ? session->selectionRefs() : std::vector<NodeRef>(),
                                 session->moment().clip, session->time()};
        },
        Invoke::WithDialog, posing);
}

QWidget* PosingActions::makePosePage(const EditorParts& editor) {
    Session* session = editor.session;
    const ActionRegistry& actions = *editor.actions;
    addClipboard(editor);
    editor.addOperation(
        {ids::poseBreakdown, tr("Breakdown…"), {}, "Alt+B"},
        [session] { return ops::Breakdown{0.5, session->selectionRefs(), session->destination()}; }, Invoke::WithDialog,
        [session, clip = editor.needs().clip()] {
            return session->workspace() == Workspace::Animate ? clip() : tr("Go to the Animate workspace first.");
        });

    auto* breakdown = new GestureSlider(
        tr("Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot."),
        -0.25, 1.25, 0.5);
    breakdown->setObjectName("breakdown");
    editLive(
        breakdown, *session,
        [session, breakdown] {
            return ops::Breakdown{breakdown->share(), session->selectionRefs(), session->destination()};
        },
        [session] { session->prepareToPose(); });

    QWidget* page =
        column({buttonRow({textButton(actions[ids::poseCopy]), textButton(actions[ids::animateReset])}),
                buttonRow({textButton(actions[ids::posePaste]), textButton(actions[ids::posePasteMirrored])}),
                row({plainLabel(tr("Breakdown")), breakdown}, 8), addViewingAids(editor)});
    static_cast<QBoxLayout*>(page->layout())
        ->addWidget(new PoseLibraryPanel(*session, actions[ids::poseLibrarySave]), 1);
    return scrolling(page);
}

QWidget* PosingActions::makeLayerPage(const EditorParts& editor) {
    Session* session = editor.session;
    const auto chosen = [session] {
        return session->keyedClip() != session->clip() ? session->keyedClip()->id : ClipId();
    };
    const Precondition needsLayer = [chosen] {
        return chosen() ? QString() : tr("Choose a layer on the Layers page first.");
    };

    editor.actions->add(
        {ids::layerAdd, tr("New Layer"), translated(ops::AddLayer::info().summary), {}, "add"},
        [session] {
            session->setWorkspace(Workspace::Animate);
            if (session->perform(ops::AddLayer{session->clip()->id, tr("Layer").toStdString()}))
                session->setLayer(session->clip()->layers.back().keys->id);
        },
        editor.needs().clip());
    const auto add = [&](const ActionSpec& spec, std::function<Operation()> make) {
        editor.addOperation(spec, std::move(make), Invoke::Directly, needsLayer);
    };
    add({ids::layerDelete, tr("Delete Layer"), {}, {}, "remove"}, [chosen] { return ops::DeleteLayer{chosen()}; });
    add({ids::layerStackRaise, tr("Raise Layer"), tr("Moves the layer up the stack."), {}, "chevron-up"},
        [chosen] { return ops::SetLayer{.layer = chosen(), .raise = 1}; });
    add({ids::layerStackLower, tr("Lower Layer"), tr("Moves the layer down the stack."), {}, "chevron-down"},
        [chosen] { return ops::SetLayer{.layer = chosen(), .raise = -1}; });
    add({ids::layerStackMerge, tr("Merge Down")}, [chosen] { return ops::MergeLayer{chosen()}; });
    editor.addOperation(
        {ids::layerMaskSet, tr("Mask to Selection"),
         tr("Lets the layer act only on the selection and what is under it.")},
        [session, chosen] { return ops::MaskLayer{chosen(), session->selectionRefs()}; }, Invoke::Directly,
        [chosen, needsLayer, selection = editor.needs().selection()] { return chosen() ? selection() : needsLayer(); });
    add({ids::layerMaskClear, tr("Clear Mask"), tr("Lets the layer act on every node.")},
        [chosen] { return ops::MaskLayer{chosen()}; });

    editor.actions->add(
        {ids::layerWeightKey,
         tr("Key Layer Weight"),
         tr("Keys the weight on this frame, or removes the key that is there. Once it has keys, every change makes one."),
         {},
         "key"},
        [session, chosen] {
            const ClipLayer& layer = *std::ranges::find(session->clip()->layers, chosen(),
                                                        [](const ClipLayer& each) { return each.keys->id; });
            const double time = session->snapped(session->time());
            session->perform(ops::KeyLayerWeight{
                chosen(), time, layer.weightKeys.find(time) ? std::nullopt : std::optional(layer.weightAt(time))});
        },
        needsLayer);
    editor.addOperation(
        {ids::layerShare, tr("Share with Selected Clips"), translated(ops::ShareLayer::info().summary)},
        [session] { return ops::ShareLayer{session->layer(), session->selectedClipRefs()}; }, Invoke::Directly,
        [session] {
            const std::vector<ClipId> clips = session->selectedClips();
            const bool hasLayer =
                session->layer() && std::ranges::count(clips, session->document().owningClip(session->layer()).id) > 0;
            return clips.size() > 1 && hasLayer ? QString()
                                                : tr("Choose a layer, then Ctrl+click the other clips in the list.");
        });
    add({ids::layerUnshare, tr("Stop Sharing"), tr("Makes the layer this clip's alone. The other clips keep theirs.")},
        [chosen] { return ops::ShareLayer{chosen()}; });
    editor.viewport->addOverlay([session, chosen](QPainter& painter, const Camera&) {
        // With auto-key on, its badge names the layer.
        if (session->workspace() == Workspace::Animate && chosen() && !session->autoKey())
            paintTag(painter, {10, 62}, tr("Keys go into the layer “%1”").arg(toQString(session->keyedClip()->name)),
                     theme::accent);
    });
    return scrolling(new LayerPanel(*session, *editor.actions));
}

} // namespace sinew
