#pragma once

#include "core/mesh/polygons.h"

#include <map>

namespace sinew::assimp {

/// What Assimp forgets of an OBJ: which corners share a `v`, and the faces' order and smoothing groups. It is given
/// each `v`'s number in place of its position, so every corner that it returns still tells its control point.
class ObjFaces {
public:
    struct Face {
        std::size_t number = 0;
        std::uint32_t smoothingGroup = 0; ///< As a bit.
    };

    bool empty() const { return positions_.empty(); }
    /// Returns the three numbers that stand for it.
    std::string addPoint(const Vec3f& position);
    /// 0 is none.
    void setSmoothingGroup(std::uint64_t group) { group_ = group == 0 ? 0 : 1U << ((group - 1) % 32); }
    /// The indices are as the file has them: from 1, or back from the last `v` so far.
    void addFace(const std::array<std::int64_t, 3>& firstIndices);

    /// Throws Error unless `addPoint` gave these numbers.
    PointIndex pointOf(const Vec3f& standIn) const;
    std::span<const Vec3f> positions() const { return positions_; }
    /// Whether no face, line or point has it, once all have been marked.
    bool isStray(PointIndex point) const { return !used_[point]; }
    void markUsed(PointIndex point) { used_[point] = true; }
    /// The next of the faces that begin with these points.
    Face take(const std::array<PointIndex, 3>& firstPoints);

private:
    std::vector<Vec3f> positions_;
    std::vector<bool> used_;
    std::multimap<std::array<PointIndex, 3>, Face> faces_;
    std::uint32_t group_ = 0;
};

} // namespace sinew::assimp
