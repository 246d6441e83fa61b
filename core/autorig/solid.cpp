#include "core/autorig/solid.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace sinew::autorig {
namespace {

std::array<int, 6> faceOffsets(const Grid& grid) {
    const Eigen::Vector3i strides = grid.strides();
    return {strides.x(), -strides.x(), strides.y(), -strides.y(), strides.z(), -strides.z()};
}

/// An index in the largest connected part, if there is any.
std::optional<int> inLargestPart(const Grid& grid, std::vector<bool> unvisited) {
    std::optional<int> best;
    std::size_t most = 0;
    std::vector<int> part;
    for (std::size_t seed = 0; seed < unvisited.size(); ++seed) {
        if (!unvisited[seed])
            continue;
        part.assign(1, seed);
        unvisited[seed] = false;
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const int offset : faceOffsets(grid)) {
                if (const int neighbour = part[next] + offset; unvisited[neighbour]) {
                    unvisited[neighbour] = false;
                    part.push_back(neighbour);
                }
            }
        }
        if (part.size() > most) {
            most = part.size();
            best = seed;
        }
    }
    return best;
}

std::optional<int> nearestFilled(const Grid& grid, const std::vector<bool>& filled, const Vec3& point) {
    std::optional<int> best;
    for (std::size_t index = 0; index < filled.size(); ++index)
        if (filled[index] &&
            (!best || (grid.centreOf(index) - point).squaredNorm() < (grid.centreOf(*best) - point).squaredNorm()))
            best = index;
    return best;
}

/// Grows from `seed`, always over the narrowest gap next, and returns what it joined along with the bridges.
std::vector<bool> joined(const Grid& grid, const std::vector<bool>& filled, int seed, int widestGap) {
    std::vector<bool> kept(filled.size());
    std::vector<std::uint8_t> gaps(filled.size(), 255);
    std::vector<std::uint8_t> cameBy(filled.size());
    std::vector<std::deque<int>> waiting(widestGap + 1);
    const std::array<int, 6> offsets = faceOffsets(grid);
    auto remaining = std::ranges::count(filled, true);
    const auto keep = [&](int index) {
        remaining -= filled[index] ? 1 : 0;
        kept[index] = true;
        gaps[index] = 0;
        waiting[0].push_back(index);
    };
    keep(seed);
    for (int gap = 0; gap <= widestGap && remaining > 0;) {
        if (waiting[gap].empty()) {
            ++gap;
            continue;
        }
        const int index = waiting[gap].front();
        waiting[gap].pop_front();
        if (std::cmp_not_equal(gaps[index], gap) || (gap > 0 && grid.onBorder(index)))
            continue;
        for (std::size_t way = 0; way < offsets.size(); ++way) {
            const int neighbour = index + offsets[way];
            if (filled[neighbour] && !kept[neighbour]) {
                keep(neighbour);
                for (int back = index; !kept[back]; back -= offsets[cameBy[back]])
                    keep(back);
                gap = 0;
            } else if (gap < widestGap && gaps[neighbour] > gap + 1) {
                gaps[neighbour] = gap + 1;
                cameBy[neighbour] = way;
                waiting[gap + 1].push_back(neighbour);
            }
        }
    }
    return kept;
}

} // namespace

Grid::Grid(const Box& region)
    : least(region.min().array().floor().cast<int>() - 1),
      sizes(region.max().array().ceil().cast<int>() + 2 - least.array()) {}

Eigen::Vector3i Grid::placeOf(int index) const {
    return {index % sizes.x(), index / sizes.x() % sizes.y(), index / sizes.x() / sizes.y()};
}

bool Grid::onBorder(int index) const {
    const Eigen::Vector3i place = placeOf(index);
    return place.minCoeff() == 0 || (sizes - place).minCoeff() == 1;
}

std::optional<int> Grid::indexAt(const Vec3& point) const {
    const Eigen::Array3d place = (point - least.cast<double>()).array() + 0.5;
    if (!(place >= 0 && place < sizes.cast<double>().array()).all())
        return std::nullopt;
    return place.cast<int>().matrix().dot(strides());
}

Solid::Solid(const Grid& grid, std::vector<bool> filled, int widestGap, const std::optional<Vec3>& seed)
    : grid_(grid), cells_(grid.count(), noCell) {
    for (std::size_t index = 0; index < filled.size(); ++index)
        if (filled[index] && grid.onBorder(index))
            filled[index] = false;
    if (const auto start = seed ? nearestFilled(grid, filled, *seed) : inLargestPart(grid, filled))
        filled = joined(grid, filled, *start, widestGap);
    for (std::size_t index = 0; index < filled.size(); ++index) {
        if (!filled[index])
            continue;
        cells_[index] = size();
        indices_.push_back(index);
        bounds_.extend(centres_.emplace_back(grid.centreOf(index)));
    }
    for (int around = 0; around < 27; ++around)
        if (const Eigen::Vector3i step(around % 3 - 1, around / 3 % 3 - 1, around / 9 - 1); !step.isZero())
            steps_.emplace_back(step.dot(grid.strides()), step.cast<float>().norm());
}

Solid Solid::eroded(int widestGap) const {
    std::vector<bool> filled(grid_.count());
    for (Cell cell = 0; cell < size(); ++cell)
        filled[indices_[cell]] = !isOutermost(cell);
    return {grid_, std::move(filled), widestGap};
}

bool Solid::isOutermost(Cell cell) const {
    return std::ranges::any_of(faceOffsets(grid_),
                               [&](int offset) { return cells_[indices_[cell] + offset] == noCell; });
}

Cell Solid::cellAt(const Vec3& point) const {
    const auto index = grid_.indexAt(point);
    return index ? cells_[*index] : noCell;
}

Cell Solid::nearest(const Vec3& point) const {
    if (const Cell cell = cellAt(point); cell != noCell)
        return cell;
    const auto distance = [&](const Vec3& each) { return (each - point).squaredNorm(); };
    return static_cast<Cell>(std::ranges::min_element(centres_, {}, distance) - centres_.begin());
}

Vec3 Solid::pulledInside(const Vec3& point) const {
    if (contains(point))
        return point;
    const Vec3& entry = centre(nearest(point));
    const Vec3 inwards = (entry - point).normalized();
    return entry + inwards * std::min(run(entry, inwards) / 2, 0.02 * bounds_.sizes().maxCoeff());
}

double Solid::run(const Vec3& from, const Vec3& direction) const {
    const double longest = bounds_.diagonal().norm() + 1;
    int steps = 0;
    while (steps < 2 * longest && contains(from + direction * (steps + 0.5) / 2))
        ++steps;
    return steps / 2.0;
}

Vec3 Solid::centred(const Vec3& point, const Vec3& direction, double limit) const {
    return point + direction * std::clamp((run(point, direction) - run(point, -direction)) / 2, -limit, limit);
}

} // namespace sinew::autorig
