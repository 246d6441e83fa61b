#include "core/export/writing.h"
#include "core/io/project/members.h"
#include "core/io/project/members_export.h"
#include "core/ops/export/check.h"
#include "core/ops/export/levels.h"
#include "core/ops/export/settings.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/table.h"
#include "tests/core/io/samples.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/crowded_arm.h"
#include "tests/support/stored_fields.h"
#include "tests/support/walking.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> found(const Document& document, ExportPreset preset) {
    std::vector<std::string> kinds;
    for (const ops::ExportProblem& problem : ops::checkExport(document, {preset}))
        kinds.push_back(std::string(problem.kind) + (problem.gravity == ops::Gravity::Advice ? "?" : ""));
    return kinds;
}

/// Expects just this problem, and none once its fix has run.
Document fixed(const Document& document, ExportPreset preset, const char* kind) {
    EXPECT_THAT(found(document, preset), ElementsAre(kind));
    const Document result =
        after(document, {ops::checkExport(document, {preset}).at(0).fix.value_or(ops::SetExport())});
    EXPECT_THAT(found(result, preset), IsEmpty());
    return result;
}

TEST(ExportCheck, PassesSoundCharacters) {
    for (const ExportPreset preset : {ExportPreset::Gltf, ExportPreset::Godot, ExportPreset::Unity}) {
        EXPECT_THAT(found(wavingArm().document, preset), IsEmpty());
        EXPECT_THAT(found(Biped().walking(1), preset), IsEmpty());
        EXPECT_THAT(found(Document(), preset), IsEmpty());
    }
}

TEST(ExportCheck, JoinsSeveralRoots) {
    Document document = wavingArm().document;
    document.nodes.edit().push_back({document.newId<NodeId>(), {}, "weapon", NodeKind::Joint});
    EXPECT_THAT(found(document, ExportPreset::Gltf), ElementsAre("roots?"));
    EXPECT_LT(gapInMotion(document, fixed(document, ExportPreset::Unreal, "roots")), 1e-6);
}

