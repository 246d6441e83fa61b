#include "core/export/engines.h"
#include "core/export/writing.h"
#include "tests/benchmarks/corpus_model.h"

namespace sinew::test {
namespace {

/// All 76 clips, read back and played.
void exportKnight(benchmark::State& state, ExportPreset preset) {
    const auto knight = corpusModel(state, "characters/KayKit_Knight.glb");
    if (!knight)
        return;
    const ScratchFolder folder;
    while (state.KeepRunning()) {
        Report report;
        Progress progress;
        const Receipt receipt =
            exportDocument(*knight, folder / ("knight." + usualExtension(preset)), {preset}, report, progress).front();
        state.counters["error_mm"] = 1000 * receipt.worst.value_or(Deviation()).metres;
        state.counters["keys"] = static_cast<double>(receipt.keys);
    }
}

void inMilliseconds(benchmark::internal::Benchmark* each) {
    each->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(exportKnight, gltf, ExportPreset::Gltf)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(exportKnight, godot, ExportPreset::Godot)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(exportKnight, unreal, ExportPreset::Unreal)->Apply(inMilliseconds);

} // namespace
} // namespace sinew::test
