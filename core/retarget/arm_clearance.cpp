#include "core/retarget/arm_clearance.h"

#include "core/contact/series.h"
#include "core/math/hermite.h"
#include "core/math/rotation_vector.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <Eigen/LU>

namespace sinew {
namespace {

/// The correction is worked out at about this many frames a second, and blended between.
constexpr double correctionRate = 30;
/// The cost of one point lying an arm's length deep, and of a palm being that far from its touch, beside that of a
/// radian.
constexpr double depthCost = 120;
constexpr double touchCost = 150;
/// In arm lengths. A touch that is missed by more pulls no harder, or one that is out of reach would drag the arm
/// through the body.
constexpr double hardestPull = 0.02;
/// An elbow gives way less readily than a shoulder, since its bend is more of the gesture.
constexpr double elbowCost = 2;
/// Radians. A longer step could pass through the body.
constexpr double longestArmStep = 0.12;
constexpr double settledStep = 2e-3;
constexpr int mostArmSteps = 8;
/// In cells of the field, whose surface is uncertain by half of one.
constexpr double skinMargin = 0.3;
/// The same. The field tells nothing of places that are farther out than about this.
constexpr double leastUnknownGap = 1.5;
/// In seconds. Blurring and solving in turn, ever more finely, leaves a smooth curve that passes outside the body.
constexpr std::array correctionBlurs{0.12, 0.08, 0.05};
constexpr double lastCorrectionBlur = 0.04;

/// A turn at the shoulder as a rotation vector, and then the elbow's in radians. The vector turns with the hips: a
/// captured collar bone jolts, and would whip a lifted arm about.
using ArmChange = Vec4;

/// One arm on one frame, as the motion has it.
class PosedArm {
public:
    PosedArm(const PersonFlesh& flesh, const PersonFlesh::Arm& arm, const Hierarchy& tree, int hips,
             std::span<const Affine> worlds)
        : shoulder_(worlds[arm.limb.upper].translation()), elbow_(worlds[arm.limb.middle].translation()),
          palm_(arm.palm.in(worlds)), length_(arm.length),
          trunk_(rotationOf(worlds[hips]) * rotationOf(flesh.rest[hips]).conjugate()),
          hinge_(arm.limb.end == arm.limb.middle ? Vec3::Zero()
                                                 : Vec3(bendDirection(tree, arm.limb, worlds)
                                                            .cross(worlds[arm.limb.end].translation() - shoulder_)
                                                            .normalized())),
          bend_(std::acos(std::clamp(
              (elbow_ - shoulder_).normalized().dot((worlds[arm.limb.end].translation() - elbow_).normalized()), -1.0,
              1.0))) {
        for (const FleshPoint& point : arm.points)
            points_.push_back(point.in(worlds));
        rooms_.resize(points_.size());
    }

    Quat atShoulder(const ArmChange& change) const { return fromRotationVector(trunk_ * change.head<3>()); }
    Quat atElbow(const ArmChange& change) const { return fromRotationVector(change.w() * hinge_); }
    Vec3 palm(const ArmChange& change) const { return moved(palm_, atShoulder(change), atElbow(change)); }

    /// Gauss-Newton steps from `change` on the squared depths, the miss of the touch and the distance from `wanted`.
    [[gnu::flatten]] ArmChange solve(ArmChange change, const ArmChange& wanted, const PosedFlesh& body,
                                     const PersonFlesh& flesh, const Vec3& touch, double touching) {
        const Vec4 stiffness(1, 1, 1, elbowCost);
        for (int step = 0; step < mostArmSteps; ++step) {
            const Quat upper = atShoulder(change);
            const Quat lower = atElbow(change);
            const Vec3 elbow = shoulder_ + upper * (elbow_ - shoulder_);
            Mat4 normal = stiffness.asDiagonal();
            Vec4 pull = stiffness.cwiseProduct(wanted - change);
            const auto push = [&](const Vec3& point, const Vec3& way, double metres, double cost) {
                Vec4 slope;
                slope << trunk_.conjugate() * (point - shoulder_).cross(way),
                    (upper * hinge_).cross(point - elbow).dot(way);
                normal += cost / (length_ * length_) * slope * slope.transpose();
                pull += cost / (length_ * length_) * metres * slope;
            };
            const Mat3 both = (upper * lower).toRotationMatrix();
            for (std::size_t each = 0; each < points_.size(); ++each) {
                const Vec3 point = elbow + both * (points_[each] - elbow_);
                if (const auto depth = depthOf(each, point, body, flesh.field.step()))
                    push(point, depth->outwards, depth->metres, depthCost);
                if (point.y() < flesh.floor)
                    push(point, Vec3::UnitY(), flesh.floor - point.y(), depthCost);
            }
            const Vec3 palm = moved(palm_, upper, lower);
            const double yielding = hardestPull / std::max((touch - palm).norm() / length_, hardestPull);
            for (int axis = 0; axis < 3 && touching > 0; ++axis)
                push(palm, Vec3::Unit(axis), (touch - palm)[axis], yielding * touching * touching * touchCost);
            const Vec4 move = normal.inverse() * pull;
            change += move * std::min(1.0, longestArmStep / std::max(move.norm(), zeroLength));
            change.w() = std::max(change.w(), -bend_);
            if (move.norm() < settledStep)
                break;
        }
        return change;
    }

