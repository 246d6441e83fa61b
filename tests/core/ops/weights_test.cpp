#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/mesh/transformed.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/findings.h"
#include "core/ops/skin/paint.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/select_vertices.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/skin/weights.h"
#include "core/skin/linear_blend.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/running.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

constexpr std::size_t ringSize = 13;
const ops::Bind byDistance{.method = ops::BindMethod::InverseDistance, .power = 1};
const ops::SetJoint lockElbow{.nodes = {"elbow"}, .weightsLocked = true};
/// Rings 9 to 11 of the arm's tube.
const ops::SelectVertices middleRings{
    ops::VertexChoice::Outline, ops::Combine::Replace, {{-1, 0.85, 0}, {1, 0.85, 0}, {1, 1.15, 0}, {-1, 1.15, 0}}};

float weightOf(const Document& document, std::size_t vertex, const char* joint, const char* mesh = "tube") {
    const Skin& skin = document.meshes->at(resolve(document, NodeRef(mesh))).skin.value();
    const auto slot = skin.slotOf(resolve(document, NodeRef(joint)));
    return slot ? skin.weights->weight(vertex, *slot) : 0;
}

std::size_t selectedCount(const Document& document, const char* mesh = "tube") {
    return document.meshes->at(resolve(document, NodeRef(mesh))).selectedVertices->size();
}

Document withMesh(Document document, const char* name, Mesh mesh) {
    const auto node = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = node, .name = name});
    document.meshes.edit()[node] = {std::move(mesh)};
    return document;
}

Mesh tubeAt(double x, float radius = 0.2f, int rings = 21) {
    return transformed(tube(2, radius, rings), Affine(Eigen::Translation3d(x, 0, 0)));
}

/// Two upright arms as two meshes, the right one jittered by a millimetre. Vertex 0 of the left faces vertex 6.
Document twoArmMeshes() {
    Mesh right = tubeAt(-1);
    for (Vec3f& position : right.positions)
        position += 0.001f * (position * 977).array().sin().matrix();
    return after(withMesh(withMesh({}, "left", tubeAt(1)), "right", right),
                 {ops::AddJoint{{1, 0, 0}, {}, "arm_L"}, ops::AddJoint{{1, 1, 0}, "arm_L", "hand_L"},
                  ops::Mirror{{"arm_L"}}, ops::Bind{.method = ops::BindMethod::Nearest}});
}

TEST(Weights, NoEditChangesALockedJointOrAnUnselectedVertex) {
    const std::vector<Vec3> everywhere{{0, 1, 0}};
    const std::vector<Operation> edits{ops::Paint{"wrist", {BrushMode::Add, 3, 1}, everywhere},
                                       ops::Paint{"shoulder", {BrushMode::Subtract, 3, 0.1}, everywhere},
                                       ops::Paint{"wrist", {BrushMode::Smooth, 3, 1}, everywhere},
                                       ops::Paint{"wrist", {BrushMode::Sharpen, 3, 1}, everywhere},
                                       ops::Paint{"wrist", {BrushMode::InverseDistance, 3, 1}, everywhere},
                                       ops::Flood{"wrist", 0.9},
                                       ops::SmoothWeights(),
                                       ops::PruneWeights{0.3},
                                       ops::LimitWeights{2},
                                       ops::MoveWeights{"shoulder", "wrist"},
                                       ops::Bind{.method = ops::BindMethod::InverseDistance, .power = 3}};
    const Document start = after(bareArm().document, {byDistance, lockElbow, middleRings});
    for (const Operation& edit : edits) {
        const Document edited = after(start, {edit});
        EXPECT_FALSE(edited == start) << edit.info().name;
        for (std::size_t vertex = 0; vertex < 21 * ringSize; ++vertex) {
            const bool selected = vertex / ringSize >= 9 && vertex / ringSize <= 11;
            ASSERT_NEAR(weightOf(edited, vertex, "elbow"), weightOf(start, vertex, "elbow"), 1e-6) << edit.info().name;
            ASSERT_TRUE(selected || weightOf(edited, vertex, "wrist") == weightOf(start, vertex, "wrist"))
                << edit.info().name;
        }
    }
    EXPECT_THAT(errorOf([&] { after(start, {ops::Flood{"elbow"}}); }), HasSubstr("locked"));
}

