#include "core/evaluate/evaluator.h"
#include "core/motion/pose_search.h"
#include "core/ops/synthesis/walk_steps.h"
#include "core/ops/synthesis/walks.h"

namespace sinew::ops {
namespace {

using namespace synthesis;

/// In leg lengths: the distance from a pose that costs as much as a second of motion, and the most that reaches it.
constexpr double usualGap = 0.015;
constexpr double widestGap = 0.08;

/// A wanted pose, measured against the library.
struct Target {
    Eigen::VectorXf shape;
    PoseCosts costs;
    double libraryGap = std::numeric_limits<double>::max(); ///< To the nearest frame of any take.
    double graphGap = std::numeric_limits<double>::max();   ///< To the nearest that the graph has.
};

std::vector<Target> targetsOf(const Document& document, const PoseDatabase& database, const Similarity& similarity,
                              const MotionGraph& graph) {
    Evaluator evaluator;
    std::vector<Target> targets;
    targets.reserve(document.motionLibrary->poses.size());
    for (const WantedPose& pose : document.motionLibrary->poses)
        targets.push_back({similarity.shapeOf(evaluator.evaluate(document, {pose.clip, pose.time}).pose)});
    for (int frame = 0; frame < database.frameCount(); ++frame) {
        const Eigen::VectorXf shape = similarity.shapeOf(database.poses[frame]);
        for (Target& target : targets) {
            const double gap = (shape - target.shape).norm();
            target.costs.push_back(std::pow(gap / usualGap, 2));
            target.libraryGap = std::min(target.libraryGap, gap);
            if (!graph.edges[frame].empty())
                target.graphGap = std::min(target.graphGap, gap);
        }
    }
    return targets;
}

std::vector<int> arrivalsOf(std::span<const WantedPose> poses) {
    std::vector<int> arrivals;
    for (const WantedPose& pose : poses) {
        const auto arrival = static_cast<int>(std::round(pose.arrival * frameRate));
        if (!arrivals.empty() && arrival <= arrivals.back())
            throw Error(Message::tr("Pose %1 is wanted at %2 s, which is not after the pose before it.")
                            .arg(arrivals.size() + 1, pose.arrival));
        arrivals.push_back(arrival);
    }
    return arrivals;
}

Message lackFor(std::span<const Target> targets, std::size_t index, const MotionGraph& graph, bool timed) {
    if (targets[index].libraryGap > widestGap)
        return Message::tr("No take has such a pose. Add one that does.");
    if (targets[index].graphGap > widestGap)
        return Message::tr("A take has it, but in a dead end of the graph. Raise the threshold, or add takes that "
                           "lead to it and on from it.");
    if (!timed)
        return Message::tr("The transitions around it are too rough. Lower the threshold, or add takes.");
    // The time that is too short may lie on either side of the pose.
    const std::size_t first = index > 0 ? index - 1 : 0;
    const std::size_t last = std::min(index + 1, targets.size() - 1);
    std::vector<PoseCosts> costs;
    for (std::size_t each = first; each <= last; ++each)
        costs.push_back(targets[each].costs);
    const PoseWalk free = searchPoses(graph, costs);
    const auto secondsTo = [&](std::size_t each) {
        return toHundredths((free.arrivals[each - first] - free.arrivals[each - first - 1]) / frameRate);
    };
    const std::size_t later = index > 0 ? index : 1;
    if (index > 0 && last > index)
        return Message::tr("The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to "
                           "the next.")
            .arg(secondsTo(index), secondsTo(last));
    return Message::tr("The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.")
        .arg(secondsTo(later), later, later + 1);
}

} // namespace

OperationInfo WalkPoses::info() {
    return {"walk-poses", Message::tr("Pass Through Poses"),
            Message::tr("Makes a clip from the motion graph that passes through the wanted poses in order.")};
}

Fields WalkPoses::fields() {
    return {{"timed", Message::tr("Reach each at its time"), &timed},
            {"name", Message::tr("Name"), &name},
            strictField(strict)};
}

void WalkPoses::apply(Document& document, const OperationContext& context) const {
    const Shared<MotionLibrary> library = document.motionLibrary;
    if (library->poses.size() < 2)
        throw Error(Message::tr("Add at least two poses to pass through first."));
    const std::vector<int> arrivals = timed ? arrivalsOf(library->poses) : std::vector<int>();
    const PoseDatabase database = poseDatabaseOf(document, *context.report, context.progress);
    const Similarity similarity(database);
    const MotionGraph graph = usableGraph(database, similarity, *library, context.progress);
    const std::vector<Target> targets = targetsOf(document, database, similarity, graph);
    std::vector<PoseCosts> costs(targets.size());
    std::ranges::transform(targets, costs.begin(), &Target::costs);

    const PoseWalk found =
        timed ? searchTimedPoses(graph, costs, arrivals, context.progress) : searchPoses(graph, costs);
    if (found.walk.frames.empty())
        throw Error(Message::tr("The graph has no motion at all that fits between the poses' times. Set them further "
                                "apart, or add takes."));
    const Performance performance =
        perform(database, layFreely(found.walk.frames, graph.steps), 1, afterSearch(context));

    double worst = 0;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const int arrival = found.arrivals[index];
        const double gap = (similarity.shapeOf(performance.motion.poses[arrival]) - targets[index].shape).norm();
        worst = std::max(worst, gap);
        if (gap > widestGap)
            tellShortfall(Message::tr("Pose %1 cannot be reached: at %2 s the best attempt's joints are %3 m off. %4")
                              .arg(index + 1, toHundredths(arrival / frameRate),
                                   toHundredths(gap * database.walker.size), lackFor(targets, index, graph, timed)),
                          strict, *context.report);
    }
    context.report->note(Message::tr("“%1” takes %2 s, and its joints come within %3 m of every pose.")
                             .arg(addPerformance(document, name, performance, database.walker),
                                  toHundredths(performance.motion.range().length()),
                                  toHundredths(worst * database.walker.size)));
}

} // namespace sinew::ops
