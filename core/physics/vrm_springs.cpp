#include "core/physics/vrm_springs.h"

#include "core/math/quaternion.h"
#include "core/math/rotation_vector.h"
#include "core/physics/spring_motion.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

constexpr double vrmStep = 1 / vrmFramesPerSecond;

/// Where the node above a tree is in the world, so many times a second.
using CarrierTrack = std::vector<Transform>;
constexpr double carrierRate = 240;

CarrierTrack shakenTrack(const Transform& rest, double size) {
    CarrierTrack track;
    for (int sample = 0; sample <= trialShakeSeconds * carrierRate; ++sample) {
        const NodePose shake = trialShake(sample / carrierRate, size);
        track.push_back({rest.translation + shake.offset, rest.rotation * shake.turn, rest.scale});
    }
    return track;
}

/// One tree of spring bones, on a node that stands for all above it.
class ShakenTree {
public:
    ShakenTree(std::span<const SpringBone> bones, const Hierarchy& whole, std::span<const Affine> rest, double gravity,
               std::vector<CarrierTrack> tracks)
        : bones_(bones.begin(), bones.end()), tracks_(std::move(tracks)), gravity_(gravity) {
        const int top = bones.front().node;
        std::vector<Node> nodes{{.id = {std::numeric_limits<std::uint32_t>::max()},
                                 .rest = decompose(parentWorld(whole, rest, top)).transform}};
        std::ranges::copy(whole.nodes().subspan(top, whole.subtreeEnd(top) - top), std::back_inserter(nodes));
        nodes[1].parent = nodes[0].id;
        tree_ = Hierarchy(nodes);
        const int firstBone = bones.size() > 1 ? bones[1].parent : 0;
        for (SpringBone& bone : bones_) {
            lengths_.push_back((rest[bone.node].linear() * bone.tip).norm());
            bone.node -= top - 1;
            bone.parent -= bone.parent == SpringBone::none ? 0 : firstBone;
            depths_.push_back(bone.parent == SpringBone::none ? 0 : depths_[bone.parent] + 1);
        }
    }

    std::size_t size() const { return bones_.size(); }
    double length(std::size_t bone) const { return lengths_[bone]; }
    /// From 0 at the root to 1 at the farthest.
    double along(std::size_t bone) const { return depths_[bone] / std::max(1.0, std::ranges::max(depths_)); }

    /// Every tip in every frame.
    Eigen::Matrix3Xd tipsWith(std::span<const Spring> springs) const {
        std::vector<SpringBone> bones = bones_;
        for (std::size_t bone = 0; bone < bones.size(); ++bone)
            bones[bone].spring = springs[bone];
        std::vector<Vec3> tips;
        for (const CarrierTrack& track : tracks_) {
            SpringMotion motion(bones, {.gravity = gravity_}, tree_, {0, secondsOf(track)}, false,
                                [&](double time) { return forwardKinematics(tree_, poseAt(track, time)); });
            addTips(track, tips, [&](double time) {
                Pose pose = poseAt(track, time);
                motion.bend(time, pose);
                return forwardKinematics(tree_, pose);
            });
        }
        return tableOf(tips);
    }

    Eigen::Matrix3Xd tipsWith(std::span<const VrmSpring> springs) const {
        std::vector<VrmBone> bones;
        bones.reserve(bones_.size());
        for (const SpringBone& bone : bones_)
            bones.push_back({bone.node, bone.tip, springs[bones.size()]});
        std::vector<Vec3> tips;
        for (const CarrierTrack& track : tracks_) {
            VrmSpringSolver solver(bones, tree_, poseAt(track, 0));
            addTips(track, tips, [&](double time) { return solver.advance(poseAt(track, time)); });
        }
        return tableOf(tips);
    }

private:
    static double secondsOf(const CarrierTrack& track) { return static_cast<double>(track.size() - 1) / carrierRate; }

    static Eigen::Matrix3Xd tableOf(std::span<const Vec3> tips) {
        return Eigen::Map<const Eigen::Matrix3Xd>(tips.front().data(), 3, std::ssize(tips));
    }

    Pose poseAt(const CarrierTrack& track, double time) const {
        const double place = std::clamp(time, 0.0, secondsOf(track)) * carrierRate;
        const auto sample = static_cast<std::size_t>(place);
        const Transform& before = track[sample];
        const Transform& after = track[std::min(sample + 1, track.size() - 1)];
        const double share = place - static_cast<double>(sample);
        const Transform& rest = tree_.node(0).rest;
        Pose pose = restPose(tree_);
        pose.front() = {before.translation + share * (after.translation - before.translation) - rest.translation,
                        rest.rotation.conjugate() * slerp(before.rotation, after.rotation, share), before.scale};
        return pose;
    }

