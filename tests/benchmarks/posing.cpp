#include "core/document/evaluator.h"
#include "core/io/files.h"
#include "tests/support/places.h"

#include <benchmark/benchmark.h>

namespace sinew::test {
namespace {

/// One frame: sampling, forward kinematics, and skinning positions and normals, on one thread.
void poseAndSkinMannequin(benchmark::State& state) {
    const auto folder = corpus();
    if (!folder) {
        state.SkipWithError("SINEW_CORPUS is not set");
        return;
    }
    Report report;
    Progress progress;
    const Document document = readDocument(*folder / "characters/mannequiny.glb", {}, report, progress);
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
