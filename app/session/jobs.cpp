#include "app/session/jobs.h"

namespace sinew {

void Jobs::start(const QString& title, Work work, std::function<void()> then) {
    if (refuseIfBusy())
        return;
    title_ = title;
    progress_ = std::make_shared<Progress>();
    thread_ = std::jthread([this, progress = progress_, work = std::move(work), then = std::move(then)] {
        Report report;
        const auto failure = failureOf([&] { work(report, *progress); });
        QMetaObject::invokeMethod(
            this, [this, report, failure, then] { finish(report, failure, then); }, Qt::QueuedConnection);
    });
    emit busyChanged();
}

void Jobs::finish(const Report& report, const std::optional<QString>& failure, const std::function<void()>& then) {
    const bool cancelled = std::exchange(progress_, nullptr)->cancelled();
    emit busyChanged();
    if (failure) {
        log_->add(cancelled ? Severity::Note : Severity::Failure, *failure);
        return;
    }
    then();
    log_->add(report);
}

void Jobs::cancel() {
    if (progress_)
        progress_->cancel();
}

bool Jobs::refuseIfBusy() {
    if (busy())
        log_->add(Severity::Note, tr("Wait for “%1” to finish, or cancel it.").arg(title_));
    return busy();
}

} // namespace sinew
