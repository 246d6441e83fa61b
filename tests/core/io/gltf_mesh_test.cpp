#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(GltfMesh, ReadsInterleavedQuantisedAndNormalisedAccessors) {
    GltfFile file;
    const std::vector<std::int16_t> rows{1, 2, 3, 0, 32767, -32768, 4, 5, 6, 0, 0, 32767, -7, 8, 9, 0, -32767, 0};
    const int positions = file.accessor(bytesOf(rows), shortType, "VEC3", 3);
    file.json["bufferViews"].back()["byteStride"] = 12;
    Json uvs = file.json["accessors"].back();
    uvs.update({{"type", "VEC2"}, {"byteOffset", 8}, {"normalized", true}});
    file.json["accessors"].push_back(uvs);
    file.primitive()["attributes"] = {{"POSITION", positions}, {"TEXCOORD_0", positions + 1}};

    const Document document = file.load();
    EXPECT_THAT(onlyMesh(document).positions, ElementsAre(Vec3f(1, 2, 3), Vec3f(4, 5, 6), Vec3f(-7, 8, 9)));
    EXPECT_THAT(onlyMesh(document).parts[0].attribute("TEXCOORD_0")->values, ElementsAre(1, -1, 0, 1, -1, 0));
}

TEST(GltfMesh, ReadsSparseAccessorsWithAndWithoutABase) {
    GltfFile file;
    const Json sparse{{"count", 1},
                      {"indices", {{"bufferView", file.view(Bytes{2})}, {"componentType", unsignedByteType}}},
                      {"values", {{"bufferView", file.view(bytesOf(std::array{5.0f, 6.0f, 7.0f}))}}}};
    file.json["accessors"][0]["sparse"] = sparse;
    file.json["accessors"][1] = {{"componentType", floatType}, {"type", "VEC3"}, {"count", 3}, {"sparse", sparse}};
    file.primitive()["targets"][0]["POSITION"] = 1;
    file.json["meshes"][0].update({{"weights", {0.5}}, {"extras", {{"targetNames", {"smile"}}}}});

    const Document document = file.load();
    const Mesh& mesh = onlyMesh(document);
    EXPECT_THAT(mesh.positions, ElementsAre(Vec3f(0, 0, 0), Vec3f(1, 0, 0), Vec3f(5, 6, 7)));
    EXPECT_THAT(mesh.morphTargets.at(0).positions.dense(3),
                ElementsAre(Vec3f(0, 0, 0), Vec3f(0, 0, 0), Vec3f(5, 6, 7)));
    EXPECT_EQ(mesh.morphTargets[0].name, "smile");
    EXPECT_THAT(document.meshes->begin()->second.morphAmounts, ElementsAre(0.5));

    file.json["accessors"][1]["sparse"]["indices"]["bufferView"] = file.view(Bytes{3});
    EXPECT_THAT(file.refusal(), HasSubstr("accessors[1] reaches beyond"));
}

TEST(GltfMesh, ReadsEveryPrimitiveMode) {
    GltfFile file;
    file.primitive()["attributes"]["POSITION"] = file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, "VEC3");
    const auto inMode = [&](int mode) {
        file.primitive()["mode"] = mode;
        return onlyMesh(throughFile(file.load(), "glb"));
    };
    EXPECT_THAT(inMode(0).parts[0].strokeIndices, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(inMode(0).parts[0].topology, Topology::Points);
    EXPECT_THAT(inMode(1).parts[0].strokeIndices, ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(inMode(2).parts[0].strokeIndices, ElementsAre(0, 1, 1, 2, 2, 3, 3, 0));
    EXPECT_THAT(inMode(3).parts[0].strokeIndices, ElementsAre(0, 1, 1, 2, 2, 3));
    EXPECT_THAT(inMode(5).triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{1, 3, 2}));
    EXPECT_THAT(inMode(6).triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{0, 2, 3}));
}

