#include "core/edit/skin_edit.h"
#include "core/edit/skin_tips.h"
#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/mesh/triangle_geometry.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/weights.h"
#include "tests/support/checks.h"
#include "tests/support/flesh.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

#include <numeric>

namespace sinew::test {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base
class BindingByParts : public testing::Test, protected FleshedPerson {
protected:
    void bind() { bound = after(document(), {ops::Bind()}, &report); }
    float least(const char* joint, Figure::Run run, const Region& region = {}) const {
        return std::ranges::min(weightsIn(bound, "figure", joint, run, region));
    }
    float most(const char* joint, Figure::Run run, const Region& region = {}) const {
        return std::ranges::max(weightsIn(bound, "figure", joint, run, region));
    }
    static Region inBox(const Vec3& low, const Vec3& high) {
        return [box = Box(low, high)](const Vec3& place) { return box.contains(place); };
    }
    static Region around(const Vec3& centre, double radius) {
        return [=](const Vec3& place) { return (place - centre).norm() < radius; };
    }
    static Region aroundArm(double along) {
        return [=](const Vec3& place) {
            return std::abs((place - onArm(along)).dot((onArm(1) - onArm(0)).normalized())) < 0.011 &&
                   (place - onArm(along)).norm() < 0.05;
        };
    }
    std::string warnings() const {
        std::string text;
        for (const Warning& warning : report.warnings)
            text += warning.message.text();
        return text;
    }

