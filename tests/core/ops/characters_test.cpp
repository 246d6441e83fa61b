#include "core/document/control_rules.h"
#include "core/edit/naming.h"
#include "core/edit/symmetry.h"
#include "core/export/writing.h"
#include "core/ops/capture/takes.h"
#include "core/ops/export/check.h"
#include "core/ops/keying/clips.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"
#include "core/ops/posing/poses.h"
#include "core/ops/recording.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/rig/parts.h"
#include "core/ops/scene/characters.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/weights.h"
#include "core/rig/humanoid.h"
#include "tests/support/checks.h"
#include "tests/support/couple.h"
#include "tests/support/places.h"
#include "tests/support/walking.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using namespace ops;
using testing::HasSubstr;

class Characters : public testing::Test {
protected:
    static NodeId idOf(const Document& document, const std::string& name) { return resolve(document, NodeRef(name)); }

    static Vec3 placeOf(const Document& document, const std::string& name, const char* clip = nullptr,
                        double time = 0) {
        const Moment moment{clip ? resolve(document, ClipRef(clip)) : ClipId(), time, true};
        return Evaluator().evaluate(document, moment).world(idOf(document, name)).translation();
    }

    static Vec3 tipOf(const Document& document, const std::string& name) {
        return Evaluator().evaluate(document).world(idOf(document, name)) *
               document.node(idOf(document, name)).tip.value_or(Vec3::Zero());
    }

    static Operation turned(const std::string& node, const char* clip, double time, double degrees = 40) {
        return TransformNodes{
            .nodes = {node}, .axis = Vec3::UnitZ(), .angle = degrees, .destination = {WriteTo::Keys, clip, time}};
    }

    static Document waving(const std::string& name, double seconds) {
        return after(riggedPerson(name), {AddClip{"Wave", seconds}, turned("LeftUpperArm", "Wave", 0, 1),
                                          turned("LeftUpperArm", "Wave", seconds)});
    }

    Document throughFile(const Document& document, const char* name, const ExportOptions& options = {}) {
        writeDocument(document, folder / name, options, report, {});
        return readDocument(folder / name, {}, report, {});
    }

    ScratchFolder folder;
    Report report;
};

TEST_F(Characters, ASecondKeepsItsNamesAndScriptsSayWhoseNodeIsMeant) {
    const Document both = couple();
    ASSERT_EQ(both.characters.size(), 2U);
    EXPECT_EQ(nodeNames(both, both.characters[1].id), nodeNames(riggedPerson("Guard")));
    EXPECT_EQ(both.characterOf(idOf(both, "Guard/Hips")).name, "Guard");
    EXPECT_THAT(errorOf([&] { idOf(both, "Hips"); }), HasSubstr("“Guard/Hips”"));
    EXPECT_THAT(errorOf([&] { after(both, {MirrorWeights()}); }), HasSubstr("several characters: Hero, Guard"));
    EXPECT_THAT(errorOf([&] { after(both, {MirrorWeights{.character = "Thief"}}); }), HasSubstr("only: Hero, Guard"));

    const Document renamed = after(both, {RenameNode{"Hero/Head", "Skull"}, RenameNode{"Guard/Head", "Skull"}});
    EXPECT_EQ(std::ranges::count(*renamed.nodes, "Skull", &Node::name), 2);
    const Operation recorded = asRecipeSteps(RenameNode{idOf(both, "Guard/Hips"), "a"}, both).front();
    EXPECT_EQ(recorded.as<RenameNode>()->node.name, "Guard/Hips");
}

TEST_F(Characters, SurviveAProjectAndAreToldApartInAModel) {
    const Document both = couple();
    EXPECT_TRUE(throughFile(both, "both.sinew") == both);
    const Document read = throughFile(both, "both.glb");
    ASSERT_EQ(read.characters.size(), 2U);
    for (const Character& character : read.characters)
        EXPECT_TRUE(findHumanoid(Hierarchy(*read.nodes), character.id).complete());
    EXPECT_EQ(throughFile(riggedPerson("Hero"), "alone.glb").characters.at(0).name, "alone");
}

