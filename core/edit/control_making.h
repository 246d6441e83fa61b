#pragma once

#include "core/edit/rest_edit.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// After the joint's name, so that the controls of twin joints are twins.
std::string controlName(std::string_view role, const std::string& joint);

/// Adds a control with the world's axes, named after `joint`.
NodeId addControl(RestEdit& edit, std::string_view role, NodeId joint, const Vec3& position, NodeId parent = {});

/// The character's control that was made for this. No id where there is none.
NodeId findControl(const Document& document, CharacterId character, const ControlUse& use);

/// What the character's targets hang from, so that its master and its root carry them. No id where it has no master.
NodeId controlBase(const Document& document, CharacterId character);

/// Where a foot meets the floor at rest, in the world.
struct Sole {
    Vec3 heel;
    Vec3 tip;
    NodeId ball;
    double width = 0; ///< As in Foot.
};

/// From the skin under the joint `foot`. `leg` is the limb's length.
Sole soleOf(const Document& document, const Frame& rest, int foot, double leg);

/// The own poses of the chain's controls with which it would hold its joints as they are in `frame`.
std::map<NodeId, NodePose> matchedPoses(const IkChain& chain, std::span<const Affine> rest, const Frame& frame);

/// Adds the controls for the chain that ends at `end`, and returns it. `length` counts the joints that bend; 0 takes an
/// arm or a leg if it is one, and else all up to the branch. Throws Error where no joint is above.
IkChain addChainControls(RestEdit& edit, const Document& document, NodeId end, int length);

/// Keys the chain's controls to follow the joints' own motion in the clip, on the times of the keys that cause it.
/// The chain is in the Document, and off in that clip.
void keyControlsToFollow(Document& document, const IkChain& chain, ClipId clip);

} // namespace sinew