TEST(ExportCheck, RemovesScaleAndShear) {
    Arm arm = wavingArm();
    const auto group = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({group, {}, "Armature", NodeKind::Group, {.scale = Vec3::Constant(0.5)}});
    arm.document.editNode(arm.shoulder).parent = group;
    EXPECT_LT(gapInMotion(arm.document, fixed(arm.document, ExportPreset::Unity, "scale")), 1e-6);

    arm.document.editNode(group).rest.scale.x() = 1;
    arm.document.editNode(arm.elbow).rest.rotation = Quat(Eigen::AngleAxisd(0.5, Vec3::UnitZ()));
    const Document plain = fixed(arm.document, ExportPreset::Unity, "shear");
    EXPECT_LT(largestGap(verticesAt(plain, arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-6);
}

TEST(ExportCheck, BindsAMeshThatStaysBehind) {
    const Arm arm = bareArm();
    EXPECT_TRUE(fixed(arm.document, ExportPreset::Gltf, "unbound").meshes->at(arm.mesh).skin);
    EXPECT_THAT(found(after(arm.document, {ops::Reparent{{"tube"}, "wrist"}}), ExportPreset::Gltf), IsEmpty());
}

TEST(ExportCheck, BindsOnlyTheVerticesThatCameWithoutWeights) {
    Arm arm = skinnedArm();
    const auto weightsOf = [&](const Document& document) {
        return document.meshes->at(arm.mesh).skin.value_or(Skin()).weights;
    };
    Skin skin = arm.document.meshes->at(arm.mesh).skin.value_or(Skin());
    constexpr VertexIndex nearTheWrist = 240;
    skin.weights.edit().setRow(nearTheWrist, std::array{Influence{0, 1}});
    arm.document.meshes.edit().at(arm.mesh).skin = skin;
    const Document bound = fixed(arm.document, ExportPreset::Gltf, "unweighted");
    EXPECT_LT(weightsOf(bound)->weight(nearTheWrist, 0), 0.01);
    EXPECT_EQ(weightsOf(bound)->weight(130, 0), weightsOf(arm.document)->weight(130, 0));
    EXPECT_TRUE(bound.meshes->at(arm.mesh).selectedVertices->empty());
}

TEST(ExportCheck, LimitsInfluencesToTheEnginesNumber) {
    const Document document = crowdedArm().document;
    EXPECT_THAT(found(document, ExportPreset::Godot), IsEmpty());
    fixed(document, ExportPreset::ThreeJs, "influences");
}

TEST(ExportCheck, NamesMissingHumanoidBonesAndADroopingArm) {
    const Document footless = after(Biped().document(), {ops::DeleteNodes{{"LeftFoot"}, true}});
    EXPECT_THAT(found(footless, ExportPreset::Unity), ElementsAre("humanoid"));
    EXPECT_THAT(ops::checkExport(footless, {ExportPreset::Unity}).at(0).description.text(), HasSubstr(": LeftFoot."));
    EXPECT_THAT(found(footless, ExportPreset::ThreeJs), IsEmpty());
    EXPECT_THAT(found(Biped{.armDroop = 0.7}.document(), ExportPreset::Unity), ElementsAre("t-pose?"));
}

TEST(ExportCheck, ClosesALoopThatJumpsAndKeepsItsStride) {
    Document document = Biped().walking(1);
    document.clips[0].edit().name = "walk cycle";
    EXPECT_THAT(found(document, ExportPreset::Godot), IsEmpty());
    document = Biped().walking(1.2);
    document.clips[0].edit().name = "walk cycle";
    const Document closed = fixed(document, ExportPreset::Godot, "loop");
    const Clip& clip = *closed.clips[0];
    EXPECT_TRUE(clip.loops);
    const auto toes = [&](double time) { return positionOf(closed, "LeftToes", {clip.id, time}); };
    EXPECT_TRUE(near(toes(clip.end) - toes(0), Vec3(0, 0, 1.2 * 1.1 * 0.84), 0.05));
    EXPECT_LT((toes(clip.end) - toes(clip.end - 1.0 / 30)).norm(), 0.05);
}

TEST(ExportCheck, ResizesACharacterInTheWrongUnit) {
    const Document giant = after(wavingArm().document, {ops::Stand{.height = 200}});
    EXPECT_TRUE(near(positionOf(fixed(giant, ExportPreset::Gltf, "size"), "wrist"), Vec3(0, 2, 0), 1e-5));
}

TEST(ExportCheck, OffersUnrealItsRootMotion) {
    Document document = after(Biped().walking(1), {ops::AddClip{"idle"}, ops::AddClip{"stroll"}});
    document.clips[2].edit().tracks = document.clips[0]->tracks;
    const auto problems = ops::checkExport(document, {ExportPreset::Unreal});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].description.text(), testing::EndsWith(": walk, stroll."));
    const Document set =
        after(document, {problems[0].fix.value_or(ops::SetExport()), ops::SetExport{ExportPreset::Unreal}});
    EXPECT_EQ(set.exportSettings->shown().rootMotion, RootMotion::Root);
    EXPECT_TRUE(ops::checkExport(set, savedExportOptions(set)).empty());
}

TEST(ExportSettings, ChooseClipsAndForgetDeletedOnes) {
    Document document =
        after(wavingArm().document, {ops::SetExport{.tolerance = 0.002, .exclude = {"Wave"}, .destination = "a.glb"}});
    EXPECT_FALSE(savedExportOptions(document).withClips);
    document = after(document, {ops::AddClip{"Idle"}, ops::SetExport{ExportPreset::Godot}});
    EXPECT_THAT(savedExportOptions(document).clips, ElementsAre(document.clips[1]->id));
    EXPECT_EQ(savedExportOptions(document).tolerance, 0.002);
    EXPECT_EQ(document.exportSettings->shown().file, "a.glb");
    document = after(document, {ops::DeleteClip{"Wave"}, ops::SetExport{ExportPreset::Unity, 0}});
    EXPECT_EQ(document.exportSettings->shown(), ExportSet{ExportPreset::Unity});
}

