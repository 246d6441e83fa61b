#pragma once

#include "core/base/error.h"

#include <atomic>

namespace sinew {

/// Shared between a long job and whoever watches it; safe to use from any thread.
class Progress {
public:
    /// Called by the job with a fraction from 0 to 1. Throws Error once the job is cancelled.
    void reach(double fraction) {
        fraction_ = fraction;
        if (cancelled_)
            throw Error(Message::tr("Cancelled."));
    }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    double fraction() const { return fraction_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace sinew
