#include "core/export/writing.h"
#include "core/math/quaternion.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

Curve curve(std::initializer_list<std::pair<double, double>> points, Interpolation interpolation = Interpolation::Cubic,
            TangentMode tangents = TangentMode::Auto) {
    std::vector<Key> keys;
    for (const auto& [time, value] : points)
        keys.push_back({.time = time, .value = value, .interpolation = interpolation, .tangents = tangents});
    return Curve(keys);
}

class GltfExport : public testing::Test {
protected:
    GltfExport() { document.clips.emplace_back(Clip{.id = document.newId<ClipId>(), .name = "Walk"}); }

    Clip& clip() { return document.clips[0].edit(); }
    NodeTrack& track(NodeId node) { return clip().tracks[node].edit(); }
    double gap(const ExportOptions& options = {}) const {
        return playbackGap(document, throughFile(document, "glb", options));
    }

    void swingBothJoints() {
        const Curve swing = curve({{0, 0}, {0.5, pi / 2}, {1.2, -0.5}, {2, 1}});
        track(arm.shoulder).turn = EulerTrack{EulerOrder::ZXY, {swing, curve({{0.3, 0}, {1.7, 2}}), swing}};
        track(arm.elbow).turn = EulerTrack{EulerOrder::XYZ, {swing, {}, curve({{0, 1}, {2, -1}})}};
        track(arm.elbow).offset[0] = swing;
    }

    std::set<std::string> interpolations(const ExportOptions& options = {}) const {
        std::set<std::string> names;
        const Json json = exportedJson(document, options);
        for (const Json& sampler : json["animations"][0]["samplers"])
            names.insert(sampler["interpolation"].get<std::string>());
        return names;
    }

    Arm arm = skinnedArm();
    Document& document = arm.document;
};

TEST_F(GltfExport, KeepsVerticesAttributesAndWeightsBitForBit) {
    for (const char* extension : {"glb", "gltf"}) {
        const Document copy = throughFile(document, extension);
        EXPECT_EQ(copy.meshes->begin()->second, document.meshes->at(arm.mesh)) << extension;
    }
}

TEST_F(GltfExport, MergesCurvesOfEveryKindExactly) {
    track(arm.elbow).offset = {curve({{0.1, 0}, {0.7, 1}, {1.9, 0.3}}),
                               curve({{0.4, 0}, {1.1, 1}}, Interpolation::Linear),
                               curve({{0, 0}, {0.9, 1}, {2, 0.5}}, Interpolation::Step)};
    track(arm.elbow).scale[1] = curve({{0.5, 1}, {1.5, 2}});
    EXPECT_LT(gap(), 2e-6);
    EXPECT_THAT(interpolations(), testing::ElementsAre("CUBICSPLINE"));
}

TEST_F(GltfExport, ConstantSpeedThroughUnevenKeysStaysConstant) {
    track(arm.shoulder).offset[0] = curve({{0, 0}, {0.2, 0.6}, {2, 6}}, Interpolation::Cubic, TangentMode::CatmullRom);
    const Document copy = throughFile(document, "glb");
    for (const double time : {0.05, 0.19, 0.21, 1.0, 1.9})
        EXPECT_NEAR(copy.clips[0]->track(nodeNamed(copy, "shoulder").id)->offset[0].velocity(time), 3, 1e-5);
}

TEST_F(GltfExport, EulerCurvesStayWithinTheToleranceOnTheSkin) {
    swingBothJoints();
    EXPECT_LT(gap(), 1e-4);
    EXPECT_LT(gap({.tolerance = 1e-5}), 1e-5);
    EXPECT_LT(gap({.tolerance = 0.05}), 0.05);
    EXPECT_GT(gap({.tolerance = 0.05}), 1e-4);
}

TEST_F(GltfExport, KeepsBothTurnsOfASpinInTwoKeys) {
    track(arm.shoulder).turn = EulerTrack{.angles = {curve({{0, 0}, {2, 4 * pi}}, Interpolation::Linear)}};
    EXPECT_LT(gap(), 1e-4);
    EXPECT_LT(gap({.preset = ExportPreset::Godot}), 1e-4);
}