    void addTips(const CarrierTrack& track, std::vector<Vec3>& tips, const WorldsAt& worldsAt) const {
        for (int frame = 0; frame * vrmStep <= secondsOf(track); ++frame) {
            const std::vector<Affine> worlds = worldsAt(frame * vrmStep);
            for (const SpringBone& bone : bones_)
                tips.push_back(worlds[bone.node] * bone.tip);
        }
    }

    std::vector<SpringBone> bones_;
    std::vector<CarrierTrack> tracks_;
    Hierarchy tree_;
    std::vector<double> lengths_;
    std::vector<double> depths_;
    double gravity_;
};

/// What multiplies a first guess of the stiffness, the damping and the gravity, and the stiffness from root to end.
using SpringFactors = Vec4;

/// By Hooke and Jeeves's search along the axes, over the factors' logarithms.
template <class Numbers>
std::vector<Numbers> bestFollower(const ShakenTree& tree, const Eigen::Matrix3Xd& wanted,
                                  std::initializer_list<int> free,
                                  const std::function<Numbers(std::size_t, const SpringFactors&)>& make) {
    const auto numbersOf = [&](const SpringFactors& factors) {
        std::vector<Numbers> all(tree.size());
        for (std::size_t bone = 0; bone < all.size(); ++bone)
            all[bone] = make(bone, factors);
        return all;
    };
    SpringFactors best = SpringFactors::Ones();
    double least = (tree.tipsWith(numbersOf(best)) - wanted).squaredNorm();
    const auto improves = [&](int axis, double factor) {
        SpringFactors tried = best;
        tried[axis] *= factor;
        const std::vector<Numbers> numbers = numbersOf(tried);
        const double error = numbers == numbersOf(best) ? least : (tree.tipsWith(numbers) - wanted).squaredNorm();
        const bool isBetter = error < 0.995 * least;
        if (isBetter)
            std::tie(best, least) = std::pair(tried, error);
        return isBetter;
    };
    constexpr int mostRounds = 16;
    double stride = 2;
    for (int round = 0; round < mostRounds && stride > 1.1; ++round)
        if (std::ranges::count_if(free,
                                  [&](int axis) { return improves(axis, stride) || improves(axis, 1 / stride); }) == 0)
            stride = std::sqrt(stride);
    return numbersOf(best);
}

/// `fit` gets each tree, and the place of its first bone.
template <class Numbers>
std::vector<Numbers> fitEachTree(std::span<const SpringBone> bones, const Hierarchy& hierarchy, double gravity,
                                 double size, std::span<const SpringTrial> trials,
                                 const std::function<std::vector<Numbers>(const ShakenTree&, std::size_t)>& fit) {
    std::vector<std::size_t> starts;
    for (std::size_t bone = 0; bone <= bones.size(); ++bone)
        if (bone == bones.size() || bones[bone].parent == SpringBone::none)
            starts.push_back(bone);
    const std::vector<Affine> rest = restWorlds(hierarchy);
    const auto carrierOf = [&](std::size_t tree, std::span<const Affine> worlds) {
        return decompose(parentWorld(hierarchy, worlds, bones[starts[tree]].node)).transform;
    };
    std::vector<std::vector<CarrierTrack>> tracks(starts.size() - 1, std::vector<CarrierTrack>(trials.size()));
    for (std::size_t trial = 0; trial < trials.size() && !bones.empty(); ++trial) {
        for (int sample = 0; sample <= trials[trial].seconds * carrierRate; ++sample) {
            const std::vector<Affine> worlds = forwardKinematics(hierarchy, trials[trial].poseAt(sample / carrierRate));
            for (std::size_t tree = 0; tree < tracks.size(); ++tree)
                tracks[tree][trial].push_back(carrierOf(tree, worlds));
        }
    }
    std::vector<Numbers> fitted(bones.size());
    tbb::parallel_for(std::size_t{1}, starts.size(), [&](std::size_t next) {
        const std::size_t first = starts[next - 1];
        tracks[next - 1].push_back(shakenTrack(carrierOf(next - 1, rest), size));
        const ShakenTree tree(bones.subspan(first, starts[next] - first), hierarchy, rest, gravity,
                              std::move(tracks[next - 1]));
        std::ranges::copy(fit(tree, first), &fitted[first]);
    });
    return fitted;
}

} // namespace

VrmSpringSolver::VrmSpringSolver(std::vector<VrmBone> bones, const Hierarchy& hierarchy, const Pose& first)
    : bones_(std::move(bones)), hierarchy_(&hierarchy) {
    for (int frame = 0; frame < vrmFramesPerSecond; ++frame)
        advance(first);
}

