#include "core/evaluate/evaluator.h"
#include "tests/core/io/fbx_file.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"

#include <sstream>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FbxRead : public FbxFile {
protected:
    Mesh firstMesh() { return *read().meshes->begin()->second.mesh; }

    static std::string layerOf(const std::string& type, const std::string& mapping, const std::string& content) {
        return "LayerElement" + type + ": 0 {\nMappingInformationType: \"" + mapping + "\"\n" + content + "}\n";
    }

    static std::string refusalOf(std::string_view file) {
        return errorOf([&] { readFbx(bytesOf(file)); });
    }
};

std::vector<Vec3f> surfaceOf(const Document& document, const Moment& moment = {}) {
    const Frame frame = Evaluator().evaluate(document, moment);
    std::vector<Vec3f> all;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        deform(node, instance, frame, vertices);
        all.insert(all.end(), vertices.positions.begin(), vertices.positions.end());
    }
    return all;
}

TEST_F(FbxRead, UnitAndAxesAreBakedIn) {
    settings = property("UnitScaleFactor", "2.54") + property("UpAxis", "2") + property("FrontAxis", "1") +
               property("FrontAxisSign", "-1");
    mesh(model("post", property("Lcl Translation", "0,0,100"), 0, "Mesh"));
    const Document document = read();
    EXPECT_EQ(document.nodes->at(0).rest.scale, Vec3::Ones());
    EXPECT_TRUE(near(surfaceOf(document).at(2), Vec3(0, 2.54, -0.0254)));
}

TEST_F(FbxRead, AGeometricTransformMovesTheMeshButNotTheChildren) {
    const int parent =
        model("parent", property("GeometricTranslation", "0,0,5") + property("GeometricScaling", "2,1,1"), 0, "Mesh");
    connect(mesh(parent), model("child", {}, parent, "Mesh"));
    const std::vector<Vec3f> surface = surfaceOf(read());
    EXPECT_TRUE(near(surface.at(1), Vec3(2, 0, 5)));
    EXPECT_TRUE(near(surface.at(4), Vec3(1, 0, 0)));
}

TEST_F(FbxRead, AConcavePolygonStaysInsideItsOutline) {
    mesh(model("ell"), {}, {2, 0, 0, 2, 1, 0, 1, 1, 0, 1, 2, 0, 0, 2, 0, 0, 0, 0}, {0, 1, 2, 3, 4, -6});
    const Mesh ell = firstMesh();
    double area = 0;
    for (const auto& [a, b, c] : ell.triangles)
        area += (ell.positions[b] - ell.positions[a]).cross(ell.positions[c] - ell.positions[a]).norm() / 2;
    EXPECT_EQ(ell.triangles.size(), 4U);
    EXPECT_NEAR(area, 3, 1e-6);
}

TEST_F(FbxRead, VerticesSplitOnlyWhereTheirCornersDiffer) {
    mesh(model("square"),
         layerOf("Normal", "ByPolygon", array("Normals", {0, 0, 2, 0, 0, 2})) +
             layerOf("UV", "ByPolygonVertex", array("UV", {0, 0, 1, 0.25}) + array("UVIndex", {0, 0, 0, 0, 1, 0})),
         {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, {0, 1, -3, 0, 2, -4});
    const Mesh square = firstMesh();
    EXPECT_THAT(square.triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{0, 3, 4}));
    EXPECT_THAT(square.normals, testing::Each(Vec3f(0, 0, 1)));
    EXPECT_THAT(square.parts.at(0).attributes.at(0).values, ElementsAre(0, 1, 0, 1, 0, 1, 1, 0.75, 0, 1));
}

TEST_F(FbxRead, EachMaterialGetsAPart) {
    const int owner = model("fan");
    mesh(owner, layerOf("Material", "ByPolygon", array("Materials", {1, 0, 1})), {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0},
         {0, 1, -3, 0, 2, -4, 1, 2, -4});
    connect(add("Material", "glass", "", {},
                property("DiffuseColor", "0,0.5,1") + property("DiffuseFactor", "0.5") + property("Opacity", "0.25")),
            owner);
    const int wood = add("Material", "wood", "");
    connect(wood, owner);
    connect(add("Texture", "", "", "RelativeFilename: \"maps\\oak.png\"\n"), wood, "DiffuseColor");
    const Mesh fan = firstMesh();
    ASSERT_EQ(fan.parts.size(), 2U);
    EXPECT_EQ(fan.parts[0].material.value_or(Material())->baseColour, Vec4(0, 0.25, 0.5, 0.25));
    EXPECT_EQ(fan.parts[1].triangleCount, 2U);
    EXPECT_THAT(warningsOf(report), HasSubstr("oak.png"));
}

