#pragma once

#include "core/base/progress.h"
#include "core/contact/contacts.h"
#include "core/motion/floor_steps.h"
#include "core/motion/settings.h"

namespace sinew::synthesis {

struct TakeLabel {
    ClipId clip;
    std::string name;
    bool mirrored = false;
};

struct Take {
    TakeLabel label;
    SampledMotion motion; ///< At a whole multiple of `frameRate`. Glitches show best at the rate of the capture.
    std::map<NodeId, std::vector<TimeRange>> contacts; ///< Where there are none, they are found.
};

/// Sound frames of one take that follow each other.
struct Stretch {
    int take = 0;
    FrameRange frames;
    double start = 0; ///< The time of the first in its take.
};

/// Every sound frame of every take, numbered through.
struct PoseDatabase {
    Shared<Hierarchy> hierarchy;
    Walker walker;
    /// What travels with the character: the hips, and any moving node beside them, such as a foot's IK bone.
    std::vector<int> carriers;
    std::vector<TakeLabel> takes;
    std::vector<Stretch> stretches;
    double secondsLeftOut = 0; ///< Glitches, calibration poses, and what is too short to use.

    /// The rest has an entry for each frame.
    std::vector<Pose> poses;       ///< In the character's own space.
    std::vector<FloorPlace> roots; ///< Where that space was in the take.
    std::vector<FloorPlace> steps; ///< From the frame before. The first of a stretch has that of the second.
    std::vector<PlantedFeet> planted;
    std::vector<int> stretchIndices;

    int frameCount() const { return static_cast<int>(poses.size()); }
    const Stretch& stretchOf(int frame) const { return stretches[stretchIndices[frame]]; }
    const TakeLabel& takeOf(int frame) const { return takes[stretchOf(frame).take]; }
    int framesAfter(int frame) const { return stretchOf(frame).frames.last - frame; }
    double timeOf(int frame) const;
    double speedAt(int frame) const { return steps[frame].position.norm() * frameRate; }
    /// None where that moment is not in the database.
    std::optional<int> frameAt(ClipId clip, bool mirrored, double time) const;
    /// Whether the two are so close in one take that going from one to the other would only stutter.
    bool areNeighbours(int first, int second) const;
    /// A pose in the character's own space, put at a place in the world.
    Pose placed(Pose pose, const FloorPlace& place) const;
};

/// Asks for each take once, so that only one is held at its full rate. Throws Error where no frames are left.
PoseDatabase buildPoseDatabase(const Shared<Hierarchy>& hierarchy, int takeCount,
                               const std::function<Take(int)>& takeAt, const Progress& progress,
                               CharacterId character = {});

/// Where some nodes are and how they move, in the character's own space: three rows a node, and a column a frame.
struct NodeMotion {
    Eigen::MatrixXf positions;
    Eigen::MatrixXf velocities; ///< Over the ground, so they include the character's own.
};

NodeMotion motionOfNodes(const PoseDatabase& database, std::span<const int> nodes);

} // namespace sinew::synthesis
