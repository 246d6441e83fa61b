#pragma once

#include "core/base/progress.h"
#include "core/motion/pose_database.h"

namespace sinew::synthesis {

/// For each node a column, which is a PoseChange.
using PoseDifference = Eigen::Matrix<double, 9, Eigen::Dynamic>;

/// Turns placed frames into poses. At a jump the new frames play at once, with what they differ by from the old pose
/// and its velocity laid over them and dying away. A frame that is repeated stands still. Inertialization, after Bollo,
/// "Inertialization: High-Performance Animation Transitions in Gears of War" (GDC 2018). Here the quintic works on each
/// component, starts with no acceleration, and is not shortened against overshoot.
class InertialPlayer {
public:
    /// How many frames the difference takes to die away.
    static constexpr int blendFrames = 12;

    /// The database must outlive it.
    explicit InertialPlayer(const PoseDatabase& database) : database_(&database) {}

    /// The next pose, in the world.
    Pose play(const PlacedFrame& placedFrame);

private:
    struct Shown {
        PlacedFrame placedFrame;
        Pose pose; ///< In the character's own space.
    };

    void beginBlend(int frame, bool standsStill);

    const PoseDatabase* database_;
    Shown last_;
    Shown beforeLast_;
    bool stoodStill_ = false;
    PoseDifference difference_;
    PoseDifference change_; ///< Of the difference, in a frame.
    int sinceJump_ = blendFrames;
};

/// New motion, ready to be a clip.
struct Performance {
    SampledMotion motion;
    Contacts contacts;
};

/// Plays at least one frame, `pace` times as fast as they are, and locks the feet.
Performance perform(const PoseDatabase& database, std::span<const PlacedFrame> placedFrames, double pace = 1,
                    const Progress& progress = {});

} // namespace sinew::synthesis
