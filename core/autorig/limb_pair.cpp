#include "core/autorig/limb_pair.h"

#include "core/autorig/path.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// A twin that was not found at all is given the benefit of the doubt.
bool suitsOtherSide(const Solid& solid, const std::optional<Limb>& limb, bool twinFound) {
    if (!limb)
        return false;
    const Limb image = limb->mirrored();
    const double slack = twinFound ? 1 : 0.1 * image.length();
    return std::ranges::all_of(std::array{image.top, image.middle, image.end}, [&](const Vec3& joint) {
        return (solid.centre(solid.nearest(joint)) - joint).norm() < slack;
    });
}

} // namespace

Limb Limb::mirrored() const {
    return {autorig::mirrored(top), autorig::mirrored(middle), autorig::mirrored(end)};
}

Limb Limb::pulledInside(const Solid& solid) const {
    return {solid.pulledInside(top), solid.pulledInside(middle), solid.pulledInside(end)};
}

Sided<std::optional<Limb>> reconciled(const Solid& solid, const Sided<std::optional<Limb>>& found) {
    const bool leftSuits = suitsOtherSide(solid, found.left, found.right.has_value());
    const bool rightSuits = suitsOtherSide(solid, found.right, found.left.has_value());
    if (!leftSuits && !rightSuits)
        return found;
    const Limb left = found.left.value_or(Limb());
    const Limb right = found.right.value_or(Limb()).mirrored();
    Limb chosen = leftSuits && (!rightSuits || left.length() < right.length()) ? left : right;
    if (leftSuits && rightSuits && (left.end - right.end).norm() < 0.1 * chosen.length())
        chosen = {(left.top + right.top) / 2, (left.middle + right.middle) / 2, (left.end + right.end) / 2};
    return {chosen.pulledInside(solid), chosen.mirrored().pulledInside(solid)};
}

} // namespace sinew::autorig
