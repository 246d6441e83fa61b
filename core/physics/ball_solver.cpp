#include "core/physics/ball_solver.h"

#include "core/math/rounding.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sinew {
namespace {

/// A ball that is squeezed between colliders could gain speed without end.
constexpr double fastest = 3000;
constexpr double fastestSpin = 300;
/// In seconds. What is left of a step after its parts have been added up.
constexpr double stepEndRounding = 1e-12;
/// Of a ball's radius: a gap that counts as touching, so that a resting contact lasts. Chosen by hand.
constexpr double touchingShare = 1e-4;
/// Of that gap. The search for the moment of contact ends well inside it.
constexpr double arrivedShare = 1e-3;

void limit(Vec3& vector, double most) {
    if (const double length = vector.norm(); length > most)
        vector *= most / length;
}

class BallSolver {
public:
    BallSolver(std::span<const BallBody> balls, const Surroundings& surroundings, Integrator integrator)
        : bodies_(balls.begin(), balls.end()), paths_(balls.size()), flights_(balls.size()), waiting_(balls.size()),
          gravity_(-surroundings.gravity * Vec3::UnitY()), stepSpeed_(surroundings.gravity * ballStep),
          // Forward Euler moves with the velocity at a step's start. Semi-implicit Euler moves with the new one, and
          // keeping that half a step ahead of the position puts every step on the true parabola.
          lag_(integrator == Integrator::ForwardEuler ? Vec3(-gravity_ * ballStep / 2) : Vec3::Zero()) {
        std::iota(waiting_.begin(), waiting_.end(), 0);
        std::ranges::stable_sort(waiting_, std::greater(), [&](int ball) { return bodies_[ball].motion.time; });
    }

    /// The colliders move evenly from one place to the other.
    void step(double start, std::span<const PlacedCollider> from, std::span<const PlacedCollider> to) {
        std::tie(stepStart_, now_, from_, to_) = std::tie(start, start, from, to);
        const double end = start + ballStep;
        for (std::size_t events = 0; now_ < end - stepEndRounding; ++events) {
            while (!waiting_.empty() && bodies_[waiting_.back()].motion.time <= now_ + doubleRounding)
                releaseNext();
            const double left = (waiting_.empty() ? end : std::min(end, bodies_[waiting_.back()].motion.time)) - now_;
            bounceAll();
            accelerate();
            double free = left;
            for (const Pair& pair : pairs_)
                if (!pair.ignored && !pair.resting)
                    free = timeToContact(pair, free);
            const bool jammed = events > 32 + 8 * bodies_.size();
            move(jammed ? left : free, jammed);
        }
    }

    std::vector<Flight> finish() {
        for (const int ball : flying_)
            flights_[ball].add(bodies_[ball].motion, true);
        return std::move(flights_);
    }

private:
    struct Pair {
        int ball;
        int other; ///< A ball, or a collider.
        bool withBall;
        bool ignored = false;
        bool resting = false;
    };

    double slack(const Pair& pair) const { return touchingShare * bodies_[pair.ball].ball.radius; }

    Vec3 placeOf(int ball, double ahead) const {
        const Arc& path = paths_[ball];
        return bodies_[ball].motion.position + ahead * (path.velocity + ahead / 2 * path.acceleration);
    }

    BallContact contactOf(const Pair& pair, double ahead = 0) {
        BallBody& body = bodies_[pair.ball];
        const Vec3 place = placeOf(pair.ball, ahead);
        if (pair.withBall) {
            BallBody& other = bodies_[pair.other];
            const auto [gap, normal] =
                PlacedCollider{.centre = placeOf(pair.other, ahead), .radius = other.ball.radius}.clearanceOf(place);
            return {&body, &other, normal, gap - body.ball.radius, Vec3::Zero()};
        }
        const PlacedCollider& from = from_[pair.other];
        const PlacedCollider& to = to_[pair.other];
        const double share = (now_ + ahead - stepStart_) / ballStep;
        const PlacedCollider collider{from.centre + share * (to.centre - from.centre),
                                      from.axes + share * (to.axes - from.axes), to.half, to.radius};
        const auto [gap, normal] = collider.clearanceOf(place);
        const Vec3 local = collider.axes.transpose() * (place - gap * normal - collider.centre);
        return {&body, nullptr, normal.normalized(), gap - body.ball.radius,
                (to.centre - from.centre + (to.axes - from.axes) * local) / ballStep};
    }

