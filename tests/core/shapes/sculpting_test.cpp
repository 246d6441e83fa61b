#include "core/ik/control_rig.h"
#include "core/ops/shapes/sculpt.h"
#include "core/ops/shapes/shape_list.h"
#include "core/shapes/unposing.h"
#include "tests/support/checks.h"
#include "tests/support/two_arms.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ops::Sculpt grabOf(const Document& document, std::size_t vertex, const Vec3& drag, double time,
                   std::string shape = {}) {
    const Vec3 place = skinAt(document, time)[vertex].cast<double>();
    return {.shape = std::move(shape),
            .brush = {.radius = 0.3},
            .dabs = {place, place + drag},
            .clip = "Bend",
            .time = time};
}

const MorphTarget& firstShape(const Document& document) {
    return document.meshes->begin()->second.mesh->morphTargets.at(0);
}

Document bentArms() {
    return after(twoArms(), {keyedTurn("elbow_L", 1, {0, 0, 50}), keyedTurn("elbow_L", 2, {0, 0, 100}),
                             keyedTurn("elbow_L", 3, {0, 0, 100}), keyedTurn("shoulder_L", 3, {0, 60, 0}),
                             keyedTurn("shoulder_L", 2, {0, 0, 0})});
}

TEST(Sculpting, NoBrushOpensASeamOrShadesItsSidesApart) {
    Document plain = twoArms();
    std::vector<Vec3f>& normals = plain.meshes.edit().begin()->second.mesh.edit().normals;
    constexpr std::size_t seam = 130;
    normals[seam] = normals[seam + 12] = -Vec3f::UnitY();
    const Document dented = after(plain, {grabOf(plain, seam + 1, {0.02, -0.1, 0}, 0, "dent")});
    for (const SculptMode mode : {SculptMode::Grab, SculptMode::Smooth, SculptMode::Inflate, SculptMode::Deflate,
                                  SculptMode::Flatten, SculptMode::Erase}) {
        ops::Sculpt stroke = grabOf(dented, seam + 14, {0, 0, 0.05}, 0, "dent");
        stroke.brush.mode = mode;
        const MorphTarget shape = firstShape(after(dented, {stroke}));
        EXPECT_NE(shape.positions[seam], firstShape(dented).positions[seam]);
        EXPECT_EQ(shape.positions[seam], shape.positions[seam + 12]);
        EXPECT_GT(shape.normals[seam].norm(), 1e-3);
        EXPECT_EQ(shape.normals[seam], shape.normals[seam + 12]);
        EXPECT_LT(shape.positions.entries().size(), 80U);
    }
}

TEST(Sculpting, EachBrushDoesWhatItSays) {
    const Document spiked = withShape(twoArms(), "spike", {topOfRing(5)});
    const auto heightAfter = [&](SculptMode mode, double pressure = 1) {
        const ops::Sculpt stroke{"spike", {mode, 0.25, 1}, std::vector(6, Vec3(1, 0.25, 0)), std::vector(6, pressure)};
        return firstShape(after(spiked, {stroke})).positions[topOfRing(5)].y();
    };
    EXPECT_GT(heightAfter(SculptMode::Inflate), 0.13);
    EXPECT_NEAR(heightAfter(SculptMode::Inflate, 0.5) - 0.1, (heightAfter(SculptMode::Inflate) - 0.1) / 2, 1e-6);
    EXPECT_LT(heightAfter(SculptMode::Deflate), 0.07);
    EXPECT_LT(heightAfter(SculptMode::Smooth), 0.02);
    EXPECT_LT(heightAfter(SculptMode::Flatten), 0.02);
    const MorphTarget erased =
        firstShape(after(spiked, {ops::Sculpt{"spike", {SculptMode::Erase, 0.5, 1}, {{1, 0.3, 0}}}}));
    EXPECT_TRUE(erased.positions.empty() && erased.normals.empty());
}

TEST(Sculpting, NormalsFollowTheSurface) {
    const Document plain = twoArms();
    const Document sculpted = after(plain, {grabOf(plain, topOfRing(5), {0, 0.15, 0}, 0, "bump")});
    const Mesh& mesh = *sculpted.meshes->begin()->second.mesh;
    Vertices shown{mesh.positions, mesh.normals};
    morph(mesh, std::array{1.0}, 0, mesh.positions.size(), shown);
    const Mesh afresh = meshFromTriangles(shown.positions, plain.meshes->begin()->second.mesh->triangles);
    EXPECT_LT(shown.normals[topOfRing(3)].x(), -0.3);
    EXPECT_TRUE(near(shown.normals[topOfRing(3)], afresh.normals[topOfRing(3)], 1e-5));
}

TEST(Sculpting, MirrorsWhateverThePose) {
    const Document bent = bentArms();
    ops::Sculpt stroke = grabOf(bent, topOfRing(15), {0.03, 0.05, 0.02}, 2, "both");
    stroke.mirror = true;
    const Displacements moves = firstShape(after(bent, {stroke})).positions;
    EXPECT_NEAR(moves[topOfRing(15)].norm(), Vec3(0.03, 0.05, 0.02).norm(), 1e-5);
    EXPECT_TRUE(near(moves[topOfRing(15) + armVertices], moves[topOfRing(15)].cwiseProduct(Vec3f(-1, 1, 1)), 1e-5));
}

