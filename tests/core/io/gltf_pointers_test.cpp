#include "core/anim/visibility.h"
#include "core/ops/scene/visibility.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

void animateByPointer(GltfFile& file, const char* pointer, const std::vector<float>& values, const char* type) {
    file.animate(0, "pointer", "LINEAR", {0, 1}, values, type);
    file.json["animations"][0]["channels"].back()["target"] = {
        {"path", "pointer"}, {"extensions", {{"KHR_animation_pointer", {{"pointer", pointer}}}}}};
}

TEST(GltfPointers, ThoseAtNodesAndShapesPlay) {
    GltfFile file;
    file.primitive()["targets"] = Json::array({{{"POSITION", file.floats({0, 0, 1, 0, 0, 1, 0, 0, 1}, "VEC3")}}});
    animateByPointer(file, "/nodes/0/translation", {0, 0, 0, 2, 0, 0}, "VEC3");
    animateByPointer(file, "/nodes/0/weights/0", {0, 1}, "SCALAR");
    Report report;
    const Document document = file.load(&report);
    const NodeId node = document.meshes->begin()->first;
    EXPECT_TRUE(near(verticesAt(document, node, {document.clips.at(0)->id, 0.5})[0] - verticesAt(document, node)[0],
                     Vec3(1, 0, 0.5)));
    EXPECT_EQ(warningsOf(report), "");
}

TEST(GltfPointers, OneAtAMaterialFindsItAgainAtAnotherIndex) {
    GltfFile file;
    file.json["materials"] = Json::array({{{"name", "unused"}}, {{"name", "glow"}}});
    file.primitive()["material"] = 1;
    animateByPointer(file, "/materials/1/emissiveFactor", {0, 0, 0, 1, 1, 0}, "VEC3");
    const Json written = exportedJson(throughFile(file.load(), "sinew"));
    EXPECT_EQ(written["materials"][0]["name"], "glow");
    EXPECT_THAT(jsonText(written["animations"]), testing::HasSubstr("/materials/0/emissiveFactor"));
    EXPECT_THAT(jsonText(written), testing::Not(testing::HasSubstr("SinewTag")));
}

TEST(GltfPointers, LicenceMetadataComesBack) {
    GltfFile file;
    const Json packet{{"dc:rights", "Mine"}};
    file.json["extensions"]["KHR_xmp_json_ld"]["packets"] = Json::array({{{"dc:title", "unused"}}, packet});
    file.json["asset"]["extensions"]["KHR_xmp_json_ld"]["packet"] = 1;
    const Json written = exportedJson(throughFile(file.load(), "sinew"));
    EXPECT_EQ(written["extensions"]["KHR_xmp_json_ld"]["packets"], Json::array({packet}));
    EXPECT_EQ(written["asset"]["extensions"]["KHR_xmp_json_ld"]["packet"], 0);
}

TEST(Visibility, IsKeyedInStepsAndSurvivesEachFormat) {
    const Arm arm = wavingArm();
    const Document keyed = after(arm.document, {ops::SetVisible{{arm.mesh}, false, "Wave", 0.5},
                                                ops::SetVisible{{arm.mesh}, true, "Wave", 1.5}});
    const Document off = after(arm.document, {ops::SetVisible{{arm.mesh}, false}});
    for (const char* extension : {"sinew", "glb", "fbx"}) {
        const Document read = throughFile(keyed, extension);
        for (const double time : {0.0, 0.49, 0.51, 1.49, 1.51})
            EXPECT_EQ(isVisibleAt(read.node(read.meshes->begin()->first), read.clips.at(0).get(), time),
                      time < 0.5 || time > 1.5)
                << extension << time;
        const Document still = throughFile(off, extension);
        EXPECT_FALSE(still.node(still.meshes->begin()->first).visible) << extension;
    }
    Report report;
    throughFile(keyed, "glb", {.preset = ExportPreset::ThreeJs}, &report);
    EXPECT_THAT(warningsOf(report), testing::HasSubstr("will always show"));
}

} // namespace
} // namespace sinew::test
