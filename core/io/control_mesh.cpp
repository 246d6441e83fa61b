#include "core/io/control_mesh.h"

#include <numeric>

namespace sinew {

ControlMesh::ControlMesh(const Mesh& mesh, const Likeness& areAlike) : mesh_(&mesh), polygons_(*mesh.polygons) {
    if (polygons_.empty()) {
        for (const Triangle& triangle : mesh.triangles)
            polygons_.add(triangle);
        polygons_.pointOf.resize(mesh.positions.size());
        std::iota(polygons_.pointOf.begin(), polygons_.pointOf.end(), 0);
    }
    vertices_.resize(polygons_.pointCount());
    for (VertexIndex vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        PointIndex& point = polygons_.pointOf[vertex];
        if (const auto first = vertices_[point]; !first) {
            vertices_[point] = vertex;
        } else if (!areAlike(*first, vertex)) {
            point = static_cast<PointIndex>(vertices_.size());
            vertices_.emplace_back(vertex);
        }
    }
}

std::vector<Vec3f> ControlMesh::positions(std::span<const Vec3f> ofVertices, const Affine& placement) const {
    std::vector<Vec3f> points;
    points.reserve(vertices_.size());
    for (auto stray = polygons_.strayPoints.begin(); const auto& vertex : vertices_)
        points.push_back(vertex ? ofVertices[*vertex] : Vec3f((placement * (stray++)->cast<double>()).cast<float>()));
    return points;
}

std::vector<VertexIndex> ControlMesh::firstAlike(std::span<const double> values, std::size_t width) const {
    constexpr std::size_t mostCompared = 64; // the pole of a fine sphere has thousands
    std::vector<std::vector<VertexIndex>> distinct(vertices_.size());
    std::vector<VertexIndex> firsts;
    for (VertexIndex vertex = 0; vertex < polygons_.pointOf.size(); ++vertex) {
        std::vector<VertexIndex>& known = distinct[polygons_.pointOf[vertex]];
        const auto same = std::ranges::find_if(known, [&](VertexIndex other) {
            return std::ranges::equal(values.subspan(other * width, width), values.subspan(vertex * width, width));
        });
        firsts.push_back(same == known.end() ? vertex : *same);
        if (same == known.end() && known.size() < mostCompared)
            known.push_back(vertex);
    }
    return firsts;
}

const MeshPart& ControlMesh::partOf(VertexIndex vertex) const {
    return *std::prev(std::ranges::upper_bound(mesh_->parts, vertex, {}, &MeshPart::firstVertex));
}

std::vector<double> gatheredAttribute(const Mesh& mesh, const std::function<const Attribute*(const MeshPart&)>& find,
                                      int width, double missing) {
    std::vector<double> values;
    for (const MeshPart& part : mesh.parts) {
        const Attribute* attribute = find(part);
        if (!attribute)
            continue;
        values.resize(mesh.positions.size() * width, missing);
        for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex)
            std::copy_n(&attribute->values[vertex * attribute->width], std::min(width, attribute->width),
                        &values[(part.firstVertex + vertex) * width]);
    }
    return values;
}

} // namespace sinew
