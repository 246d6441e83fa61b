#include "core/evaluate/evaluator.h"
#include "core/io/assimp/assimp.h"
#include "core/io/assimp/reply.h"
#include "core/system/installation.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view squareObj = "mtllib square.mtl\n"
                                       "v 0 0 0\nv 2 0 0\nv 2 0 4.5\nv 0 0 4.5\nvt 0 0\nvt 1 0.25\nvn 0 -1 0\n"
                                       "usemtl paint\nf 1/1/1 2/2/1 3/2/1 4/1/1\n";

Box boundsOf(const Document& document, const Moment& moment = {}) {
    return worldBounds(document, Evaluator().evaluate(document, moment));
}

class Assimp : public testing::Test {
protected:
    Material materialWith(std::string_view lines) {
        folder.write("square.mtl", "newmtl paint\n" + std::string(lines));
        const Document document = load(folder.write("square.obj", squareObj), {.unit = 1}, &report);
        return *onlyMesh(document).parts.at(0).material.value_or(Material());
    }

    std::string refusalOfFailingHelper(const char* name, std::chrono::milliseconds time = 60s) {
        return refusalWith(folder.write(name, squareObj),
                           {privateProgram("sinew_failing_importer"), std::size_t{1} << 30, time});
    }

    std::string refusalWith(const std::filesystem::path& model, const assimp::Helper& helper) {
        Reading reading{report, progress};
        return errorOf([&] { assimp::read(model, helper, reading); });
    }

    ScratchFolder folder;
    Report report;
    Progress progress;
};

TEST_F(Assimp, ObjKeepsNormalsUvsMaterialAndTexture) {
    folder.write("краска 1.png", textOf(tinyPng()));
    const Material material = materialWith("Kd 0.5 0.5 0.5\nd 0.25\nmap_Kd C:\\art\\краска 1.png\n");
    EXPECT_EQ(material.name, "paint");
    EXPECT_EQ(material.baseColour, Vec4(1, 1, 1, 0.25));
    EXPECT_EQ(material.textures.at(0).slot, baseColourSlot);
    EXPECT_EQ(material.textures.at(0).image->bytes, tinyPng());
    EXPECT_EQ(warningsOf(report), "");

    const Mesh mesh = onlyMesh(load(folder / "square.obj"));
    EXPECT_EQ(mesh.triangles.size(), 2U);
    EXPECT_THAT(mesh.normals, testing::Each(Vec3f(0, -1, 0)));
    EXPECT_THAT(mesh.parts[0].attribute("TEXCOORD_0")->values, ElementsAre(0, 1, 1, 0.75, 1, 0.75, 0, 1));
}

TEST_F(Assimp, ATextureThatGltfCannotHoldBecomesPng) {
    folder.write("paint.tga", textOf(Bytes{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 10, 20, 30}));
    EXPECT_EQ(materialWith("map_Kd paint.tga\n").textures.at(0).image->mimeType, "image/png");
}

TEST_F(Assimp, OpensWithoutWhatIsMissingAndNamesIt) {
    load(folder.write("square.obj", squareObj), {}, &report);
    folder.write("secret.png", "no image");
    const Material material = materialWith("Kd 0.5 0.25 0\nmap_Kd lost.png\nmap_Ke secret.png\nmap_Ks shine.png\n");
    EXPECT_EQ(material.baseColour, Vec4(0.5, 0.25, 0, 1));
    EXPECT_TRUE(material.textures.empty());
    for (const char* name : {"square.mtl", "lost.png", "secret.png", "shine.png"})
        EXPECT_THAT(warningsOf(report), HasSubstr(name));
}

