#include "core/document/physics.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/transform.h"
#include "core/physics/colliders.h"
#include "core/rig/sides.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"
#include "tests/support/stick_figure.h"

namespace sinew::test {
namespace {

const std::vector<Operation> oneArm{ops::AddJoint{{0, 1, 0}, {}, "chest"},
                                    ops::AddJoint{{0.2, 1.2, 0}, "chest", "arm_L"},
                                    ops::AddJoint{{0.6, 1.1, 0.1}, "arm_L", "hand_L"}};

Document twoArms() {
    return after(after({}, {ops::SetSymmetry()}), oneArm);
}

/// Every node has an image at its mirrored place, under the image of its parent.
testing::AssertionResult isSymmetric(const Document& document) {
    const auto imageOf = [&](NodeId node) {
        return node ? resolve(document,
                              NodeRef(mirroredName(document.node(node).name).value_or(document.node(node).name)))
                    : node;
    };
    for (const Node& node : *document.nodes)
        if (!near(positionOf(document, imageOf(node.id)), positionOf(document, node.id).cwiseProduct(Vec3(-1, 1, 1))) ||
            document.node(imageOf(node.id)).parent != imageOf(node.parent))
            return testing::AssertionFailure() << node.name << " has no image";
    return testing::AssertionSuccess();
}

TEST(Sides, NamesMirrorInTheirOwnSpelling) {
    for (const auto& [left, right] : {std::pair("arm_L", "arm_R"),
                                      {"arm.l", "arm.r"},
                                      {"LeftUpperArm", "RightUpperArm"},
                                      {"mixamorig:LeftHand", "mixamorig:RightHand"},
                                      {"lThigh", "rThigh"},
                                      {"LHipJoint", "RHipJoint"},
                                      {"Bip01 L Calf", "Bip01 R Calf"},
                                      {"hand.L.001", "hand.R.001"},
                                      {"EYE_LEFT", "EYE_RIGHT"},
                                      {"FootL", "FootR"}}) {
        EXPECT_EQ(mirroredName(left), right);
        EXPECT_EQ(mirroredName(right), left);
        EXPECT_EQ(sideOf(left), Side::Left);
    }
    for (const char* name : {"Leg", "ROOT", "root", "CTRL", "upright", "Leftover", "tail", "", "骨"})
        EXPECT_EQ(mirroredName(name), std::nullopt) << name;
}

TEST(Symmetry, EveryEditIsRepeatedOnTheOtherSide) {
    const std::vector<std::pair<Operation, std::size_t>> editsAndCounts{
        {ops::TransformNodes{.nodes = {"arm_R"}, .move = {-0.1, 0.2, 0.3}, .axis = {1, 1, 0}, .angle = 20}, 5},
        {ops::SetTransform{"hand_L", Vec3(0.1, 0.3, 0)}, 5},
        {ops::AddJoint{{-0.1, 0.5, 0}, "chest", "leg"}, 7},
        {ops::AddJoint{{0, 1.5, 0}, "chest", "head"}, 6},
        {ops::Extrude{{"hand_L"}}, 7},
        {ops::SplitBones{{"arm_R"}, 3}, 9},
        {ops::InsertJoint{"hand_L"}, 7},
        {ops::Duplicate{{"arm_L"}}, 9},
        {ops::AddSocket{"hand_R"}, 7},
        {ops::Reparent{{"hand_L"}, "chest"}, 5},
        {ops::DeleteNodes{{"arm_L"}, false}, 3},
        {ops::DeleteNodes{{"arm_R"}}, 1},
        {ops::RenameNode{"arm_L", "LeftArm"}, 5},
        {ops::RenameNode{"hand_R", "paw"}, 5},
    };
    ASSERT_TRUE(isSymmetric(twoArms()));
    for (const auto& [edit, count] : editsAndCounts) {
        const Document edited = after(twoArms(), {edit});
        EXPECT_FALSE(edited == twoArms()) << edit.info().name;
        EXPECT_EQ(edited.nodes->size(), count) << edit.info().name;
        EXPECT_TRUE(isSymmetric(edited)) << edit.info().name;
    }
}

TEST(Symmetry, MirroringAnExistingSideGivesWhatLiveSymmetryDoes) {
    const Document mirrored = after(after({}, oneArm), {ops::Mirror{{"chest"}}});
    EXPECT_EQ(mirrored.nodes->size(), 5U);
    EXPECT_TRUE(isSymmetric(mirrored));
    EXPECT_THAT(errorOf([] { after({}, {ops::AddJoint(), ops::Mirror{{"joint1"}}}); }),
                testing::HasSubstr("on the symmetry plane"));
}

TEST(Symmetry, SloppyNamesNeverPutAJointUnderTheOtherSide) {
    for (const auto& [left, right] :
         {std::pair("Leftarm", "RightArm"), {"b_LeftArm_09", "b_RightArm_06"}, {"wing", "stump"}}) {
        Document document = twoArms();
        document.editNode(resolve(document, NodeRef("arm_L"))).name = left;
        document.editNode(resolve(document, NodeRef("arm_R"))).name = right;
        document = after(document, {ops::TransformNodes{.nodes = {left}, .move = {0, 0.1, 0}}});
        EXPECT_EQ(document.node(resolve(document, NodeRef("hand_R"))).parent, resolve(document, NodeRef(right)));
        EXPECT_NEAR(positionOf(document, right).y(), sideOf(left) ? 1.3 : 1.2, 1e-9) << left;
    }
}

TEST(Symmetry, MirroredLimitsAllowTheMirroredPose) {
    Document document = after(twoArms(), {ops::SetLimits{{"arm_L"}, true, {-10, -20, -30}, {40, 50, 60}}});
    for (const auto& [arm, sign] : {std::pair("arm_L", 1.0), {"arm_R", -1.0}})
        document = after(document, {ops::SetTransform{.node = arm,
                                                      .rotation = Vec3(80, sign * 80, sign * 80),
                                                      .destination = {ops::WriteTo::Pose}}});
    const Moment posed{.withHeldPose = true};
    EXPECT_TRUE(near(positionOf(document, "hand_R", posed),
                     positionOf(document, "hand_L", posed).cwiseProduct(Vec3(-1, 1, 1))));
    EXPECT_GT((positionOf(document, "hand_L", posed) - positionOf(document, "hand_L")).norm(), 0.1);
}

std::vector<Operation> leftSettings() {
    return {ops::AddJoint{{0.6, 1.45, 0}, "forearm_L", "twist_L"},
            ops::AddShare{"twist_L", "hand_L", 0.3},
            ops::AddJoint{{0.03, 1.65, 0.1}, "head", "eye_L"},
            ops::AddAim{"eye_L"},
            ops::AddIk{{"foot_L"}},
            ops::SetIk{.limb = "foot_L", .softness = 0.1},
            ops::SetJoint{.nodes = {"arm_L"}, .weightsLocked = true, .bindRadius = 0.2},
            ops::SetSpring{.nodes = {"hand_L"}, .stiffness = 5},
            ops::SetCollider{"shin_L", ColliderShape::Capsule, Vec3(0.1, 0.05, 0), Vec3(10, 20, 30), 0.05, 0.3}};
}

TEST(Symmetry, MirrorsEverySettingAndConstraint) {
    const Vec3 across(-1, 1, 1);
    for (const Document& document : {after(after(stickFigure(), {ops::SetSymmetry()}), leftSettings()),
                                     after(after(stickFigure(), leftSettings()), {ops::Mirror{{"hips"}}})}) {
        const auto id = [&](const char* name) { return resolve(document, NodeRef(name)); };
        const Frame rest = Evaluator().evaluate(document);
        const ControlRig& rig = *document.controlRig;
        EXPECT_TRUE(isSymmetric(document));
        EXPECT_THAT(rig.shares, testing::Contains(Share{id("twist_R"), id("hand_R"), 0.3}));
        ASSERT_EQ(rig.aims.size(), 2U);
        EXPECT_EQ(rig.aims[1].target, id("aim_eye_R"));
        EXPECT_TRUE(near(rest.world(id("eye_R")).linear() * rig.aims[1].axis, Vec3::UnitZ()));
        ASSERT_EQ(rig.chains.size(), 2U);
        EXPECT_EQ(rig.chains[1].pole, id("pole_shin_R"));
        EXPECT_EQ(rig.chains[1].softness, 0.1);
        EXPECT_THAT(document.clips[0]->ikOn, testing::Contains(id("ik_foot_R")));
        EXPECT_TRUE(document.node(id("arm_R")).weightsLocked);
        EXPECT_EQ(document.node(id("arm_R")).bindRadius, 0.2);
        EXPECT_EQ(document.physics->springs.at(id("hand_R")).stiffness, 5);
        const auto placed = [&](const char* name) {
            return PlacedCollider::of(document.physics->colliders.at(id(name)), rest.world(id(name)));
        };
        EXPECT_TRUE(near(placed("shin_R").centre, placed("shin_L").centre.cwiseProduct(across)));
        EXPECT_TRUE(near(placed("shin_R").axes.col(1), placed("shin_L").axes.col(1).cwiseProduct(across)));
    }
}

TEST(Symmetry, RemovesSettingsFromBothSides) {
    const Document bare =
        after(after(after(stickFigure(), {ops::SetSymmetry()}), leftSettings()),
              {ops::AddIk{{"foot_R"}}, ops::RemoveIk{"foot_R"}, ops::RemoveConstraint{"eye_R", ops::Removable::Aim},
               ops::RemoveConstraint{"twist_L", ops::Removable::Share},
               ops::RemovePhysics{{"hand_R"}, ops::PhysicsKind::Spring},
               ops::RemovePhysics{{"shin_L"}, ops::PhysicsKind::Collider}});
    EXPECT_TRUE(bare.controlRig->empty());
    EXPECT_TRUE(*bare.physics == Physics());
    EXPECT_EQ(std::ranges::count(*bare.nodes, NodeKind::Control, &Node::kind), 0);
}

TEST(Symmetry, LeavesTheTwinsOtherSettingsAlone) {
    const Document document = after(stickFigure(), {ops::SetSpring{{"hand_R"}}, ops::SetSymmetry(),
                                                    ops::SetCollider{"hand_L"}, ops::AddShare{"toes_L", "toes_R"}});
    EXPECT_EQ(document.physics->springs.size(), 1U);
    EXPECT_EQ(document.physics->colliders.size(), 2U);
    EXPECT_EQ(document.controlRig->shares.size(), 1U) << "twins cannot follow each other";
}

TEST(Symmetry, ThePlaneGoesAlongWithTheWholeSkeleton) {
    const Document moved = after(twoArms(), {ops::TransformNodes{.nodes = {"chest"}, .move = {3, 0, 0}},
                                             ops::TransformNodes{.nodes = {"hand_L"}, .move = {0.1, 0, 0}}});
    EXPECT_TRUE(near(positionOf(moved, "hand_R"), Vec3(2.3, 1.1, 0.1)));
}

TEST(Symmetry, NeverThrowsATwinAcrossAPlaneThatIsNotBetweenThem) {
    const Document edited = after(
        twoArms(), {ops::SetSymmetry{.offset = 3.0}, ops::TransformNodes{.nodes = {"hand_L"}, .move = {0.1, 0, 0}}});
    EXPECT_TRUE(near(positionOf(edited, "hand_R"), positionOf(twoArms(), "hand_R")));
}

} // namespace
} // namespace sinew::test
