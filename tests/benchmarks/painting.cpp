#include "core/edit/history.h"
#include "core/math/kernel_targets.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/paint.h"
#include "core/skin/linear_blend.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/models.h"

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include <cstring>
#include <hwy/targets.h>

namespace sinew::test {
namespace {

constexpr float length = 2;
constexpr float radius = 0.2f;

/// A tube of nearly square quads on a chain of 60 joints, with four influences on every vertex.
Document boundTube(std::int64_t vertices) {
    const auto sides = static_cast<int>(std::sqrt(vertices * 2 * pi * radius / length));
    Document document;
    const auto mesh = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = mesh});
    document.meshes.edit()[mesh] = {tube(length, radius, static_cast<int>(vertices / (sides + 1)), sides)};
    for (NodeId parent; document.nodes->size() <= 60; parent = document.nodes->back().id)
        document.nodes.edit().push_back(
            {document.newId<NodeId>(), parent, {}, NodeKind::Joint, {Vec3(0, parent ? length / 60 : 0, 0)}});
    Report report;
    Progress progress;
    return Operation(ops::Bind{.method = ops::BindMethod::InverseDistance}).run(document, report, progress);
}

/// A brush that covers about 1,000 of that tube's vertices.
ops::Paint brushFor(std::int64_t vertices) {
    return {NodeId{2}, {BrushMode::Add, std::sqrt(1000.0 / vertices * 2 * radius * length)}};
}

Vec3 onTube(double angle, double share) {
    return {radius * std::cos(angle), std::lerp(0.15, 0.85, share) * length, radius * std::sin(angle)};
}

/// On one thread, with each kind of vector instructions: the time over that of a memcpy of the output. Each is the
/// best of its rounds.
void skinVertices(benchmark::State& state) {
    const Document document = boundTube(state.range(0));
    const Frame rest = Evaluator().evaluate(document);
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 1);
    const std::vector<char> source(2 * sizeof(Vec3f) * state.range(0), 1);
    std::vector<char> copy(source.size());
    Vertices result;
    const auto best = [](const auto& work) {
        double seconds = std::numeric_limits<double>::infinity();
        for (int round = 0; round < 200; ++round)
            seconds = std::min(seconds, secondsOf(work));
        return seconds;
    };
    while (state.KeepRunning()) {
        const double copying = best([&] { return std::memcpy(copy.data(), source.data(), source.size()); });
        state.counters["memcpy_ms"] = 1000 * copying;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            state.counters[hwy::TargetName(target)] =
                best([&] { deform(document.meshes->begin()->first, document.meshes->begin()->second, rest, result); }) /
                copying;
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

/// One dab on fresh skin, and the Document that the editor then shows.
void paintOneDab(benchmark::State& state) {
    const Document document = boundTube(state.range(0));
    const Frame rest = Evaluator().evaluate(document);
    auto painter = std::make_unique<ops::Painter>(document, brushFor(state.range(0)), rest);
    for (int round = 0; state.KeepRunning(); ++round) {
        state.PauseTiming();
        painter = std::make_unique<ops::Painter>(document, brushFor(state.range(0)), rest, painter.get());
        state.ResumeTiming();
        painter->dab(onTube(round, round % 17 / 17.0));
        benchmark::DoNotOptimize(painter->result());
    }
}

/// Each stroke is ten dabs, a fifth of the radius apart.
void paintHundredStrokes(benchmark::State& state) {
    const ops::Paint paint = brushFor(state.range(0));
    History history({}, boundTube(state.range(0)));
    const Frame rest = Evaluator().evaluate(history.current().document);
    std::unique_ptr<ops::Painter> painter;
    while (state.KeepRunning()) {
        for (int stroke = 0; stroke < 100; ++stroke) {
            painter = std::make_unique<ops::Painter>(history.current().document, paint, rest, painter.get());
            for (int dab = 0; dab < 10; ++dab)
                painter->dab(onTube(stroke, stroke / 100.0) + Vec3(0, dab * paint.brush.radius / 5, 0));
            history.push({}, painter->result(), {});
        }
    }
    state.counters["history_MB"] = 1e-6 * history.bytes();
}

BENCHMARK(skinVertices)->Arg(200'000)->Iterations(1);
BENCHMARK(paintOneDab)->Arg(50'000)->Arg(500'000)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(paintHundredStrokes)->Arg(500'000)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
