#include "core/evaluate/evaluator.h"
#include "core/export/preparation.h"
#include "core/io/fbx/scene.h"
#include "core/math/quaternion.h"
#include "tests/core/io/fbx_file.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FbxWrite : public testing::Test {
protected:
    Bytes written(const ExportOptions& options = {}) { return fbx::write(arm.document, options, report, progress); }
    Document reread(const ExportOptions& options = {}) { return readFbx(written(options), &report); }

    fbx::Tree tree(const ExportOptions& options = {}) {
        Reading reading{report, progress};
        return fbx::parseBinary(written(options), reading);
    }

    /// The joint's world matrix in the file's bind pose.
    Mat4 boundAt(std::string_view joint) {
        const fbx::Tree file = tree();
        const fbx::Scene scene(file.root);
        for (const fbx::Object& deformer : scene.all("Deformer"))
            if (deformer.subclass() == "Cluster" && deformer.name == joint)
                return Mat4((*deformer.record)["TransformLink"].numbers().data());
        return Mat4::Zero();
    }
    Clip& clip() { return arm.document.clips.at(0).edit(); }
    MeshInstance& instance() { return arm.document.meshes.edit().at(arm.mesh); }

    /// The elbow goes far round, close by gimbal lock.
    void tumble(Interpolation interpolation) {
        QuaternionTrack turns{interpolation};
        for (const Vec3& angles : {Vec3(0.1, 1, 0), Vec3(0.1, 2.2, 0.01), Vec3(2, 0.5, 1), Vec3(0, 0, 3)})
            turns.keys.push_back(
                {0.6 * static_cast<double>(turns.keys.size()) + 0.013, fromEuler(angles, EulerOrder::XYZ)});
        clip().tracks[arm.elbow].edit().turn = turns;
    }

    static const NodeTrack& trackOf(const Document& document, std::string_view node, std::size_t clip = 0) {
        return *document.clips.at(clip)->tracks.at(nodeNamed(document, node).id);
    }

    Arm arm = wavingArm();
    Report report;
    Progress progress;
};

