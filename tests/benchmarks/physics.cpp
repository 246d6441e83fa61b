#include "core/document/physics.h"
#include "core/evaluate/evaluator.h"
#include "core/math/quaternion.h"
#include "core/mesh/shapes.h"

#include <benchmark/benchmark.h>

namespace sinew::test {
namespace {

NodeId addNode(Document& document, NodeId parent, const Vec3& translation) {
    const auto id = document.newId<NodeId>();
    document.nodes.edit().push_back({id, parent, {}, NodeKind::Joint, {translation}});
    return id;
}

/// Bodies that sway and twist, each with a skirt of twenty chains of ten joints around twenty capsules.
Document skirts(std::int64_t joints, double seconds) {
    Document document;
    Clip clip{.id = document.newId<ClipId>(), .end = seconds};
    Physics physics;
    NodeTrack dance;
    for (int key = 0; key <= 4 * seconds; ++key) {
        dance.offset[0].setValue(key / 4.0, key % 2 * 0.3);
        std::get<EulerTrack>(dance.turn).angles[1].setValue(key / 4.0, key % 3 * 0.5);
    }
    for (int body = 0; body < joints / 200; ++body) {
        const NodeId hips = addNode(document, {}, {4.0 * body, 1, 0});
        clip.tracks[hips] = dance;
        for (int chain = 0; chain < 20; ++chain) {
            const Vec3 out = fromAxisAngle(Vec3::UnitY(), chain * pi / 10) * Vec3::UnitX();
            physics.colliders[addNode(document, hips, 0.15 * out - Vec3(0, 0.2 + chain % 4 * 0.15, 0))] = {
                .shape = ColliderShape::Capsule, .radius = 0.07};
            NodeId joint = addNode(document, hips, 0.25 * out);
            physics.springs[joint] = {.stiffness = 1, .gravity = 1, .thickness = 0.02};
            for (int link = 1; link < 10; ++link) {
                joint = addNode(document, joint, 0.01 * out - Vec3(0, 0.08, 0));
                physics.springs[joint] = physics.springs.begin()->second;
            }
        }
    }
    document.clips.emplace_back(std::move(clip));
    document.physics = std::move(physics);
    return document;
}

/// A square of water with a vertex every 5 mm, poked twice a second.
Document pond(std::int64_t vertices, double seconds) {
    Document document;
    const NodeId node = addNode(document, {}, Vec3::Zero());
    const int cells = static_cast<int>(std::sqrt(vertices));
    Mesh mesh;
    addPatch(mesh, cells, cells,
             [&](double u, double v) { return SurfacePoint{0.005 * cells * Vec3(u, 0, -v), Vec3::UnitY()}; });
    const auto clip = document.newId<ClipId>();
    Physics& physics = document.physics.edit();
    physics.ripples[node] = {1, 1.5, 0.3};
    for (int poke = 0; poke < 2 * seconds; ++poke)
        physics.clips[clip].pokes[node].push_back({poke / 2.0, static_cast<VertexIndex>((poke + 1) * vertices / 7)});
    document.meshes.edit()[node] = {std::move(mesh)};
    document.clips.emplace_back(Clip{.id = clip, .end = seconds});
    return document;
}

/// From nothing cached to the clip's last frame, with all setting up and the animation that drives it.
void simulateToEnd(benchmark::State& state, const Document& document) {
    const Clip& clip = *document.clips.front();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Evaluator().evaluate(document, {clip.id, clip.end, false, Stage::Physics}));
    state.counters["times_real_time"] = {clip.end, benchmark::Counter::kIsIterationInvariantRate};
}

void simulateSprings(benchmark::State& state) {
    simulateToEnd(state, skirts(state.range(0), 10));
}

void simulateRipples(benchmark::State& state) {
    simulateToEnd(state, pond(state.range(0), 2));
}

/// Frames out of order, once they are simulated.
void scrubSprings(benchmark::State& state) {
    const Document document = skirts(200, 10);
    Evaluator evaluator;
    evaluator.evaluate(document, {document.clips.front()->id, 10, false, Stage::Physics});
    for (double time = 0; state.KeepRunning();) {
        time = std::fmod(time + 3.7, 10);
        benchmark::DoNotOptimize(
            evaluator.evaluate(document, {document.clips.front()->id, time, false, Stage::Physics}));
    }
}

/// Every frame at 60 a second, simulated as it comes and put on the mesh.
void playRipples(benchmark::State& state) {
    const Document document = pond(50'000, 2);
    const auto& [node, instance] = *document.meshes->begin();
    Vertices vertices;
    while (state.KeepRunning()) {
        Evaluator evaluator;
        for (int frame = 0; frame < 120; ++frame)
            deform(node, instance,
                   evaluator.evaluate(document, {document.clips.front()->id, frame / 60.0, false, Stage::Physics}),
                   vertices);
    }
    state.counters["times_real_time"] = {2, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(simulateSprings)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(scrubSprings)->Unit(benchmark::kMillisecond);
BENCHMARK(simulateRipples)->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);
BENCHMARK(playRipples)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
