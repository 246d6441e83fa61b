#include "core/physics/vrm_springs.h"

#include "core/math/quaternion.h"
#include "core/math/rotation_vector.h"
#include "core/physics/spring_motion.h"

#include <tbb/parallel_for.h>
#include <unsupported/Eigen/NonLinearOptimization>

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
    int levels() const { return static_cast<int>(std::ranges::max(depths_)) + 1; }

    /// For each of these tips, so that a gentle walk counts as much as a violent jump.
    Eigen::VectorXd weightsOf(const Eigen::Matrix3Xd& tips) const {
        constexpr double unseenSwing = 0.005; // of the tree's length
        const double unseen = unseenSwing * levels() * std::ranges::max(lengths_);
        Eigen::VectorXd weights(tips.cols());
        for (Eigen::Index first = 0; const CarrierTrack& track : tracks_) {
            std::vector<Vec3> stiff;
            addTips(track, stiff, [&](double time) { return forwardKinematics(tree_, poseAt(track, time)); });
            const auto count = std::ssize(stiff);
            const double squaredSwing = (tips.middleCols(first, count) - tableOf(stiff)).squaredNorm();
            weights.segment(first, count).fill(1 / std::sqrt(squaredSwing + count * unseen * unseen));
            first += count;
        }
        return weights;
    }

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
            VrmSpringSolver solver(bones, tree_, poseAt(track, 0), poseAt(track, vrmStep));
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

/// A least-squares problem as Eigen's solver takes it.
struct SpringMisses {
    std::function<Eigen::VectorXd(const Eigen::VectorXd&)> of;
    Eigen::Index count = 0;

    Eigen::Index values() const { return count; }

    int operator()(const Eigen::VectorXd& logarithms, Eigen::VectorXd& misses) const {
        misses = of(logarithms);
        return 0;
    }

    int df(const Eigen::VectorXd& logarithms, Eigen::MatrixXd& slopes) const {
        constexpr double step = 0.02;
        const Eigen::VectorXd here = of(logarithms);
        for (Eigen::Index axis = 0; axis < logarithms.size(); ++axis)
            slopes.col(axis) = (of(logarithms + step * Eigen::VectorXd::Unit(logarithms.size(), axis)) - here) / step;
        return 0;
    }
};

/// What multiplies the first guess of one bone's numbers.
struct SpringFactors {
    double stiffness = 1;
    double damping = 1;
    double gravity = 1;
};

/// By Levenberg-Marquardt on the factors' logarithms, which are given at `knots` even places from the root to the end.
template <class Numbers>
std::vector<Numbers> bestFollower(const ShakenTree& tree, const Eigen::Matrix3Xd& wanted, int knots,
                                  const std::function<Numbers(std::size_t, const SpringFactors&)>& make) {
    const auto numbersOf = [&](const Eigen::VectorXd& logarithms) {
        std::vector<Numbers> all(tree.size());
        for (std::size_t bone = 0; bone < all.size(); ++bone) {
            const double place = tree.along(bone) * (knots - 1);
            const auto knot = static_cast<Eigen::Index>(place);
            const Vec3 before = logarithms.segment<3>(3 * knot);
            const Vec3 after = logarithms.segment<3>(3 * std::min<Eigen::Index>(knot + 1, knots - 1));
            const Vec3 factors = (before + (place - static_cast<double>(knot)) * (after - before)).array().exp();
            all[bone] = make(bone, {factors[0], factors[1], factors[2]});
        }
        return all;
    };
    const Eigen::VectorXd weights = tree.weightsOf(wanted);
    const Eigen::Index unknowns = Eigen::Index{3} * knots;
    // A slight pull to the first guess keeps the numbers sane, for motions that were not tried.
    constexpr double pull = 0.04;
    SpringMisses misses{
        [&](const Eigen::VectorXd& logarithms) {
            const Eigen::Matrix3Xd gaps = (tree.tipsWith(numbersOf(logarithms)) - wanted) * weights.asDiagonal();
            return (Eigen::VectorXd(gaps.size() + unknowns) << gaps.reshaped(), pull * logarithms).finished();
        },
        wanted.size() + unknowns};
    Eigen::LevenbergMarquardt<SpringMisses> solver(misses);
    solver.parameters.factor = 1; // the first step's length
    solver.parameters.ftol = 0.005;
    solver.parameters.maxfev = 16;
    solver.useExternalScaling = true;
    solver.diag.setOnes(unknowns);
    // Resonances make hollows of their own, so it starts from the best of a few guesses.
    std::vector<Eigen::VectorXd> guesses;
    for (const double stiffness : {0.0, -1.0, 1.0, 2.0})
        for (const double damping : {0.0, -1.5})
            guesses.emplace_back(Vec3(stiffness, damping, stiffness).replicate(knots, 1));
    Eigen::VectorXd best =
        std::ranges::min(guesses, {}, [&](const Eigen::VectorXd& guess) { return misses.of(guess).norm(); });
    solver.minimize(best);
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

VrmSpringSolver::VrmSpringSolver(std::vector<VrmBone> bones, const Hierarchy& hierarchy, const Pose& first,
                                 const Pose& second)
    : bones_(std::move(bones)), hierarchy_(&hierarchy) {
    Pose earlier = first;
    for (int frame = -static_cast<int>(vrmFramesPerSecond); frame < 0; ++frame) {
        for (std::size_t node = 0; node < first.size(); ++node)
            earlier[node].offset = first[node].offset + frame * (second[node].offset - first[node].offset);
        advance(earlier);
    }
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
                tree, tree.tipsWith(own), std::min(tree.levels(), 3),
                [&](std::size_t bone, const SpringFactors& factors) {
                    const double rate = 2 * pi * own[bone].stiffness;
                    const Vec3 pull = windCatch * own[bone].wind - own[bone].gravity * gravity * Vec3::UnitY();
                    return VrmSpring{
                        factors.stiffness * rate * rate * tree.length(bone) * vrmStep,
                        std::min(factors.damping * std::max(2 * own[bone].damping * rate * vrmStep, 0.02), 1.0),
                        factors.gravity * pull.norm() * vrmStep,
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
        return bestFollower<Spring>(tree, tree.tipsWith(own), 1, [&](std::size_t bone, const SpringFactors& factors) {
            const double damping = within(own[bone].drag / (4 * pi * hertz * vrmStep), {0.02, 1});
            const double weight = -own[bone].gravity * own[bone].gravityDirection.y() / (gravity * vrmStep);
            return Spring{.stiffness = within(factors.stiffness * hertz, allowed::stiffness),
                          .damping = within(factors.damping * damping, allowed::springDamping),
                          .gravity =
                              within(factors.gravity * within(weight, allowed::gravityShare), allowed::gravityShare),
                          .limit = pi,
                          .thickness = within(own[bone].radius, allowed::thickness),
                          .tip = bones[first + bone].spring.tip};
        });
    });
}

} // namespace sinew
