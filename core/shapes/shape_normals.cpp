#include "core/shapes/shape_normals.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/mesh/welding.h"

#include <algorithm>

namespace sinew {
namespace {

/// The cosine of 2°. Normals on the two sides of a seam that are this near are meant to be one.
constexpr float sameShading = 0.9994f;
/// A normal that changes by less looks the same on any screen, and is not worth storing.
constexpr float leastNormalChange = 1e-4f;

} // namespace

ShapeNormals::ShapeNormals(Shared<Mesh> mesh) : mesh_(std::move(mesh)), fanOf_(mesh_->positions.size()) {
    const Welding welding = weld(mesh_->positions, {});
    const IndexLists vertices = welding.verticesOfPoints();
    for (VertexIndex vertex = 0; vertex < fanOf_.size(); ++vertex) {
        const Vec3f normal = mesh_->normals[vertex].normalized();
        fanOf_[vertex] = *std::ranges::find_if(vertices[welding.pointOf[vertex]], [&](VertexIndex other) {
            return other == vertex || mesh_->normals[other].normalized().dot(normal) > sameShading;
        });
    }
    plain_ = facings({});
}

std::vector<Vec3f> ShapeNormals::facings(const Displacements& moved) const {
    std::vector<Vec3f> positions = mesh_->positions;
    moved.addTo(positions);
    std::vector<Vec3f> sums(positions.size(), Vec3f::Zero());
    for (const auto& [a, b, c] : mesh_->triangles) {
        const Vec3f facing = (positions[b] - positions[a]).cross(positions[c] - positions[a]);
        for (const VertexIndex corner : {a, b, c})
            sums[fanOf_[corner]] += facing;
    }
    return sums;
}

MorphTarget ShapeNormals::reshaped(MorphTarget shape, Displacements positions) const {
    const std::vector<Vec3f> before = shape.normals.empty() ? plain_ : facings(shape.positions);
    const std::vector<Vec3f> after = facings(positions);
    const std::vector<Vec3f> old = shape.normals.dense(fanOf_.size());
    Displacements normals;
    for (VertexIndex vertex = 0; vertex < fanOf_.size(); ++vertex) {
        const VertexIndex fan = fanOf_[vertex];
        if (after[fan] == before[fan] || after[fan].isZero(0) || before[fan].isZero(0)) {
            normals.append(vertex, old[vertex]);
        } else if (after[fan] != plain_[fan]) {
            const Quat turn = swing(before[fan].cast<double>().normalized(), after[fan].cast<double>().normalized());
            const Vec3f change = turn.cast<float>() * (mesh_->normals[vertex] + old[vertex]) - mesh_->normals[vertex];
            if (change.norm() > leastNormalChange)
                normals.append(vertex, change);
        }
    }
    // Engines make a tangent square to its normal again, so those of the mesh itself serve.
    shape.tangents = shape.tangents.mapped([&](const Displacements::Entry& entry) -> Vec3f {
        return after[fanOf_[entry.vertex]] == before[fanOf_[entry.vertex]] ? entry.value : Vec3f::Zero();
    });
    shape.positions = std::move(positions);
    shape.normals = std::move(normals);
    return shape;
}

} // namespace sinew
