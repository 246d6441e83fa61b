#include "core/export/writing.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/crowded_arm.h"

#include <nlohmann/json.hpp>

namespace sinew::test {
namespace {

using cli::ExitStatus;
using testing::AllOf;
using testing::HasSubstr;

class ExportCommands : public CommandTest {
protected:
    ExportCommands() { writeDocument(crowdedArm().document, arm, {}, report, progress); }

    std::string arm = folder / "arm.sinew";
};

TEST_F(ExportCommands, ConvertPrintsTheReceiptAndWarnsBeyondTheTolerance) {
    const std::string result = folder / "arm.glb";
    ASSERT_EQ(run({"convert", arm, result}), ExitStatus::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("vertices 273, clips 1"), HasSubstr("mm, in “Wave” at")));
    EXPECT_EQ(err, "");
    ASSERT_EQ(run({"convert", arm, result, "--preset", "threejs", "--json"}), ExitStatus::Success);
    const nlohmann::json receipt = nlohmann::json::parse(out).at(0);
    EXPECT_EQ(receipt["cause"], "influences");
    EXPECT_GT(receipt["errorMm"], 100);
    EXPECT_THAT(err, HasSubstr("exceeds the tolerance"));
    ASSERT_EQ(run({"convert", arm, result, "--receipt", "false"}), ExitStatus::Success);
    EXPECT_EQ(out, "Wrote “" + result + "”.\n");
}

TEST_F(ExportCommands, OneBadFileDoesNotStopTheRest) {
    const std::string bad = folder.write("bad.glb", "hello");
    const std::string twin = folder / "arm.glb";
    ASSERT_EQ(run({"convert", arm, twin}), ExitStatus::Success);
    EXPECT_EQ(run({"convert", bad, arm, twin, folder / "new/", "--preset", "unreal"}), ExitStatus::BadInput);
    EXPECT_THAT(err, AllOf(HasSubstr(bad), HasSubstr("1 of 3 files")));
    EXPECT_EQ(read(folder / "new/arm.fbx").clips.size(), 1U);
    EXPECT_EQ(read(folder / "new/arm_2.fbx").clips.size(), 1U);
    EXPECT_EQ(run({"convert", arm, "--out-dir", folder / "new", "--format", "bvh", "--json"}), ExitStatus::Success);
    EXPECT_EQ(nlohmann::json::parse(out).at(0)["file"], (folder / "new/arm.bvh").string());
}

TEST_F(ExportCommands, ManyInputsNeverReplaceOneOfThemselves) {
    const std::string precious = folder.write("arm.glb", "precious");
    EXPECT_EQ(run({"convert", arm, arm, precious}), ExitStatus::WrongUsage);
    EXPECT_EQ(run({"convert", arm, precious, folder.path()}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("would replace one of the inputs"));
    EXPECT_EQ(contentOf(precious), "precious");
    EXPECT_EQ(run({"convert", arm, folder.path(), "--format", "max"}), ExitStatus::WrongUsage);
}

TEST_F(ExportCommands, CheckFailsUntilItsOwnFixHasRun) {
    EXPECT_EQ(run({"check", arm}), ExitStatus::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("advice: 1 vertices"), HasSubstr("Ready for glTF")));
    ASSERT_EQ(run({"check", arm, "--preset", "unity", "--json"}), ExitStatus::BadInput);
    const nlohmann::json problem = nlohmann::json::parse(out)["problems"].at(0);
    EXPECT_EQ(problem["kind"], "influences");
    const std::string recipe = folder.write("fix.json", R"({"steps": [)" + problem["fix"].dump() + "]}");
    ASSERT_EQ(run({"run", recipe, "--in", arm, "--out", arm}), ExitStatus::Success) << err;
    EXPECT_EQ(run({"check", arm, "--preset", "unity"}), ExitStatus::Success) << out;
}

TEST_F(ExportCommands, ExportRepeatsWhatTheProjectHasSaved) {
    EXPECT_EQ(run({"export", arm}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("no export to repeat"));
    ASSERT_EQ(run({"set-export", arm, arm, "--preset", "unity", "--file-per-clip", "true", "--to", "hero.fbx"}),
              ExitStatus::Success)
        << err;
    EXPECT_EQ(run({"check", arm}), ExitStatus::BadInput);
    ASSERT_EQ(run({"export", arm}), ExitStatus::Success) << err;
    EXPECT_EQ(read(folder / "hero@Wave.fbx").clips.size(), 1U);
}

TEST_F(ExportCommands, ExportWritesEverySetOrTheOneNamed) {
    ASSERT_EQ(run({"set-export", arm, arm, "--to", "first.glb"}), ExitStatus::Success) << err;
    ASSERT_EQ(run({"add-export-set", arm, arm, "--name", "Other"}), ExitStatus::Success) << err;
    ASSERT_EQ(run({"set-export", arm, arm, "--preset", "godot", "--to", "second.glb"}), ExitStatus::Success) << err;
    ASSERT_EQ(run({"export", arm, "--set", "Main"}), ExitStatus::Success) << err;
    EXPECT_TRUE(std::filesystem::remove(folder / "first.glb"));
    EXPECT_FALSE(std::filesystem::exists(folder / "second.glb"));
    ASSERT_EQ(run({"export", arm}), ExitStatus::Success) << err;
    EXPECT_TRUE(std::filesystem::exists(folder / "first.glb"));
    EXPECT_TRUE(std::filesystem::exists(folder / "second.glb.import"));
    EXPECT_EQ(run({"export", arm, "--set", "None"}), ExitStatus::BadInput);
}

} // namespace
} // namespace sinew::test
