#include "app/features/animate/keys/curve_view.h"
#include "app/features/animate/keys/dope_sheet.h"
#include "app/shell/main_window.h"
#include "tests/benchmarks/corpus_model.h"

#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTabBar>

namespace sinew::test {
namespace {

/// A take as capture gives it: every joint sways, with a tremor, in quaternion keys at 30 frames a second.
Document withTake(Document document, const std::vector<NodeId>& joints, std::int64_t keys) {
    const auto frames = (keys + std::ssize(joints) - 1) / std::ssize(joints);
    Clip take{document.newId<ClipId>(), "Take", 30, 0, (frames - 1) / 30.0};
    for (const NodeId joint : joints) {
        QuaternionTrack turn;
        turn.keys.reserve(frames);
        for (int frame = 0; frame < frames; ++frame) {
            const Eigen::Array3d phases = Eigen::Array3d(0.11, 0.07, 0.19) * frame + joint.value;
            turn.keys.push_back(
                {frame / 30.0, fromEuler(0.3 * phases.sin() + 0.01 * (17 * phases).sin(), EulerOrder::XYZ)});
        }
        take.tracks[joint].edit().turn = std::move(turn);
    }
    document.clips = {std::move(take)};
    return document;
}

/// The median, in milliseconds. `change` runs before each, so that nothing can be kept from the last.
double repaintTime(QWidget& widget, const std::function<void(int)>& change) {
    std::vector<double> times(41);
    for (int round = 0; double& time : times) {
        change(round++);
        QElapsedTimer clock;
        clock.start();
        widget.repaint();
        time = 1e-6 * clock.nsecsElapsed();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

struct Repaints {
    double viewport = 0;
    double dopeSheet = 0;
    double curves = 0;
    double allCurves = 0;  ///< With every joint selected.
    double firstShown = 0; ///< From selecting a joint until its quaternions are drawn in degrees.
};

Repaints repaintsWith(const Document& model, std::int64_t keys) {
    std::vector<NodeId> joints;
    for (const Node& node : *model.nodes)
        if (node.kind == NodeKind::Joint)
            joints.push_back(node.id);
    MainWindow window;
    Session& session = window.session();
    window.show();
    session.reset(withTake(model, joints, keys));
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(1), &loop, &QEventLoop::quit);
    loop.exec();

    const auto panning = [&](TimeView& view) {
        const double length = session.clip()->end;
        return repaintTime(view,
                           [&](int round) { view.showTime({round * 1e-3 * length, (1 + round * 1e-3) * length}); });
    };
    Repaints repaints;
    repaints.viewport = repaintTime(window.viewport(), [&](int round) { session.setTime((round + 1) / 30.0); });
    repaints.dopeSheet = panning(*window.findChild<DopeSheet*>());
    window.findChild<QTabBar*>("editors")->setCurrentIndex(1);
    auto& curves = *window.findChild<CurveView*>();
    QElapsedTimer clock;
    clock.start();
    session.select({joints.front()});
    curves.repaint();
    repaints.firstShown = 1e-6 * clock.nsecsElapsed();
    repaints.curves = panning(curves);
    session.select(joints);
    repaints.allCurves = panning(curves);
    return repaints;
}

/// With 1,000,000 keys, all in view: each editor's repaint as a share of the viewport's frame, and as a multiple of its
/// own with a tenth of the keys.
void repaintKeyEditors(benchmark::State& state) {
    const auto model = corpusModel(state, "characters/m2m_human_male.glb");
    while (model && state.KeepRunning()) {
        const Repaints few = repaintsWith(*model, 100'000);
        const Repaints many = repaintsWith(*model, 1'000'000);
        state.counters["viewportMs"] = many.viewport;
        state.counters["firstShownMs"] = many.firstShown;
        for (const auto& [name, member] :
             {std::pair<std::string, double Repaints::*>("dopeSheet", &Repaints::dopeSheet),
              {"curves", &Repaints::curves},
              {"allCurves", &Repaints::allCurves}}) {
            state.counters[name + "/viewport"] = many.*member / many.viewport;
            state.counters[name + "/tenth"] = many.*member / few.*member;
        }
    }
}

BENCHMARK(repaintKeyEditors)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace sinew::test
