#include "tests/support/models.h"

#include "core/mesh/normals.h"

#include <algorithm>

namespace sinew::test {

Mesh meshFromTriangles(std::vector<Vec3f> positions, std::vector<Triangle> triangles) {
    Mesh mesh{.positions = std::move(positions), .triangles = std::move(triangles)};
    mesh.normals = vertexNormals(mesh.positions, mesh.triangles);
    mesh.parts.push_back({.vertexCount = static_cast<std::uint32_t>(mesh.positions.size()),
                          .triangleCount = static_cast<std::uint32_t>(mesh.triangles.size())});
    return mesh;
}

Mesh tube(float length, float radius, int rings, int sides) {
    std::vector<Vec3f> positions;
    Attribute uvs{"TEXCOORD_0", 2};
    for (int ring = 0; ring < rings; ++ring) {
        for (int side = 0; side <= sides; ++side) {
            const double angle = 2 * pi * (side % sides) / sides;
            positions.emplace_back(radius * std::cos(angle), length * ring / (rings - 1), -radius * std::sin(angle));
            uvs.values.push_back(static_cast<float>(side) / sides);
            uvs.values.push_back(static_cast<float>(ring) / (rings - 1));
        }
    }
    const auto at = [&](int ring, int side) { return static_cast<VertexIndex>(ring * (sides + 1) + side); };
    std::vector<Triangle> triangles;
    for (int ring = 0; ring + 1 < rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            triangles.push_back({at(ring, side), at(ring, side + 1), at(ring + 1, side + 1)});
            triangles.push_back({at(ring, side), at(ring + 1, side + 1), at(ring + 1, side)});
        }
    }
    for (int side = 1; side + 1 < sides; ++side) {
        triangles.push_back({at(0, 0), at(0, side + 1), at(0, side)});
        triangles.push_back({at(rings - 1, 0), at(rings - 1, side), at(rings - 1, side + 1)});
    }
    Mesh mesh = meshFromTriangles(std::move(positions), std::move(triangles));
    mesh.name = "tube";
    mesh.parts[0].attributes.push_back(std::move(uvs));
    return mesh;
}

Arm bareArm() {
    Arm arm;
    const auto add = [&](const char* name, NodeKind kind, NodeId parent, double height) {
        const auto id = arm.document.newId<NodeId>();
        arm.document.nodes.edit().push_back({id, parent, name, kind, {.translation = Vec3(0, height, 0)}});
        return id;
    };
    arm.mesh = add("tube", NodeKind::Group, {}, 0);
    arm.shoulder = add("shoulder", NodeKind::Joint, {}, 0);
    arm.elbow = add("elbow", NodeKind::Joint, arm.shoulder, 1);
    arm.wrist = add("wrist", NodeKind::Joint, arm.elbow, 1);
    arm.document.meshes.edit()[arm.mesh] = {tube()};
    return arm;
}

Arm skinnedArm() {
    Arm arm = bareArm();
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
    Weights weights(instance.mesh->positions.size(), 4);
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        const float share = std::clamp((instance.mesh->positions[vertex].y() - 0.8f) / 0.4f, 0.0f, 1.0f);
        std::vector<Influence> row{{0, 1 - share}, {1, share}};
        normalise(row, 4);
        weights.setRow(vertex, row);
    }
    const auto below = [](double height) { return Affine(Eigen::Translation3d(0, -height, 0)).matrix(); };
    instance.skin =
        Skin{.joints = std::vector<SkinJoint>{{arm.shoulder, below(0)}, {arm.elbow, below(1)}, {arm.wrist, below(2)}},
             .weights = weights};
    return arm;
}

} // namespace sinew::test
