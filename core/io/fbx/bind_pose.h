#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew::fbx {

/// FBX binds a skin by where its bones and its mesh stood in the world, which a Document does not keep.
/// These are such places, chosen to give the Document's inverse bind matrices. Arrays are in the hierarchy's order.
struct BindPose {
    struct Skinned {
        Affine space; ///< Takes the mesh's vertices to where they were bound.
        Affine world; ///< Of its node, when bound. The vertices are to be moved into this.
        /// By slot: whether the skin has the joint elsewhere than `worlds` does, so that it needs a bone of its own.
        std::vector<bool> apart;
    };

    std::vector<Affine> worlds;
    /// In the world, for each bone whose bind matrices are to be moved a few micrometres; else zero. `worlds` has them.
    std::vector<Vec3> nudges;
    std::map<NodeId, Skinned> meshes;
    /// Joints, and the groups that readers need as bones: those with weights, and those that hold a skeleton together.
    std::vector<bool> bones;
};

/// The matrix without the slight shear that rounding leaves; any more than that stays. Autodesk's SDK takes bind
/// matrices apart into Euler angles, which near gimbal lock makes degrees out of such noise.
Affine squaredUp(const Affine& matrix);

/// Whether it stretches some directions more than others, which the bones of Blender and Unreal cannot be bound with.
bool isStretched(const Affine& matrix);

/// Blender joins a bone to its parent where it was bound on the parent's Y axis, to one part in a million, and then
/// ignores its translation. This shift in the world is enough to part them.
Vec3 nudgeOffAxis(const Affine& parent, const Vec3& position);

BindPose findBindPose(const Document& document, const Frame& rest, std::span<const Clip* const> clips);

} // namespace sinew::fbx
