#include "core/document/detail_levels.h"
#include "core/document/physics.h"
#include "core/edit/shape_edit.h"
#include "core/export/writing.h"
#include "core/ik/control_rig.h"
#include "core/ops/export/avatar.h"
#include "core/ops/physics/springs.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/skin/bind.h"
#include "core/ops/synthesis/cycles.h"
#include "core/physics/vrm_springs.h"
#include "core/rig/humanoid.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/running.h"
#include "tests/support/walking.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

/// A walker in an A-pose, with odd axes, twist joints and a sprung tail.
Document avatarToBe() {
    Document document = Biped{.armDroop = 0.7, .twistJoints = true, .oddAxes = true}.walking(2);
    NodeId parent = nodeNamed(document, "Hips").id;
    for (const char* name : {"Tail1", "Tail2", "Tail3"}) {
        const auto id = document.newId<NodeId>();
        const Vec3 link = Evaluator().evaluate(document).world(parent).linear().transpose() * Vec3(0, 0, -0.15);
        document.nodes.edit().push_back({id, std::exchange(parent, id), name, NodeKind::Joint, {link}});
    }
    Figure figure;
    for (const Node& node : *document.nodes)
        figure.ball(positionOf(document, node.id), 0.04);
    const auto body = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = body, .name = "body"});
    document.meshes.edit()[body] = figure.document().meshes->begin()->second;
    std::vector<Operation> steps{ops::Bind{ops::BindMethod::Nearest},
                                 ops::SetSpring{{"Tail1"}, true, ops::SpringPreset::Tail},
                                 ops::SetAvatar{.author = "A Studio"}};
    for (const Node& node : *document.nodes)
        if (node.name.starts_with("Left") && node.name.find("Twist") != std::string::npos)
            steps.emplace_back(ops::AddShare{node.id, "LeftHand"});
    return after(document, steps);
}

Json jsonInGlb(const std::filesystem::path& path) {
    const std::string content = contentOf(path);
    std::uint32_t length = 0;
    std::memcpy(&length, &content[12], sizeof length);
    return Json::parse(content.substr(20, length));
}

double numberAfter(const Message& message, std::string_view words) {
    const std::string text = message.text();
    return std::stod(text.substr(text.find(words) + words.size()));
}

TEST(Vrm, ABipedGoesOutInATPoseWithItsSpringsAndTwistLive) {
    const ScratchFolder folder;
    Report report;
    const Receipt receipt = exportDocument(avatarToBe(), folder / "a.vrm", {.withClips = false}, report, {}).at(0);
    EXPECT_EQ(warningsOf(report), "");
    EXPECT_LT(receipt.worst.value_or(Deviation{1}).metres, 1e-4);
    EXPECT_LT(numberAfter(receipt.live.at(0), "at most "), 1);
    EXPECT_LT(numberAfter(receipt.live.at(1), "they are "), numberAfter(receipt.live.at(1), "swing by ") * 0.6);

    const Document read = load(folder / "a.vrm");
    EXPECT_TRUE(
        near((positionOf(read, "LeftHand") - positionOf(read, "LeftUpperArm")).normalized(), Vec3::UnitX(), 1e-4));
    EXPECT_TRUE(nodeNamed(read, "LeftUpperArm").rest.rotation.isApprox(Quat::Identity(), 1e-6));
    EXPECT_EQ(read.physics->springs.size(), 3U);
    EXPECT_EQ(read.controlRig->shares.size(), 1U);
    EXPECT_EQ(throughFile(read, "sinew"), read);
    const Json first = jsonInGlb(folder / "a.vrm")["extensions"];
    EXPECT_EQ(first["VRMC_vrm"]["meta"]["avatarPermission"], "onlyAuthor");
    EXPECT_EQ(first["VRMC_vrm"]["meta"]["modification"], "prohibited");
    EXPECT_EQ(first["VRMC_vrm"]["meta"]["allowRedistribution"], false);
    save(read, folder / "b.vrm");
    EXPECT_EQ(jsonInGlb(folder / "b.vrm")["extensions"]["VRMC_springBone"], first["VRMC_springBone"]);
}

TEST(Vrm, LiveSpringsFollowTheProjectsInAWalkThatTravels) {
    const ScratchFolder folder;
    Report report;
    const Document walker = after(avatarToBe(), {ops::AddCycle{.kind = CycleKind::Run}});
    const Message said =
        exportDocument(walker, folder / "a.vrm", {.clips = {walker.clips.back()->id}}, report, {}).at(0).live.at(1);
    EXPECT_LT(numberAfter(said, "they are "), numberAfter(said, "swing by ") * 0.7);
}

TEST(Vrm, ASpringThatSetsOutAtASteadySpeedGetsNoJolt) {
    const Hierarchy tree(std::vector<Node>{{.id = NodeId{1}}, {.id = NodeId{2}, .parent = NodeId{1}}});
    const auto poseAt = [&](int frame) {
        Pose pose = restPose(tree);
        pose.front().offset = Vec3(frame / vrmFramesPerSecond, 0, 0);
        return pose;
    };
    VrmSpringSolver solver({{1, Vec3(0, -0.2, 0), {.stiffness = 4, .drag = 0}}}, tree, poseAt(0), poseAt(1));
    for (int frame = 0; frame < 30; ++frame)
        EXPECT_TRUE(near(solver.advance(poseAt(frame))[1].linear() * Vec3::UnitY(), Vec3::UnitY(), 1e-3));
}

