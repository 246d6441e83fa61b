#pragma once

#include "core/autorig/flesh.h"
#include "core/base/message.h"

namespace sinew::autorig {

/// Something about a skeleton that a rigger should look at.
struct Doubt {
    Message message;
    Vec3 place;               ///< In body space.
    std::optional<int> joint; ///< None for a limb that has no bone.
};

/// Parts that leave the body, limbs of unlikely proportions, and large limbs with no bone. A part has at most one.
std::vector<Doubt> doubtsAbout(const Flesh& flesh, const Sketch& sketch);

} // namespace sinew::autorig