TEST_F(FbxWrite, HandMadeKeysComeBackAsTheyWere) {
    for (const ExportPreset preset : {ExportPreset::Unity, ExportPreset::Unreal}) {
        const Document copy = reread({preset});
        EXPECT_LT(playbackGap(arm.document, copy, 20), 2e-6);
        const auto& turn = std::get<EulerTrack>(trackOf(copy, "elbow").turn);
        EXPECT_EQ(turn.order, EulerOrder::XYZ);
        EXPECT_LE(turn.angles[0].keys().size(), 4U);
        EXPECT_TRUE(turn.angles[0].find(0.5) && turn.angles[0].find(1.5));
    }
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(FbxWrite, UnrealGetsCentimetresWithZUp) {
    const fbx::Tree file = tree({ExportPreset::Unreal});
    const fbx::Scene scene(file.root);
    EXPECT_EQ(file.version, 7400);
    EXPECT_EQ(scene.space(report).unit, 0.01);
    EXPECT_EQ(scene.space(report).up, Direction::PlusZ);
    auto models = scene.all("Model");
    EXPECT_TRUE(
        near(std::ranges::find(models, "elbow", &fbx::Object::name)->vector("Lcl Translation"), Vec3(0, 0, 100)));
}

TEST_F(FbxWrite, QuaternionsAreFittedToTheTolerance) {
    for (const Interpolation interpolation : {Interpolation::Linear, Interpolation::Cubic, Interpolation::Step}) {
        tumble(interpolation);
        EXPECT_LT(playbackGap(arm.document, reread({ExportPreset::Unreal, 2e-5}), 100), 2e-5);
    }
    tumble(Interpolation::Linear);
    EXPECT_LT(written({.tolerance = 1e-2}).size(), written({.tolerance = 1e-5}).size());
}

TEST_F(FbxWrite, AnotherRotationOrderUnderATurnedRestPosePlaysTheSame) {
    arm.document.editNode(arm.elbow).rest.rotation = fromEuler({0.3, 0.4, 0.5}, EulerOrder::XYZ);
    std::get<EulerTrack>(clip().tracks[arm.elbow].edit().turn).order = EulerOrder::ZYX;
    EXPECT_LT(playbackGap(arm.document, reread(), 50), 1e-4);
}

TEST_F(FbxWrite, BakingWritesALinearKeyOnEachFrame) {
    const Document copy = reread({.bakeFramesPerSecond = 10});
    const Curve& curve = std::get<EulerTrack>(trackOf(copy, "elbow").turn).angles[0];
    EXPECT_EQ(curve.keys().size(), 21U);
    EXPECT_THAT(curve.keys(), testing::Each(testing::Field(&Key::interpolation, Interpolation::Linear)));
    EXPECT_NEAR(curve.value(0.5), 70 * radiansPerDegree, 1e-6);
}

TEST_F(FbxWrite, AClipIsCutToItsRangeAndKeepsItsMarks) {
    clip().start = 0.75;
    clip().end = 1.75;
    clip().framesPerSecond = 12;
    clip().loops = true;
    clip().events = {{1, "шаг \"left\""}};
    const Document copy = reread();
    const Clip& back = *copy.clips.at(0);
    EXPECT_EQ(back.name, "Wave");
    EXPECT_EQ(back.range(), (TimeRange{0, 1}));
    EXPECT_EQ(back.framesPerSecond, 12);
    EXPECT_TRUE(back.loops);
    EXPECT_THAT(back.events, ElementsAre(ClipEvent{0.25, "шаг \"left\""}));
    EXPECT_LT(playbackGap(arm.document, copy, 20), 2e-6);
}

TEST_F(FbxWrite, ALoopThatComesBackKeepsItsStrideAndItsSpinWhenItIsLengthened) {
    const auto line = [](double to) {
        return Curve({{0, 0, 0, 0, Interpolation::Linear}, {2, to, 0, 0, Interpolation::Linear}});
    };
    clip().loops = true;
    clip().tracks = {{arm.shoulder, NodeTrack{.offset = {line(3)}, .turn = EulerTrack{.angles = {line(2 * pi)}}}}};
    const Document longer = after(reread(), {ops::SetClip{.clip = "Wave", .end = 3}});
    EXPECT_NEAR(trackOf(longer, "shoulder").offset[0].value(3), 3, 1e-6);
    EXPECT_NEAR(std::get<EulerTrack>(trackOf(longer, "shoulder").turn).angles[0].value(3), 2 * pi, 1e-6);
}

TEST_F(FbxWrite, ConstantTracksShrinkAndNoPoseLeaks) {
    clip().tracks[arm.wrist].edit().offset[0] = Curve({{0, 0}, {1, 0}, {2, 0}});
    arm.document.clips.emplace_back(Clip{.id = arm.document.newId<ClipId>(), .name = "Still"});
    const Document copy = reread();
    EXPECT_EQ(copy.clips.at(0)->track(nodeNamed(copy, "wrist").id), nullptr);
    EXPECT_THAT(trackOf(copy, "elbow", 1).keyTimes(), ElementsAre(0));
    EXPECT_EQ(copy.clips.at(1)->end, 2);
    EXPECT_EQ(reread({.clips = {arm.document.clips[1]->id}}).clips.size(), 1U);
}

TEST_F(FbxWrite, TheSkinSurvivesAPosedRestAndAMovedMeshNode) {
    arm.document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitZ(), 0.7);
    arm.document.editNode(arm.mesh).rest = {{1, 2, 3}, fromAxisAngle(Vec3::UnitX(), 2), Vec3::Constant(0.5)};
    EXPECT_LT(playbackGap(arm.document, reread(), 10), 1e-5);

    // Every cluster agrees that the mesh was bound where its node is.
    const fbx::Tree file = tree();
    const fbx::Scene scene(file.root);
    int clusters = 0;
    for (const fbx::Object& deformer : scene.all("Deformer")) {
        if (deformer.subclass() != "Cluster")
            continue;
        const auto matrix = [&](const char* name) { return Mat4((*deformer.record)[name].numbers().data()); };
        EXPECT_TRUE(
            near(matrix("TransformLink") * matrix("Transform"), arm.document.node(arm.mesh).rest.matrix().matrix()));
        ++clusters;
    }
    EXPECT_EQ(clusters, std::ssize(*instance().skin.value_or(Skin()).joints));
}

TEST_F(FbxWrite, APosedJointWithoutWeightsDoesNotTipTheBindPose) {
    const auto target = arm.document.newId<NodeId>();
    std::vector<Node>& nodes = arm.document.nodes.edit();
    nodes.insert(nodes.begin(), {target, {}, "target", NodeKind::Joint, {.rotation = fromAxisAngle(Vec3::UnitX(), 2)}});
    arm.document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitZ(), 0.7);
    Skin skin = instance().skin.value_or(Skin());
    std::vector<SkinJoint>& joints = skin.joints.edit();
    joints.insert(joints.begin(), {target});
    for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex)
        skin.weights.edit().setRow(vertex, std::array{Influence{skin.slotOf(arm.elbow).value_or(0), 1}});
    instance().skin = skin;
    // The preset puts both top joints under a new root, which joins the skin.
    arm.document = prepareExport(arm.document, {ExportPreset::Unity}, report, progress).ready;

    EXPECT_TRUE(near(boundAt("elbow"), Affine(Eigen::Translation3d(0, 1, 0)).matrix()));
    EXPECT_LT(playbackGap(arm.document, reread(), 10), 1e-5);
}

