#include "app/actions/action_ids.h"
#include "app/shell/application.h"
#include "app/shell/main_window.h"
#include "core/ops/rig/joints.h"
#include "core/ops/scene/transform.h"
#include "tests/benchmarks/corpus_model.h"

#include <benchmark/benchmark.h>

#include <QEventLoop>

namespace sinew::test {
namespace {

class PaintCounter : public QObject {
public:
    int count = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void runEventsFor(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The whole window at 1280x720, once it has drawn the document.
std::unique_ptr<MainWindow> windowShowing(Document document) {
    auto window = std::make_unique<MainWindow>();
    window->show();
    window->session().reset(std::move(document));
    runEventsFor(std::chrono::seconds(3));
    return window;
}

std::unique_ptr<MainWindow> windowOnMannequin(benchmark::State& state) {
    const auto model = corpusModel(state, "characters/mannequiny.glb");
    return model ? windowShowing(*model) : nullptr;
}

/// Frames drawn in a second of real playback in the Animate workspace, which tops out at 62.5.
void playMannequin(benchmark::State& state) {
    const auto window = windowOnMannequin(state);
    if (!window)
        return;
    PaintCounter frames;
    window->viewport().installEventFilter(&frames);
    window->registry()[ids::timePlay]->trigger();
    while (state.KeepRunning())
        runEventsFor(std::chrono::seconds(1));
    state.counters["frames"] = {static_cast<double>(frames.count), benchmark::Counter::kIsRate};
}

/// The CPU column is all threads' time in a second of doing nothing.
void idleOnMannequin(benchmark::State& state) {
    const auto window = windowOnMannequin(state);
    while (window && state.KeepRunning())
        runEventsFor(std::chrono::seconds(1));
}

/// A bush of joints, in chains of ten that branch off earlier chains.
Document bushOf(std::int64_t count) {
    Document document;
    for (std::uint32_t index = 0; std::cmp_less(index, count); ++index) {
        const double heading = 2.4 * std::floor(index / 10.0);
        const Vec3 step = 0.05 * Vec3(std::sin(heading), 0.6, std::cos(heading));
        document.nodes.edit().push_back({document.newId<NodeId>(),
                                         {index % 10 == 0 ? index / 4 : index},
                                         "joint" + std::to_string(index + 1),
                                         NodeKind::Joint,
                                         {step}});
    }
    return document;
}

/// From an input until every panel has been repainted.
void timeResponse(benchmark::State& state, const std::function<void(MainWindow&, std::uint32_t)>& input) {
    const auto window = windowShowing(bushOf(state.range(0)));
    for (std::uint32_t round = 0; state.KeepRunning(); ++round) {
        input(*window, round);
        QCoreApplication::processEvents();
    }
    window->files().recovery().forget();
}

void orbitNodes(benchmark::State& state) {
    timeResponse(state, [](MainWindow& window, std::uint32_t) {
        window.viewport().moveCamera([](Camera& camera) { camera.orbit({3, 0}); });
    });
}

void selectAmongNodes(benchmark::State& state) {
    timeResponse(state, [](MainWindow& window, std::uint32_t round) {
        window.session().select({{1 + round * 37 % window.session().committed().lastId}});
    });
}

void dragRootOfNodes(benchmark::State& state) {
    timeResponse(state, [](MainWindow& window, std::uint32_t round) {
        window.session().preview(ops::TransformNodes{.nodes = {NodeId{1}}, .angle = 1.0 + round % 90});
    });
}

void addJointAndUndoAmongNodes(benchmark::State& state) {
    timeResponse(state, [](MainWindow& window, std::uint32_t round) {
        if (round % 2 == 0)
            window.session().perform(ops::Extrude{{NodeId{9}}});
        else
            window.session().undo();
    });
}

void fewAndMany(benchmark::internal::Benchmark* each) {
    each->Arg(50)->Arg(2000)->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(60);
}

BENCHMARK(playMannequin)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(idleOnMannequin)->Iterations(5)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(orbitNodes)->Apply(fewAndMany);
BENCHMARK(selectAmongNodes)->Apply(fewAndMany);
BENCHMARK(dragRootOfNodes)->Apply(fewAndMany);
BENCHMARK(addJointAndUndoAmongNodes)->Apply(fewAndMany);

} // namespace
} // namespace sinew::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const sinew::test::ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    qputenv("XDG_DATA_HOME", home.path().c_str());
    const sinew::Application application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
