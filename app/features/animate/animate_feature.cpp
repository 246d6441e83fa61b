#include "app/features/animate/animate_feature.h"

#include "app/actions/action_ids.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/clip_list.h"
#include "app/features/animate/keys/key_editor_tabs.h"
#include "app/features/animate/posing_actions.h"
#include "app/panels/inspector.h"
#include "app/panels/timeline.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/clips.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/posing.h"

#include <QPainter>

namespace sinew {
namespace {

class AnimateFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::AnimateFeature)

public:
    static void addKeyActions(const EditorParts& editor);
    static void addClipActions(const EditorParts& editor);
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
        [session] { session->perform(ops::DeleteClip{session->clip()->id}); }, editor.needs().clip());
}

void AnimateFeature::addClipActions(const EditorParts& editor) {
    using enum Invoke;
    Session* session = editor.session;
    const Precondition needsClip = editor.needs().clip();
    const auto clip = [session] { return session->clipId(); };
    const auto now = [session] { return session->snapped(session->time()); };
    editor.addOperation(
        {ids::clipDuplicate, tr("Duplicate Clip")}, [clip] { return ops::DuplicateClip{clip()}; }, Directly, needsClip);
    editor.actions->addToggle(
        {ids::clipRangeLoop,
         tr("Loop"),
         tr("Keeps the last key of each curve the same as its first, tangents too."),
         {},
         "loop"},
        [session] { return session->clip() != nullptr && session->clip()->loops; },
        [session, clip](bool on) { session->perform(ops::SetClip{.clip = clip(), .loops = on}); }, needsClip);
    const QString kept = tr("Changes the range that plays and is exported.");
    editor.addOperation(
        {ids::clipRangeStart, tr("Start on This Frame"), kept},
        [clip, now] { return ops::SetClip{.clip = clip(), .start = now()}; }, Directly, needsClip);
    editor.addOperation(
        {ids::clipRangeEnd, tr("End on This Frame"), kept},
        [clip, now] { return ops::SetClip{.clip = clip(), .end = now()}; }, Directly, needsClip);
    editor.addOperation(
        {ids::clipChangeTrim, tr("Trim Clip to Range")}, [clip] { return ops::TrimClip{clip()}; }, Directly, needsClip);
    editor.addOperation(
        {ids::clipChangeRetime, tr("Retime Clip…")}, [clip] { return ops::RetimeClip{clip()}; }, WithDialog, needsClip);
    editor.addOperation(
        {ids::clipChangeReverse, tr("Reverse Clip")}, [clip] { return ops::ReverseClip{clip()}; }, Directly, needsClip);
    editor.actions->add(
        {ids::clipChangeMirror, tr("Mirror Clip"), translated(ops::MirrorClip::info().summary)},
        [session, clip] { session->performInBackground(ops::MirrorClip{clip()}); }, needsClip);
    editor.addOperation(
        {ids::clipEventAdd, tr("Add Event…")},
        [clip, now] { return ops::AddEvent{clip(), tr("Event").toStdString(), now()}; }, WithDialog, needsClip);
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
    editor.panels->clips = titled(tr("Clips"), new ClipList(*editor.session),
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
                     {ids::clipAdd, ids::clipDelete, ids::clipDuplicate, Menus::separator, ids::clipRangeLoop,
                      ids::clipRangeStart, ids::clipRangeEnd, Menus::separator, ids::clipChangeTrim,
                      ids::clipChangeRetime, ids::clipChangeReverse, ids::clipChangeMirror, Menus::separator,
                      ids::clipEventAdd});
    menus.addSubmenu(Menu::Animate, 20, tr("Time"),
                     {ids::timePlay, ids::timeStart, ids::timeEnd, ids::timePrevious, ids::timeNext,
                      ids::timePreviousKey, ids::timeNextKey, Menus::separator, ids::timeViewOnlySelected,
                      ids::timeViewSnap, ids::timeViewTall});
    Menus::Items keys{ids::keysEditCopy,      ids::keysEditCut,    ids::keysEditPaste, ids::keysEditPasteMirrored,
                      ids::keysEditPasteOnto, ids::keysEditDelete, Menus::separator,   ids::keysTimeSnap,
                      ids::keysTimeReverse,   Menus::separator};
    keys.insert(keys.end(), ids::keysTangents.begin(), ids::keysTangents.end());
    keys.insert(keys.end(),
                {Menus::separator, ids::keysRotationFilter, ids::keysRotationEuler, ids::keysRotationSlerp,
                 Menus::separator, ids::keysViewNormalised, ids::keysViewVelocity, ids::keysViewAcceleration});
    menus.addSubmenu(Menu::Animate, 20, tr("Keys"), keys);
    menus.addSubmenu(Menu::Animate, 20, tr("Pose"),
                     {ids::poseCopy, ids::posePaste, ids::posePasteMirrored, Menus::separator, ids::poseLibrarySave,
                      Menus::separator, ids::poseBreakdown, Menus::separator, ids::poseViewOnion, ids::poseViewTrails});
    menus.addSubmenu(Menu::Animate, 20, tr("IK and Constraints"),
                     {ids::ikChainAdd, ids::ikChainAddLong, ids::ikChainSettings, ids::ikChainRemove, Menus::separator,
                      ids::ikPoseSwitch, ids::ikPosePin, Menus::separator, ids::ikConstraintAim, ids::ikConstraintShare,
                      ids::ikConstraintFollow, ids::ikConstraintRemove});
    menus.addSubmenu(Menu::Animate, 20, tr("Layers"),
                     {ids::layerAdd, ids::layerDelete, Menus::separator, ids::layerStackRaise, ids::layerStackLower,
                      ids::layerStackMerge, Menus::separator, ids::layerMaskSet, ids::layerMaskClear});
    menus.add(Menu::PoseContext, 10,
              {ids::animateKey, ids::animateReset, Menus::separator, ids::poseCopy, ids::posePaste,
               ids::posePasteMirrored, Menus::separator, ids::ikChainAdd, ids::ikPoseSwitch, ids::ikPosePin});
}

} // namespace

void addAnimateFeature(const EditorParts& editor) {
    AnimateFeature::addKeyActions(editor);
    AnimateFeature::addClipActions(editor);
    editor.viewport->addOverlay([editor](QPainter& painter, const Camera&) {
        AnimateFeature::paintAutoKey(painter, *editor.session, editor.viewport->rect());
    });
    AnimateFeature::addPanels(editor);
    AnimateFeature::addMenus(*editor.menus);
    editor.tools->setDefault(Workspace::Animate, ids::toolRotate);
}

} // namespace sinew