    bool isBuried(const ArmChange& change, const PosedFlesh& body) const {
        return std::ranges::any_of(points_,
                                   [&, upper = atShoulder(change), lower = atElbow(change)](const Vec3& point) {
                                       const auto depth = body.depthAt(moved(point, upper, lower));
                                       return depth && depth->metres > 0;
                                   });
    }

    /// The turn of a radian that takes the palm most directly along `away`, which is given at rest.
    ArmChange lifting(const Vec3& away) const {
        const Vec3 axis = (trunk_.conjugate() * (palm_ - shoulder_)).normalized().cross(away);
        return {axis.x(), axis.y(), axis.z(), 0};
    }

private:
    /// A ball in which a point is known to be clear of the body. Most steps are too short to leave it.
    struct Room {
        Vec3 centre = Vec3::Zero();
        double radius = 0;
    };

    /// How far one of the points, which is now at `place`, lies within the margin round the skin; none outside that.
    std::optional<BodyField::Depth> depthOf(std::size_t point, const Vec3& place, const PosedFlesh& body, double cell) {
        Room& room = rooms_[point];
        if ((place - room.centre).squaredNorm() < room.radius * room.radius)
            return std::nullopt;
        BodyField::Depth depth = body.depthAt(place).value_or(BodyField::Depth{-leastUnknownGap * cell, Vec3::Zero()});
        depth.metres += skinMargin * cell;
        room = {place, std::max(-depth.metres, 0.0)};
        return depth.metres > 0 ? std::optional(depth) : std::nullopt;
    }

    Vec3 moved(const Vec3& point, const Quat& upper, const Quat& lower) const {
        return shoulder_ + upper * (elbow_ - shoulder_ + lower * (point - elbow_));
    }

    Vec3 shoulder_;
    Vec3 elbow_;
    Vec3 palm_;
    double length_;
    Quat trunk_;
    Vec3 hinge_;
    double bend_;
    std::vector<Vec3> points_;
    std::vector<Room> rooms_;
};

/// Where a palm lies on the character's own skin, at the place that it has on the take's bone.
Vec3 placeOnBody(const Touch& touch, const Humanoid& person, std::span<const Affine> worlds, const PersonFlesh& flesh,
                 const PosedFlesh& body, double handLength) {
    const Vec3 from = worlds[person[touch.from].value_or(0)].translation();
    Vec3 place = from + touch.along * (worlds[person[touch.to].value_or(0)].translation() - from);
    const Vec3 way = touch.offset.normalized();
    const auto isInside = [&] { return body.depthAt(place).value_or(BodyField::Depth{-1}).metres > 0; };
    const double step = flesh.field.step() / 2;
    for (int steps = 0; steps < 4 * handLength / step + 60 && isInside(); ++steps)
        place += step * way;
    return place + 0.2 * handLength * way;
}

class ArmClearer {
public:
    ArmClearer(const SampledMotion& motion, const PersonFlesh& flesh, const Humanoid& person, const Touches& touches,
               std::array<PersonFlesh::Arm, 2> arms)
        : flesh_(&flesh), arms_(std::move(arms)), hips_(person[HumanPart::Hips].value_or(0)),
          stride_(std::max(1, static_cast<int>(std::lround(motion.framesPerSecond / correctionRate)))),
          rate_(motion.framesPerSecond / stride_) {
        for (int frame = 0; frame < motion.frameCount() + stride_ - 1; frame += stride_) {
            const int at = std::min(frame, motion.frameCount() - 1);
            const std::vector<Affine> worlds = motion.worldsAt(at);
            Sample& sample = samples_.emplace_back(Sample{{flesh, worlds},
                                                          {PosedArm(flesh, arms_[0], *motion.hierarchy, hips_, worlds),
                                                           PosedArm(flesh, arms_[1], *motion.hierarchy, hips_, worlds)},
                                                          {touches[0][at], touches[1][at]}});
            for (std::size_t side = 0; side < 2; ++side) {
                Touch& touch = sample.touches[side];
                if (touch.on == Touch::On::Body && !(person[touch.from] && person[touch.to]))
                    touch.weight = 0;
                if (touch.on == Touch::On::Body && touch.weight > 0)
                    sample.onBody[side] =
                        placeOnBody(touch, person, worlds, flesh, sample.body, arms_[side].handLength);
            }
        }
        changes_.fill(std::vector<ArmChange>(samples_.size(), ArmChange::Zero()));
    }

