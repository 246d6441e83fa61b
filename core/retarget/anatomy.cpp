#include "core/retarget/anatomy.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// Beside 1 for each planted frame: the given bend counts only where there are none.
constexpr double givenBendWeight = 1e-6;

using enum HumanPart;

/// The sine of the least bend that tells a limb's plane.
constexpr double clearBend = 0.2;
/// No more frames of a take than this are looked at.
constexpr int mostFrames = 400;

HumanPart after(HumanPart part, int steps) {
    return static_cast<HumanPart>(static_cast<int>(part) + steps);
}

bool isLeg(HumanPart upper) {
    return onSide(upper, Side::Left) == LeftUpperLeg;
}

Vec3 standardDirection(HumanPart upper) {
    if (isLeg(upper))
        return -Vec3::UnitY();
    return Vec3::UnitX() * (sideOf(upper) == Side::Left ? 1 : -1);
}

/// Elbows bend forwards, and knees backwards.
Vec3 standardHinge(HumanPart upper) {
    return standardDirection(upper).cross(Vec3::UnitZ()) * (isLeg(upper) ? -1 : 1);
}

/// `turn` swung to take `standard` to `direction`; as it is where that is zero.
Quat pointed(const Quat& turn, const Vec3& standard, const Vec3& direction) {
    return direction.isZero(zeroLength) ? turn : swing(turn * standard, direction) * turn;
}

/// `turn` twisted about the bone to take `standard` towards `wanted`, unless that is too far off to be believed.
Quat twisted(const Quat& turn, const Vec3& bone, const Vec3& standard, const Vec3& wanted, double mostDegrees) {
    const Vec3 local = turn.conjugate() * wanted;
    const double angle = std::atan2(standard.cross(local).dot(bone), standard.dot(local));
    return std::abs(angle) < mostDegrees * radiansPerDegree ? turn * fromAxisAngle(bone, angle) : turn;
}

Quat hinged(const Quat& turn, HumanPart upper, const Vec3& hinge) {
    return hinge.norm() < clearBend
               ? turn
               : twisted(turn, standardDirection(upper), standardHinge(upper), hinge, isLeg(upper) ? 50 : 110);
}

} // namespace

Quat turnFacing(const Vec3& forward, const Vec3& up) {
    return Quat(boneAxes(up, forward));
}

Anatomy::Anatomy(const Hierarchy& hierarchy, Humanoid humanoid, std::span<const Affine> worlds, const Walker& walker)
    : humanoid_(std::move(humanoid)) {
    findFacing(humanoid_, worlds);
    turns_.fill(turnFacing(humanoid_.forward, humanoid_.up));
    for (const Side side : {Side::Left, Side::Right}) {
        findLimb(onSide(LeftUpperArm, side), worlds);
        findLimb(onSide(LeftUpperLeg, side), worlds);
        findHand(hierarchy, side, worlds);
        const HumanPart foot = onSide(LeftFoot, side);
        for (const Leg& leg : walker.legs) {
            if (leg.limb.end != humanoid_[foot])
                continue;
            const Mat3 axes = worlds[leg.limb.end].linear();
            const Vec3 ahead = axes * (leg.ball - leg.ball.dot(leg.up) * leg.up);
            turnOf(foot) = turnFacing(ahead.norm() > 0.03 * leg.length ? ahead : humanoid_.forward, axes * leg.up);
        }
        turnOf(after(foot, 1)) = turnOf(foot);
    }
}

void Anatomy::findLimb(HumanPart upper, std::span<const Affine> worlds) {
    const auto bone = [&](int link) {
        const auto from = humanoid_[after(upper, link)];
        const auto to = humanoid_[after(upper, link + 1)];
        return from && to ? Vec3((worlds[*to].translation() - worlds[*from].translation()).normalized()) : Vec3::Zero();
    };
    turnOf(upper) = hinged(pointed(turnOf(Hips), standardDirection(upper), bone(0)), upper, bone(0).cross(bone(1)));
    turnOf(after(upper, 1)) = pointed(turnOf(upper), standardDirection(upper), bone(1));
}

