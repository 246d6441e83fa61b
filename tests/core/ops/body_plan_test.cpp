#include "core/ops/rig/body_plan.h"

#include "core/autorig/fit_check.h"
#include "core/autorig/part_editing.h"
#include "core/ik/control_rig.h"
#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/rig/rig_sketch.h"
#include "core/rig/body_parts.h"
#include "tests/support/checks.h"
#include "tests/support/creatures.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using autorig::BodyPlan;
using autorig::PartType;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class BodyPlans : public testing::Test {
protected:
    autorig::Analysis analyse(const Figure& figure, std::optional<BodyPlan> plan = {}) const {
        return {weld(figure.positions, figure.triangles), plan, progress};
    }
    static int countOf(const autorig::Parts& parts, PartType type) {
        return static_cast<int>(std::ranges::count(parts, type, &autorig::Part::type));
    }
    static BodyParts partsOf(const Document& document) { return BodyParts(Hierarchy(*document.nodes)); }
    static std::vector<std::string> namesIn(const Document& document, const PartKey& part) {
        const Hierarchy tree(*document.nodes);
        const BodyParts parts(tree);
        std::vector<std::string> names;
        if (const auto found = parts.all().find(part); found != parts.all().end())
            for (const int joint : found->second)
                names.push_back(tree.node(joint).name);
        return names;
    }
    static NodeId idOf(const Document& document, const char* name) { return resolve(document, NodeRef(name)); }
    std::vector<std::string> warnings() const {
        std::vector<std::string> texts(report.warnings.size());
        std::ranges::transform(report.warnings, texts.begin(),
                               [](const Warning& warning) { return warning.message.text(); });
        return texts;
    }

    /// Bound, with a clip that bends its neck, a leg and its tail.
    static const Document& dragon() {
        static const Document rigged = [] {
            Document document = after(dragonOfRods().document(), {ops::Autorig{.tail = 4}});
            Clip clip{.id = document.newId<ClipId>(), .name = "bend"};
            for (const char* joint : {"Spine", "Neck", "LeftLowerLeg", "Tail2"})
                clip.tracks[idOf(document, joint)].edit().offset[0] = Curve({Key{.value = 0.05}});
            document.clips.emplace_back(clip);
            return document;
        }();
        return rigged;
    }
    static std::vector<Vec3f> bent(const Document& document) {
        return verticesAt(document, document.meshes->begin()->first, {document.clips.front()->id});
    }
    /// How far the vertices that `counts` takes are from where the dragon's clip puts them.
    static double driftOf(const Document& document, const std::function<bool(const Vec3f&)>& counts) {
        const std::vector<Vec3f> rest = dragonOfRods().positions;
        const std::vector<Vec3f> before = bent(dragon());
        const std::vector<Vec3f> now = bent(document);
        double drift = 0;
        for (std::size_t vertex = 0; vertex < rest.size(); ++vertex)
            if (counts(rest[vertex]))
                drift = std::max<double>(drift, (now[vertex] - before[vertex]).norm());
        return drift;
    }

    Report report;
    Progress progress;
};

TEST_F(BodyPlans, ADragonHasLegsUnderItAndWingsAtItsSides) {
    const Document& document = dragon();
    EXPECT_THAT(namesIn(document, {PartKind::Leg, Side::Left, 0}),
                ElementsAre("LeftUpperArm", "LeftLowerArm", "LeftHand", "LeftFingers"));
    EXPECT_THAT(namesIn(document, {PartKind::Leg, Side::Right, 1}),
                ElementsAre("RightUpperLeg", "RightLowerLeg", "RightFoot", "RightToes"));
    EXPECT_THAT(namesIn(document, {PartKind::Tail}), ElementsAre("Tail1", "Tail2", "Tail3", "Tail4"));
    EXPECT_THAT(namesIn(document, {PartKind::Wing, Side::Left}),
                testing::IsSupersetOf({"LeftWingBase", "LeftOuterWing", "LeftFeather1_1"}));
    EXPECT_TRUE(hasRole(document.node(idOf(document, "LeftLowerWing")).part, JointRole::Lower));
    EXPECT_TRUE(near(positionOf(document, "LeftLowerArm"), Vec3(0.13, 0.45, 0.4), 0.1));
    EXPECT_TRUE(near(positionOf(document, "LeftOuterWing"), Vec3(0.75, 0.8, 0.2), 0.15));
    EXPECT_GT(positionOf(document, "Head").z(), 0.7);
    EXPECT_TRUE(document.characters.front().symmetry.live);
    for (const Node& node : *document.nodes)
        EXPECT_TRUE(node.kind != NodeKind::Joint || (node.part && node.tip)) << node.name;
}

