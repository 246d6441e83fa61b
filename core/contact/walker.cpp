#include "core/contact/walker.h"

#include "core/contact/series.h"
#include "core/math/quaternion.h"
#include "core/rig/humanoid.h"
#include "core/rig/skeleton_shape.h"

namespace sinew {
namespace {

/// In leg lengths.
constexpr double usualBallHeight = 0.025;
constexpr double heelLength = 0.045;
/// In leg lengths a second.
constexpr double standingSpeed = 0.2;

/// Puts the heel behind the ankle, level with the sole under the ball.
void placeHeel(Leg& leg, const Affine& foot) {
    const Vec3 up = (foot.linear() * leg.up).normalized();
    const double depth = leg.ballHeight - (foot.linear() * leg.ball).dot(up);
    const Vec3 ahead = foot.linear() * leg.ball + (depth - leg.ballHeight) * up;
    leg.heel = foot.linear().inverse() * (-depth * up - heelLength * leg.length * ahead.normalized());
}

Leg legAtRest(const SkeletonShape& shape, const PartLabels& labels, const Limb& limb, const Vec3& forward) {
    Leg leg{.limb = limb, .length = shape.lengthOf(std::array{limb.upper, limb.middle, limb.end})};
    const Affine& foot = shape.worlds[limb.end];
    const Vec3 ankle = foot.translation();
    const bool standsOnZero = ankle.y() > -0.02 * leg.length && ankle.y() < 0.6 * leg.length;
    // A rest pose in the air may have its legs apart, and its feet tilted with them.
    const Vec3 up = standsOnZero ? Vec3::UnitY() : Vec3((shape.place(limb.upper) - ankle).normalized());
    Vec3 ball = ankle + 0.15 * leg.length * forward - (standsOnZero ? ankle.y() : 0.08 * leg.length) * up;
    for (const int index : shape.longestChain(limb.end)) {
        if ((shape.place(index) - ankle).norm() < 0.03 * leg.length)
            continue;
        ball = shape.place(index);
        if (!hasRole(labels[index], JointRole::Tip))
            leg.toes = index;
        break;
    }
    leg.ballHeight = standsOnZero ? ball.y() : usualBallHeight * leg.length;
    leg.ball = foot.inverse() * ball;
    leg.up = (foot.linear().inverse() * up).normalized();
    placeHeel(leg, foot);
    return leg;
}

Walker walkerOf(const SkeletonShape& shape, const PartLabels& labels, int hips, std::span<const Limb> limbs,
                const Vec3& left) {
    Walker walker{.hips = hips, .size = std::max(shape.bounds.isEmpty() ? 0 : shape.bounds.sizes().norm() / 2, 1e-6)};
    if (invertible(shape.worlds[hips]))
        walker.left = (shape.worlds[hips].linear().inverse() * left).normalized();
    double lengths = 0;
    double soles = 0;
    for (const Limb& limb : limbs) {
        if (!invertible(shape.worlds[limb.end]) || shape.place(limb.upper) == shape.place(limb.end))
            continue;
        const Leg& leg = walker.legs.emplace_back(legAtRest(shape, labels, limb, left.cross(Vec3::UnitY())));
        lengths += leg.length;
        soles += leg.soleHeight(shape.worlds[limb.end]);
    }
    if (const auto count = static_cast<double>(walker.legs.size()); count > 0) {
        walker.size = lengths / count;
        walker.floor = soles / count;
    }
    return walker;
}

/// Level: from the right limbs to the left ones, or +X where there are none.
Vec3 leftOfBody(const SkeletonShape& shape, const BodyParts& parts) {
    Vec3 left = Vec3::Zero();
    for (const auto& [part, joints] : parts.all())
        if (const auto twin = parts.all().find({part.kind, Side::Right, part.number});
            part.side == Side::Left && part.kind != PartKind::Chain && part.kind != PartKind::Prop &&
            twin != parts.all().end())
            left += shape.place(parts.joint(part, JointRole::Upper).value_or(joints.back())) -
                    shape.place(parts.joint(twin->first, JointRole::Upper).value_or(twin->second.back()));
    left.y() = 0;
    return left.isZero() ? Vec3::UnitX() : Vec3(left.normalized());
}

/// The frames on which the foot stands still with its ankle lowest, so not on tiptoe.
std::vector<int> flatFrames(std::span<const Affine> foot, const Leg& leg, double framesPerSecond) {
    const std::vector<double> ankle = speedsOf(foot, Vec3::Zero(), framesPerSecond);
    const std::vector<double> ball = speedsOf(foot, leg.ball, framesPerSecond);
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(foot); ++frame)
        if (std::max(ankle[frame], ball[frame]) < standingSpeed * leg.length)
            frames.push_back(frame);
    std::ranges::stable_sort(frames, {}, [&](int frame) { return foot[frame].translation().y(); });
    frames.resize((frames.size() + 1) / 2);
    return frames;
}

} // namespace