TEST_F(Characters, SkinEditsAndBindingLeaveTheOtherAlone) {
    const Document both = couple();
    const auto skinOf = [](const Document& document, const char* mesh) {
        return document.meshes->at(idOf(document, mesh)).skin.value_or(Skin());
    };
    for (const Operation& edit : std::vector<Operation>{Flood{"Guard/Head"}, SmoothWeights{.character = "Guard"},
                                                        Bind{.method = BindMethod::Nearest, .character = "Guard"}}) {
        const Document edited = after(both, {edit});
        EXPECT_TRUE(skinOf(edited, "Hero/figure") == skinOf(both, "Hero/figure")) << edit.info().name;
        EXPECT_FALSE(skinOf(edited, "Guard/figure") == skinOf(both, "Guard/figure")) << edit.info().name;
    }
    const Document rebound = after(both, {Bind{.method = BindMethod::Nearest}});
    const Skin skin = skinOf(rebound, "Guard/figure");
    for (const SkinJoint& joint : *skin.joints)
        EXPECT_EQ(rebound.characterOf(joint.node).name, "Guard");
}

TEST_F(Characters, EachHasItsOwnPlaneOfSymmetry) {
    Document both = after(couple(), {TransformNodes{.nodes = {"Guard/Root"}, .move = {2, 0, 0}}});
    EXPECT_NEAR(both.characters[1].symmetry.offset, 2, 1e-3);
    EXPECT_NEAR(both.characters[0].symmetry.offset, 0, 1e-3);
    const Document moved = after(both, {TransformNodes{.nodes = {"Guard/LeftHand"}, .move = {0.1, 0, 0}}});
    EXPECT_NEAR(placeOf(moved, "Guard/RightHand").x(), placeOf(both, "Guard/RightHand").x() - 0.1, 5e-3);
    EXPECT_TRUE(near(placeOf(moved, "Hero/RightHand"), placeOf(both, "Hero/RightHand")));
}

TEST_F(Characters, AutoRigGivesANewcomerTheSameNames) {
    const Document both =
        after(couple(riggedPerson("Hero"), Person().figure().document()), {Autorig{.character = "Character"}});
    EXPECT_EQ(nodeNames(both, both.characters.at(1).id), nodeNames(both, both.characters[0].id));
    EXPECT_TRUE(hasRole(both.node(idOf(both, "Character/LeftLowerArm")).part, JointRole::Lower));
}

TEST_F(Characters, ClipsOfOneNameAreSharedOrNamedAfterTheirOwner) {
    const Document alike = couple(waving("Hero", 1), waving("Guard", 1));
    ASSERT_EQ(alike.clips.size(), 1U);
    EXPECT_EQ(alike.clips[0]->tracks.size(), 2U);

    const Document unlike = couple(waving("Hero", 1), waving("Guard", 2));
    EXPECT_EQ(unlike.clips.at(1)->name, "Guard/Wave");
    const Document guard = throughFile(unlike, "guard.glb", {.characters = {unlike.characters[1].id}});
    ASSERT_EQ(guard.clips.size(), 1U);
    EXPECT_EQ(guard.clips[0]->name, "Wave");
    EXPECT_NEAR(guard.clips[0]->end, 2, 1e-6);
}

TEST_F(Characters, MirroringAndPosesActOnTheChosenOne) {
    const Document both = couple(waving("Hero", 1), waving("Guard", 1));
    const Document mirrored = after(both, {MirrorClip{"Wave", "Guard"}});
    EXPECT_NE(mirrored.clips[0]->track(idOf(both, "Guard/RightUpperArm")), nullptr);
    EXPECT_TRUE(near(placeOf(mirrored, "Hero/LeftHand", "Wave", 1), placeOf(both, "Hero/LeftHand", "Wave", 1)));

    const Document posed =
        after(both, {SavePose{"Up", {}, "Wave", 1, "Hero"}, ApplyPose{.name = "Up", .character = "Guard"}});
    EXPECT_TRUE(near(placeOf(posed, "Guard/LeftHand"), placeOf(both, "Hero/LeftHand", "Wave", 1)));
    EXPECT_TRUE(near(placeOf(posed, "Hero/LeftHand"), placeOf(both, "Hero/LeftHand")));
}

