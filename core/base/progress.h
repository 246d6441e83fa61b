#pragma once

#include "core/base/error.h"

#include <atomic>
#include <cmath>
#include <cstddef>
#include <memory>

namespace sinew {

/// How far a job has come, and whether it is to stop. Copies are of the same job, and any thread may use them. A `part`
/// is the stretch that one step has to itself, so that steps which each count from 0 to 1 add up to one bar.
/// Every call that reports throws Error once the job is cancelled.
class Progress {
public:
    /// `from` and `to` are shares of this stretch.
    Progress part(double from, double to) const {
        Progress inner = *this;
        inner.from_ = std::lerp(from_, to_, from);
        inner.to_ = std::lerp(from_, to_, to);
        return inner;
    }

    /// Reports that one of `count` equal steps begins, and returns its stretch.
    Progress step(std::size_t index, std::size_t count) const {
        const auto whole = static_cast<double>(count);
        Progress inner = part(static_cast<double>(index) / whole, static_cast<double>(index + 1) / whole);
        inner.reach(0);
        return inner;
    }

    void reach(double share) const {
        job_->fraction.store(std::lerp(from_, to_, share), std::memory_order_relaxed);
        poll();
    }

    /// Gives the chance to cancel where there is no share to tell.
    void poll() const {
        if (cancelled())
            throw Error(Message::tr("Cancelled."));
    }

    void cancel() const { job_->cancelled = true; }
    bool cancelled() const { return job_->cancelled; }
    /// Of the whole job, from 0 to 1.
    double fraction() const { return job_->fraction; }

private:
    struct Job {
        std::atomic<double> fraction = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Job> job_ = std::make_shared<Job>();
    double from_ = 0;
    double to_ = 1;
};

} // namespace sinew