TEST_F(FbxWrite, ASkinOnAPosedLimbAloneIsBoundAsTheJointsAboveItStand) {
    arm.document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3::UnitZ(), 2);
    Skin skin = instance().skin.value_or(Skin());
    const std::array onElbow{Influence{skin.slotOf(arm.elbow).value_or(0), 1}};
    for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex)
        skin.weights.edit().setRow(vertex, onElbow);
    instance().skin = skin;
    EXPECT_TRUE(near(boundAt("shoulder"), Mat4::Identity()));
}

TEST_F(FbxWrite, BindMatricesLoseTheShearOfRounding) {
    Skin skin = instance().skin.value_or(Skin());
    skin.joints.edit().at(1).inverseBind(0, 1) += 1e-6;
    instance().skin = skin;
    const Mat4 back = reread().meshes->begin()->second.skin.value_or(Skin()).joints->at(1).inverseBind;
    EXPECT_NEAR(back.col(0).dot(back.col(1)), 0, 1e-12);
    EXPECT_TRUE(near(back, skin.joints->at(1).inverseBind, 2e-6));
}

TEST_F(FbxWrite, ASlidingBoneIsBoundJustOffItsParentsAxis) {
    const auto sideways = [&] {
        const Document copy = reread();
        const Skin skin = copy.meshes->begin()->second.skin.value_or(Skin());
        const Mat4 world = skin.joints->at(skin.slotOf(nodeNamed(copy, "elbow").id).value_or(99)).inverseBind.inverse();
        return std::hypot(world(0, 3), world(2, 3));
    };
    EXPECT_LT(sideways(), 1e-9);
    clip().tracks[arm.elbow].edit().offset[1] = Curve({{0, 0}, {1, 0.2}});
    EXPECT_THAT(sideways(), testing::AllOf(testing::Gt(4e-6), testing::Lt(1e-5)));
}

