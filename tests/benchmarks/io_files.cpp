#include "core/export/writing.h"
#include "core/io/files.h"
#include "tests/benchmarks/peak_memory.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <malloc.h>

namespace sinew::test {
namespace {

Document open(const std::filesystem::path& path) {
    Report report;
    Progress progress;
    return readDocument(path, {}, report, progress);
}

void write(const Document& document, const std::filesystem::path& path) {
    Report report;
    Progress progress;
    writeDocument(document, path, {}, report, progress);
}

/// A tube with normals, UVs and three influences on each vertex.
Document skinnedTube(std::int64_t vertices) {
    constexpr int sides = 499;
    Arm arm = skinnedArm();
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
    instance.mesh = tube(2, 0.2f, static_cast<int>(vertices / (sides + 1)), sides);
    Weights weights(instance.mesh->positions.size(), 4);
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        const Vec3f& position = instance.mesh->positions[vertex];
        std::vector<Influence> row{{0, 2.1f - position.y()}, {1, 1 + position.x()}, {2, 0.1f + position.y()}};
        normalise(row, 4);
        weights.setRow(vertex, row);
    }
    if (instance.skin)
        instance.skin->weights = std::move(weights);
    return arm.document;
}

/// Times `work`, and reports the most memory that the whole process held meanwhile.
void measure(benchmark::State& state, const auto& work) {
    resetPeakMemory();
    while (state.KeepRunning()) {
        work();
        // Otherwise only the small sizes would be spared the cost of fresh pages, by reusing the last round's.
        state.PauseTiming();
        malloc_trim(0);
        state.ResumeTiming();
    }
    state.counters["peak_MiB"] = peakMebibytes();
}

void openKnight(benchmark::State& state) {
    if (const auto folder = corpus())
        measure(state, [&] { benchmark::DoNotOptimize(open(*folder / "characters/KayKit_Knight.glb")); });
    else
        state.SkipWithError("SINEW_CORPUS is not set");
}

void openBySize(benchmark::State& state, const char* name) {
    const ScratchFolder folder;
    write(skinnedTube(state.range(0)), folder / name);
    measure(state, [&] { benchmark::DoNotOptimize(open(folder / name)); });
    state.SetComplexityN(state.range(0));
}

void writeBySize(benchmark::State& state, const char* name) {
    const ScratchFolder folder;
    const Document document = skinnedTube(state.range(0));
    measure(state, [&] { write(document, folder / name); });
    state.SetComplexityN(state.range(0));
}

void upToAMillionVertices(benchmark::internal::Benchmark* each) {
    each->Arg(100'000)->Arg(250'000)->Arg(500'000)->Arg(1'000'000);
    each->Complexity(benchmark::oN)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(openKnight)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openBySize, glb, "tube.glb")->Apply(upToAMillionVertices);
BENCHMARK_CAPTURE(openBySize, project, "tube.sinew")->Apply(upToAMillionVertices);
BENCHMARK_CAPTURE(writeBySize, glb, "tube.glb")->Apply(upToAMillionVertices);
BENCHMARK_CAPTURE(writeBySize, project, "tube.sinew")->Apply(upToAMillionVertices);

} // namespace
} // namespace sinew::test
