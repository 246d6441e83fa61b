#pragma once

#include "core/evaluate/evaluator.h"
#include "core/rig/body_parts.h"

namespace sinew {

/// The joints of an arm or a leg as IK takes them. All are places in the hierarchy.
struct LimbJoints {
    int upper = 0;
    int middle = 0;
    std::optional<int> hock;
    int end = 0; ///< It need not be under `middle`.
};

/// One character at rest, as its controls see it.
class RestingBody {
public:
    RestingBody(const Document& document, CharacterId character);

    const Frame& rest() const { return rest_; }
    const Hierarchy& tree() const { return *rest_.hierarchy; }
    const BodyParts& parts() const { return parts_; }
    NodeId id(int index) const { return tree().node(index).id; }
    Vec3 place(int index) const { return rest_.worlds[index].translation(); }
    Vec3 boneEnd(int index) const { return boneEnds_[index]; }
    /// Level, and of unit length.
    const Vec3& forwards() const { return forwards_; }
    /// The longest side of the box round its bones, in metres.
    double size() const { return size_; }

    /// Whether an animator turns it, rather than its being a twist joint, a helper, a tip or a marker.
    bool isPosed(int index) const;

    /// The longest line of the part's posed joints, each under the one before. A spine's leaves out the hips.
    std::vector<int> mainRun(const PartKey& part) const;

    /// None where the part is no limb, or lacks one of the three joints.
    std::optional<LimbJoints> limb(const PartKey& part) const;

private:
    std::optional<int> childWith(int parent, JointRole role) const;

    Frame rest_;
    BodyParts parts_;
    std::vector<Vec3> boneEnds_;
    Vec3 forwards_ = Vec3::UnitZ();
    double size_ = 0;
};

} // namespace sinew