TEST_F(FbxRead, VerticesWithoutWeightsStayWithTheirMesh) {
    const int skin = add("Deformer", "", "Skin");
    connect(skin, mesh(model("body", property("Lcl Translation", "0,0,3"), 0, "Mesh")));
    const int cluster = add("Deformer", "", "Cluster",
                            array("Indexes", {1}) + array("Weights", {0.5}) +
                                array("Transform", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1}));
    connect(cluster, skin);
    connect(model("bone", property("Lcl Translation", "7,0,0"), 0, "Null"), cluster);
    const Document document = read();
    EXPECT_THAT(surfaceOf(document), ElementsAre(Vec3f(0, 0, 3), Vec3f(7, 0, 0), Vec3f(0, 1, 3)));
    EXPECT_EQ(nodeNamed(document, "bone").kind, NodeKind::Joint);
}

TEST_F(FbxRead, VersionSixIsRead) {
    const Document document = readFbx(bytesOf(contentOf(SINEW_SOURCE_DIR "/tests/fuzz/seeds/version-6.fbx")));
    const Clip& clip = *document.clips.at(0);
    EXPECT_EQ(clip.framesPerSecond, 25);
    EXPECT_EQ(clip.end, 1);
    EXPECT_TRUE(near(surfaceOf(document, {clip.id, 0.5}).at(1), Vec3(1 + 2.5, 0, 1)));
}

