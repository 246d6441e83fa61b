#include "core/math/spline.h"

#include "core/base/error.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr int stepsInSpan = 32;

} // namespace

Spline::Spline(std::span<const Vec3> points) : lengths_{0} {
    // The parameter is the distance along the chords, so unevenly spaced points give no loops.
    std::vector<std::pair<double, Vec3>> knots;
    for (const Vec3& point : points) {
        if (knots.empty())
            knots.emplace_back(0, point);
        else if (const double chord = (point - knots.back().second).norm(); chord > floatRounding)
            knots.emplace_back(knots.back().first + chord, point);
    }
    if (knots.size() < 2)
        throw Error(Message::tr("A curve needs at least two different points."));
    const auto slope = [&](std::size_t index) {
        const auto& [before, from] = knots[index > 0 ? index - 1 : 0];
        const auto& [after, to] = knots[std::min(index + 1, knots.size() - 1)];
        return catmullRomSlope<Vec3>(before, from, after, to);
    };
    for (std::size_t index = 1; index < knots.size(); ++index) {
        const Hermite<Vec3>& span =
            spans_.emplace_back(Hermite<Vec3>{knots[index - 1].first, knots[index - 1].second, slope(index - 1),
                                              knots[index].first, knots[index].second, slope(index)});
        const double step = (span.t1 - span.t0) / stepsInSpan;
        for (int i = 0; i < stepsInSpan; ++i)
            lengths_.push_back(lengths_.back() +
                               (span.value(span.t0 + (i + 1) * step) - span.value(span.t0 + i * step)).norm());
    }
}

std::pair<const Hermite<Vec3>*, double> Spline::locate(double share) const {
    const double wanted = std::clamp(share, 0.0, 1.0) * length();
    const auto step =
        std::min<std::size_t>(std::ranges::upper_bound(lengths_, wanted) - lengths_.begin(), lengths_.size() - 1) - 1;
    const double within = (wanted - lengths_[step]) / std::max(lengths_[step + 1] - lengths_[step], 1e-300);
    const Hermite<Vec3>& span = spans_[step / stepsInSpan];
    return {&span, std::lerp(span.t0, span.t1, (step % stepsInSpan + within) / stepsInSpan)};
}

Vec3 Spline::position(double share) const {
    const auto [span, parameter] = locate(share);
    return span->value(parameter);
}

Vec3 Spline::direction(double share) const {
    const auto [span, parameter] = locate(share);
    const Vec3 velocity = span->velocity(parameter);
    return (velocity.norm() > doubleRounding ? velocity : Vec3(span->p1 - span->p0)).normalized();
}

} // namespace sinew
