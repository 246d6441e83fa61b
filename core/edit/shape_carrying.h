#pragma once

#include "core/edit/shape_edit.h"
#include "core/shapes/shape_transfer.h"

/// Takes shapes to other meshes, and to the other side.
namespace sinew {

struct ShapeSource {
    const Document* document;
    std::vector<NodeId> meshes;
    std::vector<std::string> shapes; ///< Empty means all that those meshes have and the target lacks.
    /// Metres. Nothing farther from the meshes moves. Default: a twentieth of their diagonal.
    std::optional<double> reach;
};

/// Gives `target` the source's shapes where the two lie near each other at rest. Returns the names of those that it
/// gained: a shape that would move none of its vertices is left out.
std::vector<std::string> carryShapes(const ShapeSource& source, Document& document, NodeId target,
                                     const Progress& progress);

/// Reflects moves in a character's plane of symmetry. A mesh's image is on itself or, as with one of a pair of gloves,
/// on another mesh.
class ShapeMirror {
public:
    ShapeMirror(Document document, CharacterId character);

    /// A move for each vertex of the meshes that the image lies on.
    std::map<NodeId, std::vector<Vec3f>> operator()(const ShapeMoves& moves);

private:
    struct Way {
        PlacedMeshes from; ///< Reflected.
        NodeId image;
        PlacedMeshes to;
        ShapeTransfer transfer;
    };

    /// Found when first asked for.
    const Way& wayFrom(NodeId mesh);

    Document document_;
    CharacterId character_;
    Eigen::Affine3f reflection_;
    std::map<NodeId, Way> ways_;
};

} // namespace sinew
