#include "core/evaluate/evaluator.h"
#include "core/ops/controls/control_rig.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/scene/transform.h"
#include "tests/benchmarks/corpus_model.h"
#include "tests/support/running.h"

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

/// Evaluates the mannequin's run by its joints' keys and on a full control rig in turn, with every chain on IK, the
/// master moved and the hands curled. "ratio" is the second time over the first.
void evaluateControlRig(benchmark::State& state) {
    const auto model = corpusModel(state, "characters/mannequiny.glb");
    if (!model)
        return;
    const ClipId clip = model->clips.front()->id;
    const ops::Destination keys{ops::WriteTo::Keys, clip};
    const std::array<Document, 2> documents{
        *model,
        after(*model,
              {ops::AddControls(),
               ops::TransformNodes{.nodes = {"ctrl_master", "ctrl_gaze"}, .move = {0.1, 0, 0}, .destination = keys},
               ops::TransformNodes{.nodes = {"ctrl_body"}, .move = {0, -0.05, 0}, .destination = keys},
               ops::KeyConstraint{"hand.l", Setting::Curl, 0.5, clip},
               ops::KeyConstraint{"hand.r", Setting::Curl, 0.5, clip}})};
    std::array<Evaluator, 2> evaluators;
    std::array<std::chrono::duration<double, std::micro>, 2> spent{};
    constexpr int frames = 50;
    while (state.KeepRunning()) {
        for (std::size_t each = 0; each < documents.size(); ++each) {
            const auto start = std::chrono::steady_clock::now();
            for (int frame = 0; frame < frames; ++frame)
                benchmark::DoNotOptimize(
                    evaluators[each].evaluate(documents[each], {clip, model->clip(clip).end * frame / frames}));
            spent[each] += std::chrono::steady_clock::now() - start;
        }
    }
    state.counters["plainMicroseconds"] = spent[0].count() / frames / static_cast<double>(state.iterations());
    state.counters["ratio"] = spent[1] / spent[0];
}
BENCHMARK(evaluateControlRig);

} // namespace
} // namespace sinew::test
