#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

/// The skeleton of Unreal 5's mannequin.
namespace sinew {

/// Names a humanoid's joints as the mannequin's, and adds those that it lacks along its spine, neck, palms and limbs,
/// and the `ik_` joints. Nothing moves, and the new joints take no skin. The skeleton has a root above its hips.
void completeMannequin(Document& document, Report& report);

/// Turns the axes of the joints that have the mannequin's names as the mannequin's are. Nothing moves.
void takeMannequinAxes(Document& document, Report& report);

/// Keys the `ik_` joints on every frame to follow their feet and hands, in each clip that does not move them itself.
void keyMannequinMarkers(Document& document, int rate);

} // namespace sinew
