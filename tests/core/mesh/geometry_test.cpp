#include "core/mesh/ray_caster.h"
#include "core/mesh/shapes.h"
#include "core/mesh/sweep.h"
#include "core/mesh/transformed.h"
#include "core/mesh/welding.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"

namespace sinew::test {
namespace {

/// Positive where the triangles face outwards.
double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles)
        volume += mesh.positions[triangle[0]].dot(mesh.positions[triangle[1]].cross(mesh.positions[triangle[2]])) / 6;
    return volume;
}

std::optional<Vec3> middleAlongZ(const std::vector<Mesh>& meshes) {
    std::vector<SurfaceView> views(meshes.size());
    std::ranges::transform(meshes, views.begin(),
                           [](const Mesh& mesh) { return SurfaceView{mesh.positions, mesh.triangles}; });
    return RayCaster(views).middleOfFirstSolid({{0.01, 1.01, 5}, -Vec3::UnitZ()});
}

Mesh shifted(const Mesh& mesh, double z) {
    return transformed(mesh, Affine(Eigen::Translation3d(0, 0, z)));
}

TEST(Welding, JoinsASeam) {
    const Mesh mesh = tube(2, 0.2f, 3, 8);
    const Welding welding = weld(mesh.positions, mesh.triangles);
    EXPECT_EQ(welding.points.size(), 24U);
    EXPECT_EQ(welding.verticesOfPoints()[0].size(), 2U);
    EXPECT_EQ(welding.neighbours()[welding.pointOf[9]].size(), 6U);
    EXPECT_TRUE(weld({}, {}).points.empty());
}

TEST(RayCaster, FindsTheMiddleOfTheNearestLimb) {
    EXPECT_NEAR(middleAlongZ({shifted(tube(), 1), tube()}).value().z(), 1, 1e-4);
    EXPECT_FALSE(middleAlongZ({}));
}

TEST(RayCaster, SeesThroughSleevesAndInsideOutMeshes) {
    EXPECT_NEAR(middleAlongZ({tube(2, 0.25f), tube(), shifted(tube(), -2)}).value().z(), 0, 1e-4);
    Mesh insideOut = shifted(tube(), 1);
    for (Triangle& triangle : insideOut.triangles)
        std::swap(triangle[0], triangle[1]);
    EXPECT_NEAR(middleAlongZ({insideOut}).value().z(), 1, 1e-4);
}

TEST(Shapes, HaveTheirVolumesAndFaceOutwards) {
    const Vec3 size(1, 2, 3);
    EXPECT_NEAR(volumeOf(shapeMesh(Shape::Cuboid, size)), 6, 1e-5);
    EXPECT_NEAR(volumeOf(shapeMesh(Shape::Sphere, size)), pi, 0.06);
    EXPECT_NEAR(volumeOf(shapeMesh(Shape::Cylinder, size)), 1.5 * pi, 0.04);
    EXPECT_NEAR(volumeOf(transformed(shapeMesh(Shape::Plane, size), Affine(Eigen::Translation3d(0, 1, 0)))), 1, 1e-5);
}

TEST(Shapes, ASweptTubeIsClosed) {
    const Mesh mesh = sweepTube(Spline(std::vector<Vec3>{{0, 0, 0}, {1, 1, 0}, {2, 0, 1}}), 0.1, 0.1, 32).mesh;
    const Welding welding = weld(mesh.positions, mesh.triangles);
    EXPECT_EQ(welding.triangles.size(), 2 * welding.points.size() - 4) << "not a sphere's topology";
    EXPECT_NEAR(volumeOf(mesh), 3.3 * pi * 0.01, 0.01);
}

TEST(Transformed, MirrorAndShearKeepFacesAndNormalsOutward) {
    Affine matrix(Eigen::Scaling(Vec3(-1, 2, 1)));
    matrix(0, 1) = 0.7;
    const Mesh mesh = transformed(shapeMesh(Shape::Cuboid, Vec3::Ones()), matrix);
    EXPECT_NEAR(volumeOf(mesh), 2, 1e-5);
    for (const auto& [a, b, c] : mesh.triangles)
        EXPECT_TRUE(near(
            mesh.normals[a],
            (mesh.positions[b] - mesh.positions[a]).cross(mesh.positions[c] - mesh.positions[a]).normalized(), 1e-5));
}

} // namespace
} // namespace sinew::test
