#include "core/motion/feature_index.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <utility>

namespace sinew::synthesis {
namespace {

constexpr int laneCount = FeatureIndex::laneCount;

/// Halves the frames along the axis of their greatest spread, until each part fits.
void divide(const Eigen::MatrixXf& points, std::span<int> frames, std::size_t capacity,
            std::vector<std::span<int>>& parts) {
    if (frames.size() <= capacity) {
        parts.push_back(frames);
        return;
    }
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(points.rows());
    Eigen::ArrayXf squares = sums;
    for (const int frame : frames) {
        sums += points.col(frame).array();
        squares += points.col(frame).array().square();
    }
    Eigen::Index axis = 0;
    (squares - sums.square() / static_cast<float>(frames.size())).maxCoeff(&axis);
    const std::size_t half = (frames.size() + capacity - 1) / capacity / 2 * capacity;
    std::ranges::nth_element(frames, frames.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](int frame) { return std::pair(points(axis, frame), frame); });
    divide(points, frames.first(half), capacity, parts);
    divide(points, frames.subspan(half), capacity, parts);
}

std::size_t capacityAt(int height) {
    std::size_t capacity = laneCount;
    for (int level = 0; level < height; ++level)
        capacity *= laneCount;
    return capacity;
}

} // namespace

struct FeatureIndex::Search {
    Eigen::VectorXf query;
    std::size_t count = 1;
    float limit = 0; ///< Falls to the cost of the worst match once there are enough.
    std::vector<Match> matches;

    void offer(const Match& match, std::span<const int> groups) {
        const auto rank = [](const Match& each) { return std::pair(each.cost, each.frame); };
        const auto rival =
            std::ranges::find(matches, groups[match.frame], [&](const Match& each) { return groups[each.frame]; });
        if (rival != matches.end()) {
            if (rank(*rival) < rank(match))
                return;
            matches.erase(rival);
        }
        matches.insert(std::ranges::lower_bound(matches, rank(match), {}, rank), match);
        if (matches.size() > count)
            matches.pop_back();
        if (matches.size() == count)
            limit = matches.back().cost;
    }
};

FeatureIndex::FeatureIndex(const Eigen::MatrixXf& points, std::vector<int> groups)
    : groups_(std::move(groups)), dimensions_(points.rows()) {
    const Eigen::MatrixXf centred = points.colwise() - points.rowwise().mean();
    toAxes_ = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf>(centred * centred.transpose()).eigenvectors().transpose();

    std::vector<int> frames;
    for (int frame = 0; frame < points.cols(); ++frame)
        if (groups_[frame] != unsearched)
            frames.push_back(frame);
    while (capacityAt(height_) < frames.size())
        ++height_;
    if (!frames.empty())
        addBranch(toAxes_ * points, frames, height_);
}

int FeatureIndex::addLeaf(const Eigen::MatrixXf& points, std::span<const int> frames) {
    Slots& leaf = leaves_.emplace_back();
    leaf.count = static_cast<int>(frames.size());
    std::ranges::copy(frames, leaf.items.begin());
    for (Eigen::Index dimension = 0; dimension < points.rows(); ++dimension) {
        Lanes& lanes = points_.emplace_back();
        for (int lane = 0; lane < laneCount; ++lane)
            lanes.values[lane] = points(dimension, frames[std::min(lane, leaf.count - 1)]);
    }
    return static_cast<int>(leaves_.size()) - 1;
}

int FeatureIndex::addBranch(const Eigen::MatrixXf& points, std::span<int> frames, int height) {
    const std::size_t branch = branches_.size();
    branches_.emplace_back();
    boxes_.resize(boxes_.size() + 2 * dimensions_);
    std::vector<std::span<int>> parts;
    divide(points, frames, capacityAt(height - 1), parts);
    for (std::size_t lane = 0; lane < parts.size(); ++lane) {
        Eigen::VectorXf least = points.col(parts[lane][0]);
        Eigen::VectorXf most = least;
        for (const int frame : parts[lane]) {
            least = least.cwiseMin(points.col(frame));
            most = most.cwiseMax(points.col(frame));
        }
        Lanes* box = &boxes_[2 * branch * dimensions_];
        for (Eigen::Index dimension = 0; dimension < points.rows(); ++dimension) {
            const float size = most[dimension] - least[dimension];
            box[2 * dimension].values[lane] = least[dimension] + size / 2;
            box[2 * dimension + 1].values[lane] = size / 2 + boxSlack * (std::abs(least[dimension]) + size);
        }
        const int child = height == 1 ? addLeaf(points, parts[lane]) : addBranch(points, parts[lane], height - 1);
        branches_[branch].items[branches_[branch].count++] = child;
    }
    return static_cast<int>(branch);
}

void FeatureIndex::searchLeaf(int leaf, Search& search) const {
    Lanes costs;
    if (!measurePoints(&points_[leaf * dimensions_], {search.query.data(), dimensions_}, search.limit, costs))
        return;
    for (int lane = 0; lane < leaves_[leaf].count; ++lane)
        if (costs.values[lane] <= search.limit)
            search.offer({leaves_[leaf].items[lane], costs.values[lane]}, groups_);
}

void FeatureIndex::searchBranch(int branch, int height, Search& search) const {
    Lanes bounds;
    measureBoxes(&boxes_[2 * dimensions_ * branch], {search.query.data(), dimensions_}, bounds);
    const Slots& slots = branches_[branch];
    std::array<int, laneCount> open{};
    int openCount = 0;
    for (int lane = 0; lane < slots.count; ++lane) {
        open[openCount] = lane;
        openCount += bounds.values[lane] <= search.limit ? 1 : 0;
    }
    // Nearest first, which brings the limit down soonest.
    while (openCount > 0) {
        int& nearest = *std::ranges::min_element(std::span(open).first(openCount), {},
                                                 [&](int lane) { return bounds.values[lane]; });
        const int lane = std::exchange(nearest, open[--openCount]);
        if (bounds.values[lane] > search.limit)
            return;
        if (height == 1)
            searchLeaf(slots.items[lane], search);
        else
            searchBranch(slots.items[lane], height - 1, search);
    }
}

std::vector<Match> FeatureIndex::nearest(const Eigen::VectorXf& query, int count, float limit) const {
    Search search{toAxes_ * query, static_cast<std::size_t>(count), limit};
    if (!branches_.empty())
        searchBranch(0, height_, search);
    return std::move(search.matches);
}

std::vector<Match> FeatureIndex::scan(const Eigen::VectorXf& query, int count) const {
    Search search{toAxes_ * query, static_cast<std::size_t>(count), std::numeric_limits<float>::max()};
    for (int leaf = 0; leaf < std::ssize(leaves_); ++leaf)
        searchLeaf(leaf, search);
    return std::move(search.matches);
}

} // namespace sinew::synthesis
