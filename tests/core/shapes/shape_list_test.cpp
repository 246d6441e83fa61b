#include "core/ik/control_rig.h"
#include "core/mesh/transformed.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/shapes/borrowing.h"
#include "core/ops/shapes/drivers.h"
#include "core/ops/shapes/sculpt.h"
#include "core/ops/shapes/shape_list.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/table.h"
#include "core/shapes/shape_transfer.h"
#include "tests/core/io/samples.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/two_arms.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

NodeId addLooseMesh(Document& document, const char* name, Mesh mesh) {
    const auto id = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = id, .name = name});
    document.meshes.edit()[id] = {std::move(mesh)};
    return id;
}

/// Around the left arm, with other rings than it has.
Mesh sleeveMesh(float radius) {
    return transformed(tube(2, radius, 41, 16),
                       Eigen::Translation3d(0.5, 0, 0) * Affine(fromAxisAngle(Vec3::UnitZ(), -pi / 2)));
}

Document withBump() {
    return after(twoArms(),
                 {ops::Sculpt{"bump", {.radius = 0.35}, {{1, 0.2, 0}, {1, 0.3, 0}}}, ops::SetShapes{{"bump"}, {0}}});
}

Displacements onArms(const Document& document, const std::string& shape) {
    return shapePositions(document, document.meshes->begin()->first, shape);
}

