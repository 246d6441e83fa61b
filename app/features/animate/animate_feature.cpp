#include "app/features/animate/animate_feature.h"

#include "app/actions/action_ids.h"
#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/clip_list.h"
#include "app/features/animate/keys/key_editor_tabs.h"
#include "app/features/animate/posing_actions.h"
#include "app/features/animate/space_actions.h"
#include "app/features/animate/split_dialog.h"
#include "app/panels/inspector.h"
#include "app/panels/timeline.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/clip_sets.h"
#include "core/ops/keying/clips.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/posing.h"

#include <QLabel>
#include <QPainter>

namespace sinew {
namespace {

class AnimateFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::AnimateFeature)

public:
    static void addKeyActions(const EditorParts& editor);
    static void addClipActions(const EditorParts& editor);
    static void addClipSetActions(const EditorParts& editor);
    static void addTimeActions(const EditorParts& editor);
    static void addPanels(const EditorParts& editor);
    static void addMenus(Menus& menus);
    /// A red border, and a badge that says where keys will go.
    static void paintAutoKey(QPainter& painter, const Session& session, const QRect& view);
};

void AnimateFeature::addKeyActions(const EditorParts& editor) {
    Session* session = editor.session;
    const auto key = [session] {
        session->setWorkspace(Workspace::Animate);
        session->prepareToPose();
        if (session->ensureClip())
            session->perform(ops::KeyPose{session->keyedClip()->id, session->time(), session->selectionRefs()});
    };
    editor.actions->add({ids::animateKey, tr("Set Key"),
                         tr("Keys the selection, and anything posed but not keyed, on this frame."), "K", "key"},
                        key, [session] {
                            return session->committed().heldPose->empty() ? Preconditions(*session).selection()()
                                                                          : QString();
                        });
    editor.actions->addToggle(
        {ids::animateAutoKey, tr("Auto-Key"), tr("Every change of pose in the Animate workspace makes a key."),
         "Shift+K", "record"},
        [session] { return session->autoKey(); }, [session](bool on) { session->setAutoKey(on); });
    editor.actions->add(
        {ids::animateReset, tr("Reset Pose"), tr("Puts the selection back to its rest pose."), "Alt+R"},
        [session] { session->perform(ops::ResetPose{session->selectionRefs(), session->destination()}); },
        [session] {
            return session->moment().withHeldPose ? Preconditions(*session).selection()()
                                                  : tr("Go to Skin or Animate first.");
        });
    editor.actions->add(
        {ids::animateDiscard, tr("Discard Pose"), translated(ops::DiscardPose::info().summary), "Alt+Shift+R"},
        [session] { session->perform(ops::DiscardPose()); },
        [session] {
            return session->committed().heldPose->empty() ? tr("Nothing is posed without keys.") : QString();
        });
    editor.actions->add({ids::clipAdd, tr("New Clip"), translated(ops::AddClip::info().summary), {}, "add"}, [session] {
        session->setWorkspace(Workspace::Animate);
        session->perform(ops::AddClip{tr("Clip").toStdString()});
    });
    editor.actions->add(
        {ids::clipDelete, tr("Delete Clip"), translated(ops::DeleteClip::info().summary), {}, "remove"},
        [session] { session->perform(session->forSelectedClips(ops::DeleteClip{session->clip()->id})); },
        editor.needs().clip());
}

void AnimateFeature::addClipActions(const EditorParts& editor) {
    using enum Invoke;
    Session* session = editor.session;
    const Precondition needsClip = editor.needs().clip();
    const auto clip = [session] { return session->clipId(); };
    const auto now = [session] { return session->snapped(session->time()); };
    editor.addOperation(
        {ids::clipDuplicate, tr("Duplicate Clip")},
        [=] { return session->forSelectedClips(ops::DuplicateClip{clip()}); }, Directly, needsClip);
    editor.actions->addToggle(
        {ids::clipRangeLoop,
         tr("Loop"),
         tr("Keeps the last key of each curve the same as its first, tangents too."),
         {},
         "loop"},
        [session] { return session->clip() != nullptr && session->clip()->loops; },
        [session, clip](bool on) {
            session->perform(session->forSelectedClips(ops::SetClip{.clip = clip(), .loops = on}));
        },
        needsClip);
    const QString kept = tr("Changes the range that plays and is exported.");
    editor.addOperation(
        {ids::clipRangeStart, tr("Start on This Frame"), kept},
        [clip, now] { return ops::SetClip{.clip = clip(), .start = now()}; }, Directly, needsClip);
    editor.addOperation(
        {ids::clipRangeEnd, tr("End on This Frame"), kept},
        [clip, now] { return ops::SetClip{.clip = clip(), .end = now()}; }, Directly, needsClip);
    editor.addOperation(
        {ids::clipChangeTrim, tr("Trim Clip to Range")},
        [=] { return session->forSelectedClips(ops::TrimClip{clip()}); }, Directly, needsClip);
    editor.addOperation(
        {ids::clipChangeRetime, tr("Retime Clip…")}, [=] { return session->forSelectedClips(ops::RetimeClip{clip()}); },
        WithDialog, needsClip);
    editor.addOperation(
        {ids::clipChangeReverse, tr("Reverse Clip")},
        [=] { return session->forSelectedClips(ops::ReverseClip{clip()}); }, Directly, needsClip);
    editor.actions->add(
        {ids::clipChangeMirror, tr("Mirror Clip"), translated(ops::MirrorClip::info().summary)},
        [session, clip] { session->performInBackground(session->forSelectedClips(ops::MirrorClip{clip()})); },
        needsClip);
    editor.addOperation(
        {ids::clipEventAdd, tr("Add Event…")},
        [clip, now] { return ops::AddEvent{clip(), tr("Event").toStdString(), now()}; }, WithDialog, needsClip);
}

