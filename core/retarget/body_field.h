#pragma once

#include "core/autorig/solid.h"
#include "core/base/id.h"
#include "core/mesh/mesh.h"

#include <functional>

namespace sinew {

/// A character's skin as its skeleton rests, in the world.
struct RestingSkin {
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles; ///< Wound outwards.
    std::vector<NodeId> owners;      ///< For each vertex, the joint that moves it most.
    /// The next joint of each, and its weight beside the first's. Empty where all is rigid.
    std::vector<std::pair<NodeId, float>> seconds;
};

/// The signed distance to a part of a skin, on a grid, with the joint that each place goes along with. A posed point is
/// looked up by taking it back through a joint, so that each joint carries its own piece of the field rigidly.
class BodyField {
public:
    /// Of the triangles whose vertices' owners all count.
    BodyField(const RestingSkin& skin, const std::function<bool(NodeId)>& counts);

    struct Piece {
        NodeId joint;
        Box bounds; ///< At rest.
    };

    struct Depth {
        double metres = 0; ///< Below 0 outside.
        Vec3 outwards;     ///< At rest. Of unit length, or zero.
    };

    std::span<const Piece> pieces() const { return pieces_; }
    /// The side of a cell, in metres.
    double step() const { return step_; }

    /// None for a place that is another piece's, or off the grid.
    std::optional<Depth> depthAt(const Vec3& atRest, std::size_t piece) const;

    /// Calls `visit` with the middle of each cell inside the skin, and its piece.
    void forEachCell(const std::function<void(const Vec3& atRest, std::size_t piece)>& visit) const;

    /// In whichever piece.
    bool contains(const Vec3& atRest) const;

private:
    void markOwners(const RestingSkin& skin, std::span<const Triangle> triangles);
    void measureDepths(const std::vector<bool>& filled);

    double step_ = 1;
    autorig::Grid grid_{Box(Vec3::Zero())};
    std::vector<Piece> pieces_;
    std::vector<float> depths_; ///< In cells.
    std::vector<int> owners_;   ///< Places in `pieces_`.
};

} // namespace sinew
