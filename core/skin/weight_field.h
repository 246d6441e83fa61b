#pragma once

#include "core/mesh/welding.h"
#include "core/skin/weights.h"

namespace sinew {

/// Several meshes at rest as one surface, so that weights agree across seams within and between them.
/// Vertices are counted through the meshes in order. It depends on neither pose nor weights.
struct SkinSurface {
    SkinSurface() = default;
    explicit SkinSurface(Welding surface);

    Welding welding;
    IndexLists vertices;   ///< Of each point.
    IndexLists neighbours; ///< Of each point.
    std::vector<PointIndex> spatial;
};

/// One point's influences. In a WeightField the slots are its joints, whichever mesh the point is on.
using Row = std::vector<Influence>;

float weightIn(std::span<const Influence> row, JointSlot joint);

/// The weights of a SkinSurface, read and written by point. Whatever is written, every row stays non-negative, sums
/// to 1 and keeps to its mesh's influence limit, and locked weights and points outside the mask stay as they are.
class WeightField {
public:
    struct MeshWeights {
        Weights weights;
        std::vector<JointSlot> joints; ///< For each of the mesh's own slots. Grows as joints get weight on it.
    };

    /// `locked` has an entry for each joint. An empty `mask` allows every point. The surface must outlive this.
    WeightField(const SkinSurface& surface, std::vector<MeshWeights> meshes, std::vector<bool> locked,
                std::vector<bool> mask);

    const SkinSurface& surface() const { return *surface_; }
    std::size_t pointCount() const { return surface_->welding.points.size(); }
    const std::vector<MeshWeights>& meshes() const { return meshes_; }
    bool editable(PointIndex point) const { return mask_.empty() || mask_[point]; }

    Row row(PointIndex point) const { return rowOfVertex(surface_->vertices[point].front()); }
    Row rowOfVertex(VertexIndex vertex) const;
    /// The unlocked part of `wanted` is scaled to fill what the locks leave. With no such part, nothing changes.
    void set(PointIndex point, Row wanted);

    /// The point's row `from` with the joint at this weight, as far as the locks allow, and the other unlocked
    /// joints sharing the rest as before. Where there are none, `heir` gets it.
    Row withWeight(PointIndex point, Row from, JointSlot joint, float weight, JointSlot heir) const;
    /// The row moved `amount` (0 to 1) of a stable step towards its neighbours' mean; a negative amount sharpens.
    Row smoothed(PointIndex point, float amount) const;

private:
    std::pair<std::size_t, std::size_t> locate(VertexIndex vertex) const;
    int limitAt(PointIndex point) const;
    /// Removes the locked influences from the row, and returns them.
    Row takeLocked(Row& row) const;
    void write(VertexIndex vertex, Row row);

    const SkinSurface* surface_;
    std::vector<MeshWeights> meshes_;
    std::vector<std::size_t> firstVertices_;
    std::vector<std::vector<int>> slotOfJoint_;
    std::vector<bool> locked_;
    std::vector<bool> mask_;
};

/// Adds `share` of the influences to the row, which is left for `normalise` to tidy.
void mixInto(Row& row, std::span<const Influence> influences, float share);

/// From the first row at 0 to the second at 1.
Row mixed(std::span<const Influence> first, std::span<const Influence> second, float share);

} // namespace sinew
