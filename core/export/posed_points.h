#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"

namespace sinew {

/// A vertex of the mesh on a node or, with no vertex, the node's own origin.
struct PointRef {
    NodeId node;
    std::optional<VertexIndex> vertex;
};

/// Poses some points of a Document without the cost of all the others.
class PosedPoints {
public:
    PosedPoints(const Document& document, std::span<const PointRef> points);

    /// In the world, in the order given. It lasts until the next call.
    std::span<const Vec3f> at(Frame frame);

private:
    struct Group {
        std::vector<VertexIndex> vertices;
        std::vector<std::size_t> places; ///< In the result.
        MeshInstance instance;           ///< Of just those vertices.
    };

    std::map<NodeId, Group> groups_;
    std::vector<std::pair<NodeId, std::size_t>> origins_;
    Vertices scratch_;
    std::vector<Vec3f> result_;
};

/// The same points in two Documents.
struct PointPairs {
    std::vector<PointRef> written;
    std::vector<PointRef> read;
};

/// Finds each drawn vertex of `written` again in `read`, the same model after a trip through a file that may have
/// split, joined or reordered its vertices. Where there are no meshes, it pairs the joints by name.
PointPairs pairPoints(const Document& written, const Document& read, const Progress& progress);

} // namespace sinew
