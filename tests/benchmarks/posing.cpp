#include "core/evaluate/evaluator.h"
#include "tests/benchmarks/corpus_model.h"

#include <benchmark/benchmark.h>

namespace sinew::test {
namespace {

/// One frame: sampling, forward kinematics, and skinning positions and normals, on one thread.
void poseAndSkinMannequin(benchmark::State& state) {
    const auto model = corpusModel(state, "characters/mannequiny.glb");
    if (!model)
        return;
    const Document& document = *model;
    const Clip& clip = *document.clips.front();
    Evaluator evaluator;
    Vertices vertices;
    double time = 0;
    while (state.KeepRunning()) {
        time = std::fmod(time + 1.0 / 60, clip.end - clip.start);
        const Frame frame = evaluator.evaluate(document, {clip.id, clip.start + time});
        for (const auto& [node, instance] : *document.meshes) {
            deform(node, instance, frame, vertices);
            benchmark::DoNotOptimize(vertices.positions.data());
        }
    }
}

BENCHMARK(poseAndSkinMannequin)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