    void releaseNext() {
        const int ball = waiting_.back();
        waiting_.pop_back();
        const auto add = [&](Pair pair) {
            pair.ignored = (pair.withBall || !to_[pair.other].isFlat()) && contactOf(pair).gap < -slack(pair);
            pairs_.push_back(pair);
        };
        for (const int other : flying_)
            add({ball, other, true});
        for (int collider = 0; collider < std::ssize(to_); ++collider)
            add({ball, collider, false});
        flying_.push_back(ball);
    }

    /// One after another, which passes an impact along a row of balls.
    void bounceAll() {
        const double restingSpeed = 2.5 * stepSpeed_;
        bool any = true;
        for (int pass = 0; pass < 16 && std::exchange(any, false); ++pass) {
            for (Pair& pair : pairs_) {
                const BallContact contact = contactOf(pair);
                pair.ignored = pair.ignored && contact.gap < contact.first->ball.radius / 2;
                const double speed = -contact.partingSpeed();
                if (pair.ignored || contact.gap > slack(pair) || speed < doubleRounding)
                    continue;
                if (speed > 2 * restingSpeed)
                    flights_[pair.ball].add(Impact{
                        now_, contact.first->motion.position - contact.first->ball.radius * contact.normal, speed});
                bounce(contact, restingSpeed);
                any = true;
            }
        }
        // A light ball under a heavy one can use up the passes, and must not be left heading into a collider.
        if (any)
            stopAtColliders();
    }

    void stopAtColliders() {
        for (const Pair& pair : pairs_)
            if (const BallContact contact = contactOf(pair);
                !pair.withBall && !pair.ignored && contact.gap <= slack(pair))
                bounce(contact, std::numeric_limits<double>::infinity());
    }

    /// Gravity, and the forces of resting contacts, as steady accelerations.
    void accelerate() {
        std::vector<BallContact> resting;
        std::vector<bool> held(bodies_.size());
        for (Pair& pair : pairs_) {
            const BallContact contact = contactOf(pair);
            pair.resting = !pair.ignored && contact.gap <= slack(pair) &&
                           contact.partingSpeed() < 0.6 * stepSpeed_ + doubleRounding;
            if (pair.resting) {
                resting.push_back(contact);
                held[pair.ball] = true;
                held[pair.withBall ? pair.other : pair.ball] = true;
            }
        }
        for (const int ball : flying_) {
            Arc& motion = bodies_[ball].motion;
            limit(motion.velocity, fastest);
            limit(motion.spin, fastestSpin);
            paths_[ball] = motion;
            motion.velocity += ballStep * gravity_;
        }
        support(resting);
        stopAtColliders();
        for (const int ball : flying_) {
            Arc& path = paths_[ball];
            Arc& motion = bodies_[ball].motion;
            path.time = now_;
            path.acceleration = held[ball] ? Vec3((motion.velocity - path.velocity) / ballStep) : gravity_;
            path.spinUp = (motion.spin - path.spin) / ballStep;
            motion = path;
            if (!held[ball])
                path.velocity += lag_;
        }
    }

