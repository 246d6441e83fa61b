#include "core/export/writing.h"
#include "core/io/godot_config.h"
#include "core/io/json.h"
#include "core/math/quaternion.h"
#include "core/ops/keying/whole_clips.h"
#include "core/system/process.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

class GodotSettings : public testing::Test {
protected:
    Receipt write(const Document& document, ExportOptions options = {}, const char* name = "hero.glb") {
        report = {};
        options.preset = ExportPreset::Godot;
        return exportDocument(document, folder / name, options, report, {}).at(0);
    }
    std::string setting(GodotConfig::Path path, const char* file = "hero.glb.import") const {
        path.insert(path.begin(), "params");
        return GodotConfig(contentOf(folder / file)).find(path).value_or("none");
    }

    ScratchFolder folder;
    Report report;
};

TEST_F(GodotSettings, AskForTheRateOfTheKeysAndKeepThemAll) {
    const Receipt receipt = write(Biped().walking(1, 24));
    EXPECT_EQ(setting({"animation/fps"}), "24");
    EXPECT_EQ(receipt.framesPerSecond, 24);
    EXPECT_EQ(setting({"_subresources", "nodes", "PATH:AnimationPlayer", "optimizer/enabled"}), "false");
    EXPECT_EQ(setting({"import_script/path"}), R"("hero.import.gd")");
    EXPECT_THAT(contentOf(folder / "hero.import.gd"), testing::HasSubstr("extends EditorScenePostImport"));
}

TEST_F(GodotSettings, KeepTheUidTheUsersChoicesAndTheirScript) {
    const std::string theirs = "[remap]\nimporter=\"scene\"\nuid=\"uid://abc\"\n[params]\nnodes/root_scale=2.0\n"
                               "animation/fps=30\nimport_script/path=\"res://mine.gd\"\n"
                               "_subresources={\"animations\": {\"walk\": {\"slices/amount\": 1}}}\n";
    folder.write("hero.glb.import", theirs);
    folder.write("hero.import.gd", "changed");
    Document document = after(Biped().walking(1, 24), {ops::AddEvent{"walk", "step", 0.5}});
    document.clips[0].edit().loops = true;
    write(document);
    EXPECT_THAT(contentOf(folder / "hero.glb.import"), testing::StartsWith(theirs.substr(0, theirs.find("30"))));
    EXPECT_EQ(setting({"animation/fps"}), "24");
    EXPECT_EQ(setting({"import_script/path"}), R"("res://mine.gd")");
    EXPECT_EQ(setting({"_subresources", "animations", "walk", "slices/amount"}), "1");
    EXPECT_EQ(setting({"_subresources", "animations", "walk", "settings/loop_mode"}), "1");
    EXPECT_EQ(contentOf(folder / "hero.import.gd"), "changed");
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("another import script"));
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 3);
}

TEST_F(GodotSettings, AreLeftAloneWithAWarningWhereTheyCannotBeAmended) {
    for (const char* theirs : {"[params]\n_subresources={", "[remap]\nimporter=\"keep\"\n"}) {
        folder.write("hero.glb.import", theirs);
        write(wavingArm().document);
        EXPECT_EQ(contentOf(folder / "hero.glb.import"), theirs);
        EXPECT_THAT(warningsOf(report), testing::HasSubstr("was left alone"));
    }
    write(wavingArm().document, {.importSettings = false}, "bare.glb");
    EXPECT_FALSE(std::filesystem::exists(folder / "bare.glb.import"));
}

TEST_F(GodotSettings, KeepAHumanoidsAxesOnlyWhileItIsScaledUnevenly) {
    const Document even = Biped().walking(1);
    Document uneven = even;
    uneven.clips[0].edit().tracks[nodeNamed(even, "Head").id].edit().scale[1] = Curve({{0, 1}, {1, 1.2}});
    const auto methodFor = [&](const Document& document) {
        write(document, {.humanoidRig = true});
        return setting({"_subresources", "nodes", "PATH:Skeleton3D", "retarget/rest_fixer/retarget_method"});
    };
    EXPECT_EQ(methodFor(even), "none");
    EXPECT_EQ(methodFor(uneven), "0");
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("keep the joints' axes"));
    EXPECT_EQ(methodFor(even), "1");
    folder.write("hero.glb.import", R"([params]
_subresources={"nodes": {"PATH:Skeleton3D": {"retarget/rest_fixer/retarget_method": 2}}})");
    EXPECT_EQ(methodFor(uneven), "2");
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("does not cover"));
}

/// Imports the folder in Godot's editor, and runs a script on it. Skipped where `godot` is not on the PATH.
class InGodot : public GodotSettings {
protected:
    void SetUp() override {
        if (onWindows || !run("command -v godot"))
            GTEST_SKIP() << "godot is not on the PATH";
    }

