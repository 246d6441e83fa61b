#pragma once

#include "core/autorig/limb_pair.h"
#include "core/base/message.h"

namespace sinew::autorig {

/// The places that decide a skeleton, in body space.
struct Landmarks {
    Vec3 head = Vec3::Zero(); ///< A biped's chin; where a quadruped's skull meets its neck.
    Vec3 rear = Vec3::Zero(); ///< A biped's groin; the tip of a quadruped's tail.
    Sided<Limb> arms;         ///< Or forelegs.
    Sided<Limb> legs;
};

struct LandmarkSearch {
    Landmarks landmarks;          ///< What was not found is placed by usual proportions.
    std::vector<Message> missing; ///< Such as "left arm".

    /// Takes the limbs that were found; the others mirror their twins or keep their places, and are listed as missing.
    void adopt(Sided<Limb>& limbs, const Sided<std::optional<Limb>>& found, const Sided<Message>& names) {
        for (const Side side : bothSides) {
            const std::optional<Limb>& own = found[side];
            const std::optional<Limb>& twin = side == Side::Left ? found.right : found.left;
            limbs[side] = own.value_or(twin ? twin->mirrored() : limbs[side]);
            if (!own)
                missing.push_back(names[side]);
        }
    }
};

} // namespace sinew::autorig
