#include "core/system/interrupts.h"

#include "core/base/error.h"
#include "core/system/native.h"

#include <atomic>
#include <thread>

namespace sinew {
namespace {

// A signal handler may touch nothing but lock-free atomics.
std::atomic<const char*> farewell = "";
std::atomic<int> pendingSignal = 0;
std::atomic<int> delayingThreads = 0;
std::atomic_flag ending;
thread_local bool isDelaying = false;

void endIfDue() {
    const int signal = pendingSignal;
    if (signal != 0 && delayingThreads == 0 && !ending.test_and_set())
        native::dieOf(signal, farewell);
}

void onInterrupt(int signal) {
    int none = 0;
    pendingSignal.compare_exchange_strong(none, signal);
    endIfDue();
}

void stopDelaying() {
    --delayingThreads;
    // The last thread to get here ends the process. The others must not go on to report a failure.
    while (pendingSignal != 0) {
        endIfDue();
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

} // namespace

void endOnInterrupt(const char* lastWords) {
    farewell = lastWords;
    native::catchInterrupts(onInterrupt);
}

InterruptDelay::InterruptDelay() : isOutermost_(!isDelaying) {
    if (!isOutermost_)
        return;
    isDelaying = true;
    ++delayingThreads;
    if (pendingSignal != 0)
        stopDelaying();
}

InterruptDelay::~InterruptDelay() {
    if (!isOutermost_)
        return;
    isDelaying = false;
    stopDelaying();
}

void giveUpIfInterrupted() {
    if (pendingSignal != 0)
        throw Error(Message::tr("Cancelled."));
}

} // namespace sinew
