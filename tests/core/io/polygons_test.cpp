
#include "tests/core/io/fbx_file.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using PointLists = std::vector<std::vector<PointIndex>>;

PointLists polygonPointsOf(const Mesh& mesh) {
    PointLists lists(mesh.polygons->ends.size());
    for (std::size_t polygon = 0; polygon < lists.size(); ++polygon)
        for (const VertexIndex vertex : (*mesh.polygons)[polygon])
            lists[polygon].push_back(mesh.polygons->pointOf[vertex]);
    return lists;
}

/// A quad and a pentagon at a right angle, with a seam of UVs between them. Point 2 is in neither.
constexpr std::string_view foldedSheet = "v 0 0 0\nv 1 0 0\nv 9 9 9\nv 1 1 0\nv 0 1 0\nv 1 0 -1\nv 1 0.5 -2\nv 1 1 -1\n"
                                         "vt 0 0\nvt 1 1\n"
                                         "s 1\nf 4/1 5/1 1/1 2/1\ns 2\nf 2/2 6/2 7/2 8/2 4/2\n";

TEST(Polygons, KeepTheirPointsOrderAndSmoothingThroughEveryFormat) {
    const ScratchFolder folder;
    const Document opened = load(folder.write("sheet.obj", foldedSheet));
    const Document saved = throughFile(opened, "sinew");
    for (const Document& document : {opened, saved, throughFile(saved, "obj"), throughFile(saved, "fbx")}) {
        const Mesh& mesh = onlyMesh(document);
        EXPECT_EQ(mesh.triangles.size(), 5U);
        EXPECT_EQ(mesh.positions.size(), 9U);
        EXPECT_EQ(polygonPointsOf(mesh), (PointLists{{3, 4, 0, 1}, {1, 5, 6, 7, 3}}));
        EXPECT_EQ(mesh.polygons->pointCount(), 8U);
        EXPECT_THAT(mesh.polygons->smoothingGroups, testing::ElementsAre(1, 2));
    }
}

TEST_F(FbxFile, QuadsAndHardEdgesComeBack) {
    mesh(model("sheet", {}, 0, "Mesh"),
         array("Edges", {0, 1, 2, 3, 4, 5, 6}) +
             "LayerElementSmoothing: 0 {\nMappingInformationType: \"ByEdge\"\nReferenceInformationType: \"Direct\"\n" +
             array("Smoothing", {1, 0, 1, 1, 1, 1, 1}) + "}\n",
         {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, -1, 1, 1, -1}, {0, 1, 2, -4, 1, 4, 5, -3});
    for (const Document& document : {read(), throughFile(read(), "fbx")}) {
        EXPECT_EQ(polygonPointsOf(onlyMesh(document)), (PointLists{{0, 1, 2, 3}, {1, 4, 5, 2}}));
        EXPECT_EQ(onlyMesh(document).polygons->hardEdges, (std::vector<PointIndex>{1, 2}));
    }
}

TEST(Polygons, AMirroredImportKeepsThemFacingAsItsTriangles) {
    const ScratchFolder folder;
    const Document document = load(folder.write("sheet.obj", foldedSheet), {.handedness = Handedness::Left});
    const Mesh& mesh = onlyMesh(document);
    const auto facing = [&](std::span<const VertexIndex> corners) {
        const Vec3f first = mesh.positions[corners[0]];
        return Vec3f((mesh.positions[corners[1]] - first).cross(mesh.positions[corners[2]] - first));
    };
    EXPECT_GT(facing((*mesh.polygons)[0]).dot(facing(mesh.triangles[0])), 0.5);
}

} // namespace
} // namespace sinew::test
