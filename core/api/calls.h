#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"

#include <sinew/exception.h>
#include <sinew/monitor.h>

namespace sinew {

/// Call it in a handler: core's own errors are not exported, so none may leave the library.
[[noreturn]] void rethrowAsException();

auto guarded(const std::invocable auto& work) {
    try {
        return work();
    } catch (const std::exception&) {
        rethrowAsException();
    }
}

/// Joins core's Report and Progress to a caller's Monitor.
struct MonitoredCall {
    /// Guards the work as well. Without a monitor, nobody hears its report.
    static void run(Monitor* monitor, const std::function<void(Report&, const Progress&)>& work);
};

/// Throws Exception unless a list of this size has the index. `what` is the name of the list.
void requireIndex(std::size_t index, std::size_t size, const char* what);

} // namespace sinew