TEST_F(BodyPlans, ASpidersKneesAreAtItsBendsWhicheverWayItFaces) {
    Figure spider = spiderOfRods();
    const Affine turn(fromAxisAngle(Vec3::UnitY(), -pi / 2));
    spider.transform(turn);
    const Document document = after(spider.document(), {ops::Autorig{.bind = false}}, &report);
    EXPECT_THAT(warnings(), IsEmpty());
    EXPECT_EQ(report.notes.at(0).text(), "Body plan found: Spider.");
    for (int pair = 0; pair < 4; ++pair)
        EXPECT_TRUE(near(positionOf(document, ("LeftLowerLeg" + std::to_string(pair + 1)).c_str()),
                         turn * spiderKnee(pair), 0.06))
            << pair;
}

TEST_F(BodyPlans, ANamedPlanSaysWhatItLacks) {
    after(spiderOfRods(3).document(), {ops::Autorig{.plan = BodyPlan::Spider, .bind = false}}, &report);
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("2 of 8 legs")));
}

TEST_F(BodyPlans, ASnakeGetsAJawAndEyesAndItsSpineFollowsItsBends) {
    const Document document = after(snakeOfRods().document(), {ops::Autorig{.bind = false}}, &report);
    EXPECT_THAT(warnings(), IsEmpty());
    EXPECT_EQ(report.notes.at(0).text(), "Body plan found: Snake.");
    EXPECT_GE(namesIn(document, {PartKind::Tail}).size(), 6U);
    EXPECT_TRUE(near(positionOf(document, "LeftEye"), Vec3(0.07, 0.17, 1.55), 0.005));
    const Node& jaw = document.node(idOf(document, "Jaw"));
    EXPECT_EQ(document.node(jaw.parent).name, "Head");
    EXPECT_TRUE(near(Evaluator().evaluate(document).world(jaw.id) * jaw.tip.value(), Vec3(0, 0.03, 1.75), 0.06));
}

TEST_F(BodyPlans, AFishGetsFinsInItsSheets) {
    const autorig::Analysis fish = analyse(fishOfRods());
    EXPECT_EQ(fish.plan(), BodyPlan::Fish);
    EXPECT_EQ(countOf(fish.parts(), PartType::Fin), 3);
    EXPECT_EQ(countOf(fish.parts(), PartType::Tail), 1);
}

TEST_F(BodyPlans, EveryNeckOfAHydraGetsAHead) {
    Figure hydra = dragonOfRods();
    for (const double side : {-1.0, 1.0}) {
        hydra.capsule({0.08 * side, 0.8, 0.45}, {0.45 * side, 1.3, 0.7}, 0.06);
        hydra.ball({0.48 * side, 1.35, 0.73}, 0.11);
    }
    const Document document = after(hydra.document(), {ops::Autorig{.bind = false}});
    EXPECT_EQ(partsOf(document).ofKind(PartKind::Head).size(), 3U);
    EXPECT_TRUE(near(positionOf(document, "RightHead"), Vec3(-0.42, 1.25, 0.68), 0.15));
}

