#include "core/autorig/limb_pair.h"

#include "core/autorig/path.h"

namespace sinew::autorig {
namespace {

bool suitsOtherSide(const Solid& solid, const std::optional<Limb>& limb) {
    if (!limb)
        return false;
    const Limb image = limb->mirrored();
    return solid.contains(image.top) && solid.contains(image.middle) && solid.contains(image.end);
}

} // namespace

Limb Limb::mirrored() const {
    return {autorig::mirrored(top), autorig::mirrored(middle), autorig::mirrored(end)};
}

Sided<std::optional<Limb>> reconciled(const Solid& solid, const Sided<std::optional<Limb>>& found) {
    const bool leftSuits = suitsOtherSide(solid, found.left);
    const bool rightSuits = suitsOtherSide(solid, found.right);
    if (!leftSuits && !rightSuits)
        return found;
    const Limb left = found.left.value_or(Limb());
    const Limb right = found.right.value_or(Limb()).mirrored();
    Limb chosen = leftSuits && (!rightSuits || left.length() < right.length()) ? left : right;
    if (leftSuits && rightSuits && (left.end - right.end).norm() < 0.1 * chosen.length())
        chosen = {solid.pulledInside((left.top + right.top) / 2), solid.pulledInside((left.middle + right.middle) / 2),
                  solid.pulledInside((left.end + right.end) / 2)};
    return {chosen, chosen.mirrored()};
}

} // namespace sinew::autorig
