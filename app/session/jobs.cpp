#include "app/session/jobs.h"

#include "app/session/input_blocker.h"
#include "app/session/text.h"

#include <QEventLoop>
#include <future>

namespace sinew {

struct Jobs::Run {
    Effects effects = Effects::Lasting;
    Progress progress;
    std::promise<Outcome> promise;
    std::shared_future<Outcome> outcome = promise.get_future().share();
    std::function<void(const Outcome&)> whenOver; ///< Only the interface thread touches it.

    bool endsWithin(std::chrono::milliseconds time) const {
        return outcome.wait_for(time) == std::future_status::ready;
    }
};

Jobs::~Jobs() {
    for (const auto& [run, thread] : threads_)
        run->progress.cancel();
    threads_.clear();
}

std::shared_ptr<Jobs::Run> Jobs::launch(Work work, Effects effects) {
    std::erase_if(threads_, [](const auto& entry) { return entry.first->endsWithin({}); });
    const auto run = std::make_shared<Run>();
    run->effects = effects;
    threads_.emplace_back(run, [this, run, work = std::move(work)] {
        Outcome outcome;
        outcome.failure = failureOf([&] { work(outcome.report, run->progress); });
        outcome.cancelled = outcome.failure && run->progress.cancelled();
        run->promise.set_value(std::move(outcome));
        QMetaObject::invokeMethod(this, [this, run] { finish(run); }, Qt::QueuedConnection);
    });
    return run;
}

void Jobs::start(const QString& title, Work work, std::function<void()> then, Effects effects) {
    if (refuseIfBusy())
        return;
    title_ = title;
    running_ = launch(std::move(work), effects);
    running_->whenOver = [this, then = std::move(then)](const Outcome& outcome) {
        if (outcome.failure) {
            log_->add(outcome.cancelled ? Severity::Note : Severity::Failure, *outcome.failure);
            return;
        }
        then();
        log_->add(outcome.report);
    };
    emit busyChanged();
}

Jobs::Outcome Jobs::await(const QString& title, const Work& work) {
    constexpr std::chrono::milliseconds unnoticed{300};
    const std::shared_ptr<Run> run = launch(work, Effects::None);
    if (busy() || run->endsWithin(unnoticed))
        return run->outcome.get();

    Outcome result;
    QEventLoop loop;
    const InputBlocker hold([this] { cancel(); });
    run->whenOver = [&](const Outcome& outcome) {
        result = outcome;
        loop.quit();
    };
    title_ = title;
    running_ = run;
    emit busyChanged();
    loop.exec();
    if (running_ == run) // the program is quitting
        cancel();
    return result;
}

void Jobs::finish(const std::shared_ptr<Run>& run) {
    if (run != running_)
        return;
    running_.reset();
    const bool givenUp = run->effects == Effects::None && run->progress.cancelled();
    const auto whenOver = std::exchange(run->whenOver, {});
    emit busyChanged();
    whenOver(givenUp ? Outcome{{}, translated(Message::tr("Cancelled.")), true} : run->outcome.get());
}

void Jobs::cancel() {
    const std::shared_ptr<Run> run = running_;
    if (!run)
        return;
    run->progress.cancel();
    if (run->effects == Effects::None)
        finish(run);
}

double Jobs::fraction() const {
    return running_ ? running_->progress.fraction() : 0;
}

bool Jobs::refuseIfBusy() {
    if (busy())
        log_->add(Severity::Note, tr("Wait for “%1” to finish, or cancel it.").arg(title_));
    return busy();
}

} // namespace sinew
