#include "core/mesh/welding.h"
#include "core/ops/rig/joints.h"
#include "core/ops/scene/transform.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/paint.h"
#include "core/skin/membership.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::FloatNear;

const ops::SetTransform bendElbow{.node = "elbow", .rotation = Vec3(0, 0, 90), .destination = {ops::WriteTo::Pose}};
constexpr Moment posed{.withHeldPose = true};

auto influence(int slot, float weight) {
    return FieldsAre(slot, FloatNear(weight, 1e-6f));
}

/// Of the vertex on the +X side of the tube's given ring, a tenth of a metre apart.
float weightOnRing(const Document& document, std::size_t ring, const char* joint) {
    const Skin& skin = document.meshes->begin()->second.skin.value();
    return skin.weights->weight(13 * ring, skin.slotOf(resolve(document, NodeRef(joint))).value());
}

TEST(BindSpace, IsTheMeshesOwnInAnotherUnitWhereTheTopJointRestsPosed) {
    Arm arm = skinnedArm();
    Skin skin = arm.document.meshes->at(arm.mesh).skin.value_or(Skin());
    const Affine centimetres(Eigen::Scaling(0.01));
    for (SkinJoint& joint : skin.joints.edit())
        joint.inverseBind *= centimetres.matrix();
    const Quat turn(Eigen::AngleAxisd(0.2, Vec3::UnitX()));
    arm.document.editNode(arm.shoulder).rest = {Vec3(0, -0.1, 0), turn};
    arm.document.editNode(arm.elbow).rest.rotation = turn;
    const Hierarchy tree(*arm.document.nodes);
    EXPECT_TRUE(bindSpace(skin, Affine::Identity(), tree, restWorlds(tree)).isApprox(centimetres, 1e-9));
}

TEST(InverseDistance, GivesTheWorkedValues) {
    const std::array distances{1.0, 2.0, 4.0};
    EXPECT_THAT(inverseDistanceInfluences(distances, {3, 1}),
                ElementsAre(influence(0, 2.0f / 3), influence(1, 1.0f / 3)));
    EXPECT_THAT(inverseDistanceInfluences(distances, {3, 2}), ElementsAre(influence(0, 0.8f), influence(1, 0.2f)));
}

TEST(InverseDistance, AVertexOnABoneOrBeyondEveryRadiusGoesToTheNearest) {
    EXPECT_THAT(inverseDistanceInfluences(std::array{1.0, 0.0}, {}), ElementsAre(influence(1, 1)));
    EXPECT_THAT(inverseDistanceInfluences(std::array{9.0, 5.0, 6.0}, {3}), ElementsAre(influence(1, 1)));
}

TEST(InverseDistance, MeasuresToTheBoneOrTheJoint) {
    ops::Bind bind{.method = ops::BindMethod::Nearest};
    EXPECT_EQ(weightOnRing(after(bareArm().document, {bind}), 8, "shoulder"), 1);
    bind.distance = DistanceTo::Joint;
    EXPECT_EQ(weightOnRing(after(bareArm().document, {bind}), 8, "elbow"), 1);
}

TEST(Weights, NormalisingMergesLimitsAndDropsRubbish) {
    std::vector<Influence> row{{4, 1}, {2, 3}, {4, 4}, {7, -1}, {8, std::nanf("")}, {9, 0.5f}};
    normalise(row, 2);
    EXPECT_THAT(row, ElementsAre(influence(4, 0.625f), influence(2, 0.375f)));
}

TEST(LinearBlend, MixesTheJointsTransforms) {
    const Arm arm = skinnedArm();
    const std::vector<Vec3f> bent = verticesAt(after(arm.document, {bendElbow}), arm.mesh, posed);
    EXPECT_TRUE(near(bent[0], Vec3(0.2, 0, 0)));
    EXPECT_TRUE(near(bent[130], Vec3(0.1, 1.1, 0)));
    EXPECT_TRUE(near(bent[260], Vec3(-1, 1.2, 0)));
}

TEST(LinearBlend, MorphsBeforeItSkins) {
    Arm arm = skinnedArm();
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
    instance.mesh.edit().morphTargets.push_back(
        {"longer", std::vector<Vec3f>(instance.mesh->positions.size(), Vec3f::UnitY())});
    instance.morphAmounts = {0.5};
    EXPECT_TRUE(near(verticesAt(after(arm.document, {bendElbow}), arm.mesh, posed)[260], Vec3(-1.5, 1.2, 0)));
}

TEST(Paint, WorksOnThePosedMesh) {
    const Document painted =
        after(skinnedArm().document, {bendElbow, ops::Paint{"wrist", {BrushMode::Add, 0.15, 0.6}, {{-1, 1.2, 0}}}});
    EXPECT_NEAR(weightOnRing(painted, 20, "wrist"), 0.6, 1e-6);
    EXPECT_NEAR(weightOnRing(painted, 20, "elbow"), 0.4, 1e-6);
    EXPECT_EQ(weightOnRing(painted, 18, "wrist"), 0);
}

TEST(Paint, GoingOverAPlaceTwiceAddsNothing) {
    const Vec3 dab(0.2, 0.5, 0);
    const Brush brush{BrushMode::Add, 0.3, 0.4};
    EXPECT_TRUE(after(skinnedArm().document, {ops::Paint{"elbow", brush, {dab}}}) ==
                after(skinnedArm().document, {ops::Paint{"elbow", brush, {dab, dab, dab}}}));
}

TEST(Paint, SubtractingFromASoleOwnerGivesToItsParent) {
    EXPECT_NEAR(weightOnRing(after(skinnedArm().document,
                                   {ops::Paint{"elbow", {BrushMode::Subtract, 0.1, 0.3}, {{0.2, 1.8, 0}}}}),
                             18, "shoulder"),
                0.3, 1e-6);
}

TEST(Paint, SmoothingSpreadsAHardEdgeAndKeepsTheSeamClosed) {
    const Arm arm = bareArm();
    const Document document =
        after(arm.document,
              {ops::Bind{.method = ops::BindMethod::Nearest},
               ops::Paint{"elbow", {BrushMode::Smooth, 0.3, 1}, std::vector<Vec3>(8, {0.2, 1, 0.03})}, bendElbow});
    EXPECT_GT(weightOnRing(document, 9, "elbow"), 0.05);
    EXPECT_LT(weightOnRing(document, 11, "elbow"), 0.95);
    const std::vector<Vec3f> bent = verticesAt(document, arm.mesh, posed);
    for (std::size_t ring = 0; ring < 21; ++ring)
        EXPECT_EQ(bent[13 * ring], bent[13 * ring + 12]);
}

TEST(Paint, TakesInAJointAddedAfterBindingWithoutMovingTheMesh) {
    const Arm arm = skinnedArm();
    const Document document =
        after(arm.document, {ops::AddJoint{{0.3, 1.5, 0}, "elbow", "muscle"},
                             ops::Paint{"muscle", {BrushMode::Replace, 0.2, 1}, {{0.2, 1.5, 0}}}});
    EXPECT_EQ(weightOnRing(document, 15, "muscle"), 1);
    EXPECT_LT(largestGap(verticesAt(document, arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-6);
}

TEST(Paint, SaysThatBindingComesFirst) {
    EXPECT_THAT(errorOf([] { after(bareArm().document, {ops::Paint{"elbow"}}); }), testing::HasSubstr("Bind first"));
}

} // namespace
} // namespace sinew::test
