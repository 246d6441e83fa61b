#include "app/shell/action_ids.h"
#include "app/shell/application.h"
#include "core/document/validity.h"
#include "core/export/writing.h"
#include "tests/app/monkey/monkey.h"
#include "tests/support/places.h"

#include <QDir>
#include <QDrag>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>
#include <condition_variable>
#include <csignal>
#include <iostream>
#include <set>

namespace sinew::test {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void fail(const std::string& cause) {
    std::cerr << "The monkey found a fault: " << cause << '\n';
    std::abort();
}

/// Ends the program if one event takes this long, jobs and their cancelling included.
class Watchdog {
public:
    void feed() { ++meals_; }

private:
    void watch(const std::stop_token& stop) const {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (int seen = -1; !stop.stop_requested();) {
            if (std::exchange(seen, meals_.load()) == meals_) {
                std::cerr << "The monkey found a fault: the editor hangs\n";
                pthread_kill(watched_, SIGABRT); // so that the sanitizer shows where
            }
            std::condition_variable_any().wait_for(lock, stop, 120s, [] { return false; });
        }
    }

    pthread_t watched_ = pthread_self();
    std::atomic<int> meals_ = 0;
    std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

/// The samples, and the rigged one in each format that it can open or import.
std::vector<Document> prepareFiles(const std::filesystem::path& folder) {
    Report report;
    Progress progress;
    std::vector<Document> samples;
    for (const SampleInfo& info : allSamples()) {
        samples.push_back(makeSample(info.sample, report, progress));
        writeDocument(samples.back(), folder / (std::string(info.name) + ".sinew"), {}, report, progress);
        if (info.sample == Sample::RiggedCharacter)
            for (const char* name : {"take.glb", "take.fbx", "take.bvh"})
                writeDocument(samples.back(), folder / name, {.clips = {samples.back().clips.back()->id}}, report,
                              progress);
    }
    return samples;
}

void run(int events, unsigned seed, const std::filesystem::path& folder) {
    constexpr int eventsOnOneProject = 250;
    const std::vector<Document> samples = prepareFiles(folder);
    MainWindow window;
    Session& session = window.session();
    Monkey monkey(window, folder, seed);
    Watchdog watchdog;

    QTimer patience;
    patience.setSingleShot(true);
    QObject::connect(&patience, &QTimer::timeout, &session.jobs(), &Jobs::cancel);
    QObject::connect(&session.jobs(), &Jobs::busyChanged, &patience, [&] { patience.start(4s); });
    // Qt's drag of selected text and a scroll bar's menu wait for input that the monkey can only send afterwards.
    QTimer wayOut;
    QObject::connect(&wayOut, &QTimer::timeout, [] {
        QDrag::cancel();
        if (QWidget* popup = QApplication::activePopupWidget();
            popup != nullptr && QThread::currentThread()->loopLevel() > 0)
            popup->close();
    });
    wayOut.start(1s);
    int edits = 0;
    std::set<std::string_view> kinds;
    QObject::connect(&session, &Session::performed, &window, [&](const Operation& operation) {
        ++edits;
        kinds.insert(operation.info().name);
    });
    QObject::connect(&session, &Session::stepChanged, &window, [&] {
        if (const auto fault = failureOf([&] { requireValid(session.committed()); }))
            fail("an invalid Document. " + fault->toStdString());
    });

    for (int event = 0; event < events; ++event) {
        const bool isCalm =
            QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr;
        if (event % eventsOnOneProject == 0 && isCalm && !session.jobs().busy()) {
            session.reset(samples[(event / eventsOnOneProject + 1) % samples.size()]);
            window.registry()[ids::viewResetLayout]->trigger();
        }
        window.show(); // it may have quit
        std::cout << event << ' ';
        monkey.act();
        // Every seventh event comes without waiting for a job.
        do {
            QTest::qWait(session.jobs().busy() ? 5 : 0);
        } while (session.jobs().busy() && event % 7 != 0);
        watchdog.feed();
    }
    window.files().recovery().forget();
    if (edits * 50 < events)
        fail("the events hardly reached the editor");
    std::cout << events << " events from seed " << seed << " made " << edits << " edits of " << kinds.size()
              << " kinds, with no fault.\n";
}

} // namespace
} // namespace sinew::test

int main(int argc, char** argv) try {
    const sinew::test::ScratchFolder home;
    const std::filesystem::path folder = home / "files";
    std::filesystem::create_directory(folder);
    std::filesystem::current_path(folder);
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().c_str());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const sinew::Application application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QCoreApplication::arguments();
    sinew::test::run(arguments.value(1, "1000").toInt(), arguments.value(2, "1").toUInt(), folder);
} catch (const std::exception& error) {
    sinew::test::fail(std::string("an exception that nothing caught. ") + error.what());
}
