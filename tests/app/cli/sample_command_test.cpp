#include "core/document/physics.h"
#include "core/ops/export/settings.h"
#include "core/samples/samples.h"
#include "tests/app/cli/command_test.h"

namespace sinew::test {
namespace {

using cli::ExitStatus;

class SampleCommand : public CommandTest {
protected:
    void expectExport(const std::string& project, const std::string& preset, const Document& sample) {
        SCOPED_TRACE(preset);
        EXPECT_EQ(run({"check", project, "--preset", preset}), ExitStatus::Success) << out;
        const std::string file = folder / (preset == "unity" || preset == "unreal" ? "out.fbx" : "out.glb");
        ASSERT_EQ(run({"convert", project, file, "--preset", preset}), ExitStatus::Success) << err;
        // A bounce falls between two frames, and only Godot can be made to sample finely enough.
        if (!sample.physics->balls.empty() && (preset == "unity" || preset == "unreal" || preset == "blender"))
            EXPECT_THAT(err, testing::HasSubstr("from the engine's sampling on frames"));
        else
            EXPECT_EQ(err, "");
        const Document reopened = read(file);
        EXPECT_EQ(reopened.meshes->size(), sample.meshes->size());
        EXPECT_EQ(reopened.clips.size(), sample.clips.size());
    }
};

TEST_F(SampleCommand, WritesProjectsThatPassTheCheckAndExportForEveryEngine) {
    for (const SampleInfo& info : allSamples()) {
        SCOPED_TRACE(info.name);
        const std::string project = folder / "sample.sinew";
        ASSERT_EQ(run({"sample", std::string(info.name), project}), ExitStatus::Success) << err;
        EXPECT_EQ(err, "");
        const Document sample = makeSample(info.sample, report, progress);
        EXPECT_TRUE(read(project) == sample);
        for (const auto& preset : ops::presetOptions())
            expectExport(project, std::string(preset.name), sample);
    }
}

TEST_F(SampleCommand, ListsTheNamesForAnUnknownOne) {
    EXPECT_EQ(run({"sample", "wolf", folder / "wolf.sinew"}), ExitStatus::BadInput);
    EXPECT_THAT(err, testing::HasSubstr("“wolf”. The samples are: bare, rigged, props."));
    EXPECT_FALSE(std::filesystem::exists(folder / "wolf.sinew"));
}

} // namespace
} // namespace sinew::test
