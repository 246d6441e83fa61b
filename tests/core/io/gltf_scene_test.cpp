#include "core/io/gltf/gltf.h"
#include "core/math/quaternion.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

const NodeTrack& onlyTrack(const Document& document) {
    return *document.clips.at(0)->tracks.begin()->second;
}

TEST(GltfScene, ReadsMirroredMatricesSiblingOrderAndInstances) {
    GltfFile file;
    file.json["nodes"][0]["matrix"] = {0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1};
    file.json["nodes"][1] = {{"mesh", 0}};
    file.json["nodes"][2] = {{"name", "top"}, {"children", {1, 0}}};
    const Document document = file.load();
    EXPECT_TRUE(near(nodeNamed(document, "shape").rest.matrix() * Vec3(1, 1, 1), Vec3(7, 7, 7)));
    EXPECT_EQ(Hierarchy(*document.nodes).node(1).name, "triangle");
    EXPECT_TRUE(document.meshes->begin()->second.mesh.is(document.meshes->rbegin()->second.mesh));
    EXPECT_EQ(exportedJson(document)["meshes"].size(), 1U);
}

TEST(GltfScene, ExpandsGpuInstancesIntoNodes) {
    GltfFile file;
    const int places = file.floats({1, 0, 0, 0, 0, 5}, "VEC3");
    file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = places;
    const Document document = file.load();
    EXPECT_EQ(document.meshes->size(), 2U);
    EXPECT_EQ(nodeNamed(document, "triangle_2").rest.translation, Vec3(0, 0, 5));
}

TEST(GltfScene, MapsCubicChannelsOntoTracksRelativeToRest) {
    GltfFile file;
    const float half = std::sqrt(0.5f);
    file.json["nodes"][0].update({{"translation", {1, 0, 0}}, {"rotation", {0, 0, half, half}}});
    file.animate(0, "translation", "CUBICSPLINE", {0.5f, 1.5f}, {2, 0, 0, 1, 0, 0, 2, 0, 0, 4, 0, 0, 3, 0, 0, 5, 0, 0},
                 "VEC3");
    file.animate(0, "rotation", "CUBICSPLINE", {0.5f, 2.5f},
                 {0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0}, "VEC4");
    const Document document = file.load();
    const NodeTrack& track = onlyTrack(document);
    EXPECT_EQ(track.offset[0].keys()[0], (Key{0.5, 0, 2, 2, Interpolation::Cubic, TangentMode::Aligned}));
    EXPECT_EQ(track.offset[0].keys()[1], (Key{1.5, 2, 4, 5, Interpolation::Cubic, TangentMode::Broken}));
    const Transform& rest = nodeNamed(document, "shape").rest;
    EXPECT_TRUE(near(track.sample(1.5, rest).local(rest).rotation.coeffs(), Vec4(0.25, 0.5, 0, 0.5).normalized()));
    EXPECT_EQ(document.clips[0]->start, 0.5);
    EXPECT_EQ(document.clips[0]->end, 2.5);
    EXPECT_EQ(document.clips[0]->name, "clip_1");
}

TEST(GltfScene, ReadsMorphAnimationInEveryInterpolation) {
    const auto secondTargetAtQuarter = [](const char* interpolation, const std::vector<float>& values) {
        GltfFile file;
        file.primitive()["targets"] = {{{"POSITION", 0}}, {{"POSITION", 0}}};
        file.animate(0, "weights", interpolation, {0, 1}, values, "SCALAR");
        return onlyTrack(throughFile(file.load(), "glb")).morphs.at(1).value(0.25);
    };
    EXPECT_EQ(secondTargetAtQuarter("STEP", {9, 0.5f, 9, 1}), 0.5);
    EXPECT_EQ(secondTargetAtQuarter("LINEAR", {9, 0.5f, 9, 1}), 0.625);
    EXPECT_EQ(secondTargetAtQuarter("CUBICSPLINE", {9, 9, 9, 0, 9, 1, 9, 0, 9, 1, 9, 9}), 0.15625 + 0.140625);
}

