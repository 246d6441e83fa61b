#include "core/mesh/nearest_point.h"
#include "core/mesh/outward_winding.h"
#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"

namespace sinew::test {
namespace {

TEST(TriangleGeometry, FindsTheNearestPlaceOnAFaceAnEdgeACornerOrALine) {
    const Corners corners{{Vec3(0, 0, 0), Vec3(2, 0, 0), Vec3(0, 2, 0)}};
    EXPECT_TRUE(near(corners.nearestTo({0.5, 1, 3}), Vec3(0.25, 0.25, 0.5)));
    EXPECT_TRUE(near(corners.nearestTo({2, 2, 1}), Vec3(0, 0.5, 0.5)));
    EXPECT_TRUE(near(corners.nearestTo({5, -1, 0}), Vec3(0, 1, 0)));
    const Corners line{{Vec3(0, 0, 0), Vec3(0, 0, 0), Vec3(4, 0, 0)}};
    EXPECT_TRUE(near(line.blend(line.nearestTo({1, 1, 0})), Vec3(1, 0, 0)));
}

TEST(TriangleGeometry, TellsOpenSharedAndBranchingEdgesApart) {
    const std::vector<Vec3f> points(6, Vec3f::Zero());
    const std::vector<Triangle> triangles{{0, 1, 2}, {1, 0, 3}, {0, 1, 4}, {2, 1, 5}};
    EXPECT_EQ(edgeNeighbours({points, triangles})[0], (EdgeNeighbours{branchingEdge, 3, openEdge}));
}

TEST(NearestPoints, AgreeWithTryingEveryTriangle) {
    const Figure figure = beast();
    const SurfaceView surface{figure.positions, figure.triangles};
    const NearestPointFinder finder(surface);
    for (const Vec3& point : {Vec3(0, 0.7, 0), Vec3(1, 2, 3), Vec3(0.02, 0.2, -0.3)}) {
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < figure.triangles.size(); ++index) {
            const Corners corners = cornersOf(surface, index);
            least = std::min(least, (corners.blend(corners.nearestTo(point)) - point).norm());
        }
        EXPECT_NEAR(finder.find(point).value().distance, least, 1e-9);
        EXPECT_FALSE(finder.find(point, 0.99 * least));
    }
    EXPECT_FALSE(NearestPointFinder(SurfaceView()).find(Vec3::Zero()));
}

TEST(MeshPieces, AreCountedInOrderWithLonePoints) {
    const std::vector<Vec3f> points(9, Vec3f::Zero());
    const std::vector<Triangle> triangles{{8, 7, 6}, {0, 2, 3}, {3, 4, 5}};
    const Pieces pieces({points, triangles});
    EXPECT_THAT(pieces.pieceOf, testing::ElementsAre(0, 1, 0, 0, 0, 0, 2, 2, 2));
    EXPECT_EQ(pieces.points[2].size(), 3);
}

TEST(OutwardWinding, TurnsAnOpenTubeRightSideOut) {
    Figure figure;
    figure.sleeve({0, 0, 0}, {0, 1, 0}, 0.2);
    for (std::size_t index = 1; index < figure.triangles.size(); ++index)
        std::swap(figure.triangles[index][0], figure.triangles[index][1]);
    const std::vector<Triangle> wound = woundOutwards({figure.positions, figure.triangles});
    ASSERT_EQ(wound.size(), figure.triangles.size());
    for (std::size_t index = 0; index < wound.size(); ++index) {
        const Corners corners = cornersOf({figure.positions, wound}, index);
        EXPECT_GT(corners.areaVector().dot(corners.centre().cwiseProduct(Vec3(1, 0, 1))), 0);
    }
}

} // namespace
} // namespace sinew::test