std::vector<Affine> VrmSpringSolver::advance(Pose pose) {
    for (const VrmBone& bone : bones_)
        pose[bone.node].turn.setIdentity();
    std::vector<Affine> worlds = forwardKinematics(*hierarchy_, pose);
    for (std::size_t place = 0; const auto& [node, tip, spring, centre, colliders] : bones_) {
        const Affine space =
            centre == Hierarchy::noParent || !invertible(worlds[centre]) ? Affine::Identity() : worlds[centre];
        const Vec3 head = worlds[node].translation();
        const Vec3 straight = worlds[node].linear() * tip;
        if (place == tails_.size())
            tails_.push_back({space.inverse() * (head + straight), space.inverse() * (head + straight)});
        Tail& tail = tails_[place++];
        Vec3 next = space * (tail.now + (1 - spring.drag) * (tail.now - tail.before)) +
                    vrmStep * (spring.stiffness * straight.normalized() + spring.gravity * spring.gravityDirection);
        const auto keepLength = [&, length = straight.norm()] { next = head + length * (next - head).normalized(); };
        keepLength();
        for (const auto& [carrier, collider] : colliders) {
            const Clearance clearance = PlacedCollider::of(collider, worlds[carrier]).clearanceOf(next);
            next += std::max(spring.radius - clearance.gap, 0.0) * clearance.normal;
            keepLength();
        }
        tail = {space.inverse() * next, tail.now};
        if (const Vec3 own = worlds[node].linear().inverse() * (next - head); std::isnormal(own.squaredNorm()))
            pose[node].turn = swing(tip, own);
        updateSubtree(*hierarchy_, node, pose, worlds);
    }
    return worlds;
}

NodePose trialShake(double time, double size) {
    // About the rates of a walk's sway and steps, and no two in step with each other.
    const auto waves = [&](const Vec3& hertz) -> Vec3 {
        return std::min(time * time * 4, 1.0) * (2 * pi * time * hertz).array().sin();
    };
    return {size / 50 * waves({1.1, 2.1, 1.4}), fromRotationVector(0.2 * waves({0.8, 1.3, 0.6}))};
}

// In a VRM's step, a tip that is off by x is drawn back by `stiffness * step * x / length`. That is the swing of
// (2 pi hertz)^2 = stiffness / (length * step), which gives each fit its first guess.

std::vector<VrmSpring> fitVrmSprings(std::span<const SpringBone> bones, const Hierarchy& hierarchy, double gravity,
                                     double size, std::span<const SpringTrial> trials) {
    return fitEachTree<VrmSpring>(
        bones, hierarchy, gravity, size, trials, [&](const ShakenTree& tree, std::size_t first) {
            std::vector<Spring> own(tree.size());
            std::ranges::transform(bones.subspan(first, own.size()), own.begin(), &SpringBone::spring);
            return bestFollower<VrmSpring>(
                tree, tree.tipsWith(own), {0, 1, 2, 3}, [&](std::size_t bone, const SpringFactors& factors) {
                    const double rate = 2 * pi * own[bone].stiffness;
                    const Vec3 pull = windCatch * own[bone].wind - own[bone].gravity * gravity * Vec3::UnitY();
                    return VrmSpring{factors[0] * std::pow(factors[3], tree.along(bone)) * rate * rate *
                                         tree.length(bone) * vrmStep,
                                     std::min(factors[1] * std::max(2 * own[bone].damping * rate * vrmStep, 0.02), 1.0),
                                     factors[2] * pull.norm() * vrmStep,
                                     pull.isZero() ? Vec3(-Vec3::UnitY()) : pull.normalized(), own[bone].thickness};
                });
        });
}

std::vector<Spring> fitSprings(std::span<const SpringBone> bones, std::span<const VrmSpring> given,
                               const Hierarchy& hierarchy, double gravity, double size) {
    const auto within = [](double value, Allowed range) { return std::clamp(value, range.least, range.most); };
    return fitEachTree<Spring>(bones, hierarchy, gravity, size, {}, [&](const ShakenTree& tree, std::size_t first) {
        const auto own = given.subspan(first, tree.size());
        double reach = 0;
        double stiffness = 0;
        for (std::size_t bone = 0; bone < own.size(); ++bone) {
            reach += tree.length(bone);
            stiffness += own[bone].stiffness / static_cast<double>(own.size());
        }
        const double hertz = within(std::sqrt(stiffness / (reach * vrmStep)) / (2 * pi), allowed::stiffness);
        return bestFollower<Spring>(
            tree, tree.tipsWith(own), {0, 1, 2}, [&](std::size_t bone, const SpringFactors& factors) {
                const double damping = within(own[bone].drag / (4 * pi * hertz * vrmStep), {0.02, 1});
                const double weight = -own[bone].gravity * own[bone].gravityDirection.y() / (gravity * vrmStep);
                return Spring{.stiffness = within(factors[0] * hertz, allowed::stiffness),
                              .damping = within(factors[1] * damping, allowed::springDamping),
                              .gravity =
                                  within(factors[2] * within(weight, allowed::gravityShare), allowed::gravityShare),
                              .limit = pi,
                              .thickness = within(own[bone].radius, allowed::thickness),
                              .tip = bones[first + bone].spring.tip};
            });
    });
}

} // namespace sinew