TEST_F(GltfExport, RefusesMotionThatCannotMeetTheTolerance) {
    track(arm.shoulder).offset[0] = curve({{0, 0}, {2, 1e9}});
    const ScratchFolder folder;
    Report report;
    EXPECT_TRUE(exportDocument(document, folder / "a.glb", {ExportPreset::Godot}, report, {}).at(0).exceedsTolerance());
    track(arm.shoulder) = {.turn = EulerTrack{.angles = {curve({{0, 0}, {2, 1e9}})}}};
    EXPECT_THAT(errorOf([&] { gap(); }), HasSubstr("too fast to fit within the tolerance"));
}

TEST_F(GltfExport, TurnsOneHundredAndSeventyDegreesInTwoCubicKeys) {
    track(arm.shoulder).turn = EulerTrack{.angles = {curve({{0, 0}, {2, 170 * radiansPerDegree}})}};
    EXPECT_LT(gap(), 1e-4);
}

TEST_F(GltfExport, OppositeQuaternionsDoNotFlip) {
    const Quat turn = fromAxisAngle(Vec3::UnitX(), 1);
    track(arm.elbow).turn = QuaternionTrack{Interpolation::Linear, {{0, turn}, {2, Quat(Vec4(-turn.coeffs()))}}};
    const Document copy = throughFile(document, "glb");
    const auto& keys = std::get<QuaternionTrack>(copy.clips[0]->tracks.begin()->second->turn).keys;
    EXPECT_NEAR(keys.front().value.dot(keys.back().value), 1, 1e-6);
    EXPECT_LT(playbackGap(document, copy), 2e-6);
}

TEST_F(GltfExport, PlaysSingleKeysAndHoldsTheSame) {
    Curve held = curve({{0, 0}, {0.5, 1}, {1.25, -1}, {2, 0}});
    held.set({.time = 0.5, .value = 1, .interpolation = Interpolation::Step});
    track(arm.shoulder).turn = EulerTrack{.angles = {held}};
    track(arm.elbow).turn = QuaternionTrack{Interpolation::Cubic, {{1, fromAxisAngle(Vec3::UnitZ(), 1)}}};
    track(arm.elbow).offset[2] = curve({{0.7, 0.3}});
    EXPECT_LT(gap(), 1e-4);
    // Godot samples the curves, so only a track that does nothing but step can jump there.
    track(arm.shoulder).turn = EulerTrack{.angles = {curve({{0, 0}, {0.5, 1}, {1.25, -1}}, Interpolation::Step)}};
    EXPECT_LT(gap({.preset = ExportPreset::Godot}), 1e-4);
}

TEST_F(GltfExport, ACycleStartsAtZeroAndLastsExactlyItsRange) {
    clip().start = 5.0 / 24;
    clip().end = 29.0 / 24;
    track(arm.shoulder).offset[0] = curve({{5.0 / 24, 0}, {12.0 / 24, 1}, {29.0 / 24, 0}});
    track(arm.elbow).turn = QuaternionTrack{
        Interpolation::Cubic, {{0}, {1, fromAxisAngle(Vec3::UnitZ(), 2)}, {3, fromAxisAngle(Vec3::UnitX(), 1)}}};
    const Json json = exportedJson(document);
    for (const Json& sampler : json["animations"][0]["samplers"]) {
        EXPECT_EQ(json["accessors"][sampler["input"].get<int>()]["min"][0], 0);
        EXPECT_EQ(json["accessors"][sampler["input"].get<int>()]["max"][0], 1);
    }
    EXPECT_LT(gap(), 1e-4);
}

TEST_F(GltfExport, AnEmptyClipKeepsItsLengthAndTheHeldPoseStaysBehind) {
    const Json before = exportedJson(document);
    document.heldPose.edit()[arm.shoulder].offset = Vec3::Ones();
    EXPECT_EQ(exportedJson(document), before);
    EXPECT_EQ(throughFile(document, "glb").clips.at(0)->end, 2);
    EXPECT_EQ(throughFile(document, "glb", {.bakeFramesPerSecond = 30}).clips.at(0)->end, 2);
    EXPECT_LT(gap(), 2e-6);
}

