#include "core/skin/body.h"

#include "core/mesh/shapes.h"
#include "core/mesh/welding.h"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

TEST(Body, DepthEndsAtAGapEvenIfWhatLiesBeyondHasAnOpenLayer) {
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    const auto addSphere = [&](float x, double radius, float keptFrom) {
        const Mesh sphere = shapeMesh(Shape::Sphere, Vec3::Constant(2 * radius));
        const auto first = static_cast<VertexIndex>(positions.size());
        for (const Vec3f& position : sphere.positions)
            positions.emplace_back(position + Vec3f(x, 0, 0));
        for (const auto& [a, b, c] : sphere.triangles)
            if (positions[first + a].x() > keptFrom)
                triangles.push_back({first + a, first + b, first + c});
    };
    addSphere(0, 0.1, -1);    // a thumb
    addSphere(1, 0.3, -1);    // a head
    addSphere(1, 0.32, 1.2f); // a mask on its far side
    const Welding surface = weld(positions, triangles);
    const Body body(surface.points, surface.triangles);
    EXPECT_NEAR(body.depthAlong({{0, 0.003, 0.002}, Vec3::UnitX()}), 0.1, 0.005);
    EXPECT_NEAR(body.depthAlong({{1, 0.003, 0.002}, Vec3::UnitX()}), 0.32, 0.005);
}

TEST(Welding, JoinsCopiesThatRoundingHasPartedWhereverTheyLie) {
    std::vector<Vec3f> positions{{0, 0, 0}, {1, 1, 1}};
    for (int step = 1; step <= 1000; ++step) {
        const Vec3f place = Vec3f(0.7f, 0.31f, 0.113f) * static_cast<float>(step) / 1000;
        positions.insert(positions.end(), {place, place + Vec3f(6e-8f, -6e-8f, 6e-8f)});
    }
    EXPECT_EQ(weld(positions, {}).points.size(), 1002U);
}

} // namespace
} // namespace sinew::test
