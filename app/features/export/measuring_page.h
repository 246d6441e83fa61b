#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// A page whose figures take a while. They are worked out only while it shows, beside the session's own job, so that
/// editing goes on.
class MeasuringPage : public QWidget {
    Q_OBJECT
protected:
    explicit MeasuringPage(Session& session) : session_(&session) {
        connect(session_, &Session::stepChanged, this, [this] {
            if (isVisible())
                catchUp();
        });
    }

    /// Called on each step while it shows, and when it comes to show.
    virtual void catchUp() = 0;

    /// Gives up the last. `then` gets the cause if `work` throws.
    void measure(std::function<void(const Progress&)> work, std::function<void(const std::optional<QString>&)> then) {
        jobs_.cancel();
        const auto failure = std::make_shared<std::optional<QString>>();
        jobs_.start(
            {},
            [failure, work = std::move(work)](Report&, const Progress& progress) {
                *failure = failureOf([&] { work(progress); });
            },
            [failure, then = std::move(then)] { then(*failure); }, Jobs::Effects::None);
    }

    void stopMeasuring() { jobs_.cancel(); }
    Session& session() const { return *session_; }

    void showEvent(QShowEvent* /*event*/) override { catchUp(); }
    void hideEvent(QHideEvent* /*event*/) override { stopMeasuring(); }

private:
    Session* session_;
    MessageLog unheard_;
    Jobs jobs_{unheard_};
};

} // namespace sinew