TEST_F(Assimp, ReadsObjAsPeopleSaveIt) {
    const auto meshOf = [&](std::string_view text) { return onlyMesh(load(folder.write("модель.obj", text))); };
    const Mesh wanted = meshOf("v 0 0 0\nv 1.5 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_EQ(wanted.positions.at(1), Vec3f(1.5, 0, 0));
    EXPECT_EQ(meshOf("\xef\xbb\xbfv 0 0 0\r  v 1,5 0 0\r\tv\t0 1 0\rf 1 2 3"), wanted);
    EXPECT_EQ(meshOf("V .0 0. 0 # origin\nv\u00a0+1.5e0 0 \\\r\n 0\nv 0 1 0\nF 1 2 3 # face\n"), wanted);
    EXPECT_THAT(errorOf([&] { meshOf("v 0 0 0\r\n\r\nv 1 x 0\n"); }), HasSubstr("Line 3 has “x” where a number"));
    EXPECT_THAT(errorOf([&] { meshOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2"); }), HasSubstr("Line 4 is cut short"));
}

TEST_F(Assimp, UnitAndAxesAreBakedIntoTheVertices) {
    const Document document = load(folder.write("square.obj", squareObj), {.unit = 0.5, .up = Direction::PlusZ});
    ASSERT_EQ(document.nodes->size(), 1U);
    EXPECT_EQ(document.nodes->front().rest.matrix().matrix(), Mat4::Identity());
    EXPECT_EQ(onlyMesh(document).positions.at(2), Vec3f(1, 2.25, 0));
    EXPECT_EQ(onlyMesh(document).normals.at(2), Vec3f(0, 0, 1));
}

TEST_F(Assimp, ColladaIsReadInTheUnitAndAxesThatItStates) {
    const auto path = folder.write("post.dae", R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 100 0 0 0 0 200</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="post" name="post"><translate>0 300 0</translate>
<instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    const Document document = load(path, {.unit = 7}, &report);
    ASSERT_EQ(document.nodes->size(), 1U);
    EXPECT_EQ(document.nodes->front().rest.scale, Vec3::Ones());
    EXPECT_TRUE(near(boundsOf(document).max(), Vec3(1, 2, -3)));
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("states its own unit"));
}

TEST_F(Assimp, AnObjWithoutNamesIsNamedAfterItsFile) {
    const Document document = load(folder.write("square.obj", squareObj));
    EXPECT_EQ(document.nodes->at(0).name, "square");
    EXPECT_EQ(onlyMesh(document).name, "square");
}

TEST_F(Assimp, ATexturesTilingComesAndGoes) {
    folder.write("my tile.png", textOf(tinyPng()));
    const std::string wanted =
        R"({"info":{"extensions":{"KHR_texture_transform":{"offset":[0.5,-2.0],"scale":[2.0,3.0]}}}})";
    for (const char* options : {"-s 2 3 1 -o 0.5 0 0", "-o 0.5 -clamp on -s 2 3"}) {
        const Material material = materialWith("map_Kd " + std::string(options) + " my tile.png\n");
        EXPECT_EQ(material.textures.at(0).carried.json, wanted) << options;
        const Document copy = throughFile(load(folder / "square.obj"), "obj");
        EXPECT_EQ(onlyMesh(copy).parts.at(0).material.value_or(Material())->textures.at(0).carried.json, wanted);
    }
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(Assimp, VertexColoursReachAnObjAndOtherAttributesAreNamed) {
    Document document = load(folder.write("red.obj", "v 0 0 0 1 0 0\nv 1 0 0 0 0.5 0\nv 0 1 0 0 0 1\nf 1 2 3\n"));
    const Attribute colours = onlyMesh(document).parts.at(0).attributes.at(0);
    document.meshes.edit().begin()->second.mesh.edit().parts[0].attributes.push_back({"_WIND", 1, {0, 0, 1}});
    EXPECT_THAT(onlyMesh(throughFile(document, "obj", {}, &report)).parts.at(0).attributes, ElementsAre(colours));
    EXPECT_THAT(warningsOf(report), HasSubstr("_WIND"));
}

/// One triangle, "g", whose positions are `positions`. The node holds `instance`.
std::string colladaWith(std::string_view corners, std::string_view libraries, std::string_view instance,
                        std::string_view positions = "#p") {
    return std::string(R"(<?xml version="1.0"?><COLLADA version="1.4.1"><!-- <a> -->
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 1 0 0 0 2 0</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source=")")
        .append(positions)
        .append(R"("/></vertices><triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/>)")
        .append(corners)
        .append("</triangles></mesh></geometry></library_geometries>")
        .append(libraries)
        .append(R"(<library_visual_scenes><visual_scene id="s"><node id="n" name="n">)")
        .append(instance)
        .append(R"(</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
}

TEST_F(Assimp, ColladaOpensWithoutWhatAssimpCannotResolve) {
    const auto opens = [&](const std::string& text, const char* warning) {
        report = {};
        EXPECT_EQ(boundsOf(load(folder.write("a.dae", text), {}, &report)).max(), Vec3(1, 2, 0)) << warning;
        EXPECT_THAT(warningsOf(report), HasSubstr(warning));
    };
    const std::string plain = "<p>0 1 2</p>";
    const std::string shown = R"(<instance_geometry url="#g"/>)";
    opens(colladaWith(plain, R"(<library_controllers><controller id="m"><morph source="#g"><targets/></morph>
</controller></library_controllers>)",
                      R"(<instance_controller url="#m"/>)"),
          "morph targets of “g”");
    opens(colladaWith(plain, R"(<library_controllers><controller id="c"><skin source="#gone"/></controller>
</library_controllers>)",
                      shown),
          "“gone”");
    opens(colladaWith(R"(<input semantic="NORMAL" source="#lost" offset="1"/><p>0 7 1 7 2 7</p>)", "", shown),
          "“lost”");
    opens(colladaWith(plain, R"(<library_animations><animation id="k"><sampler id="x">
<input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#p"/></sampler>
<channel source="#x" target="n/place"/></animation></library_animations>)",
                      R"(<translate sid="place">0 0 0</translate>)" + shown),
          "“times”");
    EXPECT_THAT(errorOf([&] { load(folder.write("a.dae", colladaWith(plain, "", shown, "#nowhere"))); }),
                HasSubstr("positions from “nowhere”"));
}

TEST_F(Assimp, ColladaWithBlanksBeforeItsNumbersOpens) {
    const Document document = load(assimpModel("Collada/library_animation_clips.dae"));
    EXPECT_TRUE(document.meshes->begin()->second.skin);
    ASSERT_EQ(document.clips.size(), 2U);
    EXPECT_EQ(document.clips[0]->name + " " + document.clips[1]->name, "bend turn");
}

TEST_F(Assimp, AnAnimatedSkinArrivesWithItsJointsAndMoves) {
    const Document document = load(assimpModel("X/BCN_Epileptic.X"));
    EXPECT_TRUE(document.meshes->begin()->second.skin);
    EXPECT_GT(std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind), 10);
    const Clip& clip = *document.clips.at(0);
    EXPECT_FALSE(boundsOf(document, {clip.id, clip.start}).isApprox(boundsOf(document, {clip.id, clip.end / 2}), 1e-3));
}

TEST_F(Assimp, ARefusalNamesTheFileAndTheCause) {
    const auto path = folder.write("torn.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    EXPECT_THAT(errorOf([&] { load(path); }), testing::AllOf(HasSubstr("torn.obj"), HasSubstr("index out of range")));
}

TEST_F(Assimp, ACrashAHangOrAMissingHelperBecomesAMessage) {
    EXPECT_THAT(refusalOfFailingHelper("square.obj"), HasSubstr("importer crashed"));
    EXPECT_THAT(refusalOfFailingHelper("hang.obj", 100ms), HasSubstr("stopped after 0.1 s"));
    EXPECT_THAT(refusalWith(folder / "square.obj", {folder / "absent", 1, 1s}), HasSubstr("cannot be started"));
}

TEST_F(Assimp, CancellingEndsTheHelper) {
    progress.cancel();
    EXPECT_EQ(refusalOfFailingHelper("hang.obj"), "Cancelled.");
}

TEST_F(Assimp, TheHelperKeepsToItsMemoryLimit) {
    if (onWindows)
        GTEST_SKIP() << "Wine does not hold a job to its limit";
    const auto path = folder.write("vast.off", "OFF\n100000000 1 0\n0 0 0\n");
    assimp::Helper helper = assimp::usualHelper(0);
    helper.memoryBytes = std::size_t{256} << 20;
    EXPECT_THAT(refusalWith(path, helper), HasSubstr("limit of 256 MiB"));
}

TEST(AssimpReply, MessagesStayTranslatable) {
    assimp::Reply reply;
    reply.report.warn(Message::tr("Lost “%1”. %2").arg("100%2", Message::tr("Try %1.").arg(7)), NodeId{4});
    const Warning warning = assimp::decodeReply(encode(reply)).report.warnings.at(0);
    const auto shout = [](const char* pattern) { return "<" + std::string(pattern) + ">"; };
    EXPECT_EQ(warning.message.text(shout), "<Lost “100%2”. <Try 7.>>");
    EXPECT_EQ(warning.subject, NodeId{4});
}

} // namespace
} // namespace sinew::test
