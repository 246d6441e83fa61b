#include "core/physics/ball_contacts.h"

#include <algorithm>

namespace sinew {
namespace {

/// Mass times radius squared, over the moment of inertia, for a solid sphere.
constexpr double spinEase = 2.5;
/// In metres a second. A pass that changes less has left only rounding.
constexpr double settledSpeedChange = 1e-12;

double sharedBy(const BallContact& contact, double Ball::* setting) {
    const double own = contact.first->ball.*setting;
    return contact.second ? (own + contact.second->ball.*setting) / 2 : own;
}

double inverseMass(const BallBody* body) {
    return body ? 1 / body->ball.mass : 0;
}

double inverseInertia(const BallBody* body) {
    return body ? spinEase / (body->ball.mass * body->ball.radius * body->ball.radius) : 0;
}

/// The impulses at one contact. Solving again corrects them, so that several contacts come to agree.
class Impulses {
public:
    explicit Impulses(const BallContact& contact)
        : contact_(&contact), inverseMass_(inverseMass(contact.first) + inverseMass(contact.second)) {}

    /// Each of these returns by how much it changed a speed.
    double part(double speed) {
        const double change = std::max((speed - contact_->partingSpeed()) / inverseMass_, -normal_);
        normal_ += change;
        apply(change * contact_->normal);
        return std::abs(change) * inverseMass_;
    }

    double grip() {
        const auto& [first, second, normal, gap, surfaceVelocity] = *contact_;
        Vec3 slip = velocityAt(*first, -normal) - (second ? velocityAt(*second, normal) : surfaceVelocity);
        slip -= slip.dot(normal) * normal;
        const Vec3 change = addWithin(friction_, -slip / ((1 + spinEase) * inverseMass_),
                                      sharedBy(*contact_, &Ball::friction) * normal_);
        apply(change);
        return change.norm() * inverseMass_;
    }

    double dragRolling() {
        BallBody* first = contact_->first;
        BallBody* second = contact_->second;
        const double ease = inverseInertia(first) + inverseInertia(second);
        const double radius = sharedBy(*contact_, &Ball::radius);
        const Vec3 spin = first->motion.spin - (second ? second->motion.spin : Vec3::Zero());
        const Vec3 change = addWithin(drag_, -spin / ease, sharedBy(*contact_, &Ball::rollingDrag) * radius * normal_);
        first->motion.spin += inverseInertia(first) * change;
        if (second)
            second->motion.spin -= inverseInertia(second) * change;
        return change.norm() * ease * radius;
    }

private:
    static Vec3 velocityAt(const BallBody& body, const Vec3& side) {
        return body.motion.velocity + body.ball.radius * body.motion.spin.cross(side);
    }

    /// Returns what could be added without `sum` growing longer than `most`.
    static Vec3 addWithin(Vec3& sum, const Vec3& wanted, double most) {
        const Vec3 before = sum;
        sum += wanted;
        if (const double length = sum.norm(); length > most)
            sum *= most / length;
        return sum - before;
    }

    static void push(BallBody& body, const Vec3& side, const Vec3& impulse) {
        body.motion.velocity += impulse / body.ball.mass;
        body.motion.spin += inverseInertia(&body) * body.ball.radius * side.cross(impulse);
    }

    void apply(const Vec3& impulse) const {
        push(*contact_->first, -contact_->normal, impulse);
        if (contact_->second)
            push(*contact_->second, contact_->normal, -impulse);
    }

    const BallContact* contact_;
    double inverseMass_;
    double normal_ = 0;
    Vec3 friction_ = Vec3::Zero();
    Vec3 drag_ = Vec3::Zero();
};

} // namespace

double BallContact::partingSpeed() const {
    return (first->motion.velocity - (second ? second->motion.velocity : surfaceVelocity)).dot(normal);
}

void bounce(const BallContact& contact, double restingSpeed) {
    const double approach = -contact.partingSpeed();
    Impulses impulses(contact);
    impulses.part(approach > restingSpeed ? approach * sharedBy(contact, &Ball::bounciness) : 0);
    impulses.grip();
}

void support(std::span<const BallContact> contacts) {
    std::vector<Impulses> all(contacts.begin(), contacts.end());
    double change = 1;
    for (int pass = 0; pass < 64 && change > settledSpeedChange; ++pass) {
        change = 0;
        for (Impulses& impulses : all) {
            change += impulses.part(0);
            change += impulses.dragRolling();
            change += impulses.grip();
        }
    }
}

} // namespace sinew
