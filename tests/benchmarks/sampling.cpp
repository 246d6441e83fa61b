#include "core/evaluate/evaluator.h"
#include "core/ik/chain_solver.h"
#include "core/math/quaternion.h"
#include "core/skin/linear_blend.h"
#include "tests/benchmarks/corpus_model.h"
#include "tests/benchmarks/stopwatch.h"

#include <chrono>

namespace sinew::test {
namespace {

/// A tree of 67 joints, every one of which turns on every frame of a ten-second capture while the root travels.
Document busySkeleton() {
    Document document;
    Clip clip{.name = "Take", .end = 10};
    for (std::uint32_t joint = 0; joint < 67; ++joint) {
        const auto id = document.newId<NodeId>();
        document.nodes.edit().push_back({id,
                                         {joint % 5 == 0 ? joint / 3 : joint},
                                         "joint",
                                         NodeKind::Joint,
                                         {{0, 0.1, 0}, fromEuler({0.1, 0.2, 0.3}, EulerOrder::XYZ)}});
        QuaternionTrack turns;
        for (int frame = 0; frame <= 300; ++frame) {
            turns.keys.push_back(
                {frame / 30.0,
                 fromEuler(0.6 * Vec3(std::sin(0.2 * frame + joint), std::cos(0.13 * frame), 0.2), EulerOrder::XYZ)});
            for (int axis = 0; axis < 3 && joint == 0; ++axis)
                clip.tracks[id].edit().offset[axis].set(
                    {frame / 30.0, 0.03 * frame * (axis + 1), 0, 0, Interpolation::Linear});
        }
        clip.tracks[id].edit().turn = std::move(turns);
    }
    clip.id = document.newId<ClipId>();
    document.clips.emplace_back(std::move(clip));
    return document;
}

/// Sampling and forward kinematics as playback does them, counted in vertices of the male that skin in the same time.
void sampleSixtySevenJoints(benchmark::State& state) {
    const auto male = corpusModel(state, "characters/m2m_human_male.glb");
    if (!male)
        return;
    const auto& [node, instance] = *male->meshes->begin();

    const Frame rest = Evaluator().evaluate(*male);

    const Document document = busySkeleton();
    Evaluator evaluator;
    Vertices vertices;
    double time = 0;
    double sampling = 0;
    double skinning = 0;
    constexpr int frames = 20;
    while (state.KeepRunning()) {
        sampling += secondsOf([&] {
            for (int frame = 0; frame < frames; ++frame)
                benchmark::DoNotOptimize(
                    evaluator.evaluate(document, {document.clips.front()->id, time = std::fmod(time + 1.0 / 61, 10)}));
        });
        skinning += secondsOf([&] {
            for (int frame = 0; frame < frames; ++frame)
                deform(node, instance, rest, vertices);
        });
    }
    state.counters["microseconds"] = 1e6 * sampling / frames / static_cast<double>(state.iterations());
    state.counters["vertices"] = sampling / skinning * static_cast<double>(instance.mesh->positions.size());
}
BENCHMARK(sampleSixtySevenJoints);

} // namespace
} // namespace sinew::test