TEST(GltfMesh, PrimitivesOverOneVertexBufferTakeOnlyWhatTheyUse) {
    GltfFile file;
    const Json attributes{{"POSITION", file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, "VEC3")}};
    const auto indexed = [&](const Bytes& corners) -> Json {
        return {{"attributes", attributes}, {"indices", file.accessor(corners, unsignedByteType, "SCALAR", 3)}};
    };
    const Json primitives{indexed({0, 1, 2}), indexed({3, 2, 1})};
    file.json["meshes"][0]["primitives"] = primitives;
    const Mesh mesh = onlyMesh(file.load());
    EXPECT_THAT(mesh.triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{5, 4, 3}));
    ASSERT_EQ(mesh.positions.size(), 6U);
    EXPECT_EQ(mesh.positions[5], Vec3f(1, 1, 0));
}

TEST(GltfMesh, KeepsEightInfluencesAndMakesThemSumToOne) {
    GltfFile file;
    for (int joint = 1; joint <= 8; ++joint) {
        file.json["nodes"].push_back(Json::object());
        file.json["skins"][0]["joints"].push_back(joint);
    }
    file.json["nodes"][0]["skin"] = 0;
    const Json influences{
        {"JOINTS_0", file.accessor(Bytes{0, 1, 2, 3, 5, 0, 0, 0, 0, 0, 0, 0}, unsignedByteType, "VEC4", 3)},
        {"JOINTS_1", file.accessor(Bytes{4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0}, unsignedByteType, "VEC4", 3)},
        {"WEIGHTS_0", file.floats({1, 1, 1, 1, 0.5f, 0, 0, 0, 0, 0, 0, 0}, "VEC4")},
        {"WEIGHTS_1", file.floats({1, 1, 1, 3, 0, 0, 0, 0, 0, 0, 0, 0}, "VEC4")}};
    file.primitive()["attributes"].update(influences);

    Report report;
    const Document document = file.load(&report);
    const Skin skin = document.meshes->begin()->second.skin.value_or(Skin());
    ASSERT_EQ(skin.joints->size(), 8U);
    EXPECT_FLOAT_EQ(skin.weights->weight(0, 7), 0.3f);
    EXPECT_FLOAT_EQ(skin.weights->weight(0, 4), 0.1f);
    EXPECT_EQ(skin.weights->weight(1, 5), 1);
    EXPECT_THAT(warningsOf(report), HasSubstr("1 vertices of “triangle” had no weights"));
    EXPECT_EQ(nodeNamed(document, "joint_8").kind, NodeKind::Joint);

    file.json["skins"][0]["joints"].erase(7);
    EXPECT_THAT(file.refusal(), HasSubstr("Vertex 0 of “shape” has damaged weights"));
}

TEST(GltfMesh, RepairsNormalsAndRefusesPositionsThatAreNotNumbers) {
    GltfFile file;
    const int damaged = file.floats({NAN, 0, 0, 0, 0, 0, 0, 1, 0}, "VEC3");
    file.primitive()["attributes"]["NORMAL"] = damaged;
    Report report;
    EXPECT_THAT(onlyMesh(file.load(&report)).normals, ElementsAre(Vec3f(0, 0, 1), Vec3f(0, 0, 1), Vec3f(0, 1, 0)));
    EXPECT_THAT(warningsOf(report), HasSubstr("1 numbers that are not finite"));
    file.primitive()["attributes"]["POSITION"] = damaged;
    EXPECT_THAT(file.refusal(), HasSubstr("“triangle” has a position that is not a finite number"));
}

TEST(GltfMesh, RefusesDataOutOfRange) {
    GltfFile file;
    file.primitive()["indices"] = file.accessor(Bytes{0, 1, 3}, unsignedByteType, "SCALAR", 3);
    EXPECT_THAT(file.refusal(), HasSubstr("index out of range"));
    file.json["accessors"][0]["count"] = 4;
    EXPECT_THAT(file.refusal(), HasSubstr("accessors[0] reaches beyond its data"));
    file.json["bufferViews"][0]["byteLength"] = 4000;
    EXPECT_THAT(file.refusal(), HasSubstr("bufferViews[0] reaches beyond its buffer"));
    file.json["buffers"][0]["byteLength"] = 4000;
    EXPECT_THAT(file.refusal(), HasSubstr("cut short"));
}

