#include "core/api/calls.h"

#include <sinew/version.h>

#include <mutex>

namespace sinew {

std::string_view version() noexcept {
    return SINEW_VERSION;
}

Exception::~Exception() = default;

void rethrowAsException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        throw Exception(Message::tr("There is not enough memory.").text());
    } catch (const std::exception& error) {
        throw Exception(error.what());
    }
}

void requireIndex(std::size_t index, std::size_t size, const char* what) {
    if (index >= size)
        throw Exception(Message::tr("Index %1 is outside “%2”, whose length is %3.").arg(index, what, size).text());
}

struct Monitor::State {
    Progress progress;
    std::mutex mutex; ///< For the lists.
    std::vector<std::string> warnings;
    std::vector<std::string> notes;
};

Monitor::Monitor() : state_(std::make_unique<State>()) {}
Monitor::~Monitor() = default;

double Monitor::progress() const noexcept {
    return state_->progress.fraction();
}

void Monitor::cancel() noexcept {
    state_->progress.cancel();
}

bool Monitor::cancelled() const noexcept {
    return state_->progress.cancelled();
}

std::vector<std::string> Monitor::warnings() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->warnings;
}

std::vector<std::string> Monitor::notes() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->notes;
}

void MonitoredCall::run(Monitor* monitor, const std::function<void(Report&, const Progress&)>& work) {
    Monitor::State unwatched;
    Monitor::State& state = monitor ? *monitor->state_ : unwatched;
    Report report;
    guarded([&] {
        state.progress.reach(0);
        work(report, state.progress);
    });
    const std::scoped_lock lock(state.mutex);
    for (const Warning& warning : report.warnings)
        state.warnings.push_back(warning.message.text());
    for (const Message& note : report.notes)
        state.notes.push_back(note.text());
}

} // namespace sinew
