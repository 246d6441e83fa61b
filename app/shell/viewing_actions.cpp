#include "app/shell/viewing_actions.h"

#include "app/actions/action_ids.h"
#include "app/session/preferences.h"
#include "app/shell/action_ids.h"
#include "app/viewport/viewport.h"

namespace sinew {

ViewingActions::ViewingActions(Session& session, ActionRegistry& actions, Viewport& viewport)
    : session_(&session), actions_(&actions), viewport_(&viewport) {
    for (int index = 0; const QString& name : workspaceNames()) {
        const auto workspace = static_cast<Workspace>(index++);
        actions.add({ids::workspaces.at(index - 1), tr("%1 Workspace").arg(name), {}, QString("Ctrl+%1").arg(index)},
                    [this, workspace] { session_->setWorkspace(workspace); });
    }
    addCamera();
    addDisplay();
}

QStringList ViewingActions::workspaceNames() {
    return {tr("Rig"), tr("Skin"), tr("Animate"), tr("Motion"), tr("Export")};
}

void ViewingActions::addCamera() {
    actions_->add(
        {ids::viewFrame, tr("Frame Selection"), tr("With nothing selected, frames everything."), "F", "frame"},
        [this] { viewport_->frameSelection(); });
    actions_->add({ids::viewFrameAll, tr("Frame All"), {}, "Home"}, [this] { viewport_->frameAll(); });
    const auto addView = [this](const ActionSpec& spec, Axis axis) {
        actions_->add(spec, [this, axis] {
            viewport_->moveCamera([axis](Camera& camera) {
                camera.lookFrom(camera.viewAxis() == axis ? Vec3(-camera.axes().col(2).array().round())
                                                          : unitVector(axis));
            });
        });
    };
    const QString again = tr("Without perspective. Again looks from the other side.");
    addView({ids::viewFront, tr("Front View"), again, "1"}, Axis::Z);
    addView({ids::viewSide, tr("Side View"), again, "3"}, Axis::X);
    addView({ids::viewTop, tr("Top View"), again, "7"}, Axis::Y);
    actions_->add({ids::viewOrthographic, tr("Perspective or Orthographic"), {}, "5"}, [this] {
        viewport_->moveCamera([](Camera& camera) { camera.setOrthographic(!camera.orthographic()); });
    });

    actions_->add({ids::viewSplit, tr("Split View"),
                   tr("Goes from one view to two, to four and back. Each has its own camera."), "Ctrl+Alt+Q", "split"},
                  [this] { viewport_->setPaneCount(viewport_->paneCount() == 4 ? 1 : 2 * viewport_->paneCount()); });

    const auto useMaya = [this](bool on) { viewport_->setNavigation(on ? Navigation::Maya : Navigation::Blender); };
    useMaya(preferences::mayaNavigation());
    actions_->addToggle(
        {ids::viewMaya, tr("Maya-Style Navigation"),
         tr("Alt with the left, middle and right button orbits, pans and zooms.")},
        [this] { return viewport_->navigation() == Navigation::Maya; },
        [useMaya](bool on) {
            preferences::setMayaNavigation(on);
            useMaya(on);
        });
}

void ViewingActions::addDisplay() {
    const auto addOption = [this](const ActionSpec& spec, bool DisplayOptions::* option) {
        actions_->addToggle(
            spec, [this, option] { return viewport_->display().*option; },
            [this, option](bool on) {
                DisplayOptions display = viewport_->display();
                display.*option = on;
                viewport_->setDisplay(display);
            });
    };
    addOption({ids::viewClay, tr("Clay"),
               tr("Shows the form alone, with its folds darkened, in place of the materials."), "Shift+Z", "clay"},
              &DisplayOptions::clay);
    addOption(
        {ids::viewClipping, tr("Mark Clipping"), tr("Shows in red where the skin passes through the floor or itself.")},
        &DisplayOptions::clipping);
    addOption({ids::viewWireframe, tr("Wireframe"), tr("Draws the meshes' edges."), "Z", "wireframe"},
              &DisplayOptions::wireframe);
    addOption({ids::viewXray, tr("X-Ray"), tr("Makes the meshes see-through."), "Alt+Z", "xray"},
              &DisplayOptions::xray);
    addOption({ids::viewBones, tr("Bones"), tr("Draws the skeleton over the meshes."), "Shift+B", "joint"},
              &DisplayOptions::bones);
    addOption({ids::viewAxes, tr("Local Axes"), tr("Draws each joint's own X, Y and Z."), "Shift+A", "axes"},
              &DisplayOptions::localAxes);
    addOption({ids::viewNames, tr("Names"), tr("Writes each joint's name beside it."), "N"}, &DisplayOptions::names);
    addOption({ids::viewAllWeights, tr("All Joints' Weights"),
               tr("In the Skin workspace, shows every joint in its own colour."), "C", "colours"},
              &DisplayOptions::allWeights);
    addOption({ids::viewGrid, tr("Grid and Shadow")}, &DisplayOptions::grid);

    if (const QVariant kept = preferences::layout("fullQuality"); !kept.isNull())
        viewport_->setMovesInFullQuality(kept.toBool());
    actions_->addToggle(
        {ids::viewFullQuality, tr("Full Quality While Moving"),
         tr("When this is off, smooth edges, folds and outlines wait until the view is at rest.")},
        [this] { return viewport_->movesInFullQuality(); },
        [this](bool on) {
            preferences::setLayout("fullQuality", on);
            viewport_->setMovesInFullQuality(on);
        });
}

} // namespace sinew