TEST_F(FbxRead, VersionSixExtrapolatesAndEasesTheTangentsOf3dsMax) {
    const Document document = readFbx(bytesOf(std::string_view(R"(; FBX 6.1.0 project file
FBXHeaderExtension: {
FBXVersion: 6100
}
Objects: {
Model: "Model::a", "Limb" {
}
SceneInfo: "SceneInfo::GlobalInfo", "UserData" {
Properties60: {
Property: "Original|ApplicationName", "KString", "", "3ds Max"
}
}
}
Connections: {
Connect: "OO", "Model::a", "Model::Scene"
}
Takes: {
Take: "Take" {
Model: "Model::a" {
Channel: "Transform" {
Channel: "T" {
Channel: "X" {
Key: 0,0,U,a,n,46186158000,3200,U,a,n
Post-Extrapolation: {
Type: R
Repetition: -1
}
}
}
}
}
}
}
)")));
    const Curve& curve = document.clips.at(0)->tracks.begin()->second->offset[0];
    EXPECT_NEAR(curve.value(0.25), 5, 1e-6);
    EXPECT_NEAR(curve.value(1.25), 5, 1e-6);
}

TEST_F(FbxRead, UserPropertiesBecomeExtras) {
    model("door", R"(P: "hp", "Integer", "", "A+U",4,1,10
P: "mass", "Number", "", "A+U",2,0,9
P: "open", "Bool", "", "A+U",1
P: "wood", "Enum", "", "A+U",1, "ash~oak"
P: "hinge", "Vector", "", "A+U",0.5,0,1
P: "key", "KString", "", "U", "brass"
P: "currentUVSet", "KString", "", "U", "map1"
)");
    EXPECT_EQ(read().nodes->at(0).carried.json,
              R"({"extras":{"hinge":[0.5,0.0,1.0],"hp":4,"key":"brass","mass":2.0,"open":true,"wood":"oak"}})");
}

TEST_F(FbxRead, TextIsReadAsEditorsSaveIt) {
    mesh(model("кость &quot;1&quot;"));
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : text())
        windows += letter == '\n' ? " ; note\r\n" : std::string(1, letter);
    EXPECT_EQ(readFbx(bytesOf(windows)), read());
    EXPECT_EQ(read().nodes->at(0).name, "кость \"1\"");
}

TEST_F(FbxRead, DamageIsRefusedWithItsCause) {
    const int first = model("first");
    mesh(first);
    const std::string sound = text();
    const auto changed = [&](std::string_view from, std::string_view to) {
        return refusalOf(std::string(sound).replace(sound.find(from), from.size(), to));
    };
    EXPECT_THAT(refusalOf("solid cube"), HasSubstr("not an FBX file"));
    EXPECT_THAT(refusalOf(sound.substr(0, sound.size() - 9)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(sound.substr(0, sound.find("Connections"))), HasSubstr("cut short"));
    EXPECT_THAT(changed("0,1,-3", "0,1,-9"), HasSubstr("index out of range"));
    EXPECT_THAT(changed("0,1,-3", "0,x,-3"), HasSubstr("has “x”"));
    EXPECT_THAT(changed("0,1,-3", "0,1"), HasSubstr("has 2 numbers"));
    EXPECT_THAT(changed("a: 0,0,0", "a: 1.#INF,0,0"), HasSubstr("not a finite number"));
    EXPECT_THAT(changed("7400", "5000"), HasSubstr("too old"));
    connect(first, model("second", {}, first));
    EXPECT_THAT(refusalOf(text()), HasSubstr("its own ancestors"));
}

TEST_F(FbxRead, TheLimitsHold) {
    mesh(model("child", {}, model("parent")));
    EXPECT_THAT(errorOf([&] { read({.vertices = 2}); }), HasSubstr("2 vertices"));
    EXPECT_THAT(errorOf([&] { read({.nodes = 1}); }), HasSubstr("1 nodes"));
    EXPECT_THAT(errorOf([&] { read({.depth = 1}); }), HasSubstr("nested deeper"));
    EXPECT_THAT(errorOf([&] { read({.bytes = 500}); }), HasSubstr("unpacks to more"));
}

TEST_F(FbxRead, ABinaryFileThatIsCutAnywhereIsRefused) {
    const std::string file = contentOf(assimpModel("FBX/box.fbx"));
    ASSERT_EQ(refusalOf(file), "");
    for (std::size_t size = 23; size < file.find("Takes"); size += 97)
        EXPECT_THAT(refusalOf(file.substr(0, size)), HasSubstr("cut short")) << size;
}

TEST_F(FbxRead, TheSampleFilesOpen) {
    int opened = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(assimpModel("FBX"))) {
        // That one has had its zero bytes turned into spaces.
        if (entry.path().stem() == "transparentTest") {
            EXPECT_THAT(errorOf([&] { load(entry.path()); }), HasSubstr("as if it were text"));
        } else if (entry.path().extension() == ".fbx" || entry.path().extension() == ".FBX") {
            EXPECT_FALSE(load(entry.path()).meshes->empty()) << entry.path();
            ++opened;
        }
    }
    EXPECT_GT(opened, 15);
}

TEST_F(FbxRead, EmbeddedImagesArriveAsPng) {
    // The first holds a TGA file, under another object of the same file name.
    for (const char* name :
         {"FBX/box_orphant_embedded_texture.fbx", "FBX/embedded_ascii/box_embedded_texture_fragmented.fbx"}) {
        const Document document = load(assimpModel(name));
        const auto material = document.meshes->begin()->second.mesh->parts.at(0).material.value_or(Material());
        EXPECT_EQ(material->textures.at(0).image->mimeType, "image/png") << name;
    }
}

/// The farthest that a vertex of an OBJ file lies from the points, as a share of its size.
double gapToSnapshot(const std::filesystem::path& path, const std::vector<Vec3f>& points) {
    std::istringstream lines(contentOf(path));
    lines.imbue(std::locale::classic());
    Box bounds;
    double gap = 0;
    for (std::string word; lines >> word;) {
        if (Vec3 vertex; word == "v" && lines >> vertex.x() >> vertex.y() >> vertex.z()) {
            const auto distance = [&](const Vec3f& point) { return (100 * point.cast<double>() - vertex).norm(); };
            gap = std::max(gap, std::ranges::min(points | std::views::transform(distance)));
            bounds.extend(vertex);
        }
    }
    return gap / bounds.diagonal().norm();
}

TEST(FbxCorpus, FramesMatchWhatMayaShows) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set.";
    const auto gap = [&](const char* model, const char* snapshot, int frame) {
        const Document document = load(*folder / "fbx" / model);
        return gapToSnapshot(*folder / "fbx" / snapshot, surfaceOf(document, {document.clips.at(0)->id, frame / 24.0}));
    };
    EXPECT_LT(gap("maya_pivot_offset_7700_binary.fbx", "maya_pivot_offset_8.obj", 8), 1e-4);
    EXPECT_LT(gap("maya_game_sausage_7500_binary_combined.fbx", "maya_game_sausage_wiggle_10.obj", 10), 1e-4);
}

} // namespace
} // namespace sinew::test