TEST(GltfScene, RepairsRepeatedKeyTimesAndRefusesWorse) {
    const auto withTimes = [](const std::vector<float>& times, Report* report = nullptr) {
        GltfFile file;
        file.animate(0, "translation", "LINEAR", times, {0, 0, 0, 1, 0, 0, 5, 0, 0}, "VEC3");
        return file.load(report);
    };
    Report report;
    const Curve curve = onlyTrack(withTimes({0, 1, 1}, &report)).offset[0];
    EXPECT_NEAR(curve.value(0.999), 0.999, 1e-5);
    EXPECT_EQ(curve.value(1), 5);
    EXPECT_THAT(warningsOf(report), HasSubstr("keys at one time"));
    EXPECT_THAT(errorOf([&] { withTimes({0, 2, 1}); }), HasSubstr("run backwards"));
    EXPECT_THAT(errorOf([&] { withTimes({0, 1, NAN}); }), HasSubstr("not a finite number"));
    EXPECT_THAT(errorOf([&] { withTimes({0, 1}); }), HasSubstr("differ in number"));
}

TEST(GltfScene, RefusesBrokenStructureWithItsCause) {
    const auto refusalWith = [](const char* pointer, const Json& value) {
        GltfFile file;
        file.json[Json::json_pointer(pointer)] = value;
        return file.refusal();
    };
    EXPECT_THAT(refusalWith("/nodes/0/children", {0}), HasSubstr("cycle"));
    EXPECT_THAT(refusalWith("/nodes/1/children", {0, 0}), HasSubstr("two parents"));
    EXPECT_THAT(refusalWith("/nodes/0/children", {7}), HasSubstr("nodes[7], which does not exist"));
    EXPECT_THAT(refusalWith("/nodes/0/mesh", 3), HasSubstr("meshes[3], which does not exist"));
    EXPECT_THAT(refusalWith("/nodes/0/mesh", "0"), HasSubstr("“mesh” in “nodes”"));
    EXPECT_THAT(refusalWith("/nodes/0/scale", {1, 2}), HasSubstr("damaged transform"));
    EXPECT_THAT(refusalWith("/meshes/0/primitives/1", Json::object()), HasSubstr("attributes"));
    EXPECT_THAT(refusalWith("/asset/version", "1.0"), HasSubstr("glTF version 1.0"));
    EXPECT_THAT(refusalWith("/extensionsRequired", {"VENDOR_magic"}), HasSubstr("VENDOR_magic"));
    EXPECT_THAT(refusalWith("/extras", Json::parse(std::string(300, '[') + std::string(300, ']'))),
                HasSubstr("nested deeper"));
    EXPECT_EQ(refusalWith("/nodes/0/mesh", 0.0), "");
}

TEST(GltfScene, KeepsToEachLimit) {
    const Document original = versionOneDocument();
    Report report;
    Progress progress;
    const Bytes glb = gltf::write(original, gltf::Form::Binary, {}, report, progress);
    const auto refusalWithin = [&](const Limits& limits) {
        Reading reading{report, progress, {}, limits};
        return errorOf([&] { gltf::read(glb, reading); });
    };
    EXPECT_EQ(refusalWithin({.vertices = 14, .nodes = 4, .depth = 3}), "");
    EXPECT_THAT(refusalWithin({.vertices = 13}), HasSubstr("limit of 13 vertices"));
    EXPECT_THAT(refusalWithin({.nodes = 3}), HasSubstr("limit of 3 nodes"));
    EXPECT_THAT(refusalWithin({.depth = 2}), HasSubstr("limit of 2 levels"));
    EXPECT_THAT(refusalWithin({.keys = 10}), HasSubstr("limit of 10 keys"));
    EXPECT_THAT(refusalWithin({.bytes = 100}), HasSubstr("unpacks to more"));
}