TEST(Weights, SixNearEqualWeightsFarFromTheOriginLimitToFourAndExportAsShown) {
    Document document = withMesh({}, "tube", tubeAt(10));
    for (int joint = 0; joint < 6; ++joint)
        document = after(document, {ops::AddJoint{{10 + 0.01 * joint, 1, 5}}});
    const Document wide = after(
        document, {ops::Bind{.method = ops::BindMethod::InverseDistance, .maxInfluences = 8}, ops::AddClip{"Move"},
                   ops::SetTransform{
                       .node = "joint2", .position = Vec3::Ones(), .destination = {ops::WriteTo::Keys, "Move", 1}}});
    ASSERT_GT(weightOf(wide, 0, "joint1"), 0.15);
    const Document limited = after(wide, {ops::LimitWeights{4}});
    EXPECT_EQ(limited.meshes->begin()->second.skin->weights->width(), 4);
    EXPECT_LT(largestGap(verticesAt(limited, NodeId{1}), verticesAt(document, NodeId{1})), 5e-6);
    const ScratchFolder folder;
    Report report;
    Progress progress;
    writeDocument(limited, folder / "far.glb", {ExportPreset::ThreeJs}, report, progress);
    EXPECT_LT(gapInMotion(readDocument(folder / "far.glb", {}, report, progress), limited), 1e-5);
}

TEST(Weights, APersonsRootOnTheFloorTakesNoneUnlessItIsNamed) {
    Document person = after(Biped().document(), {ops::AddJoint{.name = "floor"}});
    person =
        after(person, {ops::Reparent{{NodeRef("Hips")}, NodeRef("floor")},
                       ops::AddShape{.shape = Shape::Cylinder, .size = {0.4, 1.7, 0.3}, .position = Vec3(0, 0.85, 0)}});
    const auto weightOnRoot = [&](const ops::Bind& bind) {
        const Document bound = after(person, {bind});
        const Skin& skin = bound.meshes->begin()->second.skin.value();
        const JointSlot root = skin.slotOf(resolve(bound, NodeRef("floor"))).value();
        double sum = 0;
        for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex)
            for (const Influence& influence : skin.weights->row(vertex))
                sum += influence.slot == root ? influence.weight : 0;
        return sum;
    };
    EXPECT_EQ(weightOnRoot({}), 0);
    EXPECT_GT(weightOnRoot({.joints = {NodeRef("floor"), NodeRef("Hips")}}), 1);
}

TEST(Weights, MirroringReachesAnotherMeshThatIsNotQuiteSymmetric) {
    const ops::Paint stroke{"hand_L", {BrushMode::Add, 0.3, 0.6}, {{1.2, 0.5, 0}}};
    ops::Paint live = stroke;
    live.mirror = true;
    for (const Document& document :
         {after(twoArmMeshes(), {live}), after(twoArmMeshes(), {stroke, ops::MirrorWeights()})}) {
        EXPECT_NEAR(weightOf(document, 5 * ringSize + 6, "hand_R", "right"), 0.6, 0.01);
        EXPECT_NEAR(weightOf(document, 7 * ringSize + 6, "hand_R", "right"),
                    weightOf(document, 7 * ringSize, "hand_L", "left"), 0.02);
        EXPECT_EQ(selectedCount(document, "right"), 0U);
    }
}

TEST(Weights, MirroringListsTheVerticesWithNothingOpposite) {
    Report report;
    const Document document = after(withMesh(twoArmMeshes(), "shield", tubeAt(-2, 0.1f, 2)),
                                    {ops::Bind{.method = ops::BindMethod::Nearest}, ops::MirrorWeights()}, &report);
    EXPECT_EQ(selectedCount(document, "shield"), 2 * ringSize);
    EXPECT_EQ(selectedCount(document, "right"), 0U);
    EXPECT_THAT(report.warnings.at(0).message.text(), HasSubstr("nothing opposite them (24)"));
}

TEST(Weights, SurfaceReachStaysOnItsOwnLimb) {
    ops::Paint stroke{"hand_L", {BrushMode::Add, 3, 1, Falloff::Constant}, {{0.8, 0.5, 0}}};
    EXPECT_EQ(weightOf(after(twoArmMeshes(), {stroke}), 0, "hand_L", "right"), 1);
    stroke.brush.reach = sinew::Reach::Surface;
    EXPECT_EQ(weightOf(after(twoArmMeshes(), {stroke}), 0, "hand_L", "right"), 0);
    EXPECT_EQ(weightOf(after(twoArmMeshes(), {stroke}), 0, "hand_L", "left"), 1);
}