TEST_F(BodyPlans, AnOctopusGetsATentacleInEachArm) {
    Figure octopus;
    octopus.capsule({0, 0.45, 0}, {0, 0.9, 0}, 0.25);
    for (int arm = 0; arm < 8; ++arm) {
        const Vec3 out(std::sin((arm + 0.5) * pi / 4), 0, std::cos((arm + 0.5) * pi / 4));
        octopus.capsule(0.15 * out + Vec3(0, 0.3, 0), 0.55 * out + Vec3(0, 0.06, 0), 0.05);
        octopus.capsule(0.55 * out + Vec3(0, 0.06, 0), 1.1 * out + Vec3(0, 0.04, 0), 0.04);
    }
    const autorig::Parts parts = analyse(octopus).parts();
    EXPECT_EQ(countOf(parts, PartType::Tentacle), 8);
    EXPECT_EQ(countOf(parts, PartType::Leg), 0);
}

TEST_F(BodyPlans, APersonGetsATailThatTheTemplateAloneLeavesWithoutBones) {
    Figure person = Person().figure();
    person.capsule({0, 0.98, -0.05}, {0, 0.8, -0.7}, 0.04);
    const autorig::Analysis found = analyse(person);
    EXPECT_EQ(found.plan(), BodyPlan::Biped);
    EXPECT_EQ(countOf(found.parts(), PartType::Tail), 1);
    const auto doubts = doubtsAbout(found.flesh(), found.sketch(found.partsAt(found.markerPositions())));
    ASSERT_EQ(doubts.size(), 1U);
    EXPECT_THAT(doubts.front().message.text(), HasSubstr("has no bone"));
}

TEST_F(BodyPlans, CountsAreAsAskedAndTwistJointsShareTheTwist) {
    Document document = after(Person().figure().document(),
                              {ops::Autorig{.fingerCount = 3, .spine = 6, .neck = 3, .twist = 2, .bind = false}});
    EXPECT_THAT(namesIn(document, {}), ElementsAre("Root", "Hips", "Spine", "Spine2", "Spine3", "Chest", "UpperChest"));
    EXPECT_THAT(namesIn(document, {PartKind::Head}), ElementsAre("Neck", "Neck2", "UpperNeck", "Head"));
    EXPECT_EQ(namesIn(document, {PartKind::Hand, Side::Right}).size(), 9U);
    ASSERT_EQ(document.controlRig->shares.size(), 16U);
    const Share& forearm = *constraintOn(document.controlRig->shares, idOf(document, "LeftLowerArmTwist2"));
    EXPECT_EQ(forearm.source, idOf(document, "LeftHand"));
    const Vec3 elbow = positionOf(document, "LeftLowerArm");
    EXPECT_NEAR(forearm.amount,
                (positionOf(document, forearm.node) - elbow).norm() / (positionOf(document, "LeftHand") - elbow).norm(),
                1e-6);
    EXPECT_LT(constraintOn(document.controlRig->shares, idOf(document, "LeftUpperArmTwist1"))->amount, -0.5);
}

TEST_F(BodyPlans, AProposalIsEditedByPlacesOnTheMesh) {
    using autorig::Sides;
    const autorig::Analysis analysis = analyse(dragonOfRods());
    const autorig::Flesh& flesh = analysis.flesh();
    autorig::Parts parts = analysis.parts();
    const Vec3 onWing = flesh.toBody() * Vec3(-0.8, 0.8, 0.1);
    const std::size_t arm = addPartAt(parts, flesh, onWing, {PartType::Arm}, Sides::Both);
    EXPECT_EQ(parts.at(arm).side, Side::Right);
    EXPECT_EQ(countOf(parts, PartType::Wing) + countOf(parts, PartType::Feather), 0);
    EXPECT_EQ(countOf(parts, PartType::Arm), 2);
    removePart(parts, arm, Sides::One);
    const std::size_t wing = addPartAt(parts, flesh, onWing, {PartType::Wing}, Sides::Both);
    EXPECT_EQ(countOf(parts, PartType::Wing), 1) << "the other side has an arm";
    EXPECT_LT((flesh.toBody().inverse() * parts.at(wing).points.back()).x(), -1.05);

    const auto indexOf = [&](PartType type) {
        return static_cast<std::size_t>(std::ranges::find(parts, type, &autorig::Part::type) - parts.begin());
    };
    EXPECT_EQ(parts.at(changePart(parts, flesh, indexOf(PartType::Tail), {PartType::Tail, 19}, Sides::Both)).joints(),
              19);
    const std::size_t leg =
        changePart(parts, flesh, indexOf(PartType::Leg), {PartType::Leg, 6, autorig::Stance::Plantigrade}, Sides::Both);
    EXPECT_EQ(std::ranges::count(rolesOf(parts.at(twinOf(parts, leg).value())), JointRole::Link), 2);
    EXPECT_THAT(errorOf([&] { removePart(parts, indexOf(PartType::Spine), Sides::Both); }), HasSubstr("one spine"));
}

