#include "core/ops/rig/autorig.h"
#include "core/skin/automatic_weights.h"
#include "core/skin/weight_transfer.h"
#include "tests/benchmarks/corpus_model.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/models.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace sinew::test {
namespace {

/// A tube on 48 bones, with square cells whatever their number.
double secondsToBind(int vertices) {
    const int sides = static_cast<int>(std::sqrt(vertices / 10.0));
    const Mesh mesh = tube(2, 0.032f, vertices / sides, sides);
    constexpr int boneCount = 48;
    std::vector<Bone> bones;
    for (int index = 0; index < boneCount; ++index) {
        const Vec3 joint(0, 2.0 * index / boneCount, 0);
        bones.push_back({.joint = joint, .segments = {{joint, joint + Vec3(0, 2.0 / boneCount, 0)}}});
    }
    Progress progress;
    return secondsOf([&] { return automaticWeights(weld(mesh.positions, mesh.triangles), bones, 4, progress); });
}

/// From a tube to a sleeve of as many vertices, half of which reaches past its end and is filled in.
double secondsToTransfer(int vertices) {
    const int sides = static_cast<int>(std::sqrt(vertices / 10.0));
    const Mesh limb = tube(1, 0.032f, vertices / sides, sides);
    const Mesh sleeve = tube(2, 0.04f, vertices / sides, sides);
    const SkinSurface source(weld(limb.positions, limb.triangles));
    const WeightField field(source, {{Weights(limb.positions.size(), 4), {0}}}, {false}, {});
    Progress progress;
    return secondsOf([&] {
        return WeightTransfer(source.welding, weld(sleeve.positions, sleeve.triangles), {0.05, 0.6}, progress)
            .carried(field, 4, progress);
    });
}

void timeTenTimesTheVertices(benchmark::State& state, double (*secondsFor)(int)) {
    double small = 0;
    double large = 0;
    while (state.KeepRunning()) {
        small += secondsFor(static_cast<int>(state.range()));
        large += secondsFor(10 * static_cast<int>(state.range()));
    }
    state.counters["cost_ratio"] = large / small;
}

void bindTenTimesTheVertices(benchmark::State& state) {
    timeTenTimesTheVertices(state, secondsToBind);
}

void transferTenTimesTheVertices(benchmark::State& state) {
    timeTenTimesTheVertices(state, secondsToTransfer);
}

/// A drag of a joint pays for the fit alone.
void analyseAndFitBiped(benchmark::State& state) {
    const auto model = corpusModel(state, "meshes/m2m_human.glb");
    if (!model)
        return;
    const Document& document = *model;
    Progress progress;
    std::optional<ops::AutorigPreview> preview;
    double analysing = 0;
    double fitting = 0;
    while (state.KeepRunning()) {
        analysing += secondsOf([&] { return &preview.emplace(ops::Autorig().preview(document, progress)); });
        fitting += secondsOf([&] { return preview->analysis.sketch(preview->analysis.parts()); });
    }
    state.counters["fits_per_analysis"] = analysing / fitting;
}

BENCHMARK(bindTenTimesTheVertices)->Arg(12'800)->Arg(128'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(transferTenTimesTheVertices)->Arg(12'800)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(analyseAndFitBiped)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
