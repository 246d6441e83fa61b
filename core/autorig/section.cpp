#include "core/autorig/section.h"

#include "core/rig/orientation.h"

namespace sinew::autorig {

Section sectionAt(const Solid& solid, const Vec3& point, const Vec3& normal) {
    using Place = Eigen::Vector2i;
    const Mat3 axes = boneAxes(normal);
    const double side = point.x() < 0 ? -1 : 1;
    const auto at = [&](const Place& place) -> Vec3 {
        return point + axes.col(0) * place.x() + axes.col(2) * place.y();
    };
    const auto onSide = [&](const Place& place) { return side * at(place).x() > 0.5; };

    constexpr int nearby = 4;
    std::vector<Place> found;
    for (int i = -nearby; i <= nearby; ++i)
        for (int j = -nearby; j <= nearby; ++j)
            if (const Place place(i, j); onSide(place) && solid.contains(at(place)) &&
                                         (found.empty() || place.squaredNorm() < found.front().squaredNorm()))
                found = {place};
    if (found.empty())
        return {.centre = point};

    const int reach = static_cast<int>(solid.bounds().diagonal().norm()) + 2 * nearby + 2;
    const std::size_t width = 2 * reach + 1;
    std::vector<bool> seen(width * width);
    const auto mark = [&](const Place& place) { return seen[(place.x() + reach) * width + place.y() + reach]; };
    mark(found.front()) = true;
    Section section;
    for (std::size_t next = 0; next < found.size(); ++next) {
        section.centre += at(found[next]);
        section.bounds.extend(at(found[next]));
        for (const Place& step : {Place(1, 0), Place(-1, 0), Place(0, 1), Place(0, -1)}) {
            const Place place = found[next] + step;
            if (mark(place) || !solid.contains(at(place)))
                continue;
            mark(place) = true;
            if (onSide(place))
                found.push_back(place);
            else
                ++section.seam;
        }
    }
    section.area = static_cast<double>(found.size());
    section.centre /= section.area;
    return section;
}

} // namespace sinew::autorig