TEST_F(FbxWrite, MeshesKeepTheirVerticesShapesAndMaterials) {
    Mesh& mesh = instance().mesh.edit();
    const std::size_t count = mesh.positions.size();
    mesh.morphTargets = {{"bulge.L", std::vector(count, Vec3f(0, 0, 0.25)), std::vector(count, Vec3f(0.5, 0, 0))},
                         {"nothing"}};
    instance().morphAmounts = {0.5, 0};
    clip().tracks[arm.mesh].edit().morphs = {Curve({{0, 0}, {2, 1}}), Curve()};
    const Shared<Image> image = Image{"skin", "image/png", tinyPng()};
    const Material material{
        .name = "paint",
        .baseColour = {1, 0.5, 0.25, 0.75},
        .alphaMode = AlphaMode::Mask,
        .alphaCutoff = 0.25,
        .doubleSided = true,
        .textures = {{.slot = std::string(baseColourSlot), .image = image, .uvSet = 1, .wrapU = Wrap::Clamp},
                     {.slot = "/occlusionTexture", .image = image}},
        .carried = {R"({"pbrMetallicRoughness":{"metallicFactor":0.5}})"}};
    mesh.parts[0].material = material;
    mesh.parts[0].attributes = {{"TEXCOORD_0", 2, std::vector(2 * count, 0.25f)},
                                {"TEXCOORD_1", 2, std::vector(2 * count, 0.125f)},
                                {"COLOR_0", 4, std::vector(4 * count, 0.5f)}};

    const Document copy = reread();
    const Mesh& back = *copy.meshes->begin()->second.mesh;
    EXPECT_EQ(back.positions, mesh.positions);
    EXPECT_EQ(back.triangles, mesh.triangles);
    EXPECT_TRUE(near(back.normals[5], mesh.normals[5]));
    EXPECT_EQ(back.morphTargets, mesh.morphTargets);
    EXPECT_EQ(back.parts.at(0).attributes, mesh.parts[0].attributes);
    EXPECT_EQ(*back.parts[0].material.value_or(Material()), material);
    EXPECT_LT(playbackGap(arm.document, copy, 10), 2e-6);
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(FbxWrite, TangentsKeepTheirHandedness) {
    Mesh mesh = meshFromTriangles({Vec3f::Zero(), Vec3f::UnitX(), Vec3f::UnitY()}, {{0, 1, 2}});
    mesh.parts[0].attributes = {{"TANGENT", 4, {1, 0, 0, 1, 0, 1, 0, -1, -1, 0, 0, -1}}};
    instance() = {mesh};
    EXPECT_EQ(reread({ExportPreset::Unreal}).meshes->begin()->second.mesh->parts.at(0).attributes,
              mesh.parts[0].attributes);
}

TEST_F(FbxWrite, AJointThatShowsAMeshStaysOneNode) {
    arm.document.meshes.edit()[arm.wrist] = {tube(0.3f)};
    arm.document.editNode(arm.wrist).name = "rig::кисть";
    const Document copy = reread();
    EXPECT_EQ(copy.nodes->size(), arm.document.nodes->size());
    EXPECT_EQ(nodeNamed(copy, "rig::кисть").kind, NodeKind::Joint);
    EXPECT_LT(playbackGap(arm.document, copy, 10), 2e-6);
}

TEST_F(FbxWrite, WhatFbxCannotHoldIsNamed) {
    Mesh wire = meshFromTriangles({Vec3f::Zero(), Vec3f::UnitX()}, {});
    wire.parts = {{.vertexCount = 2, .topology = Topology::Lines, .strokeIndices = {0, 1}}};
    arm.document.meshes.edit()[arm.wrist] = {wire};
    arm.document.editNode(arm.elbow).carried = {R"({"light":{"type":"point"}})"};
    EXPECT_EQ(reread({ExportPreset::Unreal}).nodes->size(), arm.document.nodes->size());
    EXPECT_THAT(warningsOf(report),
                testing::AllOf(HasSubstr("lines and points of “wrist”"), HasSubstr("light “elbow”")));
    arm.document = {};
    EXPECT_THAT(errorOf([&] { written(); }), HasSubstr("no mesh and no skeleton"));
}

TEST_F(FbxWrite, TheSameDocumentGivesTheSameBytes) {
    const Bytes first = written();
    arm = wavingArm();
    EXPECT_EQ(written(), first);
}

TEST_F(FbxWrite, CorpusCharactersPlayWithinTheTolerance) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set.";
    for (const char* name : {"CesiumMan.gltf", "RiggedFigure.glb"}) {
        arm.document = load(*folder / "characters" / name);
        EXPECT_LT(playbackGap(arm.document, reread({ExportPreset::Unreal, 1e-4}), 7), 1e-4) << name;
    }
}

TEST_F(FbxWrite, ATurnAboutZAloneSpansTheTakeOnItsFirstCurveToo) {
    clip().tracks = {{arm.elbow, NodeTrack{.turn = EulerTrack{.angles = {Curve(), Curve(), Curve({{0, 0}, {2, 1}})}}}}};
    const Document copy = reread();
    EXPECT_THAT(std::get<EulerTrack>(trackOf(copy, "elbow").turn).angles[0].keys(),
                ElementsAre(testing::Field(&Key::time, 0), testing::Field(&Key::time, 2)));
}

