#pragma once

#include "app/session/message_log.h"
#include "core/base/progress.h"

#include <thread>

namespace sinew {

/// Runs one long piece of work at a time, off the interface thread.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Report&, const Progress&)>;
    enum class Effects {
        Lasting, ///< It writes files, so a cancel waits for it to stop.
        None,    ///< It only computes, so a cancel takes effect at once and leaves it to run out unseen.
    };

    explicit Jobs(MessageLog& log) : log_(&log) {}
    ~Jobs() override;

    /// `work` must touch only its own copies. `then` runs on this thread if it succeeds; its warnings, or its
    /// failure, go to the log. While another job runs it is refused, with a message.
    void start(const QString& title, Work work, std::function<void()> then, Effects effects = Effects::Lasting);

    struct Outcome {
        Report report;
        std::optional<QString> failure;
        bool cancelled = false;
    };
    /// For work with no effects whose result is needed before going on. It is nearly always over at once. If not, it
    /// becomes the job: the window keeps drawing, and takes no input except a cancel.
    Outcome await(const QString& title, const Work& work);

    void cancel();
    bool busy() const { return running_ != nullptr; }
    /// Says why, if a job is in the way.
    bool refuseIfBusy();
    const QString& title() const { return title_; }
    double fraction() const;

signals:
    void busyChanged();

private:
    struct Run;

    std::shared_ptr<Run> launch(Work work, Effects effects);
    void finish(const std::shared_ptr<Run>& run);

    MessageLog* log_;
    QString title_;
    std::shared_ptr<Run> running_;
    std::vector<std::pair<std::shared_ptr<Run>, std::jthread>> threads_;
};

} // namespace sinew
