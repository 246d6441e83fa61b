#pragma once

#include "core/motion/pose_database.h"

namespace sinew::synthesis {

/// Frames that a transition plays before there can be another.
inline constexpr int framesAfterTransition = 6;

/// Having shown `from`, playback may go on as if it had shown `to`.
struct Transition {
    int from = 0;
    int to = 0;
    float distance = 0;

    bool operator==(const Transition&) const = default;
};

/// How unlike frames are, once their heading and place on the floor are the same: the root mean square distance, in
/// leg lengths, between a dozen joints spread over the body. The database must outlive it.
class Similarity {
public:
    explicit Similarity(const PoseDatabase& database);

    /// Velocities count too, by how far they carry in a moment.
    float distance(int first, int second) const { return (points_.col(first) - points_.col(second)).norm(); }
    /// For poses alone, wherever they stand: the distance is that between their shapes.
    Eigen::VectorXf shapeOf(const Pose& pose) const;

    /// Pairs with the same feet planted that are more alike than the pairs around them, up to `loosestThreshold`, in
    /// order of `from` and `to`. Each frame offers only its nearest few, so their number grows as the frames do.
    /// Local minima as in Kovar et al., and equal contacts as in Lee et al. (see `buildGraph`). Velocities stand in for
    /// Kovar's window of frames, and the character's own space for his best alignment.
    std::vector<Transition> findTransitions(const Progress& progress) const;

private:
    bool canJoin(int from, int to) const;
    bool isLocalBest(int from, int to) const;

    const PoseDatabase* database_;
    std::vector<int> joints_;
    Eigen::MatrixXf points_; ///< A column for each frame.
};

} // namespace sinew::synthesis
