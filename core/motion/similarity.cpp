#include "core/motion/similarity.h"

#include "core/motion/feature_index.h"

#include <tbb/parallel_for.h>
namespace sinew::synthesis {
namespace {

constexpr std::size_t jointsCompared = 12;
/// In seconds.
constexpr double velocityTime = 0.1;
constexpr int nearestTried = 24;
/// Frames in a row of which only the nearest is tried.
constexpr int framesPerTry = 12;

/// The hips, knees and feet, and then always the joint farthest from those chosen.
std::vector<int> spreadJoints(const PoseDatabase& database) {
    const Hierarchy& hierarchy = *database.hierarchy;
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    std::vector<int> chosen{database.walker.hips};
    for (const Leg& leg : database.walker.legs)
        chosen.insert(chosen.end(), {leg.limb.middle, leg.limb.end, leg.toes.value_or(leg.limb.end)});
    while (chosen.size() < jointsCompared) {
        std::pair<double, int> farthest{0, 0};
        for (int node = chosen[0]; node < hierarchy.subtreeEnd(chosen[0]); ++node) {
            double gap = hierarchy.node(node).kind == NodeKind::Joint ? std::numeric_limits<double>::max() : 0;
            for (const int other : chosen)
                gap = std::min(gap, (worlds[node].translation() - worlds[other].translation()).norm());
            farthest = std::max(farthest, {gap, node});
        }
        if (farthest.first == 0)
            break;
        chosen.push_back(farthest.second);
    }
    return chosen;
}

float scaleFor(const PoseDatabase& database, std::size_t joints) {
    return static_cast<float>(1 / (database.walker.size * std::sqrt(joints)));
}

} // namespace

Similarity::Similarity(const PoseDatabase& database) : database_(&database), joints_(spreadJoints(database)) {
    const NodeMotion motion = motionOfNodes(database, joints_);
    const float scale = scaleFor(database, joints_.size());
    points_.resize(2 * motion.positions.rows(), database.frameCount());
    points_.topRows(motion.positions.rows()) = scale * motion.positions;
    points_.bottomRows(motion.positions.rows()) = static_cast<float>(scale * velocityTime) * motion.velocities;
}

Eigen::VectorXf Similarity::shapeOf(const Pose& pose) const {
    const Affine toOwnSpace = floorPlaceOf(*database_->hierarchy, database_->walker, pose).matrix().inverse();
    const std::vector<Affine> worlds = forwardKinematics(*database_->hierarchy, pose);
    Eigen::VectorXf shape(3 * std::ssize(joints_));
    for (Eigen::Index index = 0; index < std::ssize(joints_); ++index)
        shape.segment<3>(3 * index) = (toOwnSpace * worlds[joints_[index]].translation()).cast<float>();
    return scaleFor(*database_, joints_.size()) * shape;
}

bool Similarity::canJoin(int from, int to) const {
    return database_->planted[from] == database_->planted[to] && !database_->areNeighbours(from, to) &&
           database_->framesAfter(to) >= framesAfterTransition;
}

bool Similarity::isLocalBest(int from, int to) const {
    const float own = distance(from, to);
    for (const int nearFrom : {from - 1, from, from + 1})
        for (const int nearTo : {to - 1, to, to + 1})
            if (database_->stretchOf(from).frames.contains(nearFrom) &&
                database_->stretchOf(to).frames.contains(nearTo) && canJoin(nearFrom, nearTo) &&
                distance(nearFrom, nearTo) < own)
                return false;
    return true;
}

std::vector<Transition> Similarity::findTransitions(const Progress& progress) const {
    const int count = database_->frameCount();
    // A further row sets frames with other feet planted out of reach.
    Eigen::MatrixXf points(points_.rows() + 1, count);
    points.topRows(points_.rows()) = points_;
    std::vector<int> groups(count);
    for (int frame = 0; frame < count; ++frame) {
        points(points_.rows(), frame) = static_cast<float>(1.1 * loosestThreshold * (database_->planted[frame] % 256));
        groups[frame] = frame / framesPerTry;
    }
    const FeatureIndex index(points, std::move(groups));

    std::vector<std::vector<Transition>> found(count);
    const auto searchFrom = [&](int frame) {
        constexpr auto limit = static_cast<float>(loosestThreshold * loosestThreshold);
        for (const Match& match : index.nearest(points.col(frame), nearestTried, limit))
            for (const auto& [from, to] : {std::pair(frame, match.frame), std::pair(match.frame, frame)})
                if (canJoin(from, to) && isLocalBest(from, to))
                    found[frame].push_back({from, to, distance(from, to)});
    };
    constexpr int batch = 1024;
    for (int first = 0; first < count; first += batch) {
        progress.reach(0.3 + 0.1 * first / count);
        tbb::parallel_for(first, std::min(first + batch, count), searchFrom);
    }

    std::vector<Transition> transitions;
    for (const std::vector<Transition>& some : found)
        transitions.insert(transitions.end(), some.begin(), some.end());
    std::ranges::sort(transitions, {}, [](const Transition& each) { return std::pair(each.from, each.to); });
    transitions.erase(std::ranges::unique(transitions).begin(), transitions.end());
    return transitions;
}

} // namespace sinew::synthesis
