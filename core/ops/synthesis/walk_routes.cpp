#include "core/motion/coverage.h"
#include "core/motion/driver.h"
#include "core/motion/path_matching.h"
#include "core/motion/route_search.h"
#include "core/ops/synthesis/walk_steps.h"
#include "core/ops/synthesis/walks.h"

namespace sinew::ops {
namespace {

using namespace synthesis;

/// As shares of the wanted time: what is let be, how much is made up by playing faster or slower, and what is too far.
constexpr double slightTimeError = 0.05;
constexpr double mostRetiming = 0.2;
constexpr double worstTimeError = 0.15;
/// In leg lengths.
constexpr double worstMiss = 0.5;

double paceFor(double seconds, double wanted) {
    const double kept = std::clamp(seconds, wanted * (1 - slightTimeError), wanted * (1 + slightTimeError));
    return std::clamp(seconds / kept, 1 - mostRetiming, 1 + mostRetiming);
}

double degreesOf(double radians) {
    return std::round(std::abs(radians) / radiansPerDegree);
}

/// The sharpest turn of the route within a second or so of a point.
Gait demandNear(const PathRoute& route, double along) {
    Gait gait{route.speed()};
    for (int tenths = -15; tenths <= 15; ++tenths)
        if (const double turning = route.turningAt(along + tenths * route.speed() / 10);
            std::abs(turning) > std::abs(gait.turning))
            gait.turning = turning;
    return gait;
}

std::optional<Message> lackOfSpeed(double speed, const Coverage& coverage) {
    const double nearest = coverage.nearestSpeed(speed);
    if (std::abs(nearest - speed) <= worstTimeError * speed)
        return std::nullopt;
    return Message::tr("No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.")
        .arg(speed, toHundredths(nearest));
}

Message lackFor(const Gait& gait, const Coverage& coverage, WalkMethod method) {
    if (const auto lack = lackOfSpeed(gait.speed, coverage))
        return *lack;
    if (const double sharpest = coverage.sharpestTurning(gait); std::abs(gait.turning) > sharpest)
        return (gait.turning > 0
                    ? Message::tr("It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add "
                                  "sharper turns, widen the bend or allow more steering.")
                    : Message::tr("It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add "
                                  "sharper turns, widen the bend or allow more steering."))
            .arg(degreesOf(gait.turning), gait.speed, degreesOf(sharpest));
    return method == WalkMethod::Graph
               ? Message::tr("The graph does not join such takes closely enough. Raise the threshold, or add takes.")
               : Message::tr("Such takes do not follow each other closely enough. Add takes, or look further ahead.");
}

/// With a speed: its own, or else the usual one of the takes.
FloorPath paced(FloorPath path, const PoseDatabase& database) {
    path.speed =
        path.speed.value_or(std::max(toHundredths(Coverage(database).usualSpeed()), MotionLibrary::leastSpeed));
    return path;
}

std::vector<PlacedFrame> walkGraph(const PoseDatabase& database, const MotionLibrary& library, const Route& route,
                                   const Progress& progress) {
    const MotionGraph graph = usableGraph(database, Similarity(database), library, progress);
    return route.lay(searchRoute(graph, route, progress).frames, graph.steps);
}

} // namespace

OperationInfo WalkPath::info() {
    return {"walk-path", Message::tr("Follow Path"),
            Message::tr("Makes a clip from the motion library that follows the path at its speed.")};
}

Fields WalkPath::fields() {
    return {{"method", Message::tr("Method"),
             Choice(method, {{"matching", Message::tr("Motion matching")}, {"graph", Message::tr("Motion graph")}})},
            {"name", Message::tr("Name"), &name},
            strictField(strict)};
}

void WalkPath::apply(Document& document, const OperationContext& context) const {
    const Shared<MotionLibrary> library = document.motionLibrary;
    const std::vector<Vec3> outline = outlineOf(library->path);
    const PoseDatabase database = poseDatabaseOf(document, *context.report, context.progress);
    const PathRoute route(paced(library->path, database), {database.walker.size, library->steering});
    const std::vector<PlacedFrame> placedFrames =
        method == WalkMethod::Graph
            ? walkGraph(database, *library, route, context.progress)
            : matchAlong(FeatureDatabase(database, library->weights), route, library->horizon, context.progress);

    const double wanted = route.length() / route.speed();
    const Performance performance =
        perform(database, placedFrames, paceFor(static_cast<double>(placedFrames.size() - 1) / frameRate, wanted),
                afterSearch(context));
    const double seconds = performance.motion.range().length();
    const PathError error = measureAgainst(outline, performance.motion, database.walker);
    context.report->note(
        Message::tr("“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.")
            .arg(addPerformance(document, name, performance, database.walker), toHundredths(seconds),
                 std::round(1000 * error.mean) / 1000, toHundredths(error.worstMiss)));

    const bool strays = error.worstMiss > worstMiss * database.walker.size;
    if (!strays && std::abs(seconds - wanted) <= worstTimeError * wanted + 2 / frameRate) {
        // Steering can keep the pace where no take does, and the feet then skid.
        if (const auto lack = lackOfSpeed(route.speed(), Coverage(database)))
            context.report->warn(*lack);
        return;
    }
    double along = 0;
    for (std::size_t point = 0; point < error.worstPoint; ++point)
        along += (outline[point + 1] - outline[point]).norm();
    const Gait demand = strays ? demandNear(route, along) : Gait{route.speed()};
    tellShortfall(Message::tr("The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its "
                              "start, and takes %3 s for %4 s. %5")
                      .arg(toHundredths(error.worstMiss), toHundredths(along), toHundredths(seconds),
                           toHundredths(wanted), lackFor(demand, Coverage(database), method)),
                  strict, *context.report);
}

OperationInfo WalkPlaces::info() {
    return {"walk-places", Message::tr("Visit Places"),
            Message::tr("Makes a clip from the motion graph that visits the path's points in order, by any way.")};
}

Fields WalkPlaces::fields() {
    return {{"radius", Message::tr("How near counts as there"), &radius, Unit::Metres, {1e-3, 1e3}},
            {"name", Message::tr("Name"), &name},
            strictField(strict)};
}

void WalkPlaces::apply(Document& document, const OperationContext& context) const {
    const Shared<MotionLibrary> library = document.motionLibrary;
    const std::vector<Vec3> places = outlineOf({library->path.points, library->path.speed, false});
    const PoseDatabase database = poseDatabaseOf(document, *context.report, context.progress);
    const WaypointRoute route(paced(library->path, database), radius, {database.walker.size, library->steering});
    const Performance performance =
        perform(database, walkGraph(database, *library, route, context.progress), 1, afterSearch(context));

    const PathError error = measureAgainst(places, performance.motion, database.walker);
    context.report->note(Message::tr("“%1” takes %2 s, and comes within %3 m of every place.")
                             .arg(addPerformance(document, name, performance, database.walker),
                                  toHundredths(performance.motion.range().length()), toHundredths(error.worstMiss)));
    constexpr double swayOfHips = 0.2; // leg lengths from the root, which is what the search brings there
    if (error.worstMiss > radius + swayOfHips * database.walker.size) {
        const Coverage coverage(database);
        const double speed = coverage.nearestSpeed(library->path.speed.value_or(coverage.usualSpeed()));
        tellShortfall(Message::tr("The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 "
                                  "m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, "
                                  "raise the threshold or allow more steering.")
                          .arg(error.worstPoint + 1, toHundredths(error.worstMiss), toHundredths(speed),
                               degreesOf(coverage.sharpestTurning({speed, 1})),
                               degreesOf(coverage.sharpestTurning({speed, -1}))),
                      strict, *context.report);
    }
}

OperationInfo RecordDrive::info() {
    return {"record-drive", Message::tr("Record Drive"),
            Message::tr("Makes a clip by motion matching from a player's controls: velocities, each held for a time.")};
}

Fields RecordDrive::fields() {
    return {{"velocities", Message::tr("Wanted velocities"), &velocities, Unit::MetresPerSecond, {-1e3, 1e3}},
            {"durations", Message::tr("How long each is held"), &durations, Unit::Seconds, {0, 1e5}},
            {"from", Message::tr("Start of the recording"), &from, Unit::Seconds, {0, 1e5}},
            {"name", Message::tr("Name"), &name}};
}

void RecordDrive::apply(Document& document, const OperationContext& context) const {
    if (velocities.size() != durations.size())
        throw Error(Message::tr("Each velocity needs a duration, but there are %1 velocities and %2 durations.")
                        .arg(velocities.size(), durations.size()));
    const long skipped = std::lround(from * frameRate);
    long total = 0;
    for (const double duration : durations)
        total += std::lround(duration * frameRate);
    if (total <= skipped || static_cast<double>(total - skipped) > longestResult * frameRate)
        throw Error(Message::tr("A recording lasts from one frame to %1 s, and this one would last %2 s.")
                        .arg(longestResult, toHundredths(static_cast<double>(total - skipped) / frameRate)));

    const PoseDatabase database = poseDatabaseOf(document, *context.report, context.progress);
    const FeatureDatabase features(database, document.motionLibrary->weights);
    synthesis::Driver driver(features, document.motionLibrary->steering);
    std::vector<PlacedFrame> placedFrames;
    long frame = 0;
    for (std::size_t index = 0; index < velocities.size(); ++index) {
        for (const long end = frame + std::lround(durations[index] * frameRate); frame < end; ++frame) {
            context.progress.reach(0.3 + 0.7 * static_cast<double>(frame) / static_cast<double>(total));
            if (frame >= skipped)
                placedFrames.push_back(driver.placedFrame());
            driver.advance({velocities[index].x(), 0, velocities[index].z()});
        }
    }
    placedFrames.push_back(driver.placedFrame());
    addPerformance(document, name, perform(database, placedFrames, 1, afterSearch(context)), database.walker);
}

} // namespace sinew::ops
