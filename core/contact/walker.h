#pragma once

#include "core/contact/sampled_motion.h"
#include "core/ik/two_bone.h"
#include "core/math/rounding.h"

namespace sinew {

struct Leg {
    Limb limb;
    std::optional<int> toes;
    double length = 0; ///< From the hip to the ankle when straight, in metres.

    /// The rest is in the foot's space.
    Vec3 heel = Vec3::Zero(); ///< On the sole, a little behind the ankle.
    Vec3 ball = Vec3::Zero(); ///< What the foot rolls onto: the toe joint, or the foot's tip.
    Vec3 up = Vec3::UnitY();  ///< The way that is up while the foot stands flat.
    double ballHeight = 0;    ///< Above the sole, in metres.

    std::vector<Vec3> outline; ///< The outermost points of its skin, where that is known.

    /// How high the lowest part of the sole is, given the foot's world matrix.
    double soleHeight(const Affine& foot) const;
};

/// What a skeleton walks with.
struct Walker {
    int hips = 0;              ///< All legs are under it.
    Vec3 left = Vec3::UnitX(); ///< In the space of the hips.
    std::vector<Leg> legs;     ///< The left ones, then the right. Empty for what has none.
    /// The legs' mean length, or half the skeleton's size where there are none. Thresholds are shares of this.
    double size = 1;
    double floor = 0; ///< The height of the ground.
};

/// Whether the rest pose that it was found in stands at height 0, as a character's does and a capture skeleton's need
/// not.
inline bool restsOnFloor(const Walker& walker) {
    return std::abs(walker.floor) < floatRounding * walker.size;
}

/// The character's legs, standing as at rest. The hierarchy has nodes. No id stands for the leading character.
Walker findWalker(const Hierarchy& hierarchy, CharacterId character = {});

/// For legs that are already known. `left` is in the world at rest.
Walker walkerWithLegs(const Hierarchy& hierarchy, int hips, std::span<const Limb> legs, const Vec3& left);

/// With the soles and the floor as the motion shows them while the feet stand still. Use it for a capture skeleton,
/// whose rest pose stands on nothing.
Walker calibrated(Walker walker, const SampledMotion& motion);

/// The foot's world matrix on every frame.
std::vector<Affine> footWorlds(const SampledMotion& motion, const Leg& leg);

/// The speed of a point of the foot on every frame, in metres a second, with the jitter of capture averaged out.
std::vector<double> speedsOf(std::span<const Affine> foot, const Vec3& point, double framesPerSecond);

} // namespace sinew
