#pragma once

#include "core/base/shared.h"
#include "core/math/types.h"

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

namespace sinew {

using VertexIndex = std::uint32_t;

/// A vector for each vertex of a mesh, of which only those that are not zero are held. Copies share them, so a copy
/// of a mesh, as each step of undo is, costs nothing for the shapes that stayed the same.
class Displacements {
public:
    struct Entry {
        VertexIndex vertex = 0;
        Vec3f value = Vec3f::Zero();

        bool operator==(const Entry&) const = default;
    };

    Displacements() = default;
    /// From a value for every vertex.
    Displacements(const std::vector<Vec3f>& dense);

    /// By rising vertex.
    std::span<const Entry> entries() const { return *entries_; }
    const Shared<std::vector<Entry>>& shared() const { return entries_; }
    bool empty() const { return entries_->empty(); }
    /// One past the last vertex that is moved.
    std::size_t extent() const { return empty() ? 0 : std::size_t{entries_->back().vertex} + 1; }
    /// Those of `count` vertices in a row.
    std::span<const Entry> within(VertexIndex first, std::size_t count) const;
    /// By binary search.
    Vec3f operator[](std::size_t vertex) const;
    /// A value for each of `count` vertices, which are at least `extent()`.
    std::vector<Vec3f> dense(std::size_t count) const;
    /// Adds each value times `amount`. `values` has at least `extent()`.
    void addTo(std::span<Vec3f> values, float amount = 1) const;

    /// `vertex` is at least `extent()`. A value of zero is passed over.
    void append(VertexIndex vertex, const Vec3f& value);
    /// With what `change` makes of each entry for its value.
    Displacements mapped(const std::invocable<const Entry&> auto& change) const {
        Displacements result;
        for (const Entry& entry : entries())
            result.append(entry.vertex, change(entry));
        return result;
    }
    Displacements multiplied(const Mat3& matrix) const;

    bool operator==(const Displacements&) const = default;

private:
    Shared<std::vector<Entry>> entries_;
};

} // namespace sinew