    /// Each frame starts from the one before, so an arm stays on the side of the body that it came from.
    void follow(const Vec3& left, double armSpace) {
        for (std::size_t at = 0; at < samples_.size(); ++at) {
            for (std::size_t side = 0; side < 2; ++side) {
                const PosedArm& arm = samples_[at].arms[side];
                const ArmChange lift = arm.lifting(side == 0 ? left : Vec3(-left));
                ArmChange& change = changes_[side][at] = at > 0 ? changes_[side][at - 1] : ArmChange(armSpace * lift);
                for (int steps = 0;
                     at == 0 && steps * longestArmStep < pi / 2 && arm.isBuried(change, samples_[at].body); ++steps)
                    change += longestArmStep * lift;
                solve(side, at, armSpace * lift);
            }
        }
    }

    void smooth(double seconds, bool solvesAgain) {
        for (std::vector<ArmChange>& changes : changes_)
            changes = blurred(changes, seconds * rate_);
        for (std::size_t at = 0; at < samples_.size() && solvesAgain; ++at)
            for (std::size_t side = 0; side < 2; ++side)
                solve(side, at, ArmChange(changes_[side][at]));
    }

    void apply(SampledMotion& motion) const {
        for (int frame = 0; frame < motion.frameCount(); ++frame) {
            std::vector<Affine> worlds;
            for (std::size_t side = 0; side < 2; ++side) {
                const ArmChange change = changeAt(side, frame);
                if (change.norm() < floatRounding)
                    continue;
                if (worlds.empty())
                    worlds = motion.worldsAt(frame);
                const PosedArm arm(*flesh_, arms_[side], *motion.hierarchy, hips_, worlds);
                turnInWorld(*motion.hierarchy, arms_[side].limb.middle, arm.atElbow(change), motion.poses[frame],
                            worlds);
                turnInWorld(*motion.hierarchy, arms_[side].limb.upper, arm.atShoulder(change), motion.poses[frame],
                            worlds);
            }
        }
    }

private:
    struct Sample {
        PosedFlesh body;
        std::array<PosedArm, 2> arms;
        std::array<Touch, 2> touches;
        std::array<Vec3, 2> onBody{Vec3::Zero(), Vec3::Zero()};
    };

    void solve(std::size_t side, std::size_t at, const ArmChange& wanted) {
        Sample& sample = samples_[at];
        const Touch& touch = sample.touches[side];
        const Vec3 offset = touch.offset * arms_[side].handLength / usualHandLength;
        Vec3 goal = sample.arms[side].palm(changes_[side][at]);
        if (touch.on == Touch::On::OtherHand) // the left goes half of the way, and the right the rest
            goal += (side == 0 ? 0.5 : 1) *
                    (sample.arms[1 - side].palm(changes_[1 - side][side == 0 && at > 0 ? at - 1 : at]) + offset - goal);
        else if (touch.on == Touch::On::Floor)
            goal.y() = flesh_->floor + offset.y();
        else
            goal = sample.onBody[side];
        changes_[side][at] =
            sample.arms[side].solve(changes_[side][at], wanted, sample.body, *flesh_, goal, touch.weight);
    }

    /// By a Catmull-Rom spline.
    ArmChange changeAt(std::size_t side, int frame) const {
        const auto at = [&](int step) {
            return changes_[side][std::clamp(frame / stride_ + step, 0, static_cast<int>(samples_.size()) - 1)];
        };
        return Hermite<Vec4>{0, at(0), (at(1) - at(-1)) / 2, 1, at(1), (at(2) - at(0)) / 2}.value(
            static_cast<double>(frame % stride_) / stride_);
    }

    const PersonFlesh* flesh_;
    std::array<PersonFlesh::Arm, 2> arms_;
    int hips_;
    int stride_;
    double rate_;
    std::vector<Sample> samples_;
    std::array<std::vector<ArmChange>, 2> changes_;
};

} // namespace

void clearArms(SampledMotion& motion, const PersonFlesh& flesh, const Humanoid& person, const Touches& touches,
               double armSpace, const Progress& progress) {
    const auto& [left, right] = flesh.arms;
    if (!left || !right)
        return;
    ArmClearer clearer(motion, flesh, person, touches, {*left, *right});
    clearer.follow(person.left(), armSpace);
    for (std::size_t done = 0; const double seconds : correctionBlurs) {
        progress.step(done++, correctionBlurs.size());
        clearer.smooth(seconds, true);
    }
    clearer.smooth(lastCorrectionBlur, false);
    clearer.apply(motion);
}

} // namespace sinew
