#include "core/skin/automatic_weights.h"
#include "core/skin/coarse_proxy.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"

namespace sinew::test {
namespace {

Welding weldedTube(int rings, int sides) {
    const Mesh mesh = tube(2, 0.2f, rings, sides);
    return weld(mesh.positions, mesh.triangles);
}

TEST(CoarseProxy, NeverMergesAcrossAGap) {
    const Welding two = weld(std::vector<Vec3f>{{1, 1, 1}, {2, 1, 1}, {1, 2, 1}, {1, 1, 2}, {2, 1, 2}, {1, 2, 2}},
                             std::vector<Triangle>{{0, 1, 2}, {3, 4, 5}});
    EXPECT_THAT(CoarseProxy(two, 10).surface().pointOf, testing::ElementsAre(0, 0, 0, 1, 1, 1));
}

TEST(CoarseProxy, ADenseMeshBindsAsALightOneOfTheSameShapeDoes) {
    const std::vector<Bone> bones{{{0, 0, 0}, {{{0, 0, 0}, {0, 1, 0}}}},
                                  {{0, 1, 0}, {{{0, 1, 0}, {0, 2, 0}}}, BoneEnd::Joint, 0}};
    Progress progress;
    const Weights light = automaticWeights(weldedTube(101, 60), bones, 4, progress).weights;
    const Weights dense = automaticWeights(weldedTube(501, 300), bones, 4, progress).weights;
    for (std::size_t ring = 0; ring <= 100; ++ring)
        for (std::size_t side = 0; side < 60; side += 7)
            ASSERT_NEAR(dense.weight(1500 * ring + 5 * side, 1), light.weight(60 * ring + side, 1), 0.02) << ring;
}

} // namespace
} // namespace sinew::test