TEST_F(Characters, ATakeGoesOntoTheChosenOne) {
    writeDocument(Biped().walking(1, 10), folder / "walk.bvh", {}, report, {});
    const Document both =
        after(couple(), {RetargetTakes{.file = (folder / "walk.bvh").string(), .character = "Guard"}});
    EXPECT_GT(placeOf(both, "Guard/Hips", "walk", 1).z(), 0.5);
    for (const auto& [node, track] : both.clips.at(0)->tracks)
        EXPECT_EQ(both.characterOf(node).name, "Guard");
}

TEST_F(Characters, EachExportsAloneWithItsPartOfATakedown) {
    const Document takedown =
        after(couple(),
              {TransformNodes{.nodes = {"Guard/Root"}, .move = {0.6, 0, 0.2}}, AddClip{"Takedown", 1},
               AddIk{.nodes = {"Hero/LeftHand"}, .clip = "Takedown"},
               TransformNodes{
                   .nodes = {"ik_LeftHand"}, .move = {-0.2, 0, 0.15}, .destination = {WriteTo::Keys, "Takedown", 0}},
               SwitchParent{"ik_LeftHand", "Guard/Neck", "Takedown", 0}, turned("Guard/Spine", "Takedown", 0, 1),
               turned("Guard/Spine", "Takedown", 1, 25)});
    ASSERT_GT(
        (placeOf(takedown, "Hero/LeftHand", "Takedown", 1) - placeOf(takedown, "Hero/LeftHand", "Takedown", 0)).norm(),
        0.05);
    for (const Character& character : takedown.characters) {
        const auto receipts =
            exportDocument(takedown, folder / "alone.glb", {.characters = {character.id}}, report, {});
        EXPECT_FALSE(receipts.at(0).exceedsTolerance());
        const Document alone = readDocument(folder / "alone.glb", {}, report, {});
        EXPECT_EQ(nodeNames(alone), nodeNames(riggedPerson("Any")));
        EXPECT_TRUE(near(placeOf(alone, "LeftHand", "Takedown", 0.7),
                         placeOf(takedown, character.name + "/LeftHand", "Takedown", 0.7), 1e-3));
    }
}

TEST_F(Characters, ARiderExportsWithoutItsMountAndStillRides) {
    const Document riding = after(couple(waving("Hero", 1)), {Reparent{{"Guard/Root"}, "Hero/LeftHand", false}});
    ASSERT_EQ(riding.characters.size(), 2U);
    const Document rider = throughFile(riding, "rider.glb", {.characters = {riding.characters[1].id}});
    EXPECT_TRUE(near(placeOf(rider, "Head", "Wave", 0.6), placeOf(riding, "Guard/Head", "Wave", 0.6), 1e-3));
}

TEST_F(Characters, TheCheckWantsOneInAFileForAnEngine) {
    const Document both = couple();
    const auto kindsFor = [&](const ExportOptions& options) {
        std::vector<std::string_view> kinds;
        for (const ExportProblem& problem : checkExport(both, options))
            kinds.push_back(problem.kind);
        return kinds;
    };
    EXPECT_THAT(kindsFor({ExportPreset::Unreal}), testing::ElementsAre("characters"));
    EXPECT_THAT(kindsFor({.preset = ExportPreset::Unreal, .characters = {both.characters[1].id}}), testing::IsEmpty());
}

