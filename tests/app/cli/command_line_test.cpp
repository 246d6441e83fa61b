#include "core/export/writing.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

#include <nlohmann/json.hpp>

namespace sinew::test {
namespace {

using cli::ExitStatus;
using testing::HasSubstr;

class CommandLine : public CommandTest {
protected:
    CommandLine() { writeDocument(after(wavingArm().document, {ops::AddClip{"Idle"}}), arm, {}, report, progress); }

    std::string arm = folder / "arm.sinew";
    std::string result = folder / "résultat 1.GLB";
};

TEST_F(CommandLine, InfoDescribesAFileAsTextOrJson) {
    ASSERT_EQ(run({"info", arm}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("Joints: 3"));
    ASSERT_EQ(run({"info", arm, "--json"}), ExitStatus::Success);
    const nlohmann::json summary = nlohmann::json::parse(out);
    EXPECT_EQ(summary["meshes"][0]["vertices"], 273);
    EXPECT_EQ(summary["clips"][1]["name"], "Idle");
    EXPECT_EQ(err, "");
}

TEST_F(CommandLine, ConvertKeepsTheChosenClips) {
    ASSERT_EQ(run({"convert", "--clip", "Wave", arm, result, "--preset", "godot", "--tolerance", "1e-4"}),
              ExitStatus::Success)
        << err;
    ASSERT_EQ(read(result).clips.size(), 1U);
    EXPECT_LT(gapInMotion(read(result), wavingArm().document), 1e-4);
}

TEST_F(CommandLine, NeverGuessesAUnitSilently) {
    const std::string model = folder.write("tall.obj", "v 0 0 0\nv 10 0 0\nv 0 0 180\nf 1 2 3\n");
    ASSERT_EQ(run({"info", model}), ExitStatus::Success);
    EXPECT_THAT(err, HasSubstr("states no unit"));
    ASSERT_EQ(run({"info", model, "--unit", ".01", "--up", "+z"}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("0.1 x 1.8 x 0 m"));
    EXPECT_EQ(err, "");
}

TEST_F(CommandLine, BindTakesItsOperationsFields) {
    ASSERT_EQ(run({"bind", arm, result, "--method", "inverse-distance", "--max-influences", "2", "--radius", "5",
                   "--power", "1", "--distance", "joint"}),
              ExitStatus::Success)
        << err;
    const Document bound = read(result);
    const Skin& skin = bound.meshes->begin()->second.skin.value();
    EXPECT_NEAR(skin.weights->row(65)[0].weight, 0.5, 1e-6);
    EXPECT_EQ(skin.weights->row(65)[2].weight, 0);
}

TEST_F(CommandLine, DeformationListsWhatAnEditBroke) {
    ASSERT_EQ(run({"set-weight", arm, arm, "--mesh", "tube", "--vertex", "20", "--joint", "wrist", "--weight", "0.5"}),
              ExitStatus::Success)
        << err;
    ASSERT_EQ(run({"deformation", arm}), ExitStatus::Success) << err;
    EXPECT_THAT(out, HasSubstr("“wrist” moves skin far from its bone"));
}

TEST_F(CommandLine, EveryOperationIsACommand) {
    const std::string project = folder / "moved.sinew";
    ASSERT_EQ(run({"transform", arm, project, "--nodes", "elbow", "--nodes", "#1", "--move", "-1,0,0.5",
                   "--with-children", "false"}),
              ExitStatus::Success)
        << err;
    EXPECT_TRUE(near(positionOf(read(project), "elbow"), Vec3(-1, 1, 0.5)));
    EXPECT_TRUE(near(positionOf(read(project), "tube"), Vec3(-1, 0, 0.5)));
    EXPECT_TRUE(near(positionOf(read(project), "wrist"), Vec3(0, 2, 0)));
}

TEST_F(CommandLine, RunStartsFromNothingOrFromAFile) {
    const std::string recipe = folder.write("box.json", R"({"steps": [{"op": "add-shape"}]})");
    ASSERT_EQ(run({"run", recipe}), ExitStatus::Success) << err;
    EXPECT_THAT(out, HasSubstr("Meshes: 1"));
    ASSERT_EQ(run({"run", recipe, "--in", arm, "--out", result}), ExitStatus::Success) << err;
    EXPECT_EQ(read(result).meshes->size(), 2U);
}

TEST_F(CommandLine, BadInputExitsWithOneAndTouchesNothing) {
    folder.write(result, "precious");
    for (const std::string input :
         {folder / "missing.glb", folder.write("empty.glb", ""),
          folder.write("cut.sinew", contentOf(arm).substr(0, 500)), folder.write("notes.txt", "hello")}) {
        EXPECT_EQ(run({"convert", input, result}), ExitStatus::BadInput);
        EXPECT_THAT(err, HasSubstr(input));
        EXPECT_EQ(out, "");
    }
    EXPECT_EQ(run({"convert", arm, result, "--clip", "Run"}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("no clip named “Run”"));
    EXPECT_EQ(contentOf(result), "precious");
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"frobnicate"},
                                               {"convert", arm},
                                               {"bind", arm, result, "--method", "heat"},
                                               {"bind", arm, result, "--power", "2,5"},
                                               {"info", arm, "--unit", "0"}}) {
        EXPECT_EQ(run(arguments), ExitStatus::WrongUsage) << testing::PrintToString(arguments);
        EXPECT_NE(err, "");
    }
    EXPECT_EQ(run({"--help"}), ExitStatus::Success);
}

TEST_F(CommandLine, OpsListsOperationsAndTheManualHasThemAll) {
    ASSERT_EQ(run({"ops", "bind"}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("max-influences"));
    ASSERT_EQ(run({"ops", "--markdown"}), ExitStatus::Success);
    EXPECT_EQ(out, contentOf(SINEW_SOURCE_DIR "/docs/operations.md")) << "Run scripts/reference";
}

TEST_F(CommandLine, TheManualEndsWithTheReferenceOfEveryCommand) {
    ASSERT_EQ(run({"manual"}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("sinew-cli export PROJECT [OUT] [--FLAG VALUE]...\n"));
    EXPECT_TRUE(contentOf(SINEW_SOURCE_DIR "/docs/command-line.md").ends_with(out)) << "Run scripts/reference";
    ASSERT_EQ(run({"manual", "--man"}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("\\-\\-bake\\-fps"));
}

} // namespace
} // namespace sinew::test
