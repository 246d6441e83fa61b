#include "core/evaluate/baking.h"
#include "core/evaluate/deformation.h"
#include "core/export/engines.h"
#include "core/export/export_memory.h"
#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/ops/scene/transform.h"
#include "core/ops/skin/paint.h"
#include "core/system/process.h"
#include "tests/benchmarks/hero.h"
#include "tests/benchmarks/peak_memory.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

#include <benchmark/benchmark.h>

#include <sstream>

namespace sinew::test {
namespace {

/// Building takes long, so each size is built once. The arguments are the vertices and the clips.
const Document& heroFor(std::int64_t vertices, std::int64_t clips) {
    static std::map<std::pair<std::int64_t, std::int64_t>, Document> built;
    const auto [entry, isNew] = built.try_emplace({vertices, clips});
    if (isNew)
        entry->second = hero(static_cast<int>(vertices), static_cast<int>(clips));
    return entry->second;
}

/// What the editor does to show a Document, short of drawing.
class Showing {
public:
    void show(const Document& document, const Moment& moment) {
        const Frame frame = evaluator_.evaluate(document, moment);
        for (const auto& [node, instance] : *document.meshes) {
            auto& [deformer, vertices] = meshes_[node];
            deformer.update(node, instance, frame, vertices);
        }
    }

private:
    Evaluator evaluator_;
    std::map<NodeId, std::pair<Redeformer, Vertices>> meshes_;
};

/// Seconds to import the file, and to evaluate and deform one frame of its first clip. None without Blender.
std::optional<std::array<double, 2>> inBlender(const std::filesystem::path& file) {
    const std::string script = R"(
import bpy, numpy, sys, time
numpy.bool = bool  # which the importer of Blender 3.4 still uses
start = time.perf_counter()
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
opened = time.perf_counter()
for frame in range(24):
    bpy.context.scene.frame_set(frame)
print('seconds', opened - start, (time.perf_counter() - opened) / 24)
)";
    const auto printed =
        outputOf("/usr/bin/env", {"blender", "-b", "--factory-startup", "--python-expr", script, "--", file.string()},
                 {}, [] {});
    std::istringstream words(printed ? std::string(printed->begin(), printed->end()) : std::string());
    for (std::string word; words >> word;)
        if (std::array<double, 2> seconds{}; word == "seconds" && words >> seconds[0] >> seconds[1])
            return seconds;
    return std::nullopt;
}

/// A frame is of the live rig: keys, controls, drivers, springs that have been simulated, shapes and skin.
void heroAgainstBlender(benchmark::State& state) {
    const Document& document = heroFor(state.range(0), state.range(1));
    const ScratchFolder folder;
    Report report;
    for (const char* name : {"hero.sinew", "hero.glb"})
        writeDocument(document, folder / name, {}, report, {});
    while (state.KeepRunning()) {
        const auto blender = inBlender(folder / "hero.glb");
        if (!blender) {
            state.SkipWithError("Blender did not open it");
            return;
        }
        const auto [opening, perFrame] = *blender;
        state.counters["Blender_open_s"] = opening;
        state.counters["Blender_frame_ms"] = 1000 * perFrame;
        for (const std::string kind : {"sinew", "glb"}) {
            std::array<double, 5> seconds{};
            for (double& each : seconds)
                each = secondsOf([&] { return readDocument(folder / ("hero." + kind), {}, report, {}); });
            std::ranges::sort(seconds);
            state.counters["open_" + kind] = opening / seconds[seconds.size() / 2];
        }
        Showing showing;
        const Clip& clip = *document.clips.front();
        const auto play = [&] {
            for (int frame = 0; frame < 240; ++frame)
                showing.show(document, {clip.id, clip.end * (frame % 24) / 24, false, Stage::Physics});
        };
        play();
        state.counters["frame"] = perFrame / (secondsOf(play) / 240);
    }
}

/// Milliseconds for one step of a drag, from the operation to the deformed meshes.
void editHero(benchmark::State& state) {
    const Document& document = heroFor(state.range(0), state.range(1));
    const Moment moment{document.clips.front()->id, 0.2};
    Showing showing;
    showing.show(document, moment);
    Report report;
    constexpr int steps = 50;
    const auto time = [&](const char* name, const std::function<Document(int)>& edited) {
        state.counters[name] = 1000.0 / steps * secondsOf([&] {
                                   for (int step = 0; step < steps; ++step)
                                       showing.show(edited(step), moment);
                               });
    };
    const auto moving = [&](const char* node) {
        return [&, node](int step) {
            return Operation(ops::TransformNodes{.nodes = {node},
                                                 .move = {0, 0.001 * step, 0},
                                                 .destination = {ops::WriteTo::Keys, moment.clip, moment.time}})
                .run(document, report, {});
        };
    };
    while (state.KeepRunning()) {
        time("control_ms", moving("ik_LeftFoot"));
        time("key_ms", moving("face0"));
        const Frame frame = Evaluator().evaluate(document, moment);
        const NodeId joint = resolve(document, NodeRef("LeftLowerLeg"));
        ops::Painter painter(document, {joint, {BrushMode::Add, 0.02 * std::sqrt(150'000.0 / state.range(0))}}, frame);
        time("brush_ms", [&](int step) {
            painter.dab(frame.world(joint).translation() + Vec3(0.05, 0.002 * step, 0));
            return painter.result();
        });
    }
}

/// As it is after saving and opening, which shares nothing with `document`.
Document reopened(const Document& document, const ScratchFolder& folder, benchmark::State& state) {
    Report report;
    writeDocument(document, folder / "hero.sinew", {}, report, {});
    const double before = residentMebibytes();
    Document opened = readDocument(folder / "hero.sinew", {}, report, {});
    state.counters["project_MiB"] = residentMebibytes() - before;
    return opened;
}

/// With plain keys, as captured or imported clips have.
void exportBakedHero(benchmark::State& state) {
    const ScratchFolder folder;
    const Document document = reopened(baked(heroFor(state.range(0), state.range(1)), {}, {}, {}), folder, state);
    Report report;
    while (state.KeepRunning()) {
        const double held = residentMebibytes();
        resetPeakMemory();
        exportDocument(document, folder / "hero.glb", {}, report, {});
        state.counters["export_MiB"] = peakMebibytes() - held;
    }
}

void exportHero(benchmark::State& state) {
    const ScratchFolder folder;
    const Document document = reopened(heroFor(state.range(0), state.range(1)), folder, state);
    Report report;
    const ExportOptions options;
    const std::filesystem::path file = folder / ("hero." + usualExtension(options.preset));
    while (state.KeepRunning()) {
        const double writing = secondsOf([&] { writeDocument(document, file, options, report, {}); });
        const double held = residentMebibytes();
        resetPeakMemory();
        ExportMemory memory;
        const double first = secondsOf([&] { return exportDocument(document, file, options, report, {}, memory); });
        state.counters["export_MiB"] = peakMebibytes() - held;
        const ops::Destination keys{ops::WriteTo::Keys, document.clips.front()->id, 0.2};
        const Document edited =
            after(document, {ops::TransformNodes{.nodes = {"ctrl_body"}, .move = {0, -0.02, 0}, .destination = keys}});
        state.counters["again_over_first"] =
            secondsOf([&] { return exportDocument(edited, file, options, report, {}, memory); }) / first;
        state.counters["writing_s"] = writing;
        state.counters["receipt_over_writing"] = first / writing - 1;
        state.counters["file_MiB"] = static_cast<double>(std::filesystem::file_size(file)) / (1 << 20);
    }
}

void singly(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK(heroAgainstBlender)->Args({150'000, 300})->Apply(singly);
BENCHMARK(exportBakedHero)->Args({150'000, 300})->Apply(singly);
BENCHMARK(editHero)->Args({15'000, 30})->Args({150'000, 30})->Args({150'000, 300})->Apply(singly);
BENCHMARK(exportHero)->Args({15'000, 30})->Args({150'000, 30})->Args({150'000, 300})->Apply(singly);

} // namespace
} // namespace sinew::test
