#pragma once

#include "core/rig/recognition.h"
#include "core/rig/skeleton_shape.h"

namespace sinew {

/// The state that the steps of `labelsOf` share. No step changes a label that is there.
struct PartSearch {
    SkeletonShape shape;
    PartLabels labels;
    Vec3 forward = Vec3::UnitZ(); ///< In the world at rest, as is `up`.
    Vec3 up = Vec3::UnitY();
    bool isPerson = false;
    int lastProvisional = 0;

    const Hierarchy& tree() const { return *shape.hierarchy; }
    bool isFree(int index) const { return shape.isBone[index] && !labels[index]; }
    /// Does nothing for no joint, another character's, or one that has a label.
    void claim(std::optional<int> index, const PartKey& part, JointRole role);
    /// A part with a negative number and no side, until the facing is known.
    PartKey newPart(PartKind kind) { return {kind, {}, --lastProvisional}; }

    std::vector<int> withRole(JointRole role) const;
    /// The nearest ancestor that has a label, or `Hierarchy::noParent`.
    int labelledAbove(int index) const;
    /// The first descendant that has a label.
    std::optional<PartLabel> labelBelow(int index) const;
    /// The bones after `above`, down to `below`.
    std::vector<int> bonesDown(int above, int below) const;
    std::optional<int> firstNamed(int top, std::initializer_list<std::string_view> spellings) const;
};

/// The steps, in order.

/// A person's arms and legs, and the facing. Nothing for a creature.
void findPersonsLimbs(PartSearch& search);
/// The first joint of each tail, wing, jaw and so on that is named so, and any limbs that are named and still free.
void findNamedParts(PartSearch& search);
/// A creature's facing, and its legs where no name has told of any.
void findCreaturesLegs(PartSearch& search);
/// The hips, spine, neck and head, the roots above them, and the girdles of the limbs.
void findTrunk(PartSearch& search);
/// Gives every joint that is left a label, mostly after that of its parent.
void labelTheRest(PartSearch& search);

/// Labels a limb's main joints, the twist joints between them, and its toes or fingers.
void claimLimb(PartSearch& search, const PartKey& limb, int upper, std::optional<int> lower, std::optional<int> end);
/// The kind of part that a name tells of. Collarbones and hip bones tell of none, since they can carry any limb.
std::optional<PartKind> kindNamed(const JointName& name);

} // namespace sinew