void AnimateFeature::addClipSetActions(const EditorParts& editor) {
    Session* session = editor.session;
    const Precondition needsClip = editor.needs().clip();
    editor.addOperation(
        {ids::clipRename, tr("Rename Clips…")}, [session] { return ops::RenameClips{session->selectedClipRefs()}; },
        Invoke::WithDialog, needsClip);
    editor.addOperation(
        {ids::clipGroup, tr("Group Clips…")},
        [session] {
            return ops::GroupClips{session->selectedClipRefs(),
                                   session->clip() ? session->clip()->group : std::string()};
        },
        Invoke::WithDialog, needsClip);
    editor.actions->add(
        {ids::clipSplit, tr("Split Clip…"), translated(ops::SplitClip::info().summary)},
        [editor] { (new SplitDialog(*editor.session, editor.viewport->window()))->show(); }, needsClip);
}

void AnimateFeature::addTimeActions(const EditorParts& editor) {
    Session* session = editor.session;
    const auto add = [&](const ActionSpec& spec, double frames, Invoke invoke) {
        editor.addOperation(
            spec,
            [session, frames] { return ops::InsertTime{session->clipId(), session->snapped(session->time()), frames}; },
            invoke, editor.needs().clip());
    };
    add({ids::timeInsertFrame, tr("Insert a Frame"), tr("Moves all that comes after this frame one later."),
         "Alt+Right"},
        1, Invoke::Directly);
    add({ids::timeRemoveFrame, tr("Remove a Frame"), tr("Moves all that comes after this frame one earlier."),
         "Alt+Left"},
        -1, Invoke::Directly);
    add({ids::timeInsert, tr("Insert or Remove Time…")}, 5, Invoke::WithDialog);
    editor.actions->addToggle(
        {ids::timeViewStepped,
         tr("Preview as Stepped"),
         tr("Holds each key until the next, without changing the clip."),
         {},
         "stepped"},
        [session] { return session->previewsStepped(); }, [session](bool on) { session->setPreviewsStepped(on); });
}

