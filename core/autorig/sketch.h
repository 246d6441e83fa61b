#pragma once

#include "core/autorig/limb_pair.h"
#include "core/math/lines.h"
#include "core/rig/hierarchy.h"

namespace sinew::autorig {

/// A joint turns by a share of the twist of another, which is a place in the same list.
struct SharedTwist {
    int source = 0;
    double amount = 0;
};

/// A joint of a skeleton that is being laid out, in body space.
struct SketchJoint {
    std::string name;
    int parent = Hierarchy::noParent;
    Vec3 position = Vec3::Zero();
    Vec3 tip = Vec3::Zero(); ///< Where its bone ends.
    Mat3 axes = Mat3::Identity();
    bool deforms = true;
    std::optional<PartLabel> label;
    std::optional<SharedTwist> twist;
    std::optional<std::size_t> part; ///< Which of the parts that were last added it was made for.
};

/// Parents come first.
struct Sketch {
    struct Link {
        std::string name;
        Vec3 position;
        PartLabel label;
    };

    std::vector<SketchJoint> joints;

    /// The first joint with this label.
    std::optional<int> find(const PartLabel& label) const;
    bool has(PartKind kind) const;
    /// Of those that take weight, if any does. There is at least one joint.
    int nearestBone(const Vec3& place) const;

    /// Adds the joint on the floor that carries a whole character and takes no weight.
    int addRoot(const Vec3& above, const Vec3& forward);
    /// Adds joints, each the child of the one before, and returns the index of the first. Y runs along each bone.
    /// The first Z is as near `towards` as can be, and the others follow it without twisting.
    int addChain(int parent, std::span<const Link> links, const Vec3& tip, const Vec3& towards);
};

/// "LeftHand" for "Hand".
std::string sideName(Side side, std::string_view part);

} // namespace sinew::autorig
