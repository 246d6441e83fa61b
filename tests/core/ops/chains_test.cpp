#include "core/ops/physics/chains.h"

#include "core/document/physics.h"
#include "core/edit/skin_edit.h"
#include "core/edit/symmetry.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/rig/name_chain.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/select_vertices.h"
#include "core/ops/skin/snapshots.h"
#include "core/ops/skin/weights.h"
#include "tests/support/checks.h"
#include "tests/support/flesh.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

const Document& boundFleshedPerson() {
    static const Document document = after(FleshedPerson().document(), {ops::Bind()});
    return document;
}

class SwingingChains : public testing::Test {
protected:
    /// With the piece as an unbound mesh, "piece".
    Document dressed() const {
        Document start = boundFleshedPerson();
        const auto node = start.newId<NodeId>();
        start.nodes.edit().push_back({.id = node, .name = "piece"});
        start.meshes.edit()[node] = {meshFromTriangles(piece.positions, piece.triangles)};
        return start;
    }

    const Node& joint(const char* name) const { return document.node(resolve(document, NodeRef(name))); }
    std::string parentOf(const char* name) const { return document.node(joint(name).parent).name; }

    float leastOn(const char* name, const FleshedPerson::Region& region) const {
        return std::ranges::min(
            weightsIn(document, "piece", name, {0, static_cast<VertexIndex>(piece.positions.size())}, region));
    }

    Figure piece;
    Document document;
};

TEST_F(SwingingChains, ASkirtGetsARingOfTwinChainsThatSwing) {
    piece.sleeve({0, 1, 0}, {0, 0.5, 0}, 0.2);
    const Document before = dressed();
    document = after(before, {ops::AddChains{{"piece"}}});
    EXPECT_EQ(document.nodes->size(), before.nodes->size() + 32);
    EXPECT_EQ(document.physics->springs.size(), 32U);
    EXPECT_EQ(parentOf("LeftSkirtA1"), "Hips");
    EXPECT_EQ(joint("RightSkirtD4").part, (PartLabel{{PartKind::Chain, Side::Right, 3}}));
    EXPECT_TRUE(near(positionOf(document, "LeftSkirtA3"), Vec3(0.075, 0.75, 0.18), 0.01));
    EXPECT_TRUE(near(positionOf(document, "RightSkirtA3"), Vec3(-0.075, 0.75, 0.18), 0.01));
    EXPECT_TRUE(document.physics->colliders.contains(joint("LeftUpLeg").id));

    EXPECT_EQ(leastOn("Hips", [](const Vec3& place) { return place.y() > 0.999; }), 1);
    EXPECT_GT(leastOn("LeftSkirtA4", [](const Vec3& place) { return (place - Vec3(0.1, 0.5, 0.17)).norm() < 0.02; }),
              0.8);
    const NodeId mesh = joint("piece").id;
    EXPECT_LT(largestGap(verticesAt(document, mesh), piece.positions), 1e-5);
    EXPECT_EQ(document.meshes->begin()->second, before.meshes->begin()->second);

    // A thigh that swings forwards pushes the hem, which no longer has its weight.
    document = after(document, {ops::RangeOfMotion()});
    Clip& clip = document.clips.back().edit();
    std::erase_if(clip.tracks, [&](const auto& track) { return track.first != joint("LeftUpLeg").id; });
    EXPECT_LT(largestGap(verticesAt(document, mesh, {clip.id, 3.7}), piece.positions), 1e-5);
    EXPECT_GT(
        largestGap(verticesAt(document, mesh, {.clip = clip.id, .time = 3.7, .upTo = Stage::Physics}), piece.positions),
        0.1);
}

TEST_F(SwingingChains, ACapeHangsFromTheChestOverItsOwnWidth) {
    constexpr VertexIndex across = 7;
    for (VertexIndex vertex = 0; vertex < 9 * across; ++vertex) {
        const VertexIndex row = vertex / across;
        piece.positions.emplace_back(0.08f * (vertex % across) - 0.24f, 1.42f - 0.1f * row, -0.13f - 0.01f * row);
        if (row > 0 && vertex % across > 0)
            piece.triangles.insert(piece.triangles.end(), {{vertex, vertex - 1, vertex - across},
                                                           {vertex - 1, vertex - across - 1, vertex - across}});
    }
    document = after(dressed(), {ops::AddChains{.meshes = {"piece"}, .chains = 3, .colliders = false}});
    EXPECT_EQ(parentOf("Cape1"), "Chest");
    EXPECT_TRUE(near(positionOf(document, "Cape3"), Vec3(0, 1.02, -0.17), 0.015));
    EXPECT_GT(positionOf(document, "LeftCape4").x(), 0.1);
    EXPECT_GT(leastOn("RightCape4", [](const Vec3& place) { return place.y() < 0.65 && place.x() < -0.2; }), 0.99);
    EXPECT_EQ(ops::presetOf(document.physics->springs.at(joint("Cape2").id)), ops::SpringPreset::Cape);
    EXPECT_TRUE(document.physics->colliders.empty());
}

