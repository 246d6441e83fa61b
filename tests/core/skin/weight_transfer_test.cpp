#include "core/mesh/nearest_point.h"
#include "core/mesh/triangle_geometry.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/transfer.h"
#include "tests/support/checks.h"
#include "tests/support/flesh.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

class Transferring : public testing::Test {
protected:
    Document dressed(const ops::TransferWeights& transfer = {"figure", {"clothes"}}) {
        static const Document body = after(FleshedPerson().document(), {ops::Bind()});
        Document document = body;
        node = document.newId<NodeId>();
        document.nodes.edit().push_back({.id = node, .name = "clothes"});
        document.meshes.edit()[node] = {meshFromTriangles(clothes.positions, clothes.triangles)};
        return after(document, {transfer}, &report);
    }

    Figure clothes;
    NodeId node;
    Report report;
};

TEST_F(Transferring, ALooseSleeveTakesNothingFromTheRibsBesideIt) {
    const auto sleeve = clothes.sleeve(FleshedPerson::onArm(0.6), FleshedPerson::onArm(1.9), 0.09);
    const auto onTrunk = [&](const Document& document) {
        return std::ranges::max(weightsIn(document, "clothes", "Chest", sleeve)) +
               std::ranges::max(weightsIn(document, "clothes", "Spine", sleeve));
    };
    EXPECT_LT(onTrunk(dressed()), 0.03);
    EXPECT_GT(onTrunk(dressed({"figure", {"clothes"}, 1, 180})), 0.5);
    EXPECT_THAT(report.warnings, testing::IsEmpty());
}

TEST_F(Transferring, ALiningAndAButtonFollowTheClothBesideThem) {
    const auto outer = clothes.sleeve(FleshedPerson::onArm(0.5), FleshedPerson::onArm(1.9), 0.06);
    Figure inside = clothes;
    const auto ring = static_cast<VertexIndex>(12);
    const Segment axis{FleshedPerson::onArm(0), FleshedPerson::onArm(2)};
    for (const Vec3f& position : inside.positions)
        clothes.positions.emplace_back(0.85f * position +
                                       0.15f * axis.nearestTo(position.cast<double>()).cast<float>());
    for (const auto& [a, b, c] : inside.triangles)
        clothes.triangles.push_back({b + outer.end, a + outer.end, c + outer.end});
    for (VertexIndex side = 0; side < ring; ++side) { // the hem makes the two one solid
        const VertexIndex next = (side + 1) % ring;
        clothes.triangles.insert(clothes.triangles.end(),
                                 {{next, side, side + outer.end}, {next, side + outer.end, next + outer.end}});
    }
    const auto button = clothes.ball(FleshedPerson::onArm(1.6) + Vec3(0, 0, 0.075), 0.008);
    const Document document = dressed({"figure", {"clothes"}, 0.024});
    EXPECT_THAT(weightsIn(document, "clothes", "LeftForeArm", {outer.end, 2 * outer.end - ring}),
                testing::Pointwise(testing::FloatNear(0.06),
                                   weightsIn(document, "clothes", "LeftForeArm", {0, outer.end - ring})));
    EXPECT_GT(std::ranges::min(weightsIn(document, "clothes", "LeftForeArm", button)), 0.9);
}

TEST_F(Transferring, ClothesDoNotSinkIntoTheBodyUnderTheRangeOfMotion) {
    clothes.sleeve({0.103, 0.7, 0}, {0.108, 0.2, 0}, 0.075);
    const Document document = after(dressed(), {ops::RangeOfMotion()});
    const NodeId body = resolve(document, NodeRef("figure"));
    const Clip& clip = *document.clips.front();
    // The knee's own turn: before it, the thighs swing through each other.
    for (const double time : {6.3, 6.7, 7.3, 7.7, 8.3, 8.7}) {
        const std::vector<Vec3f> skin = verticesAt(document, body, {clip.id, time});
        std::vector<Triangle> leg = document.findMesh(body)->mesh->triangles;
        std::erase_if(leg, [&](const Triangle& each) {
            return !Eigen::AlignedBox3f(Vec3f(0, -1, -1), Vec3f(0.2, 0.85, 1))
                        .contains(document.findMesh(body)->mesh->positions[each[0]]);
        });
        const NearestPointFinder finder({skin, leg});
        double deepest = 0;
        for (const Vec3f& vertex : verticesAt(document, node, {clip.id, time})) {
            const NearestPoint place = finder.find(vertex.cast<double>()).value();
            const Corners corners = cornersOf({skin, std::span(&place.triangle, 1)}, 0);
            deepest = std::max(deepest, corners.areaVector().normalized().dot(corners.blend(place.barycentric) -
                                                                              vertex.cast<double>()));
        }
        EXPECT_LT(deepest, 0.001) << time;
        EXPECT_GT(largestGap(skin, verticesAt(document, body)), 0.01) << time;
    }
}

TEST_F(Transferring, WarnsOfAMeshThatIsNowhereNear) {
    const auto balloon = clothes.ball({0, 3, 0}, 0.1);
    EXPECT_GT(std::ranges::min(weightsIn(dressed(), "clothes", "Head", balloon)), 0.99);
    EXPECT_THAT(report.warnings.at(0).message.text(), testing::HasSubstr("“clothes” is nowhere near"));
}

} // namespace
} // namespace sinew::test
