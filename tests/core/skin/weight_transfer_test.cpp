#include "core/ops/skin/bind.h"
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

TEST_F(Transferring, WarnsOfAMeshThatIsNowhereNear) {
    const auto balloon = clothes.ball({0, 3, 0}, 0.1);
    EXPECT_GT(std::ranges::min(weightsIn(dressed(), "clothes", "Head", balloon)), 0.99);
    EXPECT_THAT(report.warnings.at(0).message.text(), testing::HasSubstr("“clothes” is nowhere near"));
}

} // namespace
} // namespace sinew::test
