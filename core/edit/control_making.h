#pragma once

#include "core/edit/rest_edit.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// Adds a control with the world's axes, named after `joint` so that those of twin joints are twins.
NodeId addControl(RestEdit& edit, std::string_view role, NodeId joint, const Vec3& position, NodeId parent = {});

/// Adds the controls for the chain that ends at `end`, and returns it. `length` counts the joints that bend; 0 takes an
/// arm or a leg if it is one, and else all up to the branch. Throws Error where no joint is above.
IkChain addChainControls(RestEdit& edit, const Document& document, NodeId end, int length);

/// Keys the chain's controls to follow the joints' own motion in the clip, on the times of the keys that cause it.
/// The chain is in the Document, and off in that clip.
void keyControlsToFollow(Document& document, const IkChain& chain, ClipId clip);

} // namespace sinew