TEST(GltfScene, NamesWhatItDrops) {
    GltfFile file;
    file.json["nodes"][0]["extensions"]["VENDOR_physics"] = {{"shape", 3}};
    file.json["nodes"][1] = {{"mesh", 1}};
    file.json["meshes"][1] = file.json["meshes"][0];
    file.json["meshes"][1]["name"] = "offstage";
    file.json["materials"][0]["name"] = "spare";
    file.json["scenes"] = {{{"nodes", {0}}}, {{"nodes", {1}}}};
    file.json["materials"][1]["normalTexture"] = "bumps.png";
    file.primitive()["material"] = 1;
    file.primitive()["targets"][0]["COLOR_0"] = 0;
    file.animate(0, "pointer", "LINEAR", {0}, {1}, "SCALAR");
    Report report;
    EXPECT_EQ(file.load(&report).nodes->size(), 1U);
    for (const char* name :
         {"VENDOR_physics", "offstage", "spare", "1 nodes outside", "COLOR_0", "pointer", "normalTexture"})
        EXPECT_THAT(warningsOf(report), HasSubstr(name));
}

TEST(GltfScene, CarriesWhatItDoesNotEditToTheExport) {
    GltfFile file;
    const int image = file.view(tinyPng());
    file.json.merge_patch(Json::parse(R"({
        "asset": {"copyright": "Someone"},
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.7, "znear": 0.1}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 40}]},
                       "KHR_materials_variants": {"variants": [{"name": "wet"}]}},
        "materials": [{"name": "coat", "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
                       "pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.2, 0.3, 1], "roughnessFactor": 0.4},
                       "extensions": {"KHR_materials_clearcoat": {"clearcoatNormalTexture": {
                           "index": 0, "texCoord": 1, "scale": 2,
                           "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}}}}},
                      {"name": "soaked"}],
        "textures": [{"name": "bumps", "sampler": 0, "source": 0}],
        "samplers": [{"magFilter": 9728, "minFilter": 9987, "wrapS": 33071}],
        "images": [{"mimeType": "image/png"}]})"));
    file.json["images"][0]["bufferView"] = image;
    const Json awkward = Json::parse(R"({"big": 9007199254740993, "none": null, "empty": [], "extensions": {"x": 1}})");
    file.json["extras"] = awkward;
    file.json["nodes"][0].update(
        {{"camera", 0}, {"extras", awkward}, {"extensions", {{"KHR_lights_punctual", {{"light", 0}}}}}});
    file.primitive().update(Json::parse(R"({"material": 0,
        "extensions": {"KHR_materials_variants": {"mappings": [{"material": 1, "variants": [0]}]}}})"));

    Report report;
    Json exported = exportedJson(throughFile(file.load(&report), "sinew"));
    for (const char* name : {"cameras", "extensions", "extras", "materials", "nodes", "samplers", "textures"})
        EXPECT_EQ(exported[name], file.json[name]) << name;
    EXPECT_EQ(exported["asset"]["copyright"], "Someone");
    EXPECT_EQ(exported["meshes"][0]["primitives"][0]["extensions"], file.primitive()["extensions"]);
    EXPECT_EQ(exported["extensionsUsed"], Json({"KHR_lights_punctual", "KHR_materials_clearcoat",
                                                "KHR_materials_variants", "KHR_texture_transform"}));
    EXPECT_EQ(warningsOf(report), "");
}

class GltfResources : public testing::Test {
protected:
    /// Empty where the texture was found.
    std::string warningFor(const std::string& uri) {
        file.json["images"][0]["uri"] = uri;
        file.json["textures"][0]["source"] = 0;
        file.json["materials"][0]["emissiveTexture"]["index"] = 0;
        file.primitive()["material"] = 0;
        Report report;
        const auto material = onlyMesh(file.load(&report)).parts[0].material.value_or(Material());
        EXPECT_EQ(material->textures.size(), report.warnings.empty() ? 1U : 0U);
        return warningsOf(report);
    }

    GltfFile file;
};

TEST_F(GltfResources, FindsTexturesHoweverTheirPathsAreSpelt) {
    file.folder.write("Textures/кожа 1.png", textOf(tinyPng()));
    EXPECT_EQ(warningFor("Textures/%D0%BA%D0%BE%D0%B6%D0%B0%201.png"), "");
    EXPECT_EQ(warningFor("textures\\кожа 1.PNG"), "");
    EXPECT_EQ(warningFor("C:\\Users\\Ann\\кожа 1.png"), "");
}

TEST_F(GltfResources, OpensWithoutATextureThatIsMissingRemoteOrNoImage) {
    file.folder.write("notes.png", "private notes");
    file.folder.write("half.png", textOf(tinyPng()).substr(0, 40));
    EXPECT_THAT(warningFor("lost.png"), HasSubstr("“lost.png” was left out. There is no such file"));
    EXPECT_THAT(warningFor("https://textures.invalid/skin.png"), HasSubstr("network address"));
    EXPECT_THAT(warningFor("notes.png"), HasSubstr("not a whole PNG"));
    EXPECT_THAT(warningFor("half.png"), HasSubstr("not a whole PNG"));
    EXPECT_THAT(warningFor("data:image/png;base64,aGVsbG8="), HasSubstr("not a whole PNG"));
}

TEST_F(GltfResources, TakesNoUnrelatedFileAsABuffer) {
    if (onWindows)
        GTEST_SKIP() << "making a link needs a privilege there";
    const ScratchFolder elsewhere;
    const auto refusalFor = [&](const std::filesystem::path& uri) {
        file.json["buffers"][0]["uri"] = uri.string();
        return file.refusal();
    };
    const auto diary = elsewhere.write("diary.txt", std::string(36, 'x'));
    std::filesystem::create_symlink(diary, file.folder / "link.bin");
    EXPECT_THAT(refusalFor(diary), HasSubstr("outside the model's folder"));
    EXPECT_THAT(refusalFor("link.bin"), HasSubstr("outside the model's folder"));
    EXPECT_THAT(refusalFor(file.folder.write("notes.txt", std::string(99, 'x'))), HasSubstr("does not look like"));
    EXPECT_THAT(refusalFor("gone.bin"), HasSubstr("Its buffer “gone.bin” cannot be read"));
    EXPECT_THAT(refusalFor(elsewhere.write("shared.bin", std::string(36, '\0'))), HasSubstr("--allow-path"));
    EXPECT_NO_THROW(load(file.folder / "model.gltf", {.allowedPaths = {elsewhere.path().string()}}));
}

TEST(GltfScene, ASkinKeepsItsSkeletonAndTheLimitOnJointsIsNamed) {
    GltfFile file;
    file.primitive()["attributes"]["JOINTS_0"] = file.accessor(Bytes(12), unsignedByteType, "VEC4", 3);
    file.primitive()["attributes"]["WEIGHTS_0"] = file.floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    file.json["nodes"][0]["skin"] = 0;
    file.json["nodes"][1] = {{"name", "hips"}};
    file.json["nodes"][2] = {{"name", "rig"}, {"children", {1}}};
    file.json["skins"][0]["joints"] = {1};
    EXPECT_FALSE(exportedJson(file.load())["skins"][0].contains("skeleton"));
    for (const int skeleton : {1, 2}) {
        file.json["skins"][0]["skeleton"] = skeleton;
        Json json = exportedJson(file.load());
        EXPECT_EQ(json["nodes"][json["skins"][0]["skeleton"].get<int>()]["name"], file.json["nodes"][skeleton]["name"]);
    }
    file.json["skins"][0]["joints"] = std::vector(65'536, 1);
    EXPECT_THAT(file.refusal(), HasSubstr("limit of 65535 joints"));
}

TEST(GltfScene, AnotherSceneOfTheSameNodesDropsNone) {
    GltfFile file;
    file.json["scenes"] = {{{"nodes", {0}}}, {{"nodes", {0}}}};
    Report report;
    file.load(&report);
    EXPECT_THAT(warningsOf(report), testing::AllOf(HasSubstr("main scene"), testing::Not(HasSubstr("dropped"))));
}

} // namespace
} // namespace sinew::test
