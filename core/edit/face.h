#pragma once

#include "core/edit/shape_edit.h"
#include "core/rig/sides.h"

namespace sinew {

/// A joint that moves the skin of an eyelid.
struct Lid {
    NodeId joint;
    Side side = Side::Left;
    bool isUpper = true;
    /// It lies on the lid, and so has to slide. One at the middle of the eye turns.
    bool slides = false;
    double radius = 0; ///< Metres from the middle of the eye to the lid's edge.
    double pitch = 0;  ///< Radians by which that edge is below straight ahead.
};

/// What a character's face is made of. Places and directions are in the world at rest.
struct Face {
    Face(const Document& document, CharacterId character);

    /// The character's shape for one of the names that `faceShapeOf` gives.
    std::optional<std::string> shape(std::string_view meaning) const;
    /// Of what a shape moves, weighted by how far.
    Vec3 middleOf(const Document& document, const std::string& name) const;

    Frame rest;
    Vec3 left;
    Vec3 forward;
    NodeId head; ///< None where there is no such joint, as for `jaw`.
    NodeId jaw;
    std::map<Side, NodeId> eyes;
    std::vector<Lid> lids;
    Box bounds; ///< Of the head's skin, or with no head of all the character's.
    std::vector<std::string> shapes;
    PlacedMeshes skin;
};

/// For each vertex of a mesh, the share of it that follows the joint or those under it.
std::vector<float> sharesUnder(const Document& document, const Hierarchy& tree, NodeId mesh, NodeId joint);

} // namespace sinew
