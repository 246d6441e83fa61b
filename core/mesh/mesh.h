#pragma once

#include "core/mesh/displacements.h"
#include "core/mesh/material.h"
#include "core/mesh/polygons.h"

#include <array>
#include <optional>

namespace sinew {

using Triangle = std::array<VertexIndex, 3>; ///< Counter-clockwise from outside.

/// Vertex data that travels with a part under its glTF name: TEXCOORD_0, COLOR_0, TANGENT and so on.
struct Attribute {
    std::string name;
    int width = 0; ///< Values to a vertex, 1 to 4.
    std::vector<float> values;

    bool operator==(const Attribute&) const = default;
};

enum class Topology { Triangles, Lines, Points };

/// The material that a part takes when a game switches the model to the named look.
struct MaterialVariant {
    std::string name;
    Shared<Material> material;

    bool operator==(const MaterialVariant&) const = default;
};

/// A run of a mesh's vertices and triangles with one material. Parts follow each other and share nothing.
struct MeshPart {
    VertexIndex firstVertex = 0;
    std::uint32_t vertexCount = 0;
    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    Topology topology = Topology::Triangles;
    std::vector<VertexIndex> strokeIndices; ///< Of lines or points, counted from `firstVertex`.
    bool hasNormals = true;                 ///< False where the source had none, and engines shade it flat.
    std::vector<Attribute> attributes;
    std::optional<Shared<Material>> material;
    Carried carried;
    std::vector<MaterialVariant> variants;

    const Attribute* attribute(std::string_view name) const;
    bool operator==(const MeshPart&) const = default;
};

/// A shape of the mesh, as differences from it.
struct MorphTarget {
    std::string name;
    Displacements positions;
    Displacements normals;
    Displacements tangents;
    std::string group; ///< Where the editor lists it. Without one, its name decides.

    bool operator==(const MorphTarget&) const = default;
};

struct Mesh {
    std::string name;
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals; ///< One for every vertex, even in parts without `hasNormals`.
    std::vector<Triangle> triangles;
    std::vector<MeshPart> parts;
    std::vector<MorphTarget> morphTargets;
    Carried carried;
    Shared<Polygons> polygons; ///< Empty where its file had only triangles and vertices.

    bool operator==(const Mesh&) const = default;
};

} // namespace sinew
