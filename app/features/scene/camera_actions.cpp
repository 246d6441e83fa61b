#include "app/features/scene/camera_actions.h"

#include "app/actions/action_ids.h"
#include "app/features/scene/action_ids.h"
#include "app/viewport/viewport.h"
#include "core/ops/scene/cameras.h"
#include "core/ops/scene/transform.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

class CameraActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sinew::CameraActions)

public:
    explicit CameraActions(const EditorParts& editor)
        : QObject(editor.actions), session_(editor.session), viewport_(editor.viewport) {
        const Precondition needsCamera = [this] {
            return camera() ? QString() : tr("Add a camera first, from the View menu.");
        };
        editor.actions->add({ids::cameraAdd, tr("Add Camera Here"), tr("Adds a camera that looks from where you do.")},
                            [this] {
                                const Camera& view = viewport_->camera();
                                add({.name = tr("Camera").toStdString(),
                                     .position = view.target() + view.distance() * view.axes().col(2),
                                     .looksAt = view.target()});
                            });
        editor.actions->add(
            {ids::cameraAttach, tr("Add Camera on Joint"),
             tr("Adds a camera that the selected node carries. On a head it sees what the character does.")},
            [this] { add({tr("Camera").toStdString(), session_->selection().back()}); }, editor.needs().selection());
        editor.actions->addToggle(
            {ids::viewThroughCamera, tr("Look Through Camera"),
             tr("The selected camera, or else the last one that was used. Moving the view lets go of it."), "0",
             "camera"},
            [this] { return static_cast<bool>(viewport_->lookingThrough()); },
            [this](bool on) { viewport_->lookThrough(on ? last_ = camera() : NodeId()); }, needsCamera);
        editor.actions->add(
            {ids::cameraToView, tr("Move Camera to View"),
             tr("Puts the camera where you look from. With auto-key, that makes a key."), "Ctrl+0"},
            [this] { moveToView(); }, needsCamera);
        connect(viewport_, &Viewport::hintChanged, this,
                [actions = editor.actions] { actions->refresh(ids::viewThroughCamera); });
        editor.menus->addSubmenu(
            Menu::View, 20, tr("Cameras"),
            {ids::cameraAdd, ids::cameraAttach, Menus::separator, ids::viewThroughCamera, ids::cameraToView});
    }

private:
    NodeId camera() const {
        const Document& document = session_->committed();
        for (const Node* node : {session_->activeNode(), document.findNode(last_)})
            if (node != nullptr && node->camera)
                return node->id;
        const auto first =
            std::ranges::find_if(*document.nodes, [](const Node& node) { return node.camera.has_value(); });
        return first == document.nodes->end() ? NodeId() : first->id;
    }

    void add(const ops::AddCamera& operation) {
        if (session_->perform(operation))
            viewport_->lookThrough(last_ = camera());
    }

    void moveToView() {
        session_->prepareToPose();
        const Camera& view = viewport_->camera();
        const Affine world = session_->scene().frame().world(last_ = camera());
        const Eigen::AngleAxisd turn(Quat(view.axes()) * rotationOf(world).conjugate());
        const ops::Destination destination =
            session_->workspace() == Workspace::Animate ? session_->destination() : ops::Destination();
        if (session_->perform(
                ops::TransformNodes{.nodes = {last_},
                                    .move = view.target() + view.distance() * view.axes().col(2) - world.translation(),
                                    .axis = turn.axis(),
                                    .angle = turn.angle() / radiansPerDegree,
                                    .destination = destination}))
            viewport_->lookThrough(last_);
    }

    Session* session_;
    Viewport* viewport_;
    NodeId last_;
};

} // namespace

void addCameraActions(const EditorParts& editor) {
    new CameraActions(editor);
}

} // namespace sinew