TEST(ExportSettings, AreAllStoredAndTheFixtureStillOpens) {
    expectEveryFieldStored<ExportSettings, ExportSet, ClipRootMotion>();
    const Document document = load(SINEW_SOURCE_DIR "/tests/fixtures/version-2-export.sinew");
    EXPECT_EQ(document.exportSettings->shown(), (ExportSet{ExportPreset::Unreal,
                                                           0.0005,
                                                           60,
                                                           {document.clips.at(1)->id},
                                                           true,
                                                           RootMotion::Root,
                                                           true,
                                                           "../game/hero.fbx"}));
}

TEST(ExportSettings, ANewSetLeavesHiddenMeshesOutAndHasAFileOfItsOwn) {
    Document document = wavingArm().document;
    const auto sword = document.newId<NodeId>();
    document.nodes.edit().push_back(
        {.id = sword, .parent = nodeNamed(document, "wrist").id, .name = "sword", .hidden = true});
    document.meshes.edit()[sword] = {tube(0.5f, 0.05f, 2, 3)};
    const auto leftOutAfter = [&](const Operation& change) {
        return savedExportOptions(after(document, {change})).leftOutMeshes;
    };
    EXPECT_THAT(savedExportOptions(document).leftOutMeshes, ElementsAre(sword));
    EXPECT_THAT(leftOutAfter(ops::SetExport{.destination = "a.glb"}), ElementsAre(sword));
    Document allHidden = document;
    allHidden.editNode(document.meshes->begin()->first).hidden = true;
    EXPECT_TRUE(savedExportOptions(allHidden).leftOutMeshes.empty());
    document = after(document,
                     {ops::SetExport{.preset = ExportPreset::Godot, .destination = "a.glb", .includeMeshes = {sword}},
                      ops::AddExportSet{"Main"}});
    const auto written = [&] { return throughFile(document, "glb", savedExportOptions(document)); };
    EXPECT_NE(document.exportSettings->shown().name, "Main");
    EXPECT_EQ(document.exportSettings->shown().preset, ExportPreset::Godot);
    EXPECT_EQ(written().meshes->size(), 1U);
    EXPECT_EQ(written().nodes->size(), 4U);
    EXPECT_THAT(errorOf([&] { after(document, {ops::SetExport{.destination = "./A.glb"}}); }),
                HasSubstr("“Main” writes"));
    EXPECT_EQ(throughFile(document, "sinew"), document);
    document = after(document, {ops::DeleteExportSet()});
    EXPECT_EQ(written().meshes->size(), 2U);
    EXPECT_THAT(errorOf([&] { after(document, {ops::DeleteExportSet()}); }), HasSubstr("at least one"));
}

TEST(ExportOperations, AnySequenceIsSound) {
    Arm arm = wavingArm();
    const auto coarse = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({.id = coarse, .name = "coarse"});
    arm.document.meshes.edit()[coarse] = {tube(2, 0.2f, 5, 5)};
    arm.document = after(arm.document, {ops::AddExportSet(), ops::AddLevels{2}});
    arm.document.clips[0].edit().tracks[arm.shoulder].edit().scale[1] = Curve({{0, 1}, {1, 1.25}});
    Skin skin = arm.document.meshes->at(arm.mesh).skin.value_or(Skin());
    skin.weights.edit().setRow(240, std::array{Influence{0, 1}});
    arm.document.meshes.edit().at(arm.mesh).skin = skin;
    arm.document.editNode(arm.elbow).rest.scale = Vec3(1, 1.2, 1);
    expectAnySequenceIsSound(arm.document, exportOperations(), 40);
}

} // namespace
} // namespace sinew::test
