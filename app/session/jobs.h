#pragma once

#include "app/session/message_log.h"
#include "core/base/progress.h"

#include <thread>

namespace sinew {

/// Runs one long piece of work at a time, off the interface thread.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Report&, Progress&)>;

    explicit Jobs(MessageLog& log) : log_(&log) {}
    ~Jobs() override { cancel(); }

    /// `work` must touch only its own copies. `then` runs on this thread if it succeeds; its warnings, or its
    /// failure, go to the log. While another job runs it is refused, with a message.
    void start(const QString& title, Work work, std::function<void()> then);
    void cancel();

    bool busy() const { return progress_ != nullptr; }
    /// Says why, if a job is in the way.
    bool refuseIfBusy();
    const QString& title() const { return title_; }
    double fraction() const { return progress_ ? progress_->fraction() : 0; }

signals:
    void busyChanged();

private:
    void finish(const Report& report, const std::optional<QString>& failure, const std::function<void()>& then);

    MessageLog* log_;
    QString title_;
    std::shared_ptr<Progress> progress_;
    std::jthread thread_;
};

} // namespace sinew
