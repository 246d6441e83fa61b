#include "core/motion/route.h"

#include "core/base/error.h"
#include "core/contact/series.h"
#include "core/math/spline.h"
#include <numeric>

namespace sinew::synthesis {
namespace {

/// Each of these errors costs 1 a second: in leg lengths, as a share of the speed, and in radians.
constexpr double usualStray = 0.1;
constexpr double usualSpeedError = 0.18;
constexpr double usualFacingError = 0.35;
/// In seconds: a corner is turned over about four times this.
constexpr double cornerEasing = 0.25;
/// The share of a wrong direction that steering takes out in a second, within its limit.
constexpr double steeringGain = 4;
/// In metres. Points of a path that are nearer give no heading to speak of. Chosen by hand.
constexpr double repeatedPointGap = 1e-4;

/// For each radian a second of turning, a body is slower by about this share.
constexpr double slowingInBends = 0.25;
/// In seconds: how long the error that a take is heading for counts.
constexpr double prospectTime = 0.4;

double squared(double value) {
    return value * value;
}

double speedCost(const FloorPlace& step, double speed) {
    return squared((step.position.norm() * frameRate / speed - 1) / usualSpeedError);
}

/// Turns the way of travel towards a heading. Feet that stand still would twist on the spot, so it fades with speed.
void steer(FloorPlace& place, const FloorPlace& step, double wanted, const Agent& agent) {
    const double most = agent.steering * std::min(2 * step.position.norm() * frameRate / agent.size, 1.0);
    const double error = shortWay(wanted - place.heading - headingOf(step.position));
    place.heading += std::clamp(steeringGain * error, -most, most) / frameRate;
}

std::int64_t binned(double value, double width) {
    return static_cast<std::int64_t>(std::floor(value / width));
}

double checkedLength(std::span<const Vec3> outline, double speed) {
    double length = 0;
    for (std::size_t index = 1; index < outline.size(); ++index)
        length += (outline[index] - outline[index - 1]).norm();
    if (length / speed > longestResult)
        throw Error(Message::tr("The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise "
                                "its speed.")
                        .arg(std::round(length / speed), longestResult));
    return length;
}

} // namespace

std::vector<PlacedFrame> Route::lay(std::span<const int> frames, std::span<const FloorPlace> steps) const {
    std::vector<PlacedFrame> placedFrames;
    RouteState state = start();
    for (const int frame : frames) {
        if (!placedFrames.empty())
            advance(state, steps[frame]);
        placedFrames.push_back({frame, state.place});
        if (remaining(state) == 0)
            break;
    }
    return placedFrames;
}

std::vector<Vec3> outlineOf(const FloorPath& path) {
    std::vector<Vec3> points;
    for (const Vec3& point : path.points)
        if (points.empty() || (point - points.back()).norm() > repeatedPointGap)
            points.push_back(point);
    if (points.size() < 2)
        throw Error(Message::tr("The path needs at least two different points. Draw it on the floor first."));
    if (!path.smooth)
        return points;
    const Spline spline(points);
    const std::size_t pieces = std::max<std::size_t>(std::min<std::size_t>(16 * points.size(), 2000), points.size());
    points.resize(pieces + 1);
    for (std::size_t index = 0; index <= pieces; ++index)
        points[index] = spline.position(static_cast<double>(index) / static_cast<double>(pieces));
    return points;
}

PathRoute::PathRoute(const FloorPath& path, const Agent& agent)
    : agent_(agent), speed_(path.speed.value_or(agent.size)) {
    const std::vector<Vec3> outline = outlineOf(path);
    length_ = checkedLength(outline, speed_);
    const int pieces = static_cast<int>(std::ceil(2 * frameRate * length_ / speed_));
    spacing_ = length_ / pieces;

    std::vector<double> headings;
    std::size_t leg = 1;
    double legStart = 0;
    for (int index = 0; index <= pieces; ++index) {
        const double along = index * spacing_;
        while (leg + 1 < outline.size() && along > legStart + (outline[leg] - outline[leg - 1]).norm()) {
            legStart += (outline[leg] - outline[leg - 1]).norm();
            ++leg;
        }
        const Vec3 direction = (outline[leg] - outline[leg - 1]).normalized();
        const double before = headings.empty() ? 0 : headings.back();
        headings.push_back(before + shortWay(headingOf(direction) - before));
        places_.push_back({outline[leg - 1] + (along - legStart) * direction});
    }
    headings = blurred(headings, cornerEasing * speed_ / spacing_);
    for (int index = 0; index <= pieces; ++index)
        places_[index].heading = headings[index];

    // Only what is sharper than the path's average slows it, or a circle would never be done in time.
    std::vector<double> turnings(places_.size());
    for (int index = 0; index <= pieces; ++index)
        turnings[index] = std::abs(turningAt(index * spacing_));
    const double usual = std::reduce(turnings.begin(), turnings.end()) / (pieces + 1);
    speeds_.reserve(turnings.size());
    for (const double turning : turnings)
        speeds_.push_back(speed_ / (1 + slowingInBends * std::max(turning - usual, 0.0)));
}

double PathRoute::speedAt(double along) const {
    return speeds_[static_cast<std::size_t>(std::min(along, length_) / spacing_)];
}

double PathRoute::costOfBeing(const FloorPlace& place, const FloorPlace& wanted) const {
    return (place.position - wanted.position).squaredNorm() / squared(usualStray * agent_.size) +
           squared(shortWay(place.heading - wanted.heading) / usualFacingError);
}

double PathRoute::prospect(const RouteState& state, const FloorPlace& onward) const {
    // It fades out towards the end, beyond which nothing costs.
    const double share = std::min((length_ - state.along) / (speed_ * lookAheadFrames / frameRate), 1.0);
    return share * prospectTime * costOfBeing(stepped(state.place, onward), at(state.along + onward.position.norm()));
}

FloorPlace PathRoute::at(double along) const {
    if (along >= length_)
        return stepped(places_.back(), {Vec3(0, 0, along - length_)});
    const double place = std::max(along, 0.0) / spacing_;
    const std::size_t index = std::min(static_cast<std::size_t>(place), places_.size() - 2);
    const double share = place - static_cast<double>(index);
    const FloorPlace& from = places_[index];
    const FloorPlace& to = places_[index + 1];
    return {from.position + share * (to.position - from.position), from.heading + share * (to.heading - from.heading)};
}

double PathRoute::turningAt(double along) const {
    return at(along + speed_ / 2).heading - at(along - speed_ / 2).heading;
}

Trajectory PathRoute::ahead(const RouteState& state) const {
    Trajectory future;
    double along = state.along;
    int frame = 0;
    for (std::size_t index = 0; index < future.size(); ++index) {
        for (; frame < futureFrames[index]; ++frame)
            along += speedAt(along) / frameRate;
        future[index] = stepBetween(state.place, at(along));
    }
    return future;
}

void PathRoute::advance(RouteState& state, const FloorPlace& step) const {
    FloorPlace& place = state.place;
    place = stepped(place, step);
    // It always gets on a little, so that every search ends, and never by much, so that no loop of the path is skipped.
    const Vec3 offset = stepBetween(at(state.along), place).position;
    const double least = 0.25 * speed_ / frameRate;
    state.along += std::clamp(offset.z(), least, least + 1.5 * step.position.norm());

    const FloorPlace wanted = at(state.along);
    steer(place, step, wanted.heading - std::atan(offset.x() / std::max(0.7 * speed_, agent_.size)), agent_);
    state.cost += (costOfBeing(place, wanted) + speedCost(step, speedAt(state.along))) / frameRate;
}

std::optional<Route::Bin> PathRoute::binOf(const RouteState& state) const {
    const FloorPlace offset = stepBetween(at(state.along), state.place);
    return Bin{binned(state.along, 3 * speed_ / frameRate),
               64 * binned(offset.position.x(), 0.15 * agent_.size) + binned(shortWay(offset.heading), 0.2)};
}

WaypointRoute::WaypointRoute(const FloorPath& path, double radius, const Agent& agent)
    : agent_(agent), speed_(path.speed.value_or(agent.size)), radius_(radius),
      places_(outlineOf({path.points, path.speed, false})), leastAfter_(places_.size()) {
    checkedLength(places_, speed_);
    for (std::size_t index = places_.size() - 1; index > 0; --index)
        leastAfter_[index - 1] =
            leastAfter_[index] + std::max((places_[index] - places_[index - 1]).norm() - 2 * radius_, 0.0);
}

RouteState WaypointRoute::start() const {
    RouteState state{{places_[0], headingOf(places_[1] - places_[0])}};
    tickOff(state);
    return state;
}

void WaypointRoute::tickOff(RouteState& state) const {
    auto next = static_cast<std::size_t>(state.along);
    while (next < places_.size() && (places_[next] - state.place.position).norm() <= radius_)
        ++next;
    state.along = static_cast<double>(next);
}

void WaypointRoute::advance(RouteState& state, const FloorPlace& step) const {
    FloorPlace& place = state.place;
    place = stepped(place, step);
    steer(place, step, headingOf(places_[static_cast<std::size_t>(state.along)] - place.position), agent_);
    state.cost += (1 + speedCost(step, speed_)) / frameRate;
    tickOff(state);
}

double WaypointRoute::remaining(const RouteState& state) const {
    const auto next = static_cast<std::size_t>(state.along);
    if (next == places_.size())
        return 0;
    const double distance = (places_[next] - state.place.position).norm();
    return 1 - (state.along + agent_.size / (agent_.size + distance)) / static_cast<double>(places_.size());
}

double WaypointRoute::leastCostToFinish(const RouteState& state) const {
    const auto next = static_cast<std::size_t>(state.along);
    if (next == places_.size())
        return 0;
    // A metre is cheapest a little above the wanted speed, where (1 + speedCost) / speed is least.
    const double perMetre = 2 * (std::hypot(1.0, usualSpeedError) - 1) / squared(usualSpeedError) / speed_;
    return perMetre * ((places_[next] - state.place.position).norm() - radius_ + leastAfter_[next]);
}

std::optional<Route::Bin> WaypointRoute::binOf(const RouteState& state) const {
    const auto next = std::min(static_cast<std::size_t>(state.along), places_.size() - 1);
    const Vec3 way = places_[next] - state.place.position;
    constexpr double widestDetour = 6; // leg lengths
    if (way.norm() > (places_[next] - places_[next - 1]).norm() + radius_ + widestDetour * agent_.size)
        return std::nullopt;
    const double bearing = shortWay(headingOf(way) - state.place.heading) + pi;
    const std::int64_t ring = binned(way.norm(), 0.2 * speed_);
    return Bin{(16 * ring + binned(bearing, pi / 5.5)) * std::ssize(places_) + static_cast<std::int64_t>(next),
               binned(bearing, 0.2)};
}

} // namespace sinew::synthesis
