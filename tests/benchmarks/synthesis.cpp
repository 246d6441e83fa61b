#include "core/edit/library_takes.h"
#include "core/edit/merge.h"
#include "core/io/motion_files.h"
#include "core/motion/driver.h"
#include "core/motion/route.h"
#include "core/ops/synthesis/walks.h"
#include "tests/benchmarks/corpus_model.h"
#include "tests/benchmarks/stopwatch.h"

#include <sys/resource.h>

#include <chrono>
#include <random>

namespace sinew::test {
namespace {

using namespace synthesis;

/// The corpus's forty takes and their mirror images, as a motion library.
std::optional<Document> corpusLibrary(benchmark::State& state) {
    const auto folder = corpus();
    if (!folder) {
        state.SkipWithError("SINEW_CORPUS is not set");
        return std::nullopt;
    }
    Document document;
    Report report;
    Progress progress;
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(
             std::filesystem::directory_iterator(*folder / "mocap/cmu16"), std::filesystem::directory_iterator()))
        merge(document, readDocument(file, {.unit = 0.056444}, report, progress), MergeMode::Auto, report);
    MotionLibrary& library = document.motionLibrary.edit();
    library.mirrored = true;
    for (const Shared<Clip>& clip : document.clips)
        library.clips.push_back(clip->id);
    return document;
}

/// A larger library in which no two frames agree: each copy of a take has its own tempo, bend and bearing of the
/// joints.
PoseDatabase variedCopies(const Document& document, int copies) {
    Report report;
    Progress progress;
    const PoseDatabase source = poseDatabaseOf(document, report, progress);
    const auto stretches = static_cast<int>(source.stretches.size());
    const auto takeAt = [&](int index) {
        std::mt19937 random(index);
        const auto within = [&](double most) { return std::uniform_real_distribution(-most, most)(random); };
        const double tempo = 1 + within(0.2);
        const double bend = within(0.4) / frameRate;
        std::vector<Quat> bearing(source.hierarchy->size());
        for (Quat& turn : bearing)
            turn = Quat(1, within(0.03), within(0.03), within(0.03)).normalized();

        SampledMotion motion{source.hierarchy, frameRate * tempo};
        FloorPlace place;
        const FrameRange frames = source.stretches[index % stretches].frames;
        for (int frame = frames.first; frame <= frames.last; ++frame) {
            place = stepped(place, {source.steps[frame].position, source.steps[frame].heading + bend});
            Pose& pose = motion.poses.emplace_back(source.placed(source.poses[frame], place));
            for (std::size_t node = 0; node < pose.size(); ++node)
                pose[node].turn *= bearing[node];
        }
        const TimeRange whole{0, std::floor(motion.range().end * frameRate) / frameRate};
        return Take{{},
                    sampleMotion(source.hierarchy, whole, frameRate, [&](double time) { return motion.poseAt(time); })};
    };
    return buildPoseDatabase(source.hierarchy, copies * stretches, takeAt, progress);
}

std::size_t transitionsIn(const PoseDatabase& database) {
    Progress progress;
    return buildGraph(database, Similarity(database).findTransitions(progress), MotionLibrary().threshold)
        .transitions.size();
}

/// From the clips to the pruned graph.
void synthesisGraph(benchmark::State& state) {
    const auto document = corpusLibrary(state);
    while (document && state.KeepRunning()) {
        Report report;
        Progress progress;
        const double seconds = secondsOf(
            [&] { state.counters["transitions"] = transitionsIn(poseDatabaseOf(*document, report, progress)); });
        double playingTime = 0;
        for (const Shared<Clip>& clip : document->clips)
            playingTime += clip->range().length();
        state.counters["share_of_playing_time"] = seconds / playingTime;
    }
}

/// The peak is that of the whole process, so run this one alone.
void synthesisGraphTenfold(benchmark::State& state) {
    const auto document = corpusLibrary(state);
    while (document && state.KeepRunning()) {
        const PoseDatabase database = variedCopies(*document, 10);
        state.counters["frames"] = database.frameCount();
        state.counters["transitions"] = transitionsIn(database);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        state.counters["peak_MB"] = 1.024e-3 * usage.ru_maxrss;
    }
}

/// The queries are those of a drive whose controls change at random every second and a half.
void synthesisQuery(benchmark::State& state) {
    const auto document = corpusLibrary(state);
    if (!document)
        return;
    const PoseDatabase database = variedCopies(*document, 19);
    const FeatureDatabase features(database, {});
    synthesis::Driver driver(features, MotionLibrary().steering);
    std::mt19937 random(database.frameCount());
    std::uniform_real_distribution<double> unit;
    std::vector<Eigen::VectorXf> queries;
    Vec3 velocity = Vec3::Zero();
    for (int frame = 0; frame < 2000 * searchInterval; ++frame) {
        if (frame % 45 == 0)
            velocity = turnedBy(2 * pi * unit(random), Vec3::UnitZ()) * 4 * unit(random);
        driver.advance(velocity);
        if (frame % searchInterval == searchInterval - 1)
            queries.push_back(features.query(driver.placedFrame().frame, driver.wanted()));
    }

    while (state.KeepRunning()) {
        std::vector<std::vector<Match>> found(queries.size());
        std::vector<std::vector<Match>> scanned(queries.size());
        const double tree = secondsOf([&] {
            std::ranges::transform(queries, found.begin(),
                                   [&](const auto& query) { return features.index().nearest(query); });
        });
        const double scan = secondsOf([&] {
            std::ranges::transform(queries, scanned.begin(),
                                   [&](const auto& query) { return features.index().scan(query); });
        });
        if (found != scanned)
            state.SkipWithError("The tree and the scan disagree");
        state.counters["searched_frames"] =
            database.frameCount() - 2.0 * searchInterval * std::ssize(database.stretches);
        state.counters["tree_us"] = 1e6 * tree / std::ssize(queries);
        state.counters["scan_us"] = 1e6 * scan / std::ssize(queries);
        state.counters["times_faster"] = scan / tree;
    }
}

/// From the clips to the new clip, the making of the database and the graph included.
void synthesisRoute(benchmark::State& state, ops::WalkMethod method, const char* route) {
    auto document = corpusLibrary(state);
    if (!document)
        return;
    document->motionLibrary.edit().path = readFloorPath(corpus().value_or("") / "paths" / route);
    while (state.KeepRunning()) {
        Report report;
        Progress progress;
        Document result;
        const double seconds =
            secondsOf([&] { result = Operation(ops::WalkPath{method}).run(*document, report, progress); });
        state.counters["times_real_time"] = result.clips.back()->end / seconds;
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(synthesisGraph)->Apply(once);
BENCHMARK(synthesisGraphTenfold)->Apply(once);
BENCHMARK(synthesisQuery)->Apply(once);
BENCHMARK_CAPTURE(synthesisRoute, matchingSquare, ops::WalkMethod::Matching, "square.json")->Apply(once);
BENCHMARK_CAPTURE(synthesisRoute, matchingJog, ops::WalkMethod::Matching, "jog_circle.json")->Apply(once);
BENCHMARK_CAPTURE(synthesisRoute, graphSquare, ops::WalkMethod::Graph, "square.json")->Apply(once);
BENCHMARK_CAPTURE(synthesisRoute, graphJog, ops::WalkMethod::Graph, "jog_circle.json")->Apply(once);

} // namespace
} // namespace sinew::test
