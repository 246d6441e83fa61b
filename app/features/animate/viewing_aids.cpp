#include "app/features/animate/viewing_aids.h"

#include "app/actions/choosing.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/onion_skins.h"
#include "app/features/animate/reach_tool.h"
#include "app/features/animate/trail_point_tool.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "core/ops/aids/pins.h"

namespace sinew {
namespace {

class ViewingAids {
    Q_DECLARE_TR_FUNCTIONS(sinew::ViewingAids)

public:
    static QWidget* addGhosts(const EditorParts& editor) {
        Session* session = editor.session;
        const auto ghosts = std::make_shared<OnionSkins>(*session);
        editor.viewport->addOverlay(
            [ghosts](QPainter& painter, const Camera& camera) { ghosts->paint(painter, camera); });
        QCheckBox* onion = addSwitch(editor,
                                     {ids::poseViewOnion, tr("Onion Skins"),
                                      tr("Shows earlier poses in red and later ones in green."), "Shift+O"},
                                     &ghosts->shown);
        QComboBox* spacing = comboBox(tr("How far apart the onion skins are"),
                                      {tr("Keys"), tr("1 frame"), tr("2 frames"), tr("4 frames")}, 0,
                                      [ghosts, viewport = editor.viewport](int index) {
                                          ghosts->framesApart = std::array{0, 1, 2, 4}.at(index);
                                          viewport->update();
                                      });
        QAction* pin = editor.addOperation(
            {ids::ghostPin, tr("Pin Ghost"), tr("Keeps this frame's pose in view, in every clip.")},
            [session] { return ops::PinGhost{session->clipId(), session->time()}; }, Invoke::Directly,
            editor.needs().clip());
        QAction* unpin = editor.addOperation(
            {ids::ghostUnpin, tr("Unpin Ghosts"), tr("Removes every pinned ghost."), {}, "remove"},
            [] { return ops::UnpinGhosts(); }, Invoke::Directly,
            [session] { return session->committed().aids->ghosts.empty() ? tr("No ghost is pinned.") : QString(); });
        return column(
            {buttonRow({onion, spacing}), row({textButton(pin), makeClipGhosts(*session), iconButton(unpin)}, 4)});
    }

    static QWidget* addTrails(const EditorParts& editor) {
        Session* session = editor.session;
        const auto trails = std::make_shared<MotionTrails>(*session);
        editor.viewport->addOverlay(
            [trails](QPainter& painter, const Camera& camera) { trails->paint(painter, camera); });
        editor.tools->add(new ReachTool(*session, editor.viewport->camera(), trails),
                          {ids::toolReach, tr("Drag Tool"),
                           tr("Drag any joint, and the chain above it follows. It also drags the keys of a trail."),
                           "P", "reach"},
                          {Workspace::Animate});
        QCheckBox* shown = addSwitch(editor,
                                     {ids::poseViewTrails, tr("Trails"),
                                      tr("Shows the selection's path. The Drag tool moves its keys."), "Shift+T"},
                                     &trails->shown);

        auto* pointTool = new TrailPointTool(*session, editor.viewport->camera());
        pointTool->setParent(editor.tools);
        QObject::connect(pointTool, &Tool::finished, editor.tools,
                         [editor] { editor.viewport->setTool(&editor.tools->currentTool()); });
        QAction* point = editor.actions->add(
            {ids::trailPoint,
             tr("Pin Trail on a Point"),
             tr("Then click any point of a mesh, such as a sword's tip."),
             {},
             "trail"},
            [editor, pointTool] {
                editor.session->setWorkspace(Workspace::Animate);
                editor.viewport->setTool(editor.viewport->tool() == pointTool ? &editor.tools->currentTool()
                                                                              : pointTool);
            },
            editor.needs().clip());
        QAction* pin = editor.addOperation(
            {ids::trailPin, tr("Pin Trail"), tr("Keeps the selection's path in view, whatever is selected.")},
            [session] { return ops::PinTrail{session->selectionRefs()}; }, Invoke::Directly,
            editor.needs().selection());
        QAction* unpin = editor.addOperation(
            {ids::trailUnpin,
             tr("Unpin Trails"),
             tr("Removes the selection's pinned trails or, if it has none, all."),
             {},
             "remove"},
            [session] {
                const bool hasAny =
                    std::ranges::any_of(session->committed().aids->trails,
                                        [&](const PinnedTrail& trail) { return session->isSelected(trail.node); });
                return ops::UnpinTrails{hasAny ? session->selectionRefs() : std::vector<NodeRef>()};
            },
            Invoke::Directly,
            [session] { return session->committed().aids->trails.empty() ? tr("No trail is pinned.") : QString(); });
        return row({shown, textButton(pin), iconButton(point), iconButton(unpin)}, 4);
    }

private:
    static QCheckBox* addSwitch(const EditorParts& editor, const ActionSpec& spec, bool* shown) {
        return toggleBox(editor.actions->addToggle(
            spec, [shown] { return *shown; },
            [shown, viewport = editor.viewport](bool on) {
                *shown = on;
                viewport->update();
            }));
    }

    static QWidget* makeClipGhosts(Session& session) {
        auto* box =
            new SearchBox(tr("Pins a ghost of another clip, which plays along with this one."), [&session](int index) {
                session.perform(ops::PinGhost{session.committed().clips.at(index)->id});
            });
        box->setObjectName("ghostOfClip");
        box->setPlaceholderText(tr("Of a clip…"));
        QObject::connect(&session, &Session::stepChanged, box, [&session, box] {
            box->clear();
            addClips(*box, session.committed());
            box->setCurrentIndex(-1);
        });
        return box;
    }
};

} // namespace

QWidget* addViewingAids(const EditorParts& editor) {
    QWidget* ghosts = ViewingAids::addGhosts(editor); // first, so that the trails are drawn over them
    return column({ghosts, ViewingAids::addTrails(editor)});
}

} // namespace sinew