void AnimateFeature::paintAutoKey(QPainter& painter, const Session& session, const QRect& view) {
    if (session.workspace() != Workspace::Animate || !session.autoKey())
        return;
    painter.setPen(QPen(theme::alert, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(view).adjusted(1.5, 1.5, -1.5, -1.5));

    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    const Clip* keyed = session.keyedClip();
    const QString text = keyed
                             ? tr("Auto-key: %1, frame %2")
                                   .arg(painter.fontMetrics().elidedText(toQString(keyed->name), Qt::ElideMiddle, 140),
                                        QString::number(std::lround(session.time() * keyed->framesPerSecond)))
                             : tr("Auto-key: a new clip");
    // In steps, so that it does not shake as the frames run.
    const int width = (painter.fontMetrics().horizontalAdvance(text) / 32 + 2) * 32;
    const QRect badge(view.center().x() - width / 2, -6, width, 28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::alert);
    painter.drawRoundedRect(badge, 6, 6);
    painter.setPen(theme::window);
    painter.drawText(badge.adjusted(0, 6, 0, 0), Qt::AlignCenter | Qt::TextSingleLine, text);
}

void AnimateFeature::addPanels(const EditorParts& editor) {
    auto* keys = new KeyEditorTabs(*editor.session, *editor.actions);
    editor.timeline->setView(Workspace::Animate, keys, keys->controls());
    auto* clips = new ClipList(*editor.session);
    QLineEdit* search = searchField(tr("Search clips"), [clips](const QString& query) { clips->search(query); });
    search->setObjectName("clipSearch");
    search->setClearButtonEnabled(true);
    // Most of a selection can be out of sight, and actions still apply to it all.
    QLabel* count = plainLabel({});
    followSession(*editor.session, count, [session = editor.session, count] {
        const std::size_t selected = session->selectedClips().size();
        count->setText(tr("%1 selected").arg(selected));
        count->setVisible(selected > 1);
    });
    QWidget* searchRow = row({search, count});
    searchRow->layout()->setContentsMargins(6, 2, 6, 2);
    editor.panels->clips = titled(tr("Clips"), column({searchRow, clips}, 0),
                                  {(*editor.actions)[ids::clipAdd], (*editor.actions)[ids::clipDelete]});
    auto* inspector =
        new Inspector(*editor.session, editor.tools->transformSettings(), PosingActions::makeConstraintSection(editor));
    editor.panels->add(Workspace::Animate, scrolling(column({inspector, nullptr})), tr("Node"));
    editor.panels->add(Workspace::Animate, PosingActions::makePosePage(editor), tr("Poses"));
    editor.panels->add(Workspace::Animate, PosingActions::makeLayerPage(editor), tr("Layers"));
}

void AnimateFeature::addMenus(Menus& menus) {
    menus.add(Menu::Animate, 10, {ids::animateKey, ids::animateAutoKey, ids::animateReset, ids::animateDiscard});
    menus.addSubmenu(Menu::Animate, 20, tr("Clip"),
                     {ids::clipAdd, ids::clipDelete, ids::clipDuplicate, ids::clipRename, ids::clipGroup,
                      Menus::separator, ids::clipRangeLoop, ids::clipRangeStart, ids::clipRangeEnd, Menus::separator,
                      ids::clipChangeTrim, ids::clipSplit, ids::clipChangeRetime, ids::clipChangeReverse,
                      ids::clipChangeMirror, Menus::separator, ids::clipEventAdd});
    menus.addSubmenu(Menu::Animate, 20, tr("Time"),
                     {ids::timePlay, ids::timeStart, ids::timeEnd, ids::timePrevious, ids::timeNext,
                      ids::timePreviousKey, ids::timeNextKey, Menus::separator, ids::timeInsertFrame,
                      ids::timeRemoveFrame, ids::timeInsert, Menus::separator, ids::timeViewStepped,
                      ids::timeViewOnlySelected, ids::timeViewSnap, ids::timeViewTall});
    Menus::Items keys{ids::keysEditCopy,      ids::keysEditCut,    ids::keysEditPaste, ids::keysEditPasteMirrored,
                      ids::keysEditPasteOnto, ids::keysEditDelete, Menus::separator,   ids::keysTimeSnap,
                      ids::keysTimeReverse,   Menus::separator};
    keys.insert(keys.end(), ids::keysTangents.begin(), ids::keysTangents.end());
    keys.insert(keys.end(),
                {Menus::separator, ids::keysRotationFilter, ids::keysRotationEuler, ids::keysRotationSlerp,
                 Menus::separator, ids::keysBufferKeep, ids::keysBufferSwap, ids::keysBufferForget, Menus::separator,
                 ids::keysViewSliders, ids::keysViewNormalised, ids::keysViewVelocity, ids::keysViewAcceleration});
    menus.addSubmenu(Menu::Animate, 20, tr("Keys"), keys);
    menus.addSubmenu(Menu::Animate, 20, tr("Pose"),
                     {ids::poseCopy, ids::posePaste, ids::posePasteMirrored, Menus::separator, ids::poseLibrarySave,
                      Menus::separator, ids::poseBreakdown, Menus::separator, ids::poseViewOnion, ids::ghostPin,
                      ids::ghostUnpin, Menus::separator, ids::poseViewTrails, ids::trailPin, ids::trailPoint,
                      ids::trailUnpin});
    menus.addSubmenu(Menu::Animate, 20, tr("IK and Constraints"),
                     {ids::ikChainAdd, ids::ikChainAddLong, ids::ikChainSettings, ids::ikChainRemove, Menus::separator,
                      ids::ikPoseSwitch, ids::ikPosePin, Menus::separator, ids::ikConstraintAim, ids::ikConstraintShare,
                      ids::ikConstraintFollow, ids::ikConstraintRemove});
    menus.addSubmenu(Menu::Animate, 20, tr("Layers"),
                     {ids::layerAdd, ids::layerDelete, Menus::separator, ids::layerStackRaise, ids::layerStackLower,
                      ids::layerStackMerge, Menus::separator, ids::layerMaskSet, ids::layerMaskClear, Menus::separator,
                      ids::layerWeightKey, ids::layerShare, ids::layerUnshare});
    menus.add(Menu::PoseContext, 10,
              {ids::animateKey, ids::animateReset, Menus::separator, ids::poseCopy, ids::posePaste,
               ids::posePasteMirrored, Menus::separator, ids::ikChainAdd, ids::ikPoseSwitch, ids::ikPosePin});
}

} // namespace

void addAnimateFeature(const EditorParts& editor) {
    AnimateFeature::addKeyActions(editor);
    AnimateFeature::addClipActions(editor);
    AnimateFeature::addClipSetActions(editor);
    AnimateFeature::addTimeActions(editor);
    editor.viewport->addOverlay([editor](QPainter& painter, const Camera& camera) {
        AnimateFeature::paintAutoKey(painter, *editor.session, QRect({}, camera.size().toSize()));
    });
    AnimateFeature::addPanels(editor);
    AnimateFeature::addMenus(*editor.menus);
    addSpaceActions(editor);
    editor.tools->setDefault(Workspace::Animate, ids::toolRotate);
}

} // namespace sinew