TEST_F(FbxWrite, AnUnevenScaleAboveTheSkeletonStaysOutOfTheBindPose) {
    const auto holder = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({holder, {}, "holder", NodeKind::Group, {.scale = {1, 2, 0.5}}});
    arm.document.editNode(arm.shoulder).parent = holder;
    arm.document.editNode(arm.shoulder).rest.rotation = fromAxisAngle(Vec3::UnitZ(), 0.5);
    EXPECT_TRUE(Mat3(boundAt("elbow").topLeftCorner<3, 3>()).isUnitary(1e-6));
    EXPECT_LT(playbackGap(arm.document, reread(), 10), 1e-5);
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(FbxWrite, AnUnevenScaleThatHasToBeBoundIsNamed) {
    Skin skin = instance().skin.value_or(Skin());
    skin.joints.edit().at(1).inverseBind.row(0) *= 2;
    instance().skin = skin;
    EXPECT_LT(playbackGap(arm.document, reread(), 10), 1e-5);
    EXPECT_THAT(warningsOf(report), HasSubstr("“elbow” was bound with an uneven scale"));
}

TEST_F(FbxWrite, NoBoneIsBoundInTwoPlaces) {
    MeshInstance sleeve = instance();
    Skin skin = sleeve.skin.value_or(Skin());
    for (const int slot : {1, 2})
        skin.joints.edit().at(slot).inverseBind *= Affine(fromAxisAngle(Vec3::UnitZ(), 0.8)).matrix();
    sleeve.skin = skin;
    const auto node = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({node, {}, "sleeve"});
    arm.document.meshes.edit()[node] = sleeve;

    const fbx::Tree file = tree();
    const fbx::Scene scene(file.root);
    std::map<std::string, Mat4> links;
    for (const fbx::Object& deformer : scene.all("Deformer")) {
        for (const fbx::Object* bone : deformer.sourcesOf("Model")) {
            const Mat4 link((*deformer.record)["TransformLink"].numbers().data());
            EXPECT_TRUE(near(links.emplace(bone->name, link).first->second, link)) << bone->name;
        }
    }
    EXPECT_EQ(links.size(), 4U);
    EXPECT_TRUE(links.contains("elbow_sleeve"));
    const Document copy = reread();
    EXPECT_EQ(copy.nodes->size(), arm.document.nodes->size());
    EXPECT_LT(playbackGap(arm.document, copy, 10), 1e-5);
}

TEST_F(FbxWrite, AHiddenMeshComesBackHidden) {
    arm.document.meshes.edit()[arm.wrist] = {tube(0.3f)};
    arm.document.editNode(arm.mesh).hidden = arm.document.editNode(arm.wrist).hidden = true;
    const Document copy = reread();
    EXPECT_TRUE(nodeNamed(copy, "tube").hidden);
    EXPECT_TRUE(nodeNamed(copy, "wrist").hidden);
    EXPECT_FALSE(nodeNamed(copy, "elbow").hidden);
}

TEST_F(FbxWrite, ExtrasBecomeUserPropertiesAndComeBack) {
    const Carried extras{R"({"extras":{"Visibility":0,"aim":[0.5,1.5,2.0],"hp":7,"loot":{"gold":[1,2]},"mass":2.5,)"
                         R"("solid":true,"tag":"кость"}})"};
    arm.document.editNode(arm.mesh).carried = clip().carried = instance().mesh.edit().carried = extras;
    arm.document.editNode(arm.elbow).carried = {R"({"extras":"plain"})"};
    instance().mesh.edit().parts[0].material = Material{.carried = extras};
    arm.document.carried = {R"({"asset":{"copyright":"© Ann"},"extras":{"level":3}})"};
    const Document copy = reread({ExportPreset::Unreal});
    const Mesh& mesh = *copy.meshes->begin()->second.mesh;
    for (const Carried& back : {nodeNamed(copy, "tube").carried, copy.clips[0]->carried, mesh.carried,
                                mesh.parts[0].material.value_or(Material())->carried})
        EXPECT_EQ(back.json, extras.json);
    EXPECT_FALSE(nodeNamed(copy, "tube").hidden);
    EXPECT_EQ(nodeNamed(copy, "elbow").carried, arm.document.node(arm.elbow).carried);
    EXPECT_EQ(copy.carried, arm.document.carried);
    EXPECT_EQ(warningsOf(report), "");

    const fbx::Tree file = tree();
    const fbx::Scene scene(file.root);
    auto models = scene.all("Model");
    EXPECT_EQ(std::ranges::find(models, "tube", &fbx::Object::name)->number("hp"), 7);
    EXPECT_EQ(file.root["FBXHeaderExtension"]["SceneInfo"]["MetaData"]["Comment"].text(), "© Ann");
}

TEST_F(FbxWrite, CustomAttributesAndVariantsAreNamed) {
    MeshPart& part = instance().mesh.edit().parts[0];
    part.attributes = {{"_WIND", 1, std::vector(part.vertexCount, 1.0f)}};
    part.variants = {{"winter", Material()}};
    written();
    EXPECT_THAT(warningsOf(report), testing::AllOf(HasSubstr("_WIND"), HasSubstr("variants")));
}

TEST_F(FbxWrite, ASpecularGlossinessMaterialKeepsItsColourAndItsTexture) {
    instance().mesh.edit().parts[0].material = Material{
        .textures = {{"/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture",
                      Image{"skin", "image/png", tinyPng()}}},
        .carried = {R"({"extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[1,0.5,0,1]}}})"}};
    const fbx::Tree file = tree();
    const fbx::Scene scene(file.root);
    const fbx::Object& material = scene.all("Material").front();
    EXPECT_EQ(material.vector("DiffuseColor"), Vec3(1, 0.5, 0));
    EXPECT_EQ(std::ranges::count(material.sources, "DiffuseColor", &fbx::Link::property), 1);

    const Document posed = throughFile(arm.document, "obj");
    EXPECT_EQ(posed.meshes->begin()->second.mesh->parts[0].material.value_or(Material())->textures.size(), 1U);
}

} // namespace
} // namespace sinew::test