TEST_F(GltfExport, GodotGetsLinearKeysWithinTheTolerance) {
    swingBothJoints();
    const ExportOptions options{.preset = ExportPreset::Godot, .tolerance = 1e-3};
    EXPECT_THAT(interpolations(options), testing::ElementsAre("LINEAR"));
    EXPECT_LT(gap(options), 1e-3);
}

TEST_F(GltfExport, BakesTheEvaluatorsPosesOnEveryFrame) {
    swingBothJoints();
    const Document copy = throughFile(document, "glb", {.bakeFramesPerSecond = 24});
    const NodeTrack& baked = *copy.clips[0]->track(nodeNamed(copy, "elbow").id);
    ASSERT_EQ(baked.keyTimes().size(), 49U);
    EXPECT_EQ(copy.clips[0]->framesPerSecond, 24);
    for (const double time : baked.keyTimes())
        EXPECT_LT(sample(baked.turn, time).angularDistance(sample(track(arm.elbow).turn, time)), 1e-5);
    EXPECT_THAT(errorOf([&] { gap({.bakeFramesPerSecond = 0}); }), HasSubstr("cannot be sampled at 0"));
}

TEST_F(GltfExport, PresetsLimitInfluencesAndSaySo) {
    Skin skin = document.meshes->at(arm.mesh).skin.value_or(Skin());
    std::vector<Influence> row;
    for (JointSlot slot = 0; slot < 10; ++slot) {
        const auto id = document.newId<NodeId>();
        document.nodes.edit().push_back({id, arm.wrist, "finger" + std::to_string(slot), NodeKind::Joint});
        skin.joints.edit().push_back({id});
        row.push_back({slot, 1.0f + slot});
    }
    normalise(row, 10);
    skin.weights = skin.weights->withWidth(10);
    skin.weights.edit().setRow(0, row);
    document.meshes.edit().at(arm.mesh).skin = skin;
    for (const auto& [preset, kept] :
         {std::pair(ExportPreset::Gltf, 10), {ExportPreset::Godot, 8}, {ExportPreset::ThreeJs, 4}}) {
        Report report;
        const Skin copy = throughFile(document, "glb", {preset}, &report).meshes->begin()->second.skin.value_or(Skin());
        EXPECT_EQ(std::ranges::count_if(copy.weights->row(0), [](Influence each) { return each.weight > 0; }), kept);
        EXPECT_EQ(report.warnings.size(), kept < 10 ? 1U : 0U);
    }
    EXPECT_THAT(errorOf([&] { gap({ExportPreset::Unity}); }), HasSubstr("need FBX"));
    EXPECT_THAT(errorOf([&] { gap({ExportPreset::Unreal}); }), HasSubstr("need FBX"));
}

TEST_F(GltfExport, GivesASkinsJointsOneRootAndWritesEqualSkinsOnce) {
    document.editNode(arm.elbow).parent = {};
    const auto twin = document.newId<NodeId>();
    document.nodes.edit().push_back({twin, {}, "twin"});
    document.meshes.edit()[twin] = skinnedArm().document.meshes->begin()->second;
    const Document copy = throughFile(document, "glb");
    EXPECT_TRUE(nodeNamed(copy, "elbow").parent);
    EXPECT_EQ(nodeNamed(copy, "elbow").parent, nodeNamed(copy, "shoulder").parent);
    EXPECT_EQ(exportedJson(document)["skins"].size(), 1U);
    EXPECT_EQ(exportedJson(document)["meshes"].size(), 1U);
    EXPECT_LT(gap(), 2e-6);
}