TEST(GltfMesh, NamesAnAccessorOrAViewThatIsMissingOrMisshapen) {
    const auto refusalWith = [](const char* pointer, const Json& value) {
        GltfFile file;
        file.json[Json::json_pointer(pointer)] = value;
        return file.refusal();
    };
    EXPECT_THAT(refusalWith("/meshes/0/primitives/0/indices", 7), HasSubstr("accessors[7], which does not exist"));
    EXPECT_THAT(refusalWith("/meshes/0/primitives/0/attributes/POSITION", 7),
                HasSubstr("accessors[7], which does not exist"));
    EXPECT_THAT(refusalWith("/accessors/0/bufferView", 7), HasSubstr("bufferViews[7], which does not exist"));
    EXPECT_THAT(refusalWith("/bufferViews/0/buffer", 7), HasSubstr("buffers[7], which does not exist"));
    EXPECT_THAT(refusalWith("/accessors", Json::object()), HasSubstr("“accessors” in “glTF”"));
    EXPECT_THAT(refusalWith("/bufferViews/0", 7), HasSubstr("“bufferViews” in “glTF”"));
    EXPECT_THAT(refusalWith("/accessors/0/count", "3"), HasSubstr("“count” in “accessors”"));
}

TEST(GltfMesh, RefusesMoreVerticesThanTheLimit) {
    GltfFile file;
    file.json["accessors"][0].erase("bufferView");
    file.json["accessors"][0]["count"] = 2'000'000'000;
    EXPECT_THAT(file.refusal(), HasSubstr("limit of 20000000 vertices"));
}

TEST(GltfMesh, DecodesMeshopt) {
    const std::vector<float> positions{0, 0, 0, 2, 0, 0, 0, 3, 0};
    Bytes packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
    GltfFile file;
    const int view = file.view(packed);
    Json compressed = file.json["bufferViews"][view];
    compressed.update({{"count", 3}, {"byteStride", 12}, {"mode", "ATTRIBUTES"}});
    file.json["buffers"][1] = {{"byteLength", 36}};
    file.json["bufferViews"][0] = {
        {"buffer", 1}, {"byteLength", 36}, {"extensions", {{"EXT_meshopt_compression", compressed}}}};
    file.json["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_THAT(onlyMesh(file.load()).positions, ElementsAre(Vec3f(0, 0, 0), Vec3f(2, 0, 0), Vec3f(0, 3, 0)));

    file.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"]["byteStride"] = 13;
    EXPECT_THAT(file.refusal(), HasSubstr("meshopt-compressed data is damaged"));
}

TEST(GltfMesh, DecodesDraco) {
    const std::array corners{Vec3f(0, 0, 0), Vec3f(2, 0, 0), Vec3f(0, 3, 0)};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), corners[0].data(), corners[1].data(), corners[2].data());
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

    GltfFile file;
    const int view = file.view(bytesOf(*packed.buffer()));
    file.json["accessors"][0].erase("bufferView");
    file.json["accessors"][1] = {{"componentType", unsignedShortType}, {"type", "SCALAR"}, {"count", 3}};
    file.primitive()["indices"] = 1;
    file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                    {"attributes", {{"POSITION", id}}}};
    const Mesh mesh = onlyMesh(file.load());
    EXPECT_THAT(mesh.positions, testing::UnorderedElementsAreArray(corners));
    EXPECT_EQ(mesh.normals.at(0), Vec3f(0, 0, 1));

    Bytes boastful(packed.buffer()->begin(), packed.buffer()->end());
    boastful.insert(boastful.begin() + 13, {0xff, 0xff, 0xff, 0xff}); // makes its count of faces half a billion
    file.view(boastful);
    file.json["bufferViews"][view] = file.json["bufferViews"].back();
    EXPECT_THAT(file.refusal(), HasSubstr("unpacks to more than the limit"));
    file.json["bufferViews"][view]["byteLength"] = 12;
    EXPECT_THAT(file.refusal(), HasSubstr("Draco-compressed data is damaged"));
}

} // namespace
} // namespace sinew::test