TEST_F(Characters, CanBeRenamedSplitAndDeleted) {
    const Document both = couple();
    EXPECT_THAT(errorOf([&] { after(both, {RenameCharacter{"Hero", "Guard"}}); }), HasSubstr("Another character"));
    EXPECT_THAT(errorOf([&] { after(both, {GiveToCharacter{{"Guard/figure"}, "Hero"}}); }),
                HasSubstr("stays with its skeleton"));
    const Document given = after(both, {GiveToCharacter{{"Guard/Root"}, "Thief"}});
    EXPECT_EQ(given.characters.back().name, "Thief");
    EXPECT_EQ(nodeNames(given, given.characters.back().id), nodeNames(riggedPerson("Any")));
    EXPECT_EQ(after(both, {DeleteNodes{{"Hero/Root", "Hero/figure"}}}).characters.at(0).name, "Guard");
}

TEST_F(Characters, PartsOutlastRenamingAndPairJointsWithoutSides) {
    Document person = after(riggedPerson("Hero"), {SetSymmetry{false}});
    const NodeId left = idOf(person, "LeftLowerArm");
    const NodeId right = idOf(person, "RightLowerArm");
    for (Node& node : person.nodes.edit())
        node.name = std::to_string(node.id.value);
    EXPECT_EQ(twinsOf(person).at(left), right);
    const Hierarchy tree(*person.nodes);
    EXPECT_EQ(findHumanoid(tree)[HumanPart::LeftLowerArm], tree.indexOf(left));
}

TEST_F(Characters, ACorrectionOfThePartsIsWhatEveryFeatureReads) {
    const auto humanoidOf = [](const Document& document) { return findHumanoid(Hierarchy(*document.nodes)); };
    const Document person = riggedPerson("Hero");
    const Hierarchy tree(*person.nodes);
    const Document headless = after(person, {SetPart{.nodes = {"Neck"}, .role = JointRole::Head}});
    EXPECT_EQ(humanoidOf(headless)[HumanPart::Head], indexNamed(tree, "Neck"));
    EXPECT_TRUE(near(humanoidOf(after(person, {SwapSides()})).forward, -Vec3::UnitZ()));
    EXPECT_THAT(errorOf([&] { after(person, {SetPart{.nodes = {"Neck"}, .role = JointRole::Lower}}); }),
                HasSubstr("cannot have"));

    const std::vector<NodeRef> arm{"LeftShoulder", "LeftUpperArm", "LeftLowerArm", "LeftHand"};
    const Document winged = after(person, {SetPart{arm, PartKind::Wing}});
    EXPECT_EQ(winged.node(idOf(person, "RightHand")).part, (PartLabel{{PartKind::Wing, Side::Right}}));
    EXPECT_FALSE(humanoidOf(winged).complete());
    EXPECT_EQ(humanoidOf(after(winged, {SetPart{arm, PartKind::Arm}}))[HumanPart::RightLowerArm],
              indexNamed(tree, "RightLowerArm"));
    EXPECT_TRUE(after(winged, {RecogniseParts()}) == person);
}

TEST_F(Characters, TipsComeFromTheSkinAreMirroredAndAreNeverExported) {
    const Document person = after(riggedPerson("Hero"), {AddJoint{{0, 1.7, 0.1}, "Head", "jaw"}});
    const Document read = throughFile(person, "hero.glb");
    EXPECT_EQ(read.nodes->size(), person.nodes->size());
    const double top = worldBounds(read, Evaluator().evaluate(read)).max().y();
    EXPECT_NEAR(tipOf(read, "Head").y(), top, 0.02);
    EXPECT_NEAR(tipOf(person, "Head").y(), top, 0.05);

    const Document moved = after(person, {SetTip{"LeftHand", Vec3(1, 1.4, 0.1)}});
    EXPECT_TRUE(near(tipOf(moved, "RightHand"), Vec3(-1, 1.4, 0.1), 0.01));
    EXPECT_THAT(errorOf([&] { after(person, {SetTip{"Spine", Vec3::Zero()}}); }), HasSubstr("no tip of its own"));
    const Document extruded = after(moved, {Extrude{{"LeftHand"}}});
    EXPECT_TRUE(near(placeOf(extruded, "LeftHand2"), Vec3(1, 1.4, 0.1)));
}

} // namespace
} // namespace sinew::test