TEST_F(GltfExport, NamesAxesAndUnboundJointsSurviveThreeRoundTrips) {
    document.meshes.edit().at(arm.mesh).skin.reset();
    document.editNode(arm.elbow).name = "肘";
    document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitX(), 37 * radiansPerDegree);
    document.clips.emplace_back(Clip{.id = document.newId<ClipId>(), .name = "Run"});
    const Document copy = throughFile(throughFile(throughFile(document, "glb"), "gltf"), "glb");
    ASSERT_EQ(copy.nodes->size(), 4U);
    for (const Node& node : *document.nodes) {
        EXPECT_EQ(nodeNamed(copy, node.name).kind, node.kind);
        EXPECT_TRUE(near(nodeNamed(copy, node.name).rest.matrix().matrix(), node.rest.matrix().matrix(), 1e-12));
    }
    EXPECT_EQ(copy.clips.at(0)->name, "Walk");
    EXPECT_EQ(copy.clips.at(1)->name, "Run");
}

TEST_F(GltfExport, WritesOnlyTheChosenClips) {
    const auto run = document.newId<ClipId>();
    document.clips.emplace_back(Clip{.id = run, .name = "Walk", .end = 3});
    EXPECT_EQ(throughFile(document, "glb", {.clips = {run}}).clips.at(0)->end, 3);
    EXPECT_EQ(exportedJson(document, {.clips = {run}})["animations"].size(), 1U);
    Report report;
    EXPECT_EQ(throughFile(document, "glb", {}, &report).clips.at(1)->name, "Walk_2");
    EXPECT_THAT(warningsOf(report), HasSubstr("Two clips are named “Walk”"));
}

TEST(GltfExportOfOddData, MendsWhatGltfForbids) {
    Mesh mesh = meshFromTriangles({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
    mesh.normals[0] *= 3;
    mesh.parts[0].attributes = {
        {"COLOR_1", 3, std::vector(9, 2.0f)}, {"TANGENT", 4, std::vector(12, 0.0f)}, {"HEAT", 1, {1, 2, 3}}};
    mesh.parts[0].material = Material{.textures = {{std::string(baseColourSlot), Image{.bytes = tinyPng()}}}};
    Arm arm = bareArm();
    arm.document.meshes.edit() = {{arm.mesh, {mesh}}, {arm.wrist, {Mesh{.name = "void"}}}};

    Report report;
    const Mesh copy = onlyMesh(throughFile(arm.document, "glb", {}, &report));
    EXPECT_EQ(copy.normals[0], Vec3f(0, 0, 1));
    for (const char* name : {"COLOR_0", "COLOR_1", "TANGENT", "TEXCOORD_0", "_HEAT"})
        ASSERT_TRUE(copy.parts[0].attribute(name)) << name;
    EXPECT_EQ(copy.parts[0].attribute("COLOR_1")->values[0], 1);
    EXPECT_EQ(Vec4f(copy.parts[0].attribute("TANGENT")->values.data()), Vec4f(1, 0, 0, 1));
    EXPECT_THAT(warningsOf(report), HasSubstr("“void” has nothing to draw"));
}

TEST(GltfExportOfOddData, AddsTangentsForAClearCoatNormalMap) {
    Mesh mesh = meshFromTriangles({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
    mesh.parts[0].attributes = {{"TEXCOORD_0", 2, {0, 0, 0, 1, 1, 0}}};
    mesh.parts[0].material = Material{
        .textures = {{"/extensions/KHR_materials_clearcoat/clearcoatNormalTexture", Image{.bytes = tinyPng()}}}};
    Arm arm = bareArm();
    arm.document.meshes.edit()[arm.mesh] = {mesh};
    const Mesh copy = onlyMesh(throughFile(arm.document, "glb"));
    ASSERT_TRUE(copy.parts[0].attribute("TANGENT"));
    EXPECT_EQ(Vec4f(copy.parts[0].attribute("TANGENT")->values.data()), Vec4f(0, 1, 0, 1));
}

TEST(GltfExportOfOddData, PlaysEveryFeatureTheSameAndStoresOneImage) {
    const Document document = versionOneDocument();
    EXPECT_LT(playbackGap(document, throughFile(document, "glb", {.tolerance = 1e-4})), 1e-4);
    EXPECT_EQ(exportedJson(document)["images"].size(), 1U);
    EXPECT_EQ(exportedJson(document)["materials"].size(), 3U);
    EXPECT_TRUE(throughFile(Document(), "glb").nodes->empty());
}

} // namespace
} // namespace sinew::test
