#pragma once

#include "app/session/message_log.h"
#include "core/evaluate/evaluator.h"

#include <thread>

namespace sinew {

class ClipSimulation;

/// Simulates the physics that the viewport shows. Where that is slow it goes on in the background, and editing goes on
/// without the physics until it is done.
class LivePhysics : public QObject {
    Q_OBJECT

public:
    explicit LivePhysics(MessageLog& log) : log_(&log) {}
    ~LivePhysics() override;

    /// How long `reaching` waits before it leaves the work to the background. None, as at first, waits to the end.
    void setPatience(std::optional<std::chrono::milliseconds> patience) { patience_ = patience; }

    /// The simulation that has come as far as this moment. Null where the moment has no physics, while it is busy,
    /// and after a cancel until the motion changes.
    ClipSimulation* reaching(const Document& document, const Moment& moment);

    bool busy() const { return running_ != nullptr; }
    double fraction() const;
    void cancel();

signals:
    /// It may come from within `reaching`.
    void busyChanged();
    void caughtUp();

private:
    struct Run;

    std::shared_ptr<Run> launch(double time, double end, std::shared_ptr<ClipSimulation> earlier);
    void finish(const std::shared_ptr<Run>& run);
    void abandon();

    MessageLog* log_;
    std::optional<std::chrono::milliseconds> patience_;
    std::shared_ptr<ClipSimulation> simulation_; ///< Only the thread of `running_` uses it, while there is one.
    std::shared_ptr<ClipSimulation> lastShown_;  ///< Holds the ripples that the next simulation may share.
    bool givenUp_ = false;
    std::shared_ptr<Run> running_;
    std::vector<std::pair<std::shared_ptr<Run>, std::jthread>> threads_;
};

} // namespace sinew
