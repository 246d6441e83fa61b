#pragma once

#include "app/features/synthesis/library_cache.h"
#include "app/viewport/viewport.h"
#include "core/contact/foot_lock.h"
#include "core/motion/driver.h"
#include "core/motion/inertial_player.h"
#include "core/ops/synthesis/walks.h"

#include <QElapsedTimer>

namespace sinew {

/// Drives the character by motion matching, with the keyboard or by leading it with the mouse.
class DriveTool : public Tool {
    Q_OBJECT

public:
    DriveTool(Session& session, Viewport& viewport, LibraryCache& cache);

    /// Null unless it is driving.
    const synthesis::Driver* driver() const { return run_ ? &run_->driver : nullptr; }
    bool isRecording() const { return run_ != nullptr && run_->recording; }
    /// Turning it off adds the clip, as does anything else that ends the drive except Escape.
    void setRecording(bool on);

    QString hint() const override;
    QWidget* makeOptions() override;
    void activate() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

protected:
    /// Of the viewport, for the releases of keys.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One drive, from the origin on.
    struct Run {
        Run(std::shared_ptr<const PreparedLibrary> prepared, const Shared<MotionLibrary>& given);
        void play(const synthesis::PlacedFrame& placedFrame);
        void step(const Vec3& velocity);

        std::shared_ptr<const PreparedLibrary> library;
        Shared<MotionLibrary> settings;
        synthesis::FeatureDatabase features;
        synthesis::Driver driver;
        synthesis::InertialPlayer player;
        FootLocker locker;
        std::array<Pose, 2> poses; ///< The frame before, and the latest.
        std::array<Vec3, 2> places{Vec3::Zero(), Vec3::Zero()};
        ops::RecordDrive controls; ///< All so far, which is enough to make the drive again.
        int frames = 0;
        int framesHeld = 0;
        bool recording = false;
        double unplayed = 0; ///< The share of a frame that has passed since the latest.
    };

    /// Returns whether it is driving.
    bool start();
    void tick();
    void keepRecording(const Run& run);
    Vec3 wantedVelocity() const;
    double speed(bool fast) const;
    void paintTrajectory(QPainter& painter, const synthesis::Trajectory& future, const QColor& colour) const;

    Viewport* viewport_;
    LibraryCache* cache_;
    std::unique_ptr<Run> run_;
    std::set<int> keys_; ///< Those held down.
    std::optional<QPointF> lead_;
    bool fast_ = false;
    std::array<std::optional<double>, 2> speeds_; ///< Plain and with Shift. None takes one from the library.
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace sinew
