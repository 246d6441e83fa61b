#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ik/constraint.h"

/// A character's shapes are known by name. Those of one name on its several meshes are one shape.
namespace sinew {

/// A shape's positions on each mesh that has it, or a change to them.
using ShapeMoves = std::map<NodeId, Displacements>;

std::vector<NodeId> meshesOf(const Document& document, CharacterId character);
/// In the order of the meshes and their morph targets, each once.
std::vector<std::string> shapeNames(const Document& document, CharacterId character);
std::string freeShapeName(const Document& document, CharacterId character, const std::string& wanted);
/// Throws Error where no mesh of the character has it.
ShapeRef requireShape(const Document& document, CharacterId character, const std::string& name);
/// The mesh has it.
std::size_t placeOfShape(const Document& document, NodeId mesh, const std::string& name);
/// Empty where the mesh has no such shape.
Displacements shapePositions(const Document& document, NodeId mesh, const std::string& name);
ShapeMoves shapePositions(const Document& document, const ShapeRef& shape);

/// Adds one that moves nothing if the mesh has none, with the amount, group and keys that the character's other
/// meshes have for it. Returns its place.
std::size_t ensureShape(Document& document, NodeId mesh, const std::string& name);
/// The normals follow. Nothing is added for positions that move nothing.
void setShapePositions(Document& document, NodeId mesh, const std::string& name, Displacements positions);
void addToShape(Document& document, NodeId mesh, const std::string& name, std::vector<Vec3f> change);
/// With its keys.
void removeShape(Document& document, NodeId mesh, std::size_t target);

/// Some meshes as one list of vertices in the world.
struct PlacedMeshes {
    /// As the frame shows them.
    static PlacedMeshes posed(const Document& document, std::span<const NodeId> meshes, const Frame& frame);
    /// As they were modelled, with no shape and no skinning. So a symmetric mesh is symmetric, whatever the rest pose.
    static PlacedMeshes modelled(const Document& document, std::span<const NodeId> meshes);

    /// A move in the world for each vertex.
    std::vector<Vec3f> inWorld(const ShapeMoves& moves) const;
    /// The part of those that belongs to one mesh, in its own space.
    std::vector<Vec3f> inMesh(std::span<const Vec3f> moves, NodeId mesh) const;

    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };
    std::map<NodeId, Run> runs;
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    std::vector<Eigen::Matrix3f> axes; ///< For each vertex, from a move in its mesh's space to one in the world.
};

} // namespace sinew