TEST_F(SwingingChains, OneClickedPigtailGivesBothTheirChainsUnderSymmetry) {
    for (const double sign : {1, -1})
        piece.capsule({sign * 0.11, 1.74, 0}, {sign * 0.4, 1.55, -0.1}, 0.025);
    document =
        after(dressed(), {ops::Bind(), ops::SetSymmetry{.live = true}, ops::SetCollider{.node = "Head", .radius = 0.05},
                          ops::SelectVertices{.choice = ops::VertexChoice::Piece, .points = {{0.4, 1.55, -0.1}}},
                          ops::AddChains{.joints = 3}});
    EXPECT_EQ(parentOf("RightHair1"), "Head");
    EXPECT_EQ(twinsOf(document).at(joint("LeftHair3").id), joint("RightHair3").id);
    EXPECT_TRUE(near(positionOf(document, "LeftHair1"), Vec3(0.11, 1.74, 0), 0.03));
    EXPECT_LT((Segment{{0.11, 1.74, 0}, {0.4, 1.55, -0.1}}.distanceTo(positionOf(document, "LeftHair3"))), 0.01);
    EXPECT_NEAR(document.physics->colliders.at(joint("Head").id).radius, 0.05, 1e-9);
    const auto atTip = [](const Vec3& place) { return place.x() < -0.39; };
    EXPECT_EQ(leastOn("RightHair3", atTip), 1);
    document = after(document, {ops::Bind()});
    EXPECT_EQ(leastOn("RightHair3", atTip), 1);
}

TEST_F(SwingingChains, LongHairStaysOnTheSkull) {
    piece.sleeve({0, 1.8, 0}, {0, 1.4, 0}, 0.135);
    std::erase_if(piece.triangles, [&](const Triangle& each) { return piece.positions[each[0]].z() > 0.05; });
    document = after(dressed(), {ops::AddChains{.meshes = {"piece"}, .name = "mane"}});
    EXPECT_EQ(parentOf("LeftManeA1"), "Head");
    EXPECT_EQ(leastOn("Head", [](const Vec3& place) { return place.y() > 1.7 && place.z() < 0; }), 1);
}

TEST_F(SwingingChains, SayWhatToSelect) {
    EXPECT_THAT(errorOf([] { after(boundFleshedPerson(), {ops::AddChains()}); }),
                testing::StartsWith("Select the hair"));
    EXPECT_THAT(errorOf([] { after(boundFleshedPerson(), {ops::AddChains{{"figure"}}}); }),
                testing::StartsWith("That is the whole character"));
}

TEST(NamingAChain, FollowsTheCharacterOnBothSidesAndCountsOn) {
    Document document = after(FleshedPerson().document(),
                              {ops::SetSymmetry{.live = true}, ops::AddJoint{{-0.1, 1.75, 0}, "Head", "a"},
                               ops::AddJoint{{-0.2, 1.9, 0}, "a_R", "b"}, ops::NameChain{{"b_R", "a_R", "a_L"}, "ear"},
                               ops::AddJoint{{0, 0.9, -0.1}, "Hips", "c"}, ops::AddJoint{{0, 0.8, -0.3}, "c", "d"},
                               ops::NameChain{{"c", "d"}, "tail"}, ops::AddJoint{{0, 0.8, -0.5}, "Tail2", "e"},
                               ops::AddJoint{{0, 0.8, -0.7}, "e", "f"}, ops::NameChain{{"e", "f"}, "tail"}});
    EXPECT_TRUE(near(positionOf(document, "RightEar1"), Vec3(-0.1, 1.75, 0)));
    EXPECT_TRUE(near(positionOf(document, "LeftEar2"), Vec3(0.2, 1.9, 0)));
    EXPECT_TRUE(near(positionOf(document, "Tail4"), Vec3(0, 0.8, -0.7)));
    EXPECT_NE(errorOf([&] { after(document, {ops::NameChain{{"Tail1"}, ""}}); }), "");
}

TEST(SnapshotsOfWeights, GoOverToANewSkeletonWithWhatWasPainted) {
    const auto onForearm = [](const Vec3& place) { return (place - FleshedPerson::onArm(1.5)).norm() < 0.05; };
    const Document rigged =
        after(boundFleshedPerson(), {ops::SnapshotWeights{"first"}, ops::Flood{"LeftLeg"}, ops::Autorig()});
    EXPECT_THAT(snapshotNames(rigged, firstCharacter), testing::ElementsAre("first", "Before Auto-Rig"));
    const auto leastAfter = [&](const Operation& operation, const char* joint) {
        return std::ranges::min(
            weightsIn(after(rigged, {operation}), "figure", joint, FleshedPerson().skin, onForearm));
    };
    EXPECT_GT(leastAfter(ops::RestoreWeights{"first"}, "LeftLowerArm"), 0.95);
    EXPECT_EQ(leastAfter(ops::RestoreWeights{"Before Auto-Rig"}, "LeftLowerLeg"), 1);
    EXPECT_GT(leastAfter(ops::RestoreWeights{"Before Auto-Rig", 0}, "LeftLowerArm"), 0.9);
}

} // namespace
} // namespace sinew::test
