#include "core/edit/helper_trial.h"
#include "core/edit/shape_edit.h"
#include "core/edit/thickness_gauge.h"
#include "core/evaluate/baking.h"
#include "core/ik/control_rig.h"
#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/transform.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/improve.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/weights.h"
#include "core/rig/helper_joints.h"
#include "core/rig/tips.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/couple.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

std::vector<NodeId> helpersIn(const Document& document) {
    const Hierarchy tree(*document.nodes);
    std::vector<NodeId> helpers;
    for (int index = 0; index < tree.size(); ++index)
        if (isHelperJoint(tree, index))
            helpers.push_back(tree.node(index).id);
    return helpers;
}

class ImprovedArm : public testing::Test {
protected:
    static constexpr Moment held{.withHeldPose = true};

    Document turned(Document document, const Vec3& axis, double degrees) const {
        document.heldPose.edit()[arm.elbow].turn = fromAxisAngle(axis, degrees * radiansPerDegree);
        return document;
    }
    std::vector<Vec3f> bent(const Document& document) const {
        return verticesAt(turned(document, Vec3::UnitX(), 70), arm.mesh, held);
    }
    /// The least distance of the tube's side from its axis, with the elbow twisted by 70°.
    double waist(const Document& document) const {
        double least = 1;
        for (const Vec3f& vertex : verticesAt(turned(document, Vec3::UnitY(), 70), arm.mesh, held))
            if (vertex.y() > 0.5f && vertex.y() < 1.5f)
                least = std::min<double>(least, std::hypot(vertex.x(), vertex.z()));
        return least;
    }
    ThicknessChange change(const Document& document) const {
        const Document posed = turned(document, Vec3::UnitX(), 70);
        return ThicknessGauge(arm.document, firstCharacter, {}).change(posed, Evaluator().evaluate(posed, held));
    }
    float weight(const Document& document, std::size_t vertex, NodeId joint) const {
        const Skin skin = document.meshes->at(arm.mesh).skin.value_or(Skin());
        return skin.weights->weight(vertex, skin.slotOf(joint).value_or(maxJointsInSkin));
    }
    Document improved(const SkinBudget& budget = {}) const { return after(arm.document, {ops::ImproveSkin{budget}}); }

    Arm arm = skinnedArm();
};

TEST_F(ImprovedArm, TheGaugeReadsWhatLinearBlendingLoses) {
    // Halfway between two joints that differ by 70°, a ring shrinks to the cosine of 35°.
    const Document posed = turned(arm.document, Vec3::UnitY(), 70);
    const ThicknessGauge gauge(arm.document, firstCharacter, {});
    const std::vector<float> losses = gauge.losses(posed, Evaluator().evaluate(posed, held)).at(arm.mesh);
    EXPECT_NEAR(std::ranges::max(losses), 1 - std::cos(35 * radiansPerDegree), 0.025);
    EXPECT_NEAR(losses[std::size_t{13} * 3], 0, 1e-5);
    EXPECT_NEAR(gauge.change(arm.document, Evaluator().evaluate(arm.document)).loss, 0, 1e-5);
}

