#pragma once

#include "core/skin/body.h"
#include "core/skin/twist_shares.h"

#include <map>

namespace sinew {

/// A bone with what rays from it show of the body around it.
struct FleshedBone : Bone {
    struct Stretch {
        double radius = 0;       ///< Of the flesh around it. Never zero.
        bool leadsToArm = false; ///< It branches off the trunk, to an arm, a wing or a fin.
    };
    static constexpr double claimsNothing = std::numeric_limits<double>::infinity();

    std::vector<Stretch> stretches;    ///< One for each segment.
    double buried = 0;                 ///< The share of the rays that start inside a solid.
    std::map<PieceIndex, double> view; ///< The share of them that meets each piece first.
    Vec3 towardsTrunk = Vec3::Zero();  ///< Of unit length at a shoulder.
    bool startsPart = false;           ///< Its parent is of another part.
    double handicap = 0;               ///< Added to what its claims cost.

    bool competes() const { return handicap < claimsNothing; }
    double viewOf(PieceIndex piece) const {
        const auto found = view.find(piece);
        return found == view.end() ? 0 : found->second;
    }
};

/// A brow, a lid, a lip or the like, which moves only the skin near it.
bool isOfFace(const PartLabel& label);

/// Whether the body is a person's, more or less.
bool hasArms(std::span<const FleshedBone> bones);

/// In a body about 1 tall. Bones whose ends are not known run into what lies beyond their joints: a head, a hand, or
/// nothing at a fingertip. Twist joints and eyes do not compete, but at least one bone does.
std::vector<FleshedBone> fleshedBones(const Body& body, const TwistShares& twists);

} // namespace sinew