TEST(Weights, SharpenSteepensAndTheDistanceBrushPaintsTheFalloff) {
    const std::vector<Vec3> dab{{0.2, 0.8, 0}};
    const Document linear = skinnedArm().document;
    const Document soft = after(linear, {ops::SmoothWeights()});
    EXPECT_LT(weightOf(after(soft, {ops::Paint{"elbow", {BrushMode::Sharpen, 0.3, 1}, dab}}), 8 * ringSize, "elbow"),
              weightOf(soft, 8 * ringSize, "elbow") - 0.01);
    // Distances 0.2 and 0.2 root 2, to the fourth power.
    const Document falling = after(
        linear,
        {ops::Paint{
            .joint = "elbow", .brush = {BrushMode::InverseDistance, 0.3, 1}, .dabs = dab, .others = {"shoulder"}}});
    EXPECT_NEAR(weightOf(falling, 8 * ringSize, "elbow"), 0.2, 1e-5);
}

TEST(Weights, SelectionsGrowShrinkAndTakePieces) {
    const Document middle = after(skinnedArm().document, {middleRings});
    EXPECT_EQ(selectedCount(middle), 3 * ringSize);
    EXPECT_EQ(selectedCount(after(middle, {ops::SelectVertices{ops::VertexChoice::Grow}})), 5 * ringSize);
    EXPECT_EQ(selectedCount(after(middle, {ops::SelectVertices{ops::VertexChoice::Shrink}})), ringSize);
    const Document piece =
        after(twoArmMeshes(), {ops::SelectVertices{.choice = ops::VertexChoice::Piece, .points = {{-1.2, 1, 0}}}});
    EXPECT_EQ(selectedCount(piece, "right"), 21 * ringSize);
    EXPECT_EQ(selectedCount(piece, "left"), 0U);
}

TEST(Weights, ABonesOwnRadiusAndRebindingOneJoint) {
    const Document narrow =
        after(bareArm().document, {ops::SetJoint{.nodes = {"elbow"}, .bindRadius = 0.4}, byDistance});
    EXPECT_EQ(weightOf(narrow, 5 * ringSize, "elbow"), 0);
    EXPECT_GT(weightOf(narrow, 7 * ringSize, "elbow"), 0.2);

    ops::Bind onlyWrist = byDistance;
    onlyWrist.only = {"wrist"};
    const Document rebound = after(skinnedArm().document, {onlyWrist});
    const float wrist = weightOf(after(bareArm().document, {byDistance}), 9 * ringSize, "wrist");
    EXPECT_NEAR(weightOf(rebound, 9 * ringSize, "wrist"), wrist, 1e-6);
    EXPECT_NEAR(weightOf(rebound, 9 * ringSize, "elbow"), 0.25 * (1 - wrist), 1e-6);
}

TEST(Weights, GoToClothesAndToANewVersionOfTheMesh) {
    const Arm arm = wavingArm();
    const Document dressed =
        after(withMesh(arm.document, "sleeve", tubeAt(0, 0.25f, 41)), {ops::TransferWeights{"tube", {"sleeve"}}});
    EXPECT_NEAR(weightOf(dressed, 19 * ringSize, "elbow", "sleeve"), 0.375, 1e-5);

    const ScratchFolder folder;
    Report report;
    Progress progress;
    writeDocument(withMesh({}, "tube_v2", tubeAt(0, 0.21f, 41)), folder / "new.glb", {}, report, progress);
    const Document replaced = after(arm.document, {lockElbow, ops::ReplaceMeshes{(folder / "new.glb").string()}});
    EXPECT_EQ(replaced.meshes->at(arm.mesh).mesh->positions.size(), 41 * ringSize);
    EXPECT_NEAR(weightOf(replaced, 19 * ringSize, "elbow"), 0.375, 1e-5);
    EXPECT_TRUE(replaced.clips == arm.document.clips);
    EXPECT_EQ(replaced.nodes->size(), 4U);
}

TEST(Weights, TheRangeOfMotionBendsEachJointToItsLimits) {
    const Document document = after(skinnedArm().document, {ops::SetLimits{{"elbow"}}, ops::RangeOfMotion()});
    const ClipId clip = document.clips.at(0)->id;
    EXPECT_TRUE(near(positionOf(document, "wrist", {clip, 0.3}), Vec3(0, 1, 1)));
    EXPECT_TRUE(near(positionOf(document, "wrist", {clip, 2.7}), Vec3(1, 1, 0)));
    EXPECT_EQ(document.clips[0]->end, 6);
}

