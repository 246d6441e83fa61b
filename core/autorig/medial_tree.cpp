#include "core/autorig/medial_tree.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace sinew::autorig {
namespace {

struct ShortestPaths {
    std::vector<float> costs;
    std::vector<Cell> parents;
};

/// Dijkstra's method. `tolls` is the cost of a unit of length in each cell, or empty for 1 everywhere.
ShortestPaths shortestPaths(const Solid& solid, std::span<const Cell> sources, std::span<const float> tolls = {}) {
    ShortestPaths paths{std::vector(solid.size(), std::numeric_limits<float>::infinity()),
                        std::vector(solid.size(), noCell)};
    using Entry = std::pair<float, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (const Cell source : sources) {
        paths.costs[source] = 0;
        waiting.emplace(0, source);
    }
    while (!waiting.empty()) {
        const Entry entry = waiting.top();
        waiting.pop();
        if (entry.first > paths.costs[entry.second])
            continue;
        solid.forNeighbours(entry.second, [&](Cell neighbour, float distance) {
            const float cost = entry.first + (tolls.empty() ? distance : distance * tolls[neighbour]);
            if (cost < paths.costs[neighbour]) {
                paths.costs[neighbour] = cost;
                paths.parents[neighbour] = entry.second;
                waiting.emplace(cost, neighbour);
            }
        });
    }
    return paths;
}

/// High near the surface, so that cheap paths keep to the middle.
std::vector<float> shallownessTolls(const Solid& solid) {
    std::vector<Cell> outermost;
    for (Cell cell = 0; cell < solid.size(); ++cell)
        if (solid.isOutermost(cell))
            outermost.push_back(cell);
    std::vector<float> tolls = shortestPaths(solid, outermost).costs;
    for (float& depth : tolls)
        depth = 1 / ((depth + 1) * (depth + 1));
    return tolls;
}

} // namespace

MedialTree::MedialTree(const Solid& solid, const Vec3& root)
    : solid_(&solid), root_(solid.nearest(root)),
      parents_(shortestPaths(solid, std::array{root_}, shallownessTolls(solid)).parents) {}

Path MedialTree::pathFrom(const Vec3& start) const {
    std::vector<Vec3> points;
    for (Cell cell = solid_->nearest(start); cell != noCell; cell = parents_[cell])
        points.push_back(solid_->centre(cell));
    return Path(std::move(points)).smoothed();
}

std::vector<Extremity> MedialTree::extremities(double leastProminence) const {
    const std::vector<float> distances = shortestPaths(*solid_, std::array{root_}).costs;
    std::vector<Cell> order(distances.size());
    std::iota(order.begin(), order.end(), 0);
    const auto farther = [&](Cell a, Cell b) { return std::pair(distances[a], a) > std::pair(distances[b], b); };
    std::ranges::sort(order, farther);

    // Takes the cells from the farthest inwards. Each branch is known by its tip, and ends where it meets a longer.
    std::vector<Cell> tips(order.size(), noCell);
    const auto tipOf = [&](Cell cell) {
        while (tips[cell] != cell)
            cell = tips[cell] = tips[tips[cell]];
        return cell;
    };
    std::vector<float> firstJoins(order.size());
    std::vector<Extremity> found;
    const auto end = [&](Cell tip, float level) {
        found.push_back({solid_->centre(tip), distances[tip], distances[tip] - level,
                         distances[tip] - std::max(firstJoins[tip], level)});
    };
    for (const Cell cell : order) {
        tips[cell] = cell;
        solid_->forNeighbours(cell, [&](Cell neighbour, float) {
            if (tips[neighbour] == noCell || tipOf(neighbour) == tipOf(cell))
                return;
            const auto [longer, shorter] = std::minmax({tipOf(cell), tipOf(neighbour)}, farther);
            tips[shorter] = longer;
            if (distances[shorter] - distances[cell] >= leastProminence) {
                end(shorter, distances[cell]);
                firstJoins[longer] = std::max(firstJoins[longer], distances[cell]);
            }
        });
    }
    end(order.front(), 0);
    std::ranges::stable_sort(found, std::greater(), &Extremity::prominence);
    return found;
}

} // namespace sinew::autorig