    /// The lines see `scene`, `player` and `skeleton`, and fill `seen`.
    Json seenBy(const std::string& lines) const {
        folder.write("project.godot", "config_version=5\n");
        folder.write("look.gd", R"(extends SceneTree
func _process(_delta):
 var scene = load("res://hero.glb").instantiate()
 root.add_child(scene)
 var player = scene.get_node("AnimationPlayer")
 var skeleton = scene.find_children("*", "Skeleton3D")[0]
 var seen = {})" + lines + R"(
 FileAccess.open("res://seen.json", FileAccess.WRITE).store_string(JSON.stringify(seen))
 return true
)");
        EXPECT_TRUE(run("godot --headless --import && godot --headless --quit-after 2 --script look.gd"));
        return Json::parse(contentOf(folder / "seen.json"));
    }

    static Vec3 vectorOf(const Json& list) {
        return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
    }

private:
    bool run(const std::string& command) const {
        const std::string home = R"(cd "$0" && export HOME="$0/.home" && )";
        return outputOf("/bin/sh", {"-c", home + command, folder.path().string()}, {}, [] {}).has_value();
    }
};

TEST_F(InGodot, AClipInAFileOfItsOwnPlaysWithinItsReceipt) {
    const Document document = wavingArm().document;
    const auto receipts =
        exportDocument(document, folder / "hero.glb",
                       {.preset = ExportPreset::Godot, .filePerClip = true, .meshesInClipFiles = false}, report, {});
    const Json seen = seenBy(R"(
 player.add_animation_library("apart", load("res://hero_Wave.glb"))
 player.play("apart/Wave")
 seen.wrist = []
 for step in 150:
  player.seek(step * 0.0131, true)
  var place = skeleton.get_bone_global_pose(skeleton.find_bone("elbow")) * Vector3.UP
  seen.wrist.append([place.x, place.y, place.z]))");
    const double promised = receipts.at(1).worst.value_or(Deviation()).metres;
    EXPECT_LT(promised, receipts.at(1).tolerance);
    ASSERT_EQ(seen["wrist"].size(), 150U);
    for (int step = 0; const Json& place : seen["wrist"])
        EXPECT_TRUE(
            near(vectorOf(place), positionOf(document, "wrist", {document.clips[0]->id, 0.0131 * step++}), promised));
}

TEST_F(InGodot, TheRootTurnsAboutTheVerticalAndBonesKeepTheirNames) {
    Document document = after(Biped{.oddAxes = true}.document(), {ops::AddClip{"turn"}});
    const Node& root = nodeNamed(document, "Root");
    const Quat quarter = fromAxisAngle(root.rest.rotation.conjugate() * Vec3::UnitY(), pi / 2);
    Clip& clip = document.clips[0].edit();
    clip.tracks[root.id] =
        NodeTrack{.turn = QuaternionTrack{Interpolation::Linear, {{0, Quat::Identity()}, {clip.end, quarter}}}};
    const double length = clip.end;
    document.editNode(nodeNamed(document, "LeftUpperArm").id).name = "upperarm.l";
    write(document, {.rootMotion = RootMotion::Root});
    const Json seen = seenBy(R"(
 seen.kept = skeleton.find_bone("upperarm.l") >= 0
 player.play("turn")
 player.advance(0)
 player.advance(0.5)
 var turn = player.get_root_motion_rotation().get_euler()
 seen.turn = [turn.x, turn.y, turn.z])");
    EXPECT_EQ(seen["kept"], true);
    EXPECT_TRUE(near(vectorOf(seen["turn"]), Vec3(0, 0.5 / length * pi / 2, 0), 1e-3));
}

TEST_F(InGodot, LoopsEventsRootMotionAndTheBoneMapArrive) {
    Document document = after(Biped().walking(1), {ops::AddEvent{"walk", "hit", 0.25, 0.5, "a \"b\""},
                                                   ops::AddEvent{"walk", "足音", 0.25}, ops::AddClip{"LoopEnd"}});
    document.clips[0].edit().loops = true;
    const auto hips = [&](double time) { return positionOf(document, "Hips", {document.clips[0]->id, time}); };
    const Vec3 stride = hips(1) - hips(0);
    document.editNode(nodeNamed(document, "LeftUpperArm").id).name = "upperarm.l";
    write(document, {.rootMotion = RootMotion::Root, .humanoidRig = true});
    const Json seen = seenBy(R"(
 seen.loops = [player.get_animation("walk").loop_mode, player.get_animation("LoopEnd").loop_mode]
 seen.mapped = skeleton.find_bone("LeftUpperArm") >= 0
 seen.events = []
 scene.get_node("AnimationEvents").started.connect(func(event, value, length): seen.events.append([event, value, length]))
 scene.get_node("AnimationEvents").ended.connect(func(event, value): seen.events.append([event, value]))
 player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
 player.play("walk")
 player.advance(0)
 var travel = Vector3.ZERO
 for step in 20:
  player.advance(0.06)
  travel += player.get_root_motion_position()
 seen.travel = [travel.x, travel.y, travel.z])");
    EXPECT_EQ(seen["loops"], Json::parse("[1, 0]"));
    EXPECT_EQ(seen["mapped"], true);
    EXPECT_EQ(seen["events"], Json::parse(R"([["hit", "a \"b\"", 0.5], ["足音", "", 0], ["hit", "a \"b\""]])"));
    EXPECT_TRUE(near(vectorOf(seen["travel"]), 1.2 * stride, 1e-3));
}

} // namespace
} // namespace sinew::test