TEST(DeformationCheck, FindsEachKindOfFlawAndItsFixHelps) {
    Progress progress;
    const auto severityOf = [&](const Document& document, FlawKind kind) {
        const std::vector<ops::Finding> findings = ops::checkDeformation(document, progress);
        const auto found = std::ranges::find(findings, kind, &ops::Finding::kind);
        return found == findings.end() ? 0 : found->severity;
    };
    const Document sound = after(skinnedArm().document, {ops::SmoothWeights{20}});
    EXPECT_TRUE(ops::checkDeformation(sound, progress).empty());

    Document torn = sound;
    torn.meshes.edit().begin()->second.skin->weights.edit().setRow(18 * ringSize + 12, std::array{Influence{0, 1}});
    const Document rigid =
        after(withMesh(after(bareArm().document, {ops::AddJoint{{0, 9, 0}, "wrist"}}), "fine", tubeAt(0, 0.4f, 41)),
              {ops::Bind{.method = ops::BindMethod::Nearest, .meshes = {"fine"}}});
    for (const auto& [document, kind] : {std::pair(torn, FlawKind::Tear),
                                         {after(sound, {ops::SetWeight{"tube", 20, "wrist", 0.3}}), FlawKind::Stray},
                                         {rigid, FlawKind::Stretch},
                                         {rigid, FlawKind::Collapse}}) {
        const std::vector<ops::Finding> findings = ops::checkDeformation(document, progress);
        const auto found = std::ranges::find(findings, kind, &ops::Finding::kind);
        ASSERT_NE(found, findings.end()) << static_cast<int>(kind);
        EXPECT_LT(severityOf(after(document, {found->fix}), kind), found->severity) << static_cast<int>(kind);
    }
}

/// Gives the lowest rings to the wrist, which no binding would.
ops::Paint wristAtTheBottom() {
    return {.joint = "wrist",
            .brush = {.mode = BrushMode::Replace, .radius = 0.3, .strength = 1, .falloff = Falloff::Constant},
            .dabs = {Vec3::Zero()}};
}

TEST(BindingAgain, KeepsPaintedWeightsUnlessToldOtherwise) {
    const Document painted = after(bareArm().document, {ops::Bind(), wristAtTheBottom()});
    const Document fresh = after(bareArm().document, {byDistance});
    Report report;
    const Document rebound = after(painted, {byDistance}, &report);
    EXPECT_EQ(weightOf(rebound, 0, "wrist"), 1);
    EXPECT_NE(weightOf(painted, 10 * ringSize, "wrist"), weightOf(fresh, 10 * ringSize, "wrist"));
    EXPECT_NEAR(weightOf(rebound, 10 * ringSize, "wrist"), weightOf(fresh, 10 * ringSize, "wrist"), 1e-6);
    EXPECT_THAT(report.notes.at(0).text(), HasSubstr("kept their weights"));
    EXPECT_TRUE(report.warnings.empty());

    ops::Bind anew = byDistance;
    anew.keepPainted = false;
    EXPECT_NEAR(weightOf(after(rebound, {anew}), 0, "wrist"), weightOf(fresh, 0, "wrist"), 1e-6);
    Report later;
    after(after(rebound, {anew}), {byDistance}, &later);
    EXPECT_TRUE(later.notes.empty()) << "nothing counts as painted any more";
}

TEST(BindingAgain, KeepsPaintThatWasSavedOrCarriedToANewMesh) {
    const ScratchFolder folder;
    Report report;
    Progress progress;
    writeDocument(after(bareArm().document, {ops::Bind(), wristAtTheBottom()}), folder / "a.sinew", {}, report,
                  progress);
    writeDocument(withMesh({}, "tube", tubeAt(0, 0.2f, 41)), folder / "finer.glb", {}, report, progress);
    const Document rebound = after(readDocument(folder / "a.sinew", {}, report, progress),
                                   {ops::ReplaceMeshes{(folder / "finer.glb").string()}, ops::Bind()});
    EXPECT_EQ(weightOf(rebound, 0, "wrist"), 1);
}

TEST(BindingAgain, TakesNoGeneralTidyingForPainting) {
    const Document bound = after(bareArm().document, {byDistance});
    EXPECT_TRUE(after(bound, {ops::SmoothWeights(), ops::PruneWeights{0.3}, byDistance}) == bound);
}

TEST(BindingAgain, WarnsOfWeightsThatCameFromElsewhere) {
    Report report;
    after(skinnedArm().document, {ops::Bind(), byDistance}, &report);
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_THAT(report.warnings[0].message.text(), HasSubstr("“tube” came with were replaced"));
}

} // namespace
} // namespace sinew::test
