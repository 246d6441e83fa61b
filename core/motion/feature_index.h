#pragma once

#include "core/math/types.h"
#include "core/motion/distance_kernel.h"

#include <array>
#include <limits>
#include <span>
#include <vector>

namespace sinew::synthesis {

struct Match {
    int frame = 0;
    float cost = 0; ///< The squared distance.

    bool operator==(const Match&) const = default;
};

/// Exact nearest neighbours among feature vectors. It is a tree of boxes along the data's principal axes, with sixteen
/// boxes or points to a node, so that one pass of vector instructions measures them all.
class FeatureIndex {
public:
    static constexpr int laneCount = Lanes::count;
    static constexpr int unsearched = -1;

    FeatureIndex() = default;
    /// `points` has a column for each frame, and `groups` an entry: a number, or `unsearched`. A search gives only the
    /// best frame of a group, so that its results are real alternatives and not one frame's neighbours.
    FeatureIndex(const Eigen::MatrixXf& points, std::vector<int> groups);

    /// Up to `count` frames that cost less than `limit`, cheapest first. Among equals the earlier frame wins.
    std::vector<Match> nearest(const Eigen::VectorXf& query, int count = 1,
                               float limit = std::numeric_limits<float>::max()) const;
    /// The same result by measuring every frame.
    std::vector<Match> scan(const Eigen::VectorXf& query, int count = 1) const;

private:
    struct Search;
    /// What each lane of a node holds: a frame in a leaf, and else a branch or a leaf.
    struct Slots {
        std::array<int, laneCount> items{};
        int count = 0;
    };

    /// Both return the new node's index. A branch of height 1 holds leaves.
    int addLeaf(const Eigen::MatrixXf& points, std::span<const int> frames);
    int addBranch(const Eigen::MatrixXf& points, std::span<int> frames, int height);
    void searchLeaf(int leaf, Search& search) const;
    void searchBranch(int branch, int height, Search& search) const;

    Eigen::MatrixXf toAxes_;
    std::vector<int> groups_;
    std::size_t dimensions_ = 0;
    int height_ = 1;
    std::vector<Slots> leaves_;
    std::vector<Slots> branches_; ///< The first is the root.
    std::vector<Lanes> points_;   ///< For each leaf, one for each dimension.
    std::vector<Lanes> boxes_;    ///< For each branch, the centres and then the half sizes of each dimension.
};

} // namespace sinew::synthesis