double Leg::soleHeight(const Affine& foot) const {
    double height = std::min((foot * heel).y(), (foot * ball).y() - ballHeight);
    for (const Vec3& point : outline)
        height = std::min(height, foot.linear().row(1).dot(point) + foot.translation().y());
    return height;
}

Walker walkerWithLegs(const Hierarchy& hierarchy, int hips, std::span<const Limb> legs, const Vec3& left) {
    const CharacterId character = hierarchy.node(hips).character;
    return walkerOf(SkeletonShape(hierarchy, character), labelsOf(hierarchy, character), hips, legs, left);
}

Walker findWalker(const Hierarchy& hierarchy, CharacterId character) {
    const BodyParts parts(hierarchy, character);
    const SkeletonShape shape(hierarchy, parts.character());
    int hips = parts.carrier().value_or(0);
    std::vector<Limb> limbs;
    for (const PartKey& leg : parts.ofKind(PartKind::Leg)) {
        const auto upper = parts.joint(leg, JointRole::Upper);
        const auto middle = parts.joint(leg, JointRole::Lower);
        const auto end = parts.joint(leg, JointRole::End);
        if (!upper || !middle || !end || !hierarchy.inSubtree(*middle, *upper) || !hierarchy.inSubtree(*end, *middle))
            continue;
        if (const int fork = commonAncestor(hierarchy, hips, *upper); fork != Hierarchy::noParent) {
            limbs.push_back({*upper, *middle, *end});
            hips = fork;
        }
    }
    const Humanoid person = humanoidOf(hierarchy, parts);
    return walkerOf(shape, parts.labels(), hips, limbs, person.complete() ? person.left() : leftOfBody(shape, parts));
}

Walker calibrated(Walker walker, const SampledMotion& motion) {
    std::vector<double> floors;
    for (Leg& leg : walker.legs) {
        const std::vector<Affine> foot = footWorlds(motion, leg);
        const std::vector<int> frames = flatFrames(foot, leg, motion.framesPerSecond);
        Vec3 up = Vec3::Zero();
        for (const int frame : frames)
            up += (foot[frame].linear().transpose() * Vec3::UnitY()).normalized();
        // Beyond this the foot is on its toes or on its side throughout, and the rest pose knows better.
        if (up.normalized().dot(leg.up) > std::cos(35 * radiansPerDegree) && invertible(foot[0])) {
            leg.up = up.normalized();
            placeHeel(leg, foot[0]);
        }
        std::vector<double> heights;
        heights.reserve(foot.size());
        for (const Affine& world : foot)
            heights.push_back(leg.soleHeight(world));
        floors.push_back(percentile(std::move(heights), 0.15));
    }
    if (!floors.empty())
        walker.floor = std::ranges::min(floors);
    return walker;
}

std::vector<Affine> footWorlds(const SampledMotion& motion, const Leg& leg) {
    std::vector<Affine> worlds;
    worlds.reserve(motion.poses.size());
    for (const Pose& pose : motion.poses)
        worlds.push_back(worldOf(*motion.hierarchy, pose, leg.limb.end));
    return worlds;
}

std::vector<double> speedsOf(std::span<const Affine> foot, const Vec3& point, double framesPerSecond) {
    const int last = static_cast<int>(foot.size()) - 1;
    const int reach = static_cast<int>(std::clamp(framesPerSecond / 40, 1.0, 1e6));
    std::vector<double> speeds(foot.size());
    for (int frame = 0; frame <= last && last > 0; ++frame) {
        const int from = std::max(frame - reach, 0);
        const int to = std::min(frame + reach, last);
        speeds[frame] = (foot[to] * point - foot[from] * point).norm() * framesPerSecond / (to - from);
    }
    return speeds;
}

} // namespace sinew