TEST_F(BodyPlans, PartsAreGivenAsTextAndChecked) {
    const Document bare = fishOfRods().document();
    const auto rig = [&](std::vector<std::string> parts) {
        return after(bare, {ops::Autorig{.parts = std::move(parts), .bind = false}}, &report);
    };
    const Document document =
        rig({"spine 0,0.5,-0.7 0,0.5,0 0,0.5,0.6", "leg left sprawled 0.1,0.5,0 0.12,0.5,0 0.15,0.5,0.4 0.1,0.5,0.5",
             "tentacle 0,0.4,0 0,-0.5,0"});
    EXPECT_TRUE(near(positionOf(document, "LeftFoot"), Vec3(0.15, 0.5, 0.4)));
    EXPECT_THAT(warnings(), Contains(HasSubstr("Leg, left: one of its two long bones")));
    EXPECT_THAT(warnings(), Contains(HasSubstr("Chain: its bones run outside")));
    EXPECT_THAT(errorOf([&] { rig({"tail 0,0,0 0,0,1"}); }), HasSubstr("exactly one spine"));

    const autorig::Part leg{
        PartType::Leg, Side::Right, {{0, 1, 0}, {0.25, 0.5, 0}, {0, 0, -1e-3}, {0, 0, 1}}, autorig::Stance::Sprawled};
    EXPECT_EQ(autorig::parsePart(textOf(leg)), leg);
    for (const auto& [text, error] : {std::pair("horn 0,0,0", "its type"),
                                      {"tail 0,0 0,0,1", "“0,0”"},
                                      {"tail nan,0,0 0,0,1", "“nan,0,0”"},
                                      {"arm 0,0,0 0,0,1", "5 to 65 points"}})
        EXPECT_THAT(errorOf([&, given = text] { autorig::parsePart(given); }), HasSubstr(error));
}

TEST_F(BodyPlans, MoreJointsInAFinishedRigLeaveItsClipsAsTheyWere) {
    const Document document = after(dragon(), {ops::ChangePart{.nodes = {"Tail3", "Chest"}, .joints = 9}});
    EXPECT_EQ(namesIn(document, {PartKind::Tail}).back(), "Tail9");
    EXPECT_EQ(namesIn(document, {}).size(), 10U);
    const ClipId clip = document.clips.front()->id;
    for (const Node& node : *dragon().nodes)
        EXPECT_TRUE(near(positionOf(document, node.id, {clip}), positionOf(dragon(), node.id, {clip}), 1e-6))
            << node.name;
    EXPECT_LT(driftOf(document, [](const Vec3f& place) { return place.y() < 0.3 || place.z() > 0.9; }), 1e-5);
    EXPECT_TRUE(document.meshes->begin()->second.skin->slotOf(idOf(document, "Tail9")));
    EXPECT_THAT(namesIn(after(document, {ops::ChangePart{.nodes = {"Tail9"}, .joints = 2}}), {PartKind::Tail}),
                ElementsAre("Tail1", "Tail2"));
}