    Region skull = inBox({-1, 1.695, -1}, {1, 2, 1});
    Document bound;
    Report report;
};

TEST_F(BindingByParts, RootsTipsAndMarkersTakeNothing) {
    addJoint("HeadTop_End", "Head", {0, 1.79, 0});
    addJoint("LeftToe_End", "LeftToeBase", {0.11, 0.04, 0.18});
    addJoint("ik_hand_l", "Root", onArm(2));
    bind();
    for (const char* joint : {"Root", "HeadTop_End", "LeftToe_End", "ik_hand_l"})
        EXPECT_EQ(most(joint, skin), 0) << joint;
    EXPECT_GT(least("Head", skin, skull), 0.97);
    EXPECT_EQ(warnings(), "");
}

TEST_F(BindingByParts, AnEyeTakesItsEyeballAndNothingElse) {
    const Vec3 centre(0.04, 1.69, 0.1);
    addJoint("LeftEye", "Head", centre);
    addJoint("RightEye", "Head", {-0.04, 1.69, 0.1});
    const auto eyeball = figure.ball(centre, 0.015);
    const auto lashes = figure.capsule(centre + Vec3(-0.02, 0.014, 0.014), centre + Vec3(0.02, 0.014, 0.014), 0.002);
    bind();
    EXPECT_EQ(least("LeftEye", eyeball), 1);
    EXPECT_EQ(most("LeftEye", skin) + most("RightEye", skin) + most("LeftEye", lashes), 0);
    EXPECT_THAT(warnings(), testing::StartsWith("“RightEye” has no separate eyeball"));
}

TEST_F(BindingByParts, TheJawSplitsAtTheLipsAndTakesTheLowerTeethAndTongue) {
    addJoint("Jaw", "Head", {0, 1.64, 0.01});
    const auto upperTeeth = figure.capsule({-0.02, 1.6195, 0.095}, {0.02, 1.6195, 0.095}, 0.005);
    const auto lowerTeeth = figure.capsule({-0.02, 1.602, 0.095}, {0.02, 1.602, 0.095}, 0.005);
    const auto tongue = figure.capsule({0, 1.604, 0.055}, {0, 1.604, 0.08}, 0.006);
    bind();
    EXPECT_EQ(least("Head", upperTeeth), 1);
    EXPECT_EQ(least("Jaw", lowerTeeth), 1);
    EXPECT_EQ(least("Jaw", tongue), 1);
    EXPECT_GT(least("Jaw", skin, inBox({-0.025, 1.58, 0.085}, {0.025, 1.61, 1})), 0.85);
    EXPECT_LT(most("Jaw", skin, inBox({-0.025, 1.61, 0.1}, {0.025, 1.66, 1})), 0.1);
    EXPECT_LT(most("Jaw", skin, skull), 0.02);
}

TEST_F(BindingByParts, TheJawSplitsAtTheLipsHoweverTheHeadIsTurned) {
    addJoint("Jaw", "Head", {0, 1.64, 0.01});
    const Document unturned = document();
    const NodeId jaw = resolve(unturned, NodeRef("Jaw"));
    const Vec3 pivot(0, 1.53, 0);
    // The whole body lies down with a jaw that has no tip; or the head alone looks down, tilts and looks aside.
    for (const auto& [angles, isWhole] : {std::pair(Vec3(1.5, 0, 0), true),
                                          {Vec3(0, 0, 1.5), true},
                                          {Vec3(0.9, 0, 0), false},
                                          {Vec3(0, 0, 0.7), false},
                                          {Vec3(0, 1, 0), false}}) {
        SCOPED_TRACE(angles.transpose());
        const Quat turn = fromEuler(angles, EulerOrder::XYZ);
        Document start = unturned;
        Node& top = start.editNode(resolve(start, NodeRef(isWhole ? "Root" : "Head")));
        top.rest.rotation = turn;
        top.rest.translation = isWhole ? Vec3(pivot - turn * pivot) : Vec3(Vec3(0, 0.05, 0) + turn * Vec3(0, 0.04, 0));
        if (!isWhole)
            start.editNode(jaw).tip = Vec3(0, -0.05, 0.1);
        Shared<Mesh>& mesh = start.meshes.edit().begin()->second.mesh;
        for (Vec3f& position : mesh.edit().positions) {
            const double share = isWhole ? 1 : std::clamp((position.y() - 1.48) / 0.06, 0.0, 1.0);
            position = (pivot + Quat::Identity().slerp(share, turn) * (position.cast<double>() - pivot)).cast<float>();
        }
        bound = after(start, {ops::Bind()});
        bound.meshes.edit().begin()->second.mesh = unturned.meshes->begin()->second.mesh;
        EXPECT_GT(least("Jaw", skin, inBox({-0.025, 1.58, 0.085}, {0.025, 1.61, 1})), 0.8);
        EXPECT_LT(most("Jaw", skin, inBox({-0.025, 1.61, 0.1}, {0.025, 1.66, 1})), 0.15);
        EXPECT_LT(most("Jaw", skin, skull), 0.02);
    }
}

TEST_F(BindingByParts, AChainTakesItsOwnPieceAndFadesIntoTheHead) {
    const Vec3 root(0, 1.74, -0.1);
    const Vec3 end(0, 1.3, -0.2);
    addJoint("Ponytail1", "Head", root);
    addJoint("Ponytail2", "Ponytail1", (root + end) / 2);
    const auto hair = figure.capsule(root, end, 0.025);
    bind();
    EXPECT_EQ(most("Ponytail1", skin) + most("Ponytail2", skin), 0);
    EXPECT_GT(least("Ponytail2", hair, around(end, 0.1)), 0.97);
    EXPECT_GT(least("Ponytail1", hair, around(0.75 * root + 0.25 * end, 0.04)), 0.75);
    EXPECT_GT(least("Head", hair, around(root, 0.03)), 0.3);
}

TEST_F(BindingByParts, LongHairWithNoJointsFollowsTheHead) {
    const auto hair = figure.sleeve({0, 1.78, 0}, {0, 1.4, -0.03}, 0.135);
    bind();
    EXPECT_EQ(least("Head", hair, inBox({-1, 0, -1}, {1, 1.5, -0.1})), 1);
}

TEST_F(BindingByParts, ASmallJointInTheHeadLeavesItTheSkull) {
    addJoint("vent", "Head", {0, 1.76, 0});
    bind();
    EXPECT_GT(least("Head", skin, inBox({-1, 1.62, -1}, {1, 1.69, 1})), 0.8);
}

TEST_F(BindingByParts, APropsJointTakesItsPropWholeAndAnEmptyOneNothing) {
    const Vec3 grip = onArm(2.25);
    addJoint("Sword", "LeftHand", grip);
    addJoint("Weapon_R", "RightHand", grip.cwiseProduct(Vec3(-1, 1, 1)));
    addJoint("LeftHandIndex1", "LeftHand", onArm(2.3));
    const auto hilt = figure.capsule(grip - Vec3(0, 0, 0.08), grip + Vec3(0, 0, 0.08), 0.012);
    const auto blade = figure.capsule(grip + Vec3(0, 0, 0.1), grip + Vec3(-0.2, -0.3, 0.6), 0.02);
    bind();
    EXPECT_EQ(least("Sword", hilt), 1);
    EXPECT_EQ(least("Sword", blade), 1);
    EXPECT_EQ(most("Sword", skin) + most("Weapon_R", skin), 0);
}

TEST_F(BindingByParts, AShieldStaysWithItsJointThoughTheFingersEndInIt) {
    addJoint("LeftHandIndex1", "LeftHand", onArm(2.36));
    addJoint("Shield", "Root", onArm(2.45));
    const auto shield = figure.capsule(onArm(2.6) - Vec3(0, 0, 0.25), onArm(2.6) + Vec3(0, 0, 0.25), 0.075);
    bind();
    EXPECT_EQ(least("Shield", shield), 1);
}

TEST_F(BindingByParts, NamesBothJointsThatALargePieceMightBelongTo) {
    figure.capsule({0.26, 0.85, 0}, {0.42, 0.7, 0}, 0.11); // a sack between the hand and the thigh
    bind();
    EXPECT_THAT(warnings(), testing::AnyOf(testing::HasSubstr("“LeftHand” took might belong to “LeftUpLeg”"),
                                           testing::HasSubstr("“LeftUpLeg” took might belong to “LeftHand”")));
}

TEST_F(BindingByParts, TwistJointsShareTheirLimbAlongItsLength) {
    addJoint("LeftForeArm_twist_01", "LeftForeArm", onArm(1.4));
    addJoint("unnamed", "LeftForeArm", onArm(1.8));
    bind();
    EXPECT_GT(least("LeftForeArm_twist_01", skin, aroundArm(1.4)), 0.85);
    EXPECT_NEAR(least("LeftForeArm_twist_01", skin, aroundArm(1.6)), 0.45, 0.1);
    EXPECT_NEAR(most("unnamed", skin, aroundArm(1.6)), 0.55, 0.1);
    EXPECT_NEAR(most("LeftForeArm", skin, aroundArm(1.25)), 0.42, 0.1);
}

TEST_F(BindingByParts, RaisingAnArmPullsNoWebFromTheRibs) {
    bind();
    EXPECT_LT(most("LeftArm", skin, inBox({0, 1, -1}, {0.17, 1.27, 1})), 0.05);
}

TEST_F(BindingByParts, ASkirtMovesAsOneCloth) {
    const auto skirt = figure.sleeve({0, 1, 0}, {0, 0.35, 0}, 0.2);
    bind();
    for (const double ahead : {0.2, -0.2}) {
        const Region middle = around({0, 0.53, ahead}, 0.09);
        EXPECT_NEAR(least("LeftUpLeg", skirt, middle), least("RightUpLeg", skirt, middle), 0.02);
        EXPECT_GT(least("LeftUpLeg", skirt, middle), 0.3);
    }
    // The blend takes its whole width: halfway out, the far leg still has a say.
    EXPECT_GT(least("RightUpLeg", skirt, around({0.1, 0.63, 0.173}, 0.06)), 0.12);
    EXPECT_EQ(most("RightUpLeg", skin, inBox({0, 0, -1}, {0.2, 0.7, 1})), 0);
}

TEST_F(BindingByParts, ArmourPlatesStayRigid) {
    const auto bracer = figure.sleeve(onArm(1.2), onArm(1.85), 0.055);
    const auto kneecap = figure.ball({0.105, 0.5, 0.07}, 0.04);
    bind();
    EXPECT_EQ(least("LeftForeArm", bracer), 1);
    EXPECT_EQ(least("LeftLeg", kneecap), most("LeftLeg", kneecap));
}

TEST_F(BindingByParts, TriesAgainWhereATipRunsThroughTheBodyAndSaysSo) {
    Document start = document();
    start.editNode(resolve(start, NodeRef("LeftToeBase"))).tip = Vec3(-0.15, 1.3, -0.02);
    bound = after(start, {ops::Bind()}, &report);
    EXPECT_EQ(most("LeftToeBase", skin, inBox({-1, 0.2, -1}, {1, 2, 1})), 0);
    EXPECT_THAT(warnings(), testing::StartsWith("The tip of “LeftToeBase” seems to lie in another part"));
}

TEST_F(BindingByParts, NamesAJointThatStillTearsTheSkin) {
    Document start = document();
    Node& hand = start.editNode(resolve(start, NodeRef("LeftHand")));
    hand.parent = resolve(start, NodeRef("RightToeBase"));
    hand.rest.translation = onArm(2) - Vec3(-0.11, 0.04, 0.1);
    bound = after(start, {ops::Bind()}, &report);
    EXPECT_THAT(warnings(), testing::HasSubstr("The skin pulls apart when “Right"));
}

TEST_F(BindingByParts, ASkinWithNoWeightsPlacesNoTip) {
    bound = after(document(), {ops::Bind(), ops::Flood{"LeftToeBase"}});
    findTipsInSkin(bound);
    EXPECT_FALSE(bound.node(resolve(bound, NodeRef("LeftToeBase"))).tip);
}

/// The share of all weight, by area, that is on other joints than the artist's.
double movedFromArtist(const Document& artists) {
    Document bare = artists;
    for (Node& node : bare.nodes.edit())
        node.tip.reset();
    const SkinEdit theirs(artists, firstCharacter);
    const SkinEdit ours(after(bare, {ops::Bind()}), firstCharacter);
    const Welding& surface = theirs.surface().welding;
    const std::vector<double> areas = pointAreas({surface.points, surface.triangles});
    const std::array fields{theirs.field(), ours.field()};
    double moved = 0;
    for (PointIndex point = 0; point < areas.size(); ++point)
        for (const Influence& influence : fields[0].row(point))
            moved += areas[point] * std::max(influence.weight - weightIn(fields[1].row(point), influence.slot), 0.0f);
    return moved / std::reduce(areas.begin(), areas.end());
}

TEST(BindingByPartsOnTheCorpus, KeepsMostWeightOnTheArtistsJoints) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    for (const std::string name : {"m2m_bunny", "greenman", "phoenix", "quat_frog", "godot_robot", "boxman"}) {
        Report report;
        Progress progress;
        EXPECT_LT(movedFromArtist(readDocument(*folder / "varied" / (name + ".glb"), {}, report, progress)), 0.35)
            << name;
    }
}

} // namespace
} // namespace sinew::test
