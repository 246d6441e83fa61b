#pragma once

#include "core/motion/feature_index.h"
#include "core/motion/pose_database.h"

namespace sinew::synthesis {

/// Frames from one search of motion matching to the next.
inline constexpr int searchInterval = 5;

/// Rows of the features that share a spread and a weight.
struct FeatureGroup {
    std::string_view name;
    int first = 0;
    int count = 0;
};

/// Where the character goes after this frame. Past the end of its stretch, it goes straight on.
Trajectory futureOf(const PoseDatabase& database, int frame);

/// What motion matching compares, for each frame of a PoseDatabase, which must outlive it.
/// After Büttner and Clavet, "Motion Matching" (2015), with the features of Holden et al., "Learned Motion Matching"
/// (2020), for any number of feet. Nothing is learned.
class FeatureDatabase {
public:
    FeatureDatabase(const PoseDatabase& poses, const FeatureWeights& weights);

    const PoseDatabase& poses() const { return *poses_; }
    /// A column for each frame, of `(value - mean) * scale`.
    const Eigen::MatrixXf& features() const { return features_; }
    const Eigen::VectorXf& means() const { return means_; }
    const Eigen::VectorXf& scales() const { return scales_; }
    std::span<const FeatureGroup> groups() const { return groups_; }
    const FeatureIndex& index() const { return index_; }
    /// Whether enough of its stretch is left for playback to jump to the frame.
    bool isSearched(int frame) const { return poses_->framesAfter(frame) >= 2 * searchInterval; }

    /// The present state of this frame, with the wanted future.
    Eigen::VectorXf query(int frame, const Trajectory& wanted) const;
    /// What could be played on from in place of `frame`, cheapest first: at least one and at most `count`. That is
    /// `frame` itself while its stretch lasts, and others at their distance plus the price of a jump.
    std::vector<Match> candidates(int frame, const Trajectory& wanted, int count) const;
    /// The frames whose future is most like this one, whatever their pose, best first.
    std::vector<Match> openings(const Trajectory& wanted, int count) const;

private:
    const PoseDatabase* poses_;
    std::vector<FeatureGroup> groups_;
    Eigen::MatrixXf features_;
    Eigen::VectorXf means_;
    Eigen::VectorXf scales_;
    FeatureIndex index_;
};

} // namespace sinew::synthesis
