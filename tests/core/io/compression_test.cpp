#include "core/document/export_settings.h"
#include "core/export/writing.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

/// As `gapInMotion`, for vertices in any order.
double gapToNearest(const Document& first, const Document& second) {
    float gap = 0;
    for (const double time : {0.0, 0.27, 0.83, 1.21, 1.9}) {
        const std::vector<Vec3f> others =
            verticesAt(second, second.meshes->begin()->first, {second.clips.at(0)->id, time});
        const Eigen::Map<const Eigen::Matrix3Xf> table(others.front().data(), 3, std::ssize(others));
        for (const Vec3f& vertex : verticesAt(first, first.meshes->begin()->first, {first.clips.at(0)->id, time}))
            gap = std::max(gap, (table.colwise() - vertex).colwise().norm().minCoeff());
    }
    return gap;
}

class Compression : public testing::Test {
protected:
    Receipt written(const Document& document, const ExportOptions& options, const char* name = "arm.glb") {
        report = {};
        return exportDocument(document, folder / name, options, report, {}).at(0);
    }

    Document arm = wavingArm().document;
    ScratchFolder folder;
    Report report;
};

TEST_F(Compression, SpendsTheToleranceAndNoMore) {
    std::size_t before = written(arm, {.tolerance = 1e-4}).bytes * 2 / 3;
    for (const double tolerance : {1e-4, 1e-3, 1e-2}) {
        const Receipt receipt = written(arm, {.tolerance = tolerance, .compress = true});
        EXPECT_LT(receipt.bytes, std::exchange(before, receipt.bytes));
        const double gap = gapToNearest(arm, load(folder / "arm.glb"));
        EXPECT_GT(gap, tolerance / 20);
        EXPECT_LE(gap, receipt.worst.value_or(Deviation()).metres);
        EXPECT_EQ(warningsOf(report), "") << tolerance;
        const auto& [meshes, shapes, keys, images, description] = receipt.shares;
        EXPECT_EQ(meshes + shapes + keys + images + description, receipt.bytes);
    }
    EXPECT_THAT(exportedJson(arm, {.compress = true})["extensionsRequired"],
                testing::Contains("EXT_meshopt_compression"));
}

TEST_F(Compression, AChannelThatNeverStraysFromRestIsLeftOut) {
    arm.clips[0].edit().tracks[nodeNamed(arm, "elbow").id].edit().scale[1] = Curve({{0, 1}, {1, 1.00001}});
    const ExportOptions options{.tolerance = 1e-3, .compress = true};
    written(arm, options);
    const Document read = load(folder / "arm.glb");
    EXPECT_TRUE(read.clips.at(0)->track(nodeNamed(read, "elbow").id)->scale[1].empty());
    EXPECT_THAT(jsonText(exportedJson(arm, {.tolerance = 1e-6})["animations"]), testing::HasSubstr("scale"));
}

TEST_F(Compression, AnEngineWithoutTheExtensionGetsNoneAndSaysSo) {
    const std::size_t plain = written(arm, {.preset = ExportPreset::Godot}).bytes;
    EXPECT_LT(written(arm, {.preset = ExportPreset::Godot, .compress = true}).bytes, plain);
    EXPECT_EQ(warningsOf(report), "Godot cannot read meshopt compression, so the file is only quantised.\n");
    EXPECT_FALSE(exportedJson(arm, {.preset = ExportPreset::Godot, .compress = true}).contains("extensionsRequired"));
    written(arm, {.compress = true}, "arm.fbx");
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("only glTF"));
}

TEST_F(Compression, AFileThatCameCompressedDoesNotGrowWithoutAWord) {
    written(arm, {.tolerance = 1e-3, .compress = true});
    const Document opened = throughFile(load(folder / "arm.glb"), "sinew");
    written(opened, {}, "again.glb");
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("--compress true"));
    written(opened, {.tolerance = 1e-3, .compress = true}, "again.glb");
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(Compression, ATrialGivesTheSizeAndWritesNothing) {
    const ExportOptions options{.tolerance = 1e-3, .compress = true};
    const std::size_t tried = trialExport(arm, folder / "arm.glb", options, {}).at(0).bytes;
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    written(arm, options);
    EXPECT_EQ(tried, std::filesystem::file_size(folder / "arm.glb"));
}

TEST_F(Compression, KhronosNameAndVersionOneAreRead) {
    // Both by gltfpack 1.3.0 from one export of a bending tube: with -cc, and with -cz.
    const Document first = load(SINEW_SOURCE_DIR "/tests/fixtures/meshopt-0.glb");
    const Document second = load(SINEW_SOURCE_DIR "/tests/fuzz/seeds/meshopt-1.glb");
    EXPECT_GT(onlyMesh(second).positions.size(), 50U);
    EXPECT_EQ(onlyMesh(first).positions, onlyMesh(second).positions);
    EXPECT_EQ(gapInMotion(first, second), 0);
}

} // namespace
} // namespace sinew::test
