#include "core/retarget/touches.h"

#include "core/contact/sampled_motion.h"
#include "core/contact/series.h"
#include "core/math/easing.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

using enum HumanPart;

// In leg lengths: a palm touches within the first of each pair, and is free beyond the second.
constexpr std::pair palmToPalm{0.12, 0.26};
constexpr std::pair palmToFloor{0.08, 0.18};
constexpr std::pair palmToSkin{0.05, 0.11};
/// In leg lengths a second, over the bone. A hand that is quicker only passes by.
constexpr std::pair restingSpeed{0.2, 0.5};
/// In seconds: a touch on the body comes and goes over about three times this.
constexpr double touchBlur = 0.07;
/// The cosine of the bend of an elbow that hangs. Its hand lies by the thigh, and is not laid on it.
constexpr double hangingElbow = 0.8;

/// A touch that never weighs this much does not count.
constexpr double firmTouch = 0.95;

struct FleshedBone {
    HumanPart from;
    HumanPart to;
    double radius; ///< In leg lengths.
};

constexpr std::array fleshedBones{FleshedBone{Hips, Head, 0.17}, FleshedBone{LeftUpperLeg, LeftLowerLeg, 0.09},
                                  FleshedBone{RightUpperLeg, RightLowerLeg, 0.09},
                                  FleshedBone{LeftLowerLeg, LeftFoot, 0.06},
                                  FleshedBone{RightLowerLeg, RightFoot, 0.06}};

double closeness(double value, std::pair<double, double> band) {
    return easeInOut((band.second - value) / (band.second - band.first));
}

/// A hand on one frame.
struct HandSample {
    Vec3 palm;
    Touch onBody;
    Vec3 onBone = Vec3::Zero(); ///< The palm in the axes of that bone's joint.
};

HandSample sampleHand(const Humanoid& person, Side side, std::span<const Affine> worlds, double leg) {
    const auto place = [&](HumanPart part) -> Vec3 { return worlds[person[part].value_or(0)].translation() / leg; };
    const Vec3 elbow = place(onSide(LeftLowerArm, side));
    const Vec3 forearm = (place(onSide(LeftHand, side)) - elbow).normalized();
    const bool hangs = forearm.dot((elbow - place(onSide(LeftUpperArm, side))).normalized()) > hangingElbow;
    HandSample hand{place(onSide(LeftHand, side)) + 0.4 * usualHandLength * forearm};
    double nearest = palmToSkin.second;
    for (const auto& [from, to, radius] : fleshedBones) {
        const Vec3 bone = place(to) - place(from);
        // The trunk's runs on to the top of the head.
        const double along = std::clamp((hand.palm - place(from)).dot(bone) / std::max(bone.squaredNorm(), zeroLength),
                                        0.0, to == Head ? 1.15 : 1.0);
        const Vec3 offset = hand.palm - place(from) - along * bone;
        const bool liesBeside = hangs && along < 0.7 && (from == Hips || from == onSide(LeftUpperLeg, side));
        if (!person[from] || !person[to] || liesBeside || offset.norm() - radius >= nearest)
            continue;
        nearest = offset.norm() - radius;
        hand.onBody = {Touch::On::Body, closeness(nearest, palmToSkin), offset, from, to, along};
        hand.onBone = rotationOf(worlds[person[from].value_or(0)]).conjugate() * (hand.palm - place(from));
    }
    return hand;
}

/// Takes the weight from touches that do not stay in place on their bone.
void keepResting(std::span<HandSample> hands, double framesPerSecond) {
    const int last = static_cast<int>(hands.size()) - 1;
    const int reach = std::max(1, static_cast<int>(touchBlur * framesPerSecond));
    std::vector<double> weights(hands.size());
    for (int frame = 0; frame <= last; ++frame) {
        const HandSample& before = hands[std::max(frame - reach, 0)];
        const HandSample& after = hands[std::min(frame + reach, last)];
        const double speed = (after.onBone - before.onBone).norm() * framesPerSecond / (2 * reach);
        if (before.onBody.from == after.onBody.from)
            weights[frame] = std::min(before.onBody.weight, after.onBody.weight) * closeness(speed, restingSpeed);
    }
    weights = blurred(weights, touchBlur * framesPerSecond);
    for (int frame = 0; frame <= last; ++frame)
        hands[frame].onBody.weight *= easeInOut(2 * weights[frame] - 0.7);
}

/// Hands that only come near, as a runner's do, are left alone.
void dropNearMisses(std::span<Touch> touches) {
    for (auto first = touches.begin(); first != touches.end();) {
        const auto end = std::find_if(first + 1, touches.end(),
                                      [&](const Touch& each) { return each.weight == 0 || each.on != first->on; });
        if (std::none_of(first, end, [](const Touch& each) { return each.weight > firmTouch; }))
            std::for_each(first, end, [](Touch& each) { each.weight = 0; });
        first = end;
    }
}

} // namespace

Touches findTouches(const SampledMotion& take, const Humanoid& person, double legLength, double floor,
                    const Quat& turn) {
    Touches touches{std::vector<Touch>(take.poses.size()), std::vector<Touch>(take.poses.size())};
    if (!person[LeftHand] || !person[RightHand])
        return touches;
    std::array<std::vector<HandSample>, 2> hands;
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        const std::vector<Affine> worlds = take.worldsAt(frame);
        hands[0].push_back(sampleHand(person, Side::Left, worlds, legLength));
        hands[1].push_back(sampleHand(person, Side::Right, worlds, legLength));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        keepResting(hands[side], take.framesPerSecond);
        for (int frame = 0; frame < take.frameCount(); ++frame) {
            const HandSample& hand = hands[side][frame];
            const Vec3 apart = hand.palm - hands[1 - side][frame].palm;
            const double height = hand.palm.y() - floor / legLength;
            Touch& touch = touches[side][frame];
            touch =
                std::ranges::max({Touch{Touch::On::Floor, closeness(height, palmToFloor), height * Vec3::UnitY()},
                                  Touch{Touch::On::OtherHand, closeness(apart.norm(), palmToPalm), apart}, hand.onBody},
                                 {}, &Touch::weight);
            touch.offset = turn * touch.offset;
        }
        dropNearMisses(touches[side]);
    }
    return touches;
}

} // namespace sinew
