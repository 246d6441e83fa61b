#pragma once

#include "core/io/assimp/helper/obj_faces.h"

namespace sinew::assimp {

/// Gathers the polygons of one mesh. An OBJ says which vertices share a control point. In any other format those at one
/// place do.
class PolygonBuilder {
public:
    explicit PolygonBuilder(ObjFaces& faces) : faces_(&faces) {}

    /// Takes the position as Assimp has it, and returns the true one.
    Vec3f addVertex(const Vec3f& given);
    void addPolygon(std::span<const VertexIndex> corners);
    /// Empty where there is nothing that triangles and vertices do not tell.
    Polygons finish(std::span<const Vec3f> positions) const;

private:
    void numberAsInFile(Polygons& polygons) const;

    ObjFaces* faces_;
    Polygons polygons_; ///< In Assimp's order, and with the whole file's control points.
    std::vector<ObjFaces::Face> origins_;
};

} // namespace sinew::assimp
