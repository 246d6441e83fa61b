#include "core/io/space_guess.h"

#include <algorithm>

namespace sinew {

ImportOptions guessSpace(const Box& bounds, bool isBareSkeleton) {
    if (bounds.isEmpty() || bounds.sizes().maxCoeff() <= 0)
        return {.unit = 1, .up = Direction::PlusY};
    const Vec3 size = bounds.sizes();
    const auto standsAlong = [&](int axis) { return std::abs(bounds.min()[axis]) < 0.03 * size[axis]; };
    const bool zUp =
        standsAlong(2) ? !standsAlong(1) : !standsAlong(1) && size.z() > 2.5 * size.y() && size.z() > 0.8 * size.x();

    constexpr double personHeight = 1.8;
    const double unit = std::ranges::min(
        {1.0, 0.01, 0.001}, {}, [&](double each) { return std::abs(std::log(each * size.maxCoeff() / personHeight)); });
    const double height = size[zUp ? 2 : 1];
    const bool implausible = isBareSkeleton && height > 0.2 * size.maxCoeff() &&
                             std::abs(std::log(unit * height / personHeight)) > std::log(1.5);
    return {.unit = implausible ? personHeight / height : unit, .up = zUp ? Direction::PlusZ : Direction::PlusY};
}

bool isAbsurdInMetres(const Box& bounds, bool isBareSkeleton) {
    if (bounds.isEmpty())
        return false;
    const double longest = bounds.sizes().maxCoeff();
    return isBareSkeleton ? longest > 12 || longest < 0.2 : longest > 50;
}

} // namespace sinew