TEST_F(BodyPlans, WingsAreRemovedAndAddedAgainWhileTheRestKeepsItsWeights) {
    const Document wingless = after(dragon(), {ops::RemovePart{{"LeftLowerWing"}}});
    EXPECT_THAT(partsOf(wingless).ofKind(PartKind::Wing), IsEmpty());
    for (const ops::AddPart& add : {ops::AddPart(), ops::AddPart{PartType::Wing, Vec3(0.9, 0.8, 0)}}) {
        const Document document = after(wingless, {add});
        EXPECT_TRUE(near(positionOf(document, "RightOuterWing"), positionOf(dragon(), "RightOuterWing"), 0.08));
        EXPECT_LT(driftOf(document, [](const Vec3f& place) { return place.y() < 0.3 || place.z() < -0.9; }), 1e-5);
        const Skin& skin = document.meshes->begin()->second.skin.value();
        const auto corner = static_cast<VertexIndex>(dragonOfRods().positions.size() - 3);
        EXPECT_EQ(document.node((*skin.joints)[skin.weights->row(corner)[0].slot].node).part.value().part,
                  (PartKey{PartKind::Wing, Side::Left}));
    }
    EXPECT_THAT(errorOf([&] { after(dragon(), {ops::AddPart{PartType::Ear}}); }), HasSubstr("No such limb"));
    EXPECT_THAT(errorOf([&] { after(dragon(), {ops::RemovePart{{"Hips"}}}); }), HasSubstr("one spine"));
}

TEST_F(BodyPlans, AFinishedLimbIsRetypedAndGetsTwistJointsWithItsKeysKept) {
    const NodeId knee = idOf(dragon(), "LeftLowerLeg");
    const Document twisted =
        after(dragon(), {ops::ChangePart{.nodes = {knee}, .stance = autorig::Stance::Plantigrade, .twist = 1}});
    EXPECT_EQ(idOf(twisted, "LeftLowerLeg"), knee);
    EXPECT_TRUE(twisted.clips.front()->track(knee));
    EXPECT_LT(positionOf(twisted, "RightFoot").y(), positionOf(dragon(), "RightFoot").y() - 0.03);
    EXPECT_EQ(twisted.controlRig->shares.size(), 4U);

    const Document retyped =
        after(twisted, {ops::ChangePart{.nodes = {knee}, .type = PartType::Tentacle, .joints = 6}});
    EXPECT_THAT(retyped.controlRig->shares, IsEmpty());
    EXPECT_EQ(namesIn(retyped, {PartKind::Chain, Side::Right}).back(), "RightTentacle6");
    EXPECT_EQ(partsOf(retyped).ofKind(PartKind::Leg).size(), 2U);
    EXPECT_LT(driftOf(retyped, [](const Vec3f& place) { return place.z() > 0.3; }), 1e-5);
}

TEST_F(BodyPlans, AFinishedHandGetsAndLosesFingers) {
    const Document three = after(Person().figure().document(),
                                 {ops::Autorig{.bind = false}, ops::ChangePart{.nodes = {"LeftHand"}, .fingers = 3}});
    EXPECT_EQ(namesIn(three, {PartKind::Hand, Side::Right}).size(), 9U);
    const Document two = after(three, {ops::ChangePart{.nodes = {"LeftThumbDistal"}, .fingers = 2}});
    EXPECT_EQ(namesIn(two, {PartKind::Hand, Side::Left}).size(), 6U);
    EXPECT_EQ(idOf(two, "LeftIndexDistal"), idOf(three, "LeftIndexDistal"));
}

TEST_F(BodyPlans, RealCreaturesAreKnownForWhatTheyAre) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    for (const auto& [file, plan] : {std::pair("varied/m2m_eagle.glb", BodyPlan::Bird),
                                     {"varied/m2m_whale.glb", BodyPlan::Fish},
                                     {"characters/m2m_dragon.glb", BodyPlan::Dragon}}) {
        const Document document = readDocument(*folder / file, {}, report, progress);
        EXPECT_EQ(ops::Autorig().preview(document, progress).analysis.plan(), plan) << file;
        if (plan == BodyPlan::Dragon) { // its own skeleton hangs a feather from the trunk
            EXPECT_EQ(partsOf(document).ofKind(PartKind::Wing).size(), 2U);
        }
    }
}

} // namespace
} // namespace sinew::test
