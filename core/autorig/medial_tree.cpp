#include "core/autorig/medial_tree.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace sinew::autorig {
namespace {

/// Dijkstra's method. No step is shorter than 1, so buckets of that width can stand in for a heap (Dinitz, 1978).
std::vector<float> distancesFrom(const Solid& solid, std::span<const Cell> sources) {
    std::vector distances(solid.size(), std::numeric_limits<float>::infinity());
    std::vector<bool> settled(solid.size());
    std::array<std::vector<Cell>, 3> buckets{std::vector(sources.begin(), sources.end())}; // no step is as long as 2
    for (const Cell source : sources)
        distances[source] = 0;
    for (std::size_t level = 0; !buckets[0].empty() || !buckets[1].empty() || !buckets[2].empty(); ++level) {
        for (const Cell cell : std::exchange(buckets.at(level % 3), {})) {
            if (settled[cell])
                continue;
            settled[cell] = true;
            solid.forNeighbours(cell, [&, from = distances[cell]](Cell neighbour, float step) {
                if (from + step < distances[neighbour]) {
                    distances[neighbour] = from + step;
                    buckets.at(static_cast<std::size_t>(from + step) % 3).push_back(neighbour);
                }
            });
        }
    }
    return distances;
}

/// For each cell, the next on its cheapest way to a source. `tolls` is the cost of a unit of length in each cell.
std::vector<Cell> cheapestWays(const Solid& solid, std::span<const Cell> sources, std::span<const float> tolls) {
    std::vector costs(solid.size(), std::numeric_limits<float>::infinity());
    std::vector parents(solid.size(), noCell);
    using Entry = std::pair<float, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (const Cell source : sources) {
        costs[source] = 0;
        waiting.emplace(0, source);
    }
    while (!waiting.empty()) {
        const Entry entry = waiting.top();
        waiting.pop();
        if (entry.first > costs[entry.second])
            continue;
        solid.forNeighbours(entry.second, [&](Cell neighbour, float distance) {
            if (const float cost = entry.first + distance * tolls[neighbour]; cost < costs[neighbour]) {
                costs[neighbour] = cost;
                parents[neighbour] = entry.second;
                waiting.emplace(cost, neighbour);
            }
        });
    }
    return parents;
}

} // namespace

std::vector<float> depthsIn(const Solid& solid) {
    std::vector<Cell> outermost;
    for (Cell cell = 0; cell < solid.size(); ++cell)
        if (solid.isOutermost(cell))
            outermost.push_back(cell);
    return distancesFrom(solid, outermost);
}

std::vector<float> shallownessTolls(std::vector<float> depths, int power) {
    for (float& depth : depths)
        depth = std::pow(depth + 1, static_cast<float>(-power));
    return depths;
}

MedialTree::MedialTree(const Solid& solid, const Vec3& root)
    : MedialTree(solid, std::array{solid.nearest(root)}, shallownessTolls(depthsIn(solid), 2)) {}

MedialTree::MedialTree(const Solid& solid, std::span<const Cell> roots, std::span<const float> tolls)
    : solid_(&solid), distances_(distancesFrom(solid, roots)), parents_(cheapestWays(solid, roots, tolls)) {}

Path MedialTree::pathFrom(const Vec3& start) const {
    std::vector<Vec3> points;
    for (Cell cell = solid_->nearest(start); cell != noCell; cell = parents_[cell])
        points.push_back(solid_->centre(cell));
    return Path(std::move(points)).smoothed();
}

std::vector<Extremity> MedialTree::extremities(double leastProminence) const {
    const std::vector<float>& distances = distances_;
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
    const auto end = [&](Cell tip, Cell longer, float level) {
        found.push_back({solid_->centre(tip), distances[tip], distances[tip] - level,
                         distances[tip] - std::max(firstJoins[tip], level), solid_->centre(longer)});
    };
    for (const Cell cell : order) {
        tips[cell] = cell;
        solid_->forNeighbours(cell, [&](Cell neighbour, float) {
            if (tips[neighbour] == noCell || tipOf(neighbour) == tipOf(cell))
                return;
            const auto [longer, shorter] = std::minmax({tipOf(cell), tipOf(neighbour)}, farther);
            tips[shorter] = longer;
            if (distances[shorter] - distances[cell] >= leastProminence) {
                end(shorter, longer, distances[cell]);
                firstJoins[longer] = std::max(firstJoins[longer], distances[cell]);
            }
        });
    }
    end(order.front(), order.front(), 0);
    std::ranges::stable_sort(found, std::greater(), &Extremity::prominence);
    return found;
}

} // namespace sinew::autorig
