#include "core/ops/scene/stand.h"

#include "core/document/parts.h"
#include "core/evaluate/evaluator.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"

namespace sinew::ops {

OperationInfo Stand::info() {
    return {
        "stand", Message::tr("Height and Facing"),
        Message::tr(
            "Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.")};
}

Fields Stand::fields() {
    return {{"height", Message::tr("Height"), &height, Unit::Metres, {1e-3, 1e4}},
            {"facing-now", Message::tr("It now faces"),
             Choice(facing, {{"+z", Message::verbatim("+Z")},
                             {"-z", Message::verbatim("−Z")},
                             {"+x", Message::verbatim("+X")},
                             {"-x", Message::verbatim("−X")}})},
            {"centre", Message::tr("Centre on the origin"), &centre}};
}

void Stand::apply(Document& document, const OperationContext& /*context*/) const {
    const Box bounds = worldBounds(document, Evaluator().evaluate(document));
    if (bounds.isEmpty() || !bounds.sizes().allFinite() || (height && bounds.sizes().y() < doubleRounding))
        throw Error(Message::tr("There is nothing with a height to stand on the floor."));
    const double factor = height ? *height / bounds.sizes().y() : 1;
    constexpr std::array turns{0.0, pi, -pi / 2, pi / 2};
    const Quat turn = fromAxisAngle(Vec3::UnitY(), turns[static_cast<std::size_t>(facing)]);
    const Vec3 foot(centre ? bounds.center().x() : 0, bounds.min().y(), centre ? bounds.center().z() : 0);

    resize(document, {factor, turn, foot});
}

} // namespace sinew::ops
