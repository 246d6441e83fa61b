#include "app/session/live_physics.h"

#include "core/evaluate/clip_simulation.h"
#include "core/evaluate/physics_baking.h"

#include <future>

namespace sinew {

struct LivePhysics::Run {
    Progress progress;
    std::atomic<bool> inBackground = false;
    std::promise<std::optional<QString>> promise;
    std::shared_future<std::optional<QString>> failure = promise.get_future().share();

    bool endsWithin(std::chrono::milliseconds time) const {
        return failure.wait_for(time) == std::future_status::ready;
    }
};

LivePhysics::~LivePhysics() {
    for (const auto& [run, thread] : threads_)
        run->progress.cancel();
    threads_.clear();
}

ClipSimulation* LivePhysics::reaching(const Document& document, const Moment& moment) {
    const Clip* clip = document.findClip(moment.clip);
    if (clip == nullptr || !simulates(*document.physics, *clip)) {
        if (busy()) {
            abandon();
            simulation_.reset();
        }
        return nullptr;
    }
    std::shared_ptr<ClipSimulation> earlier;
    if (!simulation_ || !simulation_->isFor(document, clip->id)) {
        earlier = std::exchange(simulation_, std::make_shared<ClipSimulation>(document, clip->id));
        givenUp_ = false;
    } else if (busy() || givenUp_) {
        return nullptr;
    } else if (simulation_->hasReached(moment.time)) {
        return simulation_.get();
    }

    // What has just proved slow is not waited for again, so that a drag stays fluid.
    const bool wasBusy = busy();
    if (wasBusy)
        running_->progress.cancel();
    const std::shared_ptr<Run> run = launch(moment.time, clip->end, std::move(earlier));
    const bool waits = !wasBusy && patience_ != std::chrono::milliseconds::zero();
    if (waits && (!patience_ || run->endsWithin(*patience_)) && !run->failure.get()) {
        lastShown_ = simulation_;
        return simulation_.get();
    }
    run->inBackground = true;
    running_ = run;
    if (!wasBusy)
        emit busyChanged();
    return nullptr;
}

std::shared_ptr<LivePhysics::Run> LivePhysics::launch(double time, double end,
                                                      std::shared_ptr<ClipSimulation> earlier) {
    std::erase_if(threads_, [](const auto& entry) { return entry.first->endsWithin({}); });
    const auto run = std::make_shared<Run>();
    // `earlier` goes along for the ripples that it holds.
    threads_.emplace_back(run, [this, run, time, end, simulation = simulation_, earlier = std::move(earlier)] {
        run->promise.set_value(failureOf([&] {
            simulation->simulateTo(time, run->progress);
            if (run->inBackground) // else playback would be cut short again and again
                simulation->simulateTo(end, run->progress);
        }));
        QMetaObject::invokeMethod(this, [this, run] { finish(run); }, Qt::QueuedConnection);
    });
    return run;
}

void LivePhysics::finish(const std::shared_ptr<Run>& run) {
    if (run != running_)
        return;
    running_.reset();
    const std::optional<QString>& failure = run->failure.get();
    givenUp_ = failure.has_value();
    if (failure)
        log_->add(Severity::Failure, *failure);
    else
        lastShown_ = simulation_;
    emit busyChanged();
    emit caughtUp();
}

void LivePhysics::abandon() {
    std::exchange(running_, nullptr)->progress.cancel();
    emit busyChanged();
}

void LivePhysics::cancel() {
    if (!busy())
        return;
    givenUp_ = true;
    abandon();
    log_->add(Severity::Note, tr("Physics is left out of the view until the next edit."));
}

double LivePhysics::fraction() const {
    return running_ ? running_->progress.fraction() : 0;
}

} // namespace sinew