TEST_F(ImprovedArm, KeepsItsThicknessAndItsRest) {
    const Document result = improved();
    EXPECT_NEAR(waist(arm.document), 0.2 * std::cos(35 * radiansPerDegree), 1e-3);
    EXPECT_GT(waist(result), 0.19);
    EXPECT_LT(change(result).loss, change(arm.document).loss / 3);
    EXPECT_LT(change(result).gain, 0.05);
    EXPECT_LT(largestGap(verticesAt(result, arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-5);
    EXPECT_TRUE(near(positionOf(turned(result, Vec3::UnitX(), 70), arm.wrist, held),
                     positionOf(turned(arm.document, Vec3::UnitX(), 70), arm.wrist, held)));
}

TEST_F(ImprovedArm, KeepsToItsBudget) {
    const Document none = improved({.joints = 0});
    EXPECT_EQ(*none.nodes, *arm.document.nodes);
    EXPECT_TRUE(none.controlRig->empty());
    EXPECT_LT(change(none).loss, change(arm.document).loss);

    const Document one = improved({.joints = 1, .influences = 2, .scaling = false});
    EXPECT_EQ(helpersIn(one).size(), 1);
    EXPECT_TRUE(one.controlRig->drivers.empty());
    const Skin skin = one.meshes->at(arm.mesh).skin.value_or(Skin());
    for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex)
        ASSERT_EQ(skin.weights->row(vertex)[2].weight, 0);
}

TEST_F(ImprovedArm, ShapesMakeUpWhatWeightsCannot) {
    const Document shaped = improved({.joints = 0, .shapes = 6});
    EXPECT_EQ(shapeNames(shaped, firstCharacter).size(), 6);
    EXPECT_LT(waist(improved({.joints = 0})), 0.185);
    EXPECT_GT(waist(shaped), 0.19);
    EXPECT_LT(largestGap(verticesAt(shaped, arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-5);
    EXPECT_LT(largestGap(bent(withUnimprovedLook(shaped, firstCharacter)), bent(arm.document)), 1e-4);
}

TEST_F(ImprovedArm, ASecondRunReplacesTheFirstAndRemovingRestores) {
    const SkinBudget budget{.joints = 2, .shapes = 2};
    const Document once = improved(budget);
    const Document twice = after(once, {ops::ImproveSkin{budget}});
    EXPECT_EQ(twice.nodes->size(), once.nodes->size());
    EXPECT_EQ(twice.controlRig->drivers.size(), once.controlRig->drivers.size());
    EXPECT_EQ(shapeNames(twice, firstCharacter), shapeNames(once, firstCharacter));
    EXPECT_LT(largestGap(bent(twice), bent(once)), 1e-3);

    const Document removed = after(twice, {ops::RemoveImprovement()});
    EXPECT_EQ(*removed.nodes, *arm.document.nodes);
    EXPECT_TRUE(removed.controlRig->empty());
    EXPECT_FALSE(hasImprovedSkin(removed, firstCharacter));
    EXPECT_LT(largestGap(bent(removed), bent(arm.document)), 1e-5);
}

TEST_F(ImprovedArm, HelpersFollowInANewClipAndAreBakedAndKnownAgain) {
    const Document live = after(improved({.shapes = 2}), {ops::RangeOfMotion()});
    Document plain = baked(live, {}, {}, {});
    ASSERT_TRUE(plain.controlRig->empty());
    const Moment twisted{live.clips.front()->id, 1.3};
    EXPECT_LT(largestGap(verticesAt(plain, arm.mesh, twisted), verticesAt(live, arm.mesh, twisted)), 1e-3);
    EXPECT_GT(largestGap(verticesAt(plain, arm.mesh, twisted),
                         verticesAt(withUnimprovedLook(live, firstCharacter), arm.mesh, twisted)),
              0.01);

    // As from an exported file, which has no snapshots.
    if (std::optional<Skin>& skin = plain.meshes.edit().at(arm.mesh).skin)
        skin->snapshots.clear();
    const Document again = after(plain, {ops::ImproveSkin{{.joints = 1}}});
    EXPECT_EQ(helpersIn(again).size(), 1);
    EXPECT_TRUE(shapeNames(again, firstCharacter).empty());
    EXPECT_GT(waist(again), 0.19);
}

TEST_F(ImprovedArm, LockedWeightsAndUnselectedVerticesStay) {
    const std::size_t count = arm.document.meshes->at(arm.mesh).mesh->positions.size();
    const Document locked =
        after(arm.document, {ops::SetJoint{.nodes = {arm.shoulder}, .weightsLocked = true}, ops::ImproveSkin()});
    EXPECT_LT(weight(improved({.joints = 1}), 130, arm.shoulder), weight(arm.document, 130, arm.shoulder) - 0.2);
    for (std::size_t vertex = 0; vertex < count; ++vertex)
        ASSERT_NEAR(weight(locked, vertex, arm.shoulder), weight(arm.document, vertex, arm.shoulder), 1e-6);

    Document masked = improved({.joints = 1});
    const std::vector<Vec3f> before = bent(masked);
    constexpr VertexIndex atElbow = 13 * 10 + 3;
    masked.meshes.edit().at(arm.mesh).selectedVertices = std::vector{atElbow};
    masked = after(masked, {ops::ImproveSkin{{.joints = 1}}});
    ASSERT_EQ(helpersIn(masked).size(), 1);
    EXPECT_GT(weight(masked, atElbow, helpersIn(masked).front()), 0.3);
    std::vector<Vec3f> now = bent(masked);
    now[atElbow] = before[atElbow];
    EXPECT_LT(largestGap(now, before), 1e-6);
    EXPECT_LT(largestGap(bent(after(masked, {ops::RemoveImprovement()})), bent(arm.document)), 1e-5);
}

TEST_F(ImprovedArm, ASkinThatRestsBentKeepsItsRestAndItsShapes) {
    Document posed = arm.document;
    posed.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitX(), 40 * radiansPerDegree);
    const Mesh& mesh = *arm.document.meshes->at(arm.mesh).mesh;
    setShapePositions(posed, arm.mesh, "Swell", std::vector(mesh.positions.size(), Vec3f(0, 0.05f, 0.1f)));
    const auto atRest = [&](Document document, double swell) {
        document.meshes.edit().at(arm.mesh).morphAmounts.at(0) = swell;
        return verticesAt(document, arm.mesh);
    };
    Report report;
    const Document once = after(posed, {ops::ImproveSkin{{.shapes = 2}}}, &report);
    const Document twice = after(once, {ops::ImproveSkin()});
    EXPECT_TRUE(report.warnings.empty());
    EXPECT_LT(change(once).loss, 0.8 * change(posed).loss);
    for (const Document& result : {once, twice})
        for (const double swell : {0.0, 1.0})
            EXPECT_LT(largestGap(atRest(result, swell), atRest(posed, swell)), 1e-5);

    const Document removed = after(twice, {ops::RemoveImprovement()});
    EXPECT_LT(largestGap(removed.meshes->at(arm.mesh).mesh->positions, mesh.positions), 1e-5);
    EXPECT_LT(largestGap(removed.meshes->at(arm.mesh).mesh->normals, mesh.normals), 1e-5);
    EXPECT_LT(largestGap(bent(removed), bent(posed)), 1e-5);
}

TEST_F(ImprovedArm, SaysWhereARestIsTooFlatToKeep) {
    arm.document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitY(), 178 * radiansPerDegree);
    Report report;
    const Document result = after(arm.document, {ops::ImproveSkin()}, &report);
    EXPECT_EQ(report.warnings.size(), 1);
    for (const Vec3f& vertex : result.meshes->at(arm.mesh).mesh->positions)
        EXPECT_LT(std::hypot(vertex.x(), vertex.z()), 0.5);
}

TEST_F(ImprovedArm, HelpersAreNoBones) {
    const Document result = improved();
    const Hierarchy tree(*result.nodes);
    const PartLabels labels = labelsOf(tree);
    const PartLabels before = labelsOf(Hierarchy(*arm.document.nodes));
    for (const NodeId joint : {arm.shoulder, arm.elbow, arm.wrist})
        EXPECT_EQ(labels[tree.indexOf(joint)], before[Hierarchy(*arm.document.nodes).indexOf(joint)]);
    for (const NodeId helper : helpersIn(result)) {
        EXPECT_TRUE(hasRole(labels[tree.indexOf(helper)], JointRole::Helper));
        EXPECT_FALSE(ownTips(tree, labels)[tree.indexOf(helper)]);
    }
    EXPECT_LT(largestGap(bent(after(result, {ops::Bind()})), bent(after(arm.document, {ops::Bind()}))), 1e-4);
}

TEST_F(ImprovedArm, DualQuaternionsAreImitated) {
    Document document = arm.document;
    Report report;
    const std::size_t count = document.meshes->at(arm.mesh).mesh->positions.size();
    imitateDualQuaternions(document, {{arm.mesh, std::vector<float>(count, 1)}}, report, {});
    // They turn the ring at the elbow rigidly, by half the angle.
    const std::vector<Vec3f> rest = verticesAt(arm.document, arm.mesh);
    const std::vector<Vec3f> posed = bent(document);
    const Affine half = aboutPivot(Affine(fromAxisAngle(Vec3::UnitX(), 35 * radiansPerDegree)), Vec3::UnitY());
    for (std::size_t vertex = 130; vertex < 143; ++vertex)
        EXPECT_TRUE(near(posed[vertex], half * rest[vertex].cast<double>(), 3e-3));
    EXPECT_TRUE(report.warnings.empty());
}

TEST_F(ImprovedArm, SaysWhatIsMissingAndCanBeCancelled) {
    EXPECT_THAT(errorOf([] { after(bareArm().document, {ops::ImproveSkin()}); }), testing::HasSubstr("Bind first"));
    EXPECT_THAT(errorOf([&] { after(arm.document, {ops::RemoveImprovement()}); }),
                testing::HasSubstr("not been improved"));
    Report report;
    const Progress progress;
    progress.cancel();
    EXPECT_EQ(errorOf([&] { Operation(ops::ImproveSkin()).run(arm.document, report, progress); }), "Cancelled.");
}

TEST(ImprovedPerson, GetsHelpersInPairsAndLeavesAnotherCharacterAlone) {
    const Document both = couple();
    const Document result = after(both, {ops::ImproveSkin{.budget = {.joints = 6}, .character = "Guard"}});
    const CharacterId guard = resolve(result, CharacterRef("Guard"));
    ASSERT_THAT(helpersIn(result).size(), testing::AllOf(testing::Ge(5), testing::Le(6)));
    for (const NodeId helper : helpersIn(result)) {
        EXPECT_EQ(result.node(helper).character, guard);
        if (const auto twin = mirroredName(result.node(helper).name)) {
            EXPECT_EQ(std::ranges::count(*result.nodes, *twin, &Node::name), 1);
        }
    }
    for (const NodeId mesh : skinsOf(both, resolve(both, CharacterRef("Hero"))))
        EXPECT_EQ(result.meshes->at(mesh), both.meshes->at(mesh));
}

TEST_F(ImprovedArm, ATailThatHangsFromAHeadIsFleshToo) {
    arm.document.editNode(arm.shoulder).part = PartLabel{{PartKind::Head}, JointRole::Head};
    for (const NodeId joint : {arm.elbow, arm.wrist})
        arm.document.editNode(joint).part = PartLabel{{PartKind::Tail}};
    EXPECT_LT(change(improved()).loss, 0.85 * change(arm.document).loss);
}

TEST_F(ImprovedArm, IsSoundInAnySequence) {
    const std::vector<Operation> subjects{ops::ImproveSkin(), ops::RemoveImprovement(), ops::SmoothWeights(),
                                          ops::SetJoint(), ops::SetTransform()};
    expectAnySequenceIsSound(improved({.joints = 1}), subjects, 4,
                             {"improve-skin", "remove-improvement", "smooth-weights", "set-joint", "set-transform"});
}

TEST_F(ImprovedArm, RigidPiecesThatTouchStayRigid) {
    // The tube is cut at the elbow, and each half follows one joint.
    const Mesh half = tube(1, 0.2f, 6);
    Figure figure{half.positions, half.triangles};
    const auto count = static_cast<VertexIndex>(half.positions.size());
    for (const Vec3f& position : half.positions)
        figure.positions.emplace_back(position + Vec3f::UnitY());
    for (const auto& [a, b, c] : half.triangles)
        figure.triangles.push_back({a + count, b + count, c + count});
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
    instance.mesh = meshFromTriangles(figure.positions, figure.triangles);
    Skin skin = instance.skin.value_or(Skin());
    Weights weights(figure.positions.size(), 4);
    for (VertexIndex vertex = 0; vertex < figure.positions.size(); ++vertex)
        weights.setRow(vertex,
                       std::array{Influence{skin.slotOf(vertex < count ? arm.shoulder : arm.elbow).value_or(0), 1}});
    skin.weights = weights;
    instance.skin = skin;
    const Document result = improved({.shapes = 2});
    EXPECT_TRUE(helpersIn(result).empty());
    EXPECT_LT(largestGap(bent(result), bent(arm.document)), 1e-6);
}

TEST(ImprovedImport, MayasDualQuaternionsAreConverted) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set.";
    Report report;
    const Document read = readDocument(*folder / "fbx/hard/maya_dq_weights_7500_binary.fbx", {}, report, {});
    EXPECT_TRUE(report.warnings.empty());
    const Document linear = after(read, {ops::RemoveImprovement()});
    const NodeId mesh = read.meshes->begin()->first;
    const Moment bent{read.clips.front()->id, 18.0 / 24};
    // Maya's own picture of that frame is 14 mm from linear blending.
    EXPECT_NEAR(largestGap(verticesAt(read, mesh, bent), verticesAt(linear, mesh, bent)), 0.014, 0.004);
}

TEST(RangeOfAPerson, FoldsKneesBackAndElbowsForward) {
    const Hierarchy tree(*riggedPerson("Hero").nodes);
    const BodyParts parts(tree);
    const JointRanges ranges(tree, parts, restPose(tree), std::vector<bool>(tree.size()));
    for (const Side side : {Side::Left, Side::Right})
        for (const auto& [kind, way] : {std::pair(PartKind::Arm, 1), std::pair(PartKind::Leg, -1)}) {
            const int hinge = parts.joint({kind, side}, JointRole::Lower).value_or(0);
            const int end = parts.joint({kind, side}, JointRole::End).value_or(0);
            const auto range = std::ranges::find(ranges.all(), hinge, &JointRange::joint);
            ASSERT_NE(range, ranges.all().end());
            const auto worlds = forwardKinematics(tree, ranges.turned(*range, range->most.x() * Vec3::UnitX()));
            EXPECT_GT(way * (worlds[end].translation() - worlds[hinge].translation()).z(), 0.1);
        }
}

} // namespace
} // namespace sinew::test