void Anatomy::findHand(const Hierarchy& hierarchy, Side side, std::span<const Affine> worlds) {
    const HumanPart hand = onSide(LeftHand, side);
    const Vec3 along = standardDirection(onSide(LeftUpperArm, side));
    Quat turn = turnOf(after(hand, -1));
    if (const auto wrist = humanoid_[hand]) {
        std::vector<Vec3> knuckles;
        Vec3 ahead = Vec3::Zero();
        for (int finger = 1; finger < 5; ++finger)
            if (const auto knuckle = humanoid_[fingerPart(side, finger, 0)])
                ahead += knuckles.emplace_back(worlds[*knuckle].translation() - worlds[*wrist].translation());
        if (const auto next = mainChild(hierarchy, worlds, *wrist); next && knuckles.empty())
            ahead = worlds[*next].translation() - worlds[*wrist].translation();
        // What hangs far to the side of a hand is a socket.
        if (ahead.normalized().dot(turn * along) > 0.7)
            turn = pointed(turn, along, ahead);
        if (knuckles.size() > 2)
            turn = twisted(turn, along, Vec3::UnitZ(), knuckles.front() - knuckles.back(), 120);
    }
    for (HumanPart part = hand; part == hand || isFinger(part); part = after(part, 1))
        turnOf(part) = turn;
}

void Anatomy::learnHinge(HumanPart upper, const SampledMotion& motion, std::span<const Affine> worlds) {
    const auto top = humanoid_[upper];
    const auto middle = humanoid_[after(upper, 1)];
    const auto end = humanoid_[after(upper, 2)];
    if (!top || !middle || !end)
        return;
    Vec3 sum = Vec3::Zero();
    int count = 0;
    for (int frame = 0; frame < motion.frameCount(); frame += 1 + motion.frameCount() / mostFrames, ++count) {
        const auto world = [&](int joint) { return worldOf(*motion.hierarchy, motion.poses[frame], joint); };
        const Affine first = world(*top);
        const Vec3 bend = world(*middle).translation();
        sum += rotationOf(first).conjugate() *
               (bend - first.translation()).normalized().cross((world(*end).translation() - bend).normalized());
    }
    turnOf(upper) = hinged(turnOf(upper), upper, rotationOf(worlds[*top]) * sum / count);
}

void Anatomy::levelHead(const SampledMotion& motion, std::span<const Affine> worlds) {
    constexpr double mostTilt = 20 * radiansPerDegree;
    const auto head = humanoid_[Head];
    const auto hips = humanoid_[Hips];
    if (!head || !hips)
        return;
    const Vec3 gaze = rotationOf(worlds[*head]).conjugate() * turnOf(Head) * Vec3::UnitZ();
    double sum = 0;
    int count = 0;
    for (int frame = 0; frame < motion.frameCount(); frame += 1 + motion.frameCount() / mostFrames) {
        const Affine world = worldOf(*motion.hierarchy, motion.poses[frame], *head);
        if ((world.translation() - worldOf(*motion.hierarchy, motion.poses[frame], *hips).translation())
                .normalized()
                .y() > 0.95) {
            sum += (rotationOf(world) * gaze).y();
            ++count;
        }
    }
    turnOf(Head) *= fromAxisAngle(Vec3::UnitX(), std::clamp(sum / std::max(count, 1), -mostTilt, mostTilt));
}

void Anatomy::learnFrom(const SampledMotion& motion, std::span<const Affine> worlds, const Walker& walker,
                        const Contacts& contacts) {
    for (const Side side : {Side::Left, Side::Right}) {
        learnHinge(onSide(LeftUpperArm, side), motion, worlds);
        learnHinge(onSide(LeftUpperLeg, side), motion, worlds);
        const HumanPart foot = onSide(LeftFoot, side);
        const auto toes = humanoid_[after(foot, 1)];
        const auto leg =
            std::ranges::find_if(walker.legs, [&](const Leg& each) { return each.limb.end == humanoid_[foot]; });
        if (!toes || leg == walker.legs.end())
            continue;
        const auto bendIn = [&](const Affine& footWorld, const Affine& toesWorld) {
            return rotationOf(footWorld).conjugate() * rotationOf(toesWorld);
        };
        const Quat given = bendIn(worlds[leg->limb.end], worlds[*toes]);
        Vec4 sum = givenBendWeight * given.coeffs();
        for (const FrameRange range : contacts[leg - walker.legs.begin()]) {
            for (int frame = range.first; frame <= range.last; frame += 1 + motion.frameCount() / mostFrames) {
                const Affine world = worldOf(*motion.hierarchy, motion.poses[frame], leg->limb.end);
                const Quat bend = bendIn(world, worldOf(*motion.hierarchy, motion.poses[frame], *toes));
                if ((world.linear() * leg->up).normalized().y() > std::cos(5 * radiansPerDegree))
                    sum += bend.coeffs() * (bend.dot(given) < 0 ? -1 : 1);
            }
        }
        const Quat axes = rotationOf(worlds[leg->limb.end]);
        turnOf(after(foot, 1)) = axes * given * unitQuaternion(sum).conjugate() * axes.conjugate() * turnOf(foot);
    }
}

} // namespace sinew