    /// At most `within`. Each guess is when the ball reaches the plane that parts the two, so it is never too late.
    /// This is conservative advancement (Mirtich, "Impulse-based Dynamic Simulation of Rigid Body Systems", 1996).
    double timeToContact(const Pair& pair, double within) {
        Vec3 velocity = paths_[pair.ball].velocity;
        Vec3 acceleration = paths_[pair.ball].acceleration;
        if (pair.withBall) {
            velocity -= paths_[pair.other].velocity;
            acceleration -= paths_[pair.other].acceleration;
        }
        double ahead = 0;
        for (int guess = 0; guess < 32 && ahead < within; ++guess) {
            const BallContact contact = contactOf(pair, ahead);
            const double speed = (velocity + ahead * acceleration - contact.surfaceVelocity).dot(contact.normal);
            const double pull = acceleration.dot(contact.normal);
            const double gap = std::max(contact.gap, 0.0);
            if (guess > 0 && gap < arrivedShare * slack(pair))
                break;
            const double square = speed * speed - 2 * pull * gap;
            if (square < 0 || (speed >= 0 && pull >= 0))
                return within;
            ahead += speed < 0 ? 2 * gap / (std::sqrt(square) - speed) : (speed + std::sqrt(square)) / -pull;
        }
        return std::min(ahead, within);
    }

    /// Balls that are `jammed` stay where they are.
    void move(double seconds, bool jammed) {
        for (const int ball : flying_) {
            Arc& motion = bodies_[ball].motion;
            if (jammed) {
                paths_[ball] = {now_, motion.position};
                motion.time = now_ + seconds;
            } else {
                const Vec3 place = placeOf(ball, seconds);
                motion = motion.after(seconds);
                motion.position = place;
            }
        }
        now_ += seconds;
        std::vector<bool> pushed(bodies_.size());
        pushApart(true, pushed);
        pushApart(false, pushed);
        for (const int ball : flying_)
            flights_[ball].add(paths_[ball], pushed[ball]);
    }

    /// Out of other balls, or out of colliders. It goes a part of the radius at most, so never through a plane.
    void pushApart(bool withBall, std::vector<bool>& pushed) {
        std::vector<Vec3> ways(bodies_.size(), Vec3::Zero());
        for (const Pair& pair : pairs_) {
            if (pair.ignored || pair.withBall != withBall)
                continue;
            const BallContact contact = contactOf(pair);
            if (contact.gap > -slack(pair))
                continue;
            const Vec3 way = -contact.gap / (withBall ? 2 : 1) * contact.normal;
            ways[pair.ball] += way;
            if (withBall)
                ways[pair.other] -= way;
        }
        for (const int ball : flying_) {
            limit(ways[ball], bodies_[ball].ball.radius / (withBall ? 4 : 2));
            bodies_[ball].motion.position += ways[ball];
            pushed[ball] = pushed[ball] || !ways[ball].isZero(0);
        }
    }

    std::vector<BallBody> bodies_;
    std::vector<Arc> paths_; ///< What each ball follows until the next event.
    std::vector<Flight> flights_;
    std::vector<int> waiting_; ///< The last is released first.
    std::vector<int> flying_;
    std::vector<Pair> pairs_;
    Vec3 gravity_;
    double stepSpeed_; ///< What gravity adds in a step.
    Vec3 lag_;
    double stepStart_ = 0;
    double now_ = 0;
    std::span<const PlacedCollider> from_;
    std::span<const PlacedCollider> to_;
};

} // namespace

std::vector<Flight> flyBalls(std::span<const BallBody> balls, const Surroundings& surroundings, Integrator integrator,
                             double end, const WorldsAt& animation) {
    const bool moves = std::ranges::any_of(surroundings.colliders, [](const Surroundings::Attached& attached) {
        return attached.node != Hierarchy::noParent;
    });
    const auto collidersAt = [&](double time) {
        return surroundings.placed(moves ? animation(time) : std::vector<Affine>());
    };
    double start = end + 1;
    for (const BallBody& body : balls)
        start = std::min(start, body.motion.time);

    BallSolver solver(balls, surroundings, integrator);
    std::vector<PlacedCollider> from = collidersAt(std::min(start, end));
    for (int step = 0; start + step * ballStep < end; ++step) {
        std::vector<PlacedCollider> to = collidersAt(start + (step + 1) * ballStep);
        solver.step(start + step * ballStep, from, to);
        from = std::move(to);
    }
    return solver.finish();
}

} // namespace sinew
