#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew::autorig {

/// Counts the filled cells of a Solid.
using Cell = std::int32_t;
inline constexpr Cell noCell = -1;

/// A box of unit cubes, whose centres have whole coordinates.
struct Grid {
    /// Leaves at least one cell to spare on every side.
    explicit Grid(const Box& region);

    Eigen::Vector3i least;
    Eigen::Vector3i sizes;

    std::size_t count() const { return static_cast<std::size_t>(sizes.x()) * sizes.y() * sizes.z(); }
    /// From an index to its neighbour's along each axis.
    Eigen::Vector3i strides() const { return {1, sizes.x(), sizes.x() * sizes.y()}; }
    Eigen::Vector3i placeOf(int index) const;
    Vec3 centreOf(int index) const { return (least + placeOf(index)).cast<double>(); }
    bool onBorder(int index) const;
    std::optional<int> indexAt(const Vec3& point) const;
};

/// The inside of a surface as one connected set of cells. Points and lengths are in cells.
class Solid {
public:
    /// `filled` has an entry for each of the grid's cells. Parts up to `widestGap` apart are joined by thin bridges;
    /// what is then still apart from the part nearest `seed`, or else from the largest, is dropped.
    Solid(const Grid& grid, std::vector<bool> filled, int widestGap, const std::optional<Vec3>& seed = {});

    /// Without the outermost layer of cells, which parts limbs that only touch.
    Solid eroded(int widestGap) const;

    Cell size() const { return static_cast<Cell>(indices_.size()); }
    const Box& bounds() const { return bounds_; }
    const Vec3& centre(Cell cell) const { return centres_[cell]; }
    std::span<const Vec3> centres() const { return centres_; }

    bool contains(const Vec3& point) const { return cellAt(point) != noCell; }
    /// Whether a cell has an empty one on any of its six sides.
    bool isOutermost(Cell cell) const;
    /// The Solid is not empty.
    Cell nearest(const Vec3& point) const;
    /// The point itself if it is inside; else a place a little under the surface nearest to it.
    Vec3 pulledInside(const Vec3& point) const;
    /// How far the inside goes on from a point along a unit direction.
    double run(const Vec3& from, const Vec3& direction) const;
    /// The middle of the run through a point, which moves by at most `limit`.
    Vec3 centred(const Vec3& point, const Vec3& direction, double limit) const;

    /// Calls `visit(neighbour, distance)` for each filled cell among the 26 around one.
    void forNeighbours(Cell cell, auto visit) const {
        for (const auto& [offset, distance] : steps_)
            if (const Cell neighbour = cells_[indices_[cell] + offset]; neighbour != noCell)
                visit(neighbour, distance);
    }

private:
    Cell cellAt(const Vec3& point) const;

    Grid grid_;
    std::vector<Cell> cells_;  // for each index in the grid
    std::vector<int> indices_; // for each cell
    std::vector<Vec3> centres_;
    std::vector<std::pair<int, float>> steps_;
    Box bounds_;
};

} // namespace sinew::autorig