TEST(Sculpting, KeepsToTheSelectedVerticesAndSharesTheOtherShapes) {
    Document masked = withShape(twoArms(), "other", {1, 2});
    masked.meshes.edit().begin()->second.selectedVertices = std::vector<VertexIndex>{topOfRing(5)};
    const Document sculpted = after(masked, {grabOf(masked, topOfRing(5), {0, 0.1, 0}, 0, "one")});
    EXPECT_EQ(sculpted.meshes->begin()->second.mesh->morphTargets.at(1).positions.entries().size(), 1U);
    EXPECT_TRUE(firstShape(sculpted).positions.shared().is(firstShape(masked).positions.shared()));
}

TEST(Sculpting, RefusesAShapeThatDoesNotShowAndACorrectiveAtRest) {
    const Document hidden = after(withShape(twoArms(), "smile", {1}), {ops::SetShapes{{"smile"}, {0}, "Bend"}});
    EXPECT_THAT(errorOf([&] { after(hidden, {grabOf(hidden, 1, Vec3::Ones(), 0, "smile")}); }),
                HasSubstr("does not show"));
    EXPECT_THAT(errorOf([&] { after(hidden, {grabOf(hidden, 1, Vec3::Ones(), 0)}); }), HasSubstr("joint that is bent"));
}

TEST(Correctives, ShowWhatWasSculptedInTheirPoseAndNothingAtRest) {
    const Document bent = bentArms();
    const Vec3 drag(-0.04, 0.07, 0.03);
    const Document mended = after(bent, {grabOf(bent, topOfRing(10), drag, 2)});
    EXPECT_THAT(shapeNames(mended, firstCharacter), ElementsAre("elbow_L_100deg"));
    EXPECT_TRUE(near(skinAt(mended, 2)[topOfRing(10)] - skinAt(bent, 2)[topOfRing(10)], drag, 1e-5));
    EXPECT_EQ(largestGap(skinAt(mended, 0), skinAt(bent, 0)), 0);
    EXPECT_NEAR(amountAt(mended, "elbow_L_100deg", 1), 0.5, 1e-9);
    EXPECT_NEAR(amountAt(mended, "elbow_L_100deg", 3), 1, 1e-9) << "the shoulder bends no skin there";
    EXPECT_EQ(after(mended, {grabOf(mended, topOfRing(9), drag, 2)}).controlRig->drivers.size(), 1U);
}

TEST(Correctives, LeaveEachOthersPosesAsTheyWereSculpted) {
    Document document = bentArms();
    std::map<double, std::vector<Vec3f>> sculpted;
    const Vec3 drag(0.01, 0.03, -0.02);
    for (const double time : {2.0, 3.0, 1.0, 2.0, 1.0, 3.0}) {
        ops::Sculpt stroke = grabOf(document, topOfRing(10), drag, time);
        if (time == 3)
            stroke.joints = {"elbow_L", "shoulder_L"};
        const Vec3f before = skinAt(document, time)[topOfRing(10)];
        document = after(document, {stroke});
        sculpted[time] = skinAt(document, time);
        EXPECT_TRUE(near(sculpted[time][topOfRing(10)] - before, drag, 1e-5)) << time;
        for (const auto& [other, skin] : sculpted)
            EXPECT_LT(largestGap(skinAt(document, other), skin), 1e-5) << other << " after " << time;
    }
    EXPECT_EQ(document.controlRig->drivers.size(), 3U);

    document = after(document, {ops::DeleteShapes{{"elbow_L_50deg"}}});
    EXPECT_NEAR(amountAt(document, "elbow_L_100deg", 1), 0.5, 1e-9);
}

TEST(Correctives, GetATwinThatTheMirroredPoseShows) {
    const Document bent = after(twoArms(), {keyedTurn("elbow_L", 1, {0, 0, 80}), keyedTurn("elbow_L", 2, {0, 0, 0}),
                                            keyedTurn("elbow_R", 2, {0, 0, -80}), keyedTurn("elbow_R", 1, {0, 0, 0})});
    ops::Sculpt stroke = grabOf(bent, topOfRing(10), {0.02, 0.06, 0.03}, 1);
    stroke.mirror = true;
    const Document mended = after(bent, {stroke});
    EXPECT_THAT(shapeNames(mended, firstCharacter), ElementsAre("elbow_L_80deg", "elbow_R_80deg"));
    for (std::size_t vertex = 0; vertex < armVertices; ++vertex)
        ASSERT_TRUE(near(skinAt(mended, 2)[vertex + armVertices],
                         skinAt(mended, 1)[vertex].cwiseProduct(Vec3f(-1, 1, 1)), 1e-4));
}

TEST(Correctives, MakeNoSpikeWhereATwistCollapsesTheSkin) {
    const Eigen::Matrix3f collapsed = Vec3f(1, 1e-4f, 1e-4f).asDiagonal();
    EXPECT_LT((unposing(collapsed) * Vec3f::UnitY()).norm(), 1);
    EXPECT_TRUE(near(unposing(collapsed) * Vec3f::UnitX(), Vec3::UnitX(), 0.01));
}

} // namespace
} // namespace sinew::test
