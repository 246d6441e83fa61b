#pragma once

#include "core/rig/humanoid.h"

namespace sinew {

/// What a hand of a take rests on, on one frame. Lengths are in the take's leg lengths, and directions in the world of
/// the character.
struct Touch {
    enum class On { OtherHand, Body, Floor };

    On on = On::Floor;
    double weight = 0; ///< From 0, for no touch, to 1.
    /// To the palm: from the other palm, from the nearest place on the bone, or up from the floor.
    Vec3 offset = Vec3::Zero();
    HumanPart from = HumanPart::Hips; ///< The bone of a touch on the body,
    HumanPart to = HumanPart::Hips;
    double along = 0; ///< and the share of the way along it.
};

/// For the left hand and the right, one for each frame.
using Touches = std::array<std::vector<Touch>, 2>;

struct SampledMotion;

/// A take has no skin, so a person's usual thicknesses stand in for it. `turn` takes its world to the character's.
Touches findTouches(const SampledMotion& take, const Humanoid& person, double legLength, double floor,
                    const Quat& turn);

/// In leg lengths, of the person whom `findTouches` supposes.
inline constexpr double usualHandLength = 0.21;

} // namespace sinew