TEST(ShapeStorage, GrowsWithWhatMovesAndNotWithTheMesh) {
    Document document;
    const NodeId node = addLooseMesh(document, "tube", tube(2, 0.2f, 200, 24));
    const ScratchFolder folder;
    const auto sizeAs = [&](const char* name) {
        save(document, folder / name);
        return std::filesystem::file_size(folder / name);
    };
    const std::array plain{sizeAs("a.glb"), sizeAs("a.sinew")};
    MeshInstance& instance = document.meshes.edit().at(node);
    for (VertexIndex shape = 0; shape < 100; ++shape) {
        MorphTarget& target = instance.mesh.edit().morphTargets.emplace_back("shape" + std::to_string(shape));
        for (VertexIndex vertex = 0; vertex < shape % 10; ++vertex)
            target.positions.append(40 * shape + vertex, Vec3f(0.25f, -0.5f, static_cast<float>(shape)));
    }
    instance.morphAmounts.resize(100);
    // Dense, they would take 6 MB.
    EXPECT_LT(sizeAs("b.glb"), plain[0] + 60'000);
    EXPECT_LT(sizeAs("b.sinew"), plain[1] + 20'000);
    for (const char* name : {"b.glb", "b.sinew"})
        EXPECT_EQ(load(folder / name).meshes->begin()->second.mesh->morphTargets, instance.mesh->morphTargets) << name;
}

TEST(ShapeList, ShapesOfOneNameMoveTogetherHoweverTheyAreKeyed) {
    Document document =
        after(withBump(), {ops::SetShapes{{"bump"}, {0.25}, "Bend", 0}, ops::SetShapes{{"bump"}, {1}, "Bend", 2}});
    const NodeId sleeve = addLooseMesh(document, "sleeve", sleeveMesh(0.22f));
    document =
        after(document, {ops::NewShape{"first", {sleeve}}, ops::TransferShapes{.from = {"arms"}, .to = {sleeve}}});
    const auto onSleeve = [&](double time) {
        return Evaluator().evaluate(document, {document.clips[0]->id, time}).morphAmounts.at(sleeve).at(1);
    };
    EXPECT_EQ(onSleeve(2), 1);
    document = after(document, {ops::DeleteKeys{"Bend", {{"arms", 2, TrackChannel{PoseProperty::Morph, 0}}}}});
    EXPECT_EQ(onSleeve(2), 0.25);

    document = after(document, {ops::DeleteShapes{{"first"}}, ops::DuplicateShape{"bump", "copy"},
                                ops::RenameShape{"bump", "lump"}});
    EXPECT_THAT(shapeNames(document, firstCharacter), ElementsAre("lump", "copy"));
    EXPECT_THAT(Evaluator().evaluate(document, {document.clips[0]->id}).morphAmounts.at(sleeve), ElementsAre(0.25, 0));
    EXPECT_THAT(errorOf([&] { after(document, {ops::RenameShape{"lump", "copy"}}); }), HasSubstr("already"));
}

TEST(ShapeList, MirrorsAShapeWithItsDriverAndAClipWithItsSides) {
    Document document = withShape(twoArms(), "bulge_L", {topOfRing(5)}, {0.02f, 0.1f, 0.03f});
    document = after(document, {ops::AddDriver{.from = {"elbow_L"}, .shape = "bulge_L"}, ops::MirrorShape{"bulge_L"}});
    ASSERT_EQ(onArms(document, "bulge_R").entries().size(), 1U);
    EXPECT_TRUE(near(onArms(document, "bulge_R")[topOfRing(5) + armVertices], Vec3(-0.02, 0.1, 0.03)));
    EXPECT_EQ(document.controlRig->drivers.size(), 2U);
    document = after(document, {ops::SetShapes{{"bulge_L"}, {0.75}, "Bend"}, ops::MirrorClip{"Bend"}});
    EXPECT_EQ(amountAt(document, "bulge_L", 0), 0);
    EXPECT_EQ(amountAt(document, "bulge_R", 0), 0.75);
}

TEST(ShapeList, SplitsIntoHalvesThatMakeTheWhole) {
    const Document document =
        after(withShape(twoArms(), "both", {topOfRing(0), topOfRing(15), topOfRing(15) + armVertices}),
              {ops::SplitShape{"both", 2}});
    EXPECT_FLOAT_EQ(onArms(document, "both_L")[topOfRing(0)].y(), 0.1f * 27 / 32);
    EXPECT_EQ(onArms(document, "both_L")[topOfRing(15) + armVertices], Vec3f::Zero());
    const Displacements whole = onArms(document, "both");
    for (const auto& [vertex, move] : whole.entries())
        EXPECT_TRUE(near(onArms(document, "both_L")[vertex] + onArms(document, "both_R")[vertex], move));
}

TEST(ShapeTransfer, TellsApartLipsThatTouch) {
    const std::vector<Vec3f> positions{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {0, -1, 0}, {1, 0, 0}};
    const std::vector<Triangle> triangles{{0, 1, 2}, {3, 4, 5}};
    std::vector<Vec3f> moves(3, Vec3f::UnitY());
    moves.resize(6, -Vec3f::UnitY());
    EXPECT_EQ(ShapeTransfer({positions, triangles}, {positions, triangles}, 0.1)(moves), moves);
}

TEST(ShapeTransfer, GoesWithTheWeightsToClothesThatLieNear) {
    Document document = withBump();
    const NodeId sleeve = addLooseMesh(document, "sleeve", sleeveMesh(0.21f));
    const NodeId hat = addLooseMesh(document, "hat", transformed(tube(), Affine(Eigen::Translation3d(1, 1, 0))));
    document = after(document, {ops::TransferWeights{"arms", {sleeve, hat}}});
    const Displacements moves = shapePositions(document, sleeve, "bump");
    EXPECT_TRUE(near(moves[17 * 10 + 8], Vec3(0, 0.1, 0), 0.005));
    EXPECT_EQ(moves[17 * 30 + 8], Vec3f::Zero());
    EXPECT_TRUE(document.meshes->at(hat).morphAmounts.empty());
}

TEST(ShapeTransfer, KeepsShapesKeysAndDriversOnAReplacedMesh) {
    const ScratchFolder folder;
    Document remodelled;
    addLooseMesh(remodelled, "new", sleeveMesh(0.2f));
    save(remodelled, folder / "new.glb");
    const Document document =
        after(withShape(withBump(), "keyed", {topOfRing(15)}),
              {keyedTurn("elbow_L", 1, {0, 0, 90}),
               ops::AddDriver{.from = {"elbow_L"}, .shape = "bump", .clip = "Bend", .time = 1},
               ops::SetShapes{{"keyed"}, {0.5}, "Bend"}, ops::ReplaceMeshes{(folder / "new.glb").string()}});
    EXPECT_TRUE(near(onArms(document, "bump")[17 * 10 + 8], Vec3(0, 0.1, 0), 1e-5));
    EXPECT_NEAR(amountAt(document, "bump", 1), 1, 1e-9);
    EXPECT_EQ(amountAt(document, "keyed", 1), 0.5);
}

TEST(ShapeTransfer, TakesAShapeFromACopyThatStandsAsideOrWentThroughAnotherFormat) {
    const Document bumped = withBump();
    const std::vector<Vec3f> wanted = onArms(bumped, "bump").dense(2 * armVertices);
    Mesh copy = *twoArms().meshes->begin()->second.mesh;
    onArms(bumped, "bump").addTo(copy.positions);
    Document document = twoArms();
    addLooseMesh(document, "copy", transformed(copy, Affine(Eigen::Translation3d(0, 3, 0))));
    EXPECT_LT(largestGap(onArms(after(document, {ops::ShapeFromMesh{"copy"}}), "copy").dense(wanted.size()), wanted),
              2e-4);

    const ScratchFolder folder;
    save(after(bumped, {ops::SetShapes{{"bump"}, {1}}}), folder / "smile.obj");
    const ops::ShapeFromMesh fromFile{.file = (folder / "smile.obj").string(), .options = {.unit = 1}};
    EXPECT_LT(largestGap(onArms(after(twoArms(), {fromFile}), "smile").dense(wanted.size()), wanted), 2e-4);
    EXPECT_THAT(errorOf([&] { after(skinnedArm().document, {fromFile}); }), HasSubstr("does not have the triangles"));
}

TEST(AnySequence, OfShapingLeavesAValidDocumentThatUndoesReplaysAndSaves) {
    Document start =
        after(withShape(withShape(withBump(), "jawOpen", {3, 300}), "blink_L", {topOfRing(9)}),
              {keyedTurn("elbow_L", 0, {0, 0, 60}), ops::SetShapes{{"jawOpen"}, {1}, "Bend"}, ops::Duplicate{{"arms"}},
               ops::AddDriver{.from = {"elbow_L"}, .joint = "wrist_L"}, ops::SetShapes{{"bump"}, {1}}});
    expectAnySequenceIsSound(start, shapeOperations(), 100, {"shape-from-mesh"}); // it needs a remodelled copy
}

} // namespace
} // namespace sinew::test