TEST(Vrm, AnAnimationLosesTheTravelThatAControlGivesIt) {
    const ScratchFolder folder;
    const Document walker = after(avatarToBe(), {ops::AddCycle{}});
    const auto travelWith = [&](RootMotion choice) {
        Report report;
        writeDocument(walker, folder / "a.vrma", {.clips = {walker.clips.back()->id}, .rootMotion = choice}, report,
                      {});
        const Document read = load(folder / "a.vrma");
        const Clip& clip = *read.clips.front();
        const auto hipsAt = [&](double time) {
            return Vec3(Evaluator().evaluate(read, {clip.id, time}).world(nodeNamed(read, "hips").id).translation());
        };
        return (hipsAt(clip.end) - hipsAt(clip.start)).norm();
    };
    EXPECT_GT(travelWith(RootMotion::Keep), 0.5);
    EXPECT_LT(travelWith(RootMotion::Remove), 0.01);
}

TEST(Vrm, AnAnimationPlaysAsItsClip) {
    const ScratchFolder folder;
    const Document document = avatarToBe();
    save(document, folder / "walk.vrma");
    const Document motion = load(folder / "walk.vrma");
    EXPECT_TRUE(findHumanoid(Hierarchy(*motion.nodes)).complete());
    for (const double time : {0.0, 0.4, 1.3})
        for (const auto& [ours, theirs] : {std::pair("LeftHand", "leftHand"), {"RightFoot", "rightFoot"}})
            EXPECT_TRUE(near(positionOf(motion, theirs, {motion.clips.at(0)->id, time}),
                             positionOf(document, ours, {document.clips[0]->id, time}), 1e-3));
}

TEST(Vrm, TermsCanBeNarrowedAndNeverWidened) {
    const Document given =
        throughFile(after(avatarToBe(), {ops::SetAvatar{.users = AvatarUsers::Licensed, .violence = true}}), "vrm");
    EXPECT_EQ(termsOf(given, firstCharacter).permissions,
              (Permissions{.users = AvatarUsers::Licensed, .violence = true}));
    EXPECT_THAT(errorOf([&] { after(given, {ops::SetAvatar{.users = AvatarUsers::Everyone}}); }),
                testing::HasSubstr("more than the authors"));
    const AvatarTerms passedOn = termsOf(
        throughFile(after(given, {ops::SetAvatar{.author = "Another", .violence = false}}), "vrm"), firstCharacter);
    EXPECT_EQ(passedOn.permissions, (Permissions{.users = AvatarUsers::Licensed}));
    EXPECT_THAT(passedOn.authors, testing::UnorderedElementsAre("A Studio", "Another"));
}

TEST(Vrm, VersionZeroIsTurnedRoundAndKeepsItsFaceAndTerms) {
    GltfFile file;
    file.primitive()["targets"] = Json::array({{{"POSITION", file.floats({0, 1, 0, 0, 1, 0, 0, 1, 0}, "VEC3")}}});
    file.json["nodes"].push_back({{"name", "top"}, {"translation", {0, 1, -2}}});
    file.json["scenes"] = Json::array({{{"nodes", {0, 1}}}});
    file.json["extensions"]["VRM"] = Json::parse(R"({
        "meta": {"author": "A Studio", "licenseName": "CC_BY_NC", "commercialUssageName": "Allow"},
        "humanoid": {"humanBones": [{"bone": "head", "node": 1}]},
        "blendShapeMaster": {"blendShapeGroups": [{"presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 50}]}]}})");
    Document document = file.load();
    EXPECT_TRUE(near(positionOf(document, "top"), Vec3(0, 1, 2)));
    EXPECT_TRUE(nodeNamed(document, "top").part.has_value());
    EXPECT_EQ(termsOf(document, firstCharacter).permissions,
              (Permissions{.modification = Modification::Redistributable, .redistribution = true}));
    const NodeId face = document.meshes->begin()->first;
    const Vec3f before = verticesAt(document, face)[0];
    document.meshes.edit().at(face).morphAmounts.at(ensureShape(document, face, "happy")) = 1;
    EXPECT_TRUE(near(verticesAt(document, face, {.withHeldPose = true})[0] - before, Vec3(0, 0.5, 0)));
}

TEST(Vrm, WhatIsNoBipedIsRefusedWithTheCause) {
    EXPECT_THAT(errorOf([] { throughFile(beast().document(), "vrm"); }), testing::HasSubstr("only bipeds"));
}

TEST(Vrm, AProjectWithAnAvatarAndLevelsStillOpens) {
    const Document document = load(SINEW_SOURCE_DIR "/tests/fixtures/version-3-delivery.sinew");
    EXPECT_THAT(termsOf(document, firstCharacter).authors, testing::ElementsAre("A Studio"));
    EXPECT_EQ(termsOf(document, firstCharacter).permissions.users, AvatarUsers::Licensed);
    EXPECT_EQ(document.detailLevels->levels.at(1).triangles, 0.25);
    EXPECT_EQ(document.avatars->springs.size(), document.physics->springs.size());
    EXPECT_FALSE(document.avatars->springs.empty());
}

} // namespace
} // namespace sinew::test
