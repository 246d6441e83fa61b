#include "core/motion/driver.h"

namespace sinew::synthesis {
namespace {

/// In seconds: how soon the wanted trajectory takes up the wanted speed and direction.
constexpr double speedResponse = 0.3;
constexpr double turnResponse = 0.3;
/// In radians a second. A reversal is asked for as an arc, which takes are likelier to have than a pivot.
constexpr double fastestTurn = 2.2;
/// In leg lengths a second.
constexpr double stillSpeed = 0.25;
/// Standing for this many frames is an idle, which can be looped.
constexpr int shortestIdle = 60;

double turnRate(double heading, const Vec3& velocity, double most) {
    return velocity.isZero() ? 0 : std::clamp(shortWay(headingOf(velocity) - heading) / turnResponse, -most, most);
}

} // namespace

Driver::Driver(const FeatureDatabase& features, double steering)
    : features_(&features), steering_(steering), placedFrame_{features.openings({}, 1).front().frame} {
    const PoseDatabase& poses = features.poses();
    for (int frame = 0, run = 0; frame < poses.frameCount() && !hasIdle_; ++frame) {
        run = isStill(frame) && poses.framesAfter(frame) > 0 ? run + 1 : 0;
        hasIdle_ = run >= shortestIdle;
    }
    while (!hasIdle_ && isStill(placedFrame_.frame) && poses.framesAfter(placedFrame_.frame) > 0 &&
           poses.speedAt(placedFrame_.frame + 1) < poses.speedAt(placedFrame_.frame))
        ++placedFrame_.frame;
}

bool Driver::isStill(int frame) const {
    return features_->poses().speedAt(frame) < stillSpeed * features_->poses().walker.size;
}

Trajectory Driver::matched() const {
    return holding_ ? Trajectory() : futureOf(features_->poses(), placedFrame_.frame);
}

Trajectory Driver::predict(const Vec3& velocity) const {
    Trajectory future;
    FloorPlace place = placedFrame_.place;
    double speed = holding_ ? 0 : features_->poses().speedAt(placedFrame_.frame);
    int frame = 0;
    for (std::size_t index = 0; index < future.size(); ++index) {
        for (; frame < futureFrames[index]; ++frame) {
            speed += (velocity.norm() - speed) / (speedResponse * frameRate);
            place = stepped(
                place, {Vec3(0, 0, speed / frameRate), turnRate(place.heading, velocity, fastestTurn) / frameRate});
        }
        future[index] = stepBetween(placedFrame_.place, place);
    }
    return future;
}

const PlacedFrame& Driver::advance(const Vec3& velocity) {
    const PoseDatabase& poses = features_->poses();
    wanted_ = predict(velocity);
    int& frame = placedFrame_.frame;
    // With no idle to loop, searching would shuffle for ever among the ends of the stops.
    if (!hasIdle_ && velocity.isZero() && isStill(frame)) {
        holding_ = holding_ || poses.framesAfter(frame) == 0 || poses.speedAt(frame + 1) > poses.speedAt(frame);
        untilSearch_ = 0;
        if (holding_)
            return placedFrame_;
    } else if (--untilSearch_ <= 0) {
        const Match best = features_->candidates(frame, wanted_, 1).front();
        frame = best.frame;
        cost_ = best.cost;
        untilSearch_ = searchInterval;
        holding_ = false;
    }
    ++frame;
    placedFrame_.place = stepped(placedFrame_.place, poses.steps[frame]);
    if (!isStill(frame))
        placedFrame_.place.heading +=
            turnRate(placedFrame_.place.heading + headingOf(poses.steps[frame].position), velocity, steering_) /
            frameRate;
    return placedFrame_;
}

} // namespace sinew::synthesis
