#include "core/document/detail_levels.h"
#include "core/export/level_meshes.h"
#include "core/export/writing.h"
#include "core/mesh/welding.h"
#include "core/ops/export/levels.h"
#include "tests/core/io/fbx_file.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

std::vector<std::size_t> trianglesByLevel(const Document& document) {
    std::vector<std::size_t> counts;
    for (const LevelFigures& level : measureLevels(document, allLevelMeshes(document, {}), {}))
        counts.push_back(level.triangles);
    return counts;
}

/// How many sides of triangles have no partner, once the seams are welded.
std::ptrdiff_t openSidesOf(const Mesh& mesh) {
    const Welding welding = weld(mesh.positions, {});
    std::map<std::pair<PointIndex, PointIndex>, int> uses;
    for (const Triangle& triangle : mesh.triangles)
        for (std::size_t side = 0; side < 3; ++side)
            ++uses[std::minmax(welding.pointOf[triangle[side]], welding.pointOf[triangle[(side + 1) % 3]])];
    return std::ranges::count(uses | std::views::values, 1);
}

TEST(DetailLevels, KeepSeamsShutAndTheLoopsThatBend) {
    const Arm arm = wavingArm();
    const Document document = after(arm.document, {ops::AddLevels{2}});
    const std::vector<LevelMeshes> levels = allLevelMeshes(document, {});
    const std::vector<LevelFigures> figures = measureLevels(document, levels, {});
    ASSERT_EQ(figures.size(), 3U);
    EXPECT_LE(figures[2].triangles, figures[0].triangles / 4);
    EXPECT_LT(figures[1].mean, figures[2].mean);
    // At rest the tube is straight, and would keep no ring between its ends. It would then cut the corner by 0.4 m.
    EXPECT_THAT(figures[2].worst, testing::AllOf(testing::Gt(0), testing::Lt(0.1)));
    EXPECT_EQ(openSidesOf(*levels[2].at(arm.mesh).mesh), 0);
}

TEST(DetailLevels, OneThatCannotShrinkIsToldOf) {
    Report report;
    throughFile(after(wavingArm().document, {ops::AddLevels{2, 0.01}}), "glb", {}, &report);
    EXPECT_THAT(warningsOf(report), testing::StartsWith("Level 2 is hardly smaller"));
}

TEST(DetailLevels, KeepShapesAndCanLoseJoints) {
    Arm arm = wavingArm();
    MeshInstance& full = arm.document.meshes.edit().at(arm.mesh);
    full.mesh.edit().morphTargets.push_back({"Wide", Displacements(full.mesh->positions)});
    full.morphAmounts = {0};
    const Document document = after(arm.document, {ops::AddLevels{1}, ops::SetLevel{.level = 1, .joints = 0.5}});
    const std::vector<LevelMeshes> levels = allLevelMeshes(document, {});
    const Mesh& lower = *levels.at(1).at(arm.mesh).mesh;
    EXPECT_EQ(lower.morphTargets.at(0).positions, Displacements(lower.positions));
    EXPECT_EQ(measureLevels(document, levels, {}).at(1).joints, 1U);
}

TEST(DetailLevels, GoToEachEngineAndComeBack) {
    const Document document = after(wavingArm().document, {ops::AddLevels{2}});
    EXPECT_EQ(throughFile(document, "sinew"), document);
    for (const auto& [extension, preset] : {std::pair("glb", ExportPreset::Gltf),
                                            {"glb", ExportPreset::Godot},
                                            {"fbx", ExportPreset::Unity},
                                            {"fbx", ExportPreset::Unreal}}) {
        const Document read = throughFile(document, extension, {.preset = preset});
        EXPECT_EQ(trianglesByLevel(read), trianglesByLevel(document)) << extension;
        EXPECT_EQ(std::ranges::count(*read.nodes, true, &Node::hidden), 2);
        EXPECT_EQ(trianglesByLevel(throughFile(read, extension, {.preset = preset})), trianglesByLevel(document));
    }
    EXPECT_THAT(exportedJson(document)["extensionsUsed"], testing::Contains("MSFT_lod"));
    EXPECT_THAT(jsonText(exportedJson(document, {.preset = ExportPreset::Godot})),
                testing::HasSubstr("visibilityRange"));
    EXPECT_EQ(throughFile(document, "obj").meshes->size(), 1U);
}

TEST(DetailLevels, ASuppliedMeshGetsWeightsAndGoesWithItsLevel) {
    Arm arm = wavingArm();
    const auto own = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({.id = own, .name = "coarse"});
    arm.document.meshes.edit()[own] = {tube(2, 0.2f, 11, 6)};
    const Document document = after(arm.document, {ops::SupplyLevel{{own}}});
    const std::vector<LevelFigures> figures = measureLevels(document, allLevelMeshes(document, {}), {});
    EXPECT_EQ(figures.at(1).triangles, document.meshes->at(own).mesh->triangles.size());
    EXPECT_LT(figures.at(1).worst, 0.08);
    EXPECT_TRUE(meshesLeftOut(document, {}).empty()) << "although it is hidden";
    EXPECT_EQ(trianglesByLevel(throughFile(document, "fbx")), trianglesByLevel(document));
    EXPECT_EQ(after(document, {ops::DeleteLevel{1}}).findNode(own), nullptr);
    EXPECT_THAT(errorOf([&] { after(document, {ops::SetLevel{2}}); }), testing::HasSubstr("no level 2"));
}

TEST_F(FbxFile, ALodGroupShowsOneLevelAndKeepsItsDistances) {
    const int group = model("group", {}, 0, "LodGroup");
    connect(add("NodeAttribute", "group", "LodGroup", {}, property("Thresholds|Level0", "1200, \"cm\"")), group);
    for (const char* name : {"near", "far"})
        mesh(model(name, {}, group, "Mesh"));
    for (const Document& document : {read(), throughFile(read(), "fbx")}) {
        EXPECT_FALSE(nodeNamed(document, "near").hidden);
        EXPECT_TRUE(nodeNamed(document, "far").hidden);
        EXPECT_EQ(document.detailLevels->groups.at(nodeNamed(document, "group").id), (LevelSwitches{true, {12}}));
    }
}

} // namespace
} // namespace sinew::test
