#include "core/export/engine_skeleton.h"
#include "core/export/engines.h"
#include "core/export/writing.h"
#include "core/io/axes.h"
#include "core/math/quaternion.h"
#include "core/ops/export/check.h"
#include "core/ops/physics/springs.h"
#include "core/ops/posing/layers.h"
#include "core/ops/scene/nodes.h"
#include "tests/core/io/gltf_file.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array engines{ExportPreset::ThreeJs, ExportPreset::Godot, ExportPreset::Unity, ExportPreset::Unreal};

Document through(const Document& document, const ExportOptions& options, Report* report = nullptr) {
    return throughFile(document, usualExtension(options.preset), options, report);
}

Curve line(double from, double to, double end = 2) {
    return Curve({{0, from, 0, 0, Interpolation::Linear}, {end, to, 0, 0, Interpolation::Linear}});
}

Vec3 placeAt(const Document& document, const char* joint, double time) {
    return positionOf(document, joint, {document.clips.front()->id, time});
}

Box boundsAt(const Document& document, const Moment& moment = {}) {
    return worldBounds(document, Evaluator().evaluate(document, moment));
}

/// Puts everything under a new group, which moves it all.
void putUnder(Document& document, const Transform& transform) {
    const auto group = document.newId<NodeId>();
    for (Node& node : document.nodes.edit())
        node.parent = node.parent ? node.parent : group;
    document.nodes.edit().push_back({group, {}, "Armature", NodeKind::Group, transform});
}

TEST(ExportedNames, ClipsKeepTheirsThroughThreeRoundTrips) {
    for (const ExportPreset preset : engines) {
        Document document = after(wavingArm().document, {ops::SetClip{"Wave", "Walk"}, ops::AddClip{"Run"}});
        Report report;
        for (int trip = 0; trip < 3; ++trip)
            document = through(document, {preset}, &report);
        ASSERT_EQ(document.clips.size(), 2U);
        EXPECT_EQ(document.clips[0]->name + " " + document.clips[1]->name, "Walk Run");
        EXPECT_EQ(warningsOf(report), "");
    }
}

TEST(ExportedNames, RepeatedAndEmptyOnesAreMadeUniqueWithAWarningAndOthersStay) {
    Arm arm = skinnedArm();
    arm.document.editNode(arm.mesh).name = "";
    for (const NodeId joint : {arm.shoulder, arm.elbow})
        arm.document.editNode(joint).name = "肘";
    arm.document.editNode(arm.wrist).name = "肘_2";
    for (const ExportPreset preset : engines) {
        Report report;
        const Document copy = through(arm.document, {preset}, &report);
        EXPECT_TRUE(near(positionOf(copy, "肘"), Vec3(0, 0, 0)));
        EXPECT_TRUE(near(positionOf(copy, "肘_3"), Vec3(0, 1, 0)));
        EXPECT_TRUE(near(positionOf(copy, "肘_2"), Vec3(0, 2, 0)));
        EXPECT_TRUE(copy.findMesh(nodeNamed(copy, "node").id));
        EXPECT_THAT(warningsOf(report), HasSubstr("2 in all: “肘” is now “肘_3”"));
    }
}

TEST(ExportedNames, EachEngineGetsNamesThatItLeavesAlone) {
    Arm arm = wavingArm();
    arm.document.editNode(arm.elbow).name = "rig:fore arm.L";
    arm.document.clips[0].edit().loops = true;
    const auto namesFor = [&](ExportPreset preset) {
        const Json json = exportedJson(arm.document, {preset});
        return json["nodes"][2]["name"].get<std::string>() + " " + json["animations"][0]["name"].get<std::string>();
    };
    EXPECT_EQ(namesFor(ExportPreset::Gltf), "rig:fore arm.L Wave");
    EXPECT_EQ(namesFor(ExportPreset::ThreeJs), "rigfore_armL Wave");
    EXPECT_EQ(namesFor(ExportPreset::Godot), "rig_fore arm.L Wave-loop");
    EXPECT_EQ(through(through(arm.document, {ExportPreset::Godot}), {ExportPreset::Godot}).clips[0]->name, "Wave-loop");
}

TEST(ExportedNames, ThoseThatUnrealWouldMakeAlikeStayApart) {
    Arm arm = skinnedArm();
    arm.document.editNode(arm.shoulder).name = "a:Left Hand";
    arm.document.editNode(arm.elbow).name = "b:left-hand";
    arm.document.editNode(arm.wrist).name = "x|y.z";
    const Document copy = through(arm.document, {ExportPreset::Unreal});
    EXPECT_EQ(nodeNamed(copy, "left-hand_2").parent, nodeNamed(copy, "Left-Hand").id);
    EXPECT_EQ(nodeNamed(copy, "x|y_z").parent, nodeNamed(copy, "left-hand_2").id);
}

TEST(ExportedNames, AHumanoidTakesTheEnginesOwn) {
    Document person = Biped().document();
    person.nodes.edit().push_back({person.newId<NodeId>(), {}, "pelvis"});
    const Document unreal = through(person, {.preset = ExportPreset::Unreal, .humanoidNames = true});
    EXPECT_TRUE(near(positionOf(unreal, "calf_r"), positionOf(person, "RightLowerLeg")));
    EXPECT_TRUE(near(positionOf(unreal, "pelvis"), positionOf(person, "Hips")));
    const Document godot = through(unreal, {.preset = ExportPreset::Godot, .humanoidNames = true});
    EXPECT_TRUE(near(positionOf(godot, "LeftUpperArm"), positionOf(person, "LeftUpperArm")));
    EXPECT_TRUE(near(positionOf(godot, "Chest"), positionOf(person, "Spine2")));
    Report report;
    through(skinnedArm().document, {.humanoidNames = true}, &report);
    EXPECT_THAT(warningsOf(report), HasSubstr("No humanoid"));
}

TEST(ExportedSkeleton, ThreeRolledBonesKeepTheirAxesThroughThreeRoundTrips) {
    Document bones;
    NodeId parent;
    for (const char* name : {"a", "b", "c"}) {
        const Transform link{Vec3(parent ? 0.4 : 0, 0, 0), fromAxisAngle(Vec3::UnitX(), 37 * radiansPerDegree)};
        const auto id = bones.newId<NodeId>();
        bones.nodes.edit().push_back({id, std::exchange(parent, id), name, NodeKind::Joint, link});
    }
    const Frame wanted = Evaluator().evaluate(bones);
    for (const ExportPreset preset : engines) {
        const Document copy = through(through(through(bones, {preset}), {preset}), {preset});
        ASSERT_EQ(std::ranges::count(*copy.nodes, NodeKind::Joint, &Node::kind), 3);
        ASSERT_EQ(copy.nodes->size(), 3U);
        const Frame found = Evaluator().evaluate(copy);
        for (int index = 0; index < 3; ++index)
            EXPECT_TRUE(near(found.worlds[index].matrix(), wanted.worlds[index].matrix()))
                << engineOf(preset).name.text();
    }
}

TEST(ExportedSkeleton, CentimetreBonesUnderAScaledParentGetScaleOneAndKeepHeightAndStride) {
    Arm arm = wavingArm();
    Document& document = arm.document;
    const auto prop = document.newId<NodeId>();
    document.nodes.edit().push_back({prop, arm.wrist, "sword"});
    document.meshes.edit()[prop] = {tube(0.5f, 0.05f, 2, 3)};
    changeSpace(document, Mat3::Identity(), 100);
    putUnder(document, {.scale = Vec3::Constant(0.01)});
    for (const ExportPreset preset : engines) {
        const Document copy = through(document, {preset, 1e-4});
        for (const Node& node : *copy.nodes)
            EXPECT_TRUE(node.name == "sword" || node.rest.scale.isOnes(1e-6)) << node.name;
        const Skin skin = copy.meshes->at(nodeNamed(copy, "tube").id).skin.value_or(Skin());
        EXPECT_NEAR(skin.joints->at(0).inverseBind.determinant(), 1, 1e-5);
        EXPECT_NEAR(boundsAt(copy).sizes().y(), 2.5, 1e-5);
        EXPECT_TRUE(near(placeAt(copy, "shoulder", 1), Vec3(0.3, 0.1, 0), 1e-4));
        EXPECT_TRUE(near(boundsAt(copy, {copy.clips[0]->id, 0.7}).max(),
                         boundsAt(document, {document.clips[0]->id, 0.7}).max(), 2e-4));
    }
    EXPECT_EQ(nodeNamed(through(document, {}), "Armature").rest.scale.x(), 0.01);
}

TEST(ExportedSkeleton, HasOneRootAndNoControls) {
    Arm arm = wavingArm();
    Document& document = arm.document;
    document.nodes.edit().push_back({document.newId<NodeId>(), {}, "hand target", NodeKind::Control});
    for (const ExportPreset preset : engines) {
        const Document copy = through(document, {preset});
        EXPECT_EQ(copy.nodes->size(), 4U);
        EXPECT_EQ(topJoints(Hierarchy(*copy.nodes)).size(), 1U);
    }
    document.nodes.edit().push_back({document.newId<NodeId>(), {}, "weapon", NodeKind::Joint});
    for (const ExportPreset preset : engines) {
        const Document copy = through(document, {preset, 1e-4});
        EXPECT_EQ(nodeNamed(copy, "weapon").parent, nodeNamed(copy, "root").id);
        EXPECT_EQ(topJoints(Hierarchy(*copy.nodes)).size(), 1U);
        EXPECT_TRUE(near(placeAt(copy, "wrist", 0.7), placeAt(document, "wrist", 0.7), 1e-4));
    }
}

/// Hips that sway, bob and walk 1 m along their parent's -X, which a quarter turn makes the world's +Z.
Document walkerUnderATurnedParent() {
    Document document = after(Biped().document(), {ops::DeleteNodes{{"Root"}, false}, ops::AddClip{"Walk"}});
    VectorTrack& offset = document.clips[0].edit().tracks[nodeNamed(document, "Hips").id].edit().offset;
    offset[0] = line(0, -1);
    for (int step = 0; step <= 8; ++step) {
        offset[1].setValue(step / 4.0, step % 2 * 0.03);
        offset[2].setValue(step / 4.0, 0.04 * std::sin(step * pi / 2));
    }
    putUnder(document, {.rotation = fromAxisAngle(Vec3::UnitY(), pi / 2)});
    return document;
}

TEST(RootMotion, AWalkUnderATurnedParentTravelsAMetreForwardInEveryFormat) {
    const Document document = walkerUnderATurnedParent();
    for (const auto& [extension, preset] : {std::pair("glb", ExportPreset::Gltf),
                                            {"gltf", ExportPreset::ThreeJs},
                                            {"glb", ExportPreset::Godot},
                                            {"fbx", ExportPreset::Unity},
                                            {"fbx", ExportPreset::Unreal},
                                            {"bvh", ExportPreset::Gltf}}) {
        for (const RootMotion choice : {RootMotion::Keep, RootMotion::Root}) {
            const Document copy = throughFile(document, extension, {.preset = preset, .rootMotion = choice});
            EXPECT_TRUE(near(placeAt(copy, "Hips", 2) - placeAt(copy, "Hips", 0), Vec3(0, 0, 1), 1e-4)) << extension;
            EXPECT_TRUE(near(placeAt(copy, "LeftToes", 0.7), placeAt(document, "LeftToes", 0.7), 1e-4)) << extension;
        }
    }
}

TEST(RootMotion, TheRootTakesTheTravelInItsOwnKeysAndLeavesTheSway) {
    const Document copy = through(walkerUnderATurnedParent(), {.rootMotion = RootMotion::Root});
    const Node& root = nodeNamed(copy, "root");
    EXPECT_FALSE(root.parent);
    EXPECT_TRUE(near(sample(copy.clips[0]->track(root.id)->offset, 2, Vec3::Zero()), Vec3(0, 0, 1), 1e-4));
    EXPECT_TRUE(near(placeAt(copy, "root", 0.25), Vec3(0, 0, 0.125), 0.015));
    EXPECT_NEAR(placeAt(copy, "Hips", 0.25).x(), 0.04, 1e-4);
}

TEST(RootMotion, RemovedLeavesTheWalkOnTheSpotWhicheverJointHadIt) {
    const Document onHips = walkerUnderATurnedParent();
    for (const Document& document : {onHips, through(onHips, {.rootMotion = RootMotion::Root})}) {
        const Document copy = through(document, {.rootMotion = RootMotion::Remove});
        EXPECT_TRUE(near(placeAt(copy, "Hips", 2), placeAt(copy, "Hips", 0), 1e-4));
        EXPECT_TRUE(near(placeAt(copy, "Hips", 1.25) - placeAt(copy, "Hips", 0), Vec3(0.04, 0.03, 0), 0.015));
    }
}

TEST(RootMotion, ATurnGoesToTheRootAndAnIdleIsLeftAlone) {
    Document document = after(Biped().document(), {ops::AddClip{"Turn"}, ops::AddClip{"Idle"}});
    const NodeId hips = nodeNamed(document, "Hips").id;
    document.clips[0].edit().tracks[hips] = NodeTrack{.offset = {line(0, 1), {}, line(0, 1)},
                                                      .turn = EulerTrack{.angles = {line(0, 0.2), line(0, pi / 2)}}};
    document.clips[1].edit().tracks[hips] = NodeTrack{.offset = {Curve({{0, 0}, {1, 0.1}, {2, 0}})}};
    const Document copy = through(document, {.rootMotion = RootMotion::Root});
    const NodeId root = nodeNamed(copy, "Root").id;
    EXPECT_TRUE(near(sample(copy.clips[0]->track(root)->turn, 2) * Vec3::UnitZ(), Vec3::UnitX(), 1e-4));
    EXPECT_TRUE(near(positionOf(copy, root, {copy.clips[1]->id, 1}), Vec3::Zero()));
    for (const double time : {0.31, 1.17})
        EXPECT_TRUE(near(placeAt(copy, "LeftHand", time), placeAt(document, "LeftHand", time), 1e-4));
}

TEST(RootMotion, EachClipChoosesForTravelHeightAndHeadingApart) {
    using enum RootMotion;
    Document document = after(Biped().document(), {ops::AddClip{"Leap"}, ops::AddClip{"Other"}});
    const NodeId hips = nodeNamed(document, "Hips").id;
    for (Shared<Clip>& clip : document.clips)
        clip.edit().tracks[hips] = NodeTrack{.offset = {Curve(), line(0, 0.5), line(0, 2)},
                                             .turn = EulerTrack{.angles = {Curve(), line(0, pi / 2)}}};
    const ScratchFolder folder;
    const auto isTurned = [](const Document& copy, const char* joint) {
        return (Evaluator().evaluate(copy, {copy.clips[0]->id, 2}).world(nodeNamed(copy, joint).id).linear() *
                Vec3::UnitZ())
                   .x() > 0.99;
    };
    for (const ClipRootMotion& choices : {ClipRootMotion{Root, Keep, Keep},
                                          {Keep, Root, Remove},
                                          {Remove, Remove, Root},
                                          {Root, Root, Root},
                                          {Root, Remove, Remove}}) {
        document.clips[0].edit().rootMotion = choices;
        Report report;
        EXPECT_FALSE(exportDocument(document, folder / "leap.glb", {}, report, {}).at(0).exceedsTolerance());
        const Document copy = load(folder / "leap.glb");
        const auto share = [&](RootMotion choice) {
            return Vec3(0, choices.height == choice ? 0.5 : 0, choices.travel == choice ? 2 : 0);
        };
        EXPECT_TRUE(near(placeAt(copy, "Root", 2), share(Root), 1e-4));
        EXPECT_TRUE(near(placeAt(copy, "Hips", 2), placeAt(document, "Hips", 2) - share(Remove), 1e-4));
        EXPECT_EQ(isTurned(copy, "Root"), choices.heading == Root);
        EXPECT_EQ(isTurned(copy, "Hips"), choices.heading != Remove);
        EXPECT_TRUE(near(positionOf(copy, "Root", {copy.clips[1]->id, 2}), Vec3::Zero()));
    }
}

/// A walker with a mesh whose vertices are shared between the hips and another joint.
Document walkerSkinnedTo(Document document, const char* joint) {
    const NodeId hips = nodeNamed(document, "Hips").id;
    const Frame rest = Evaluator().evaluate(document);
    std::vector<SkinJoint> joints;
    for (const NodeId node : {hips, nodeNamed(document, joint).id})
        joints.push_back({node, rest.world(node).inverse().matrix()});
    const Mesh mesh = tube(1, 0.2f, 3, 4);
    Weights weights(mesh.positions.size(), 4);
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); vertex += 2)
        weights.setRow(vertex, std::array{Influence{1, 0.75f}, Influence{0, 0.25f}});
    const auto body = document.newId<NodeId>();
    document.nodes.edit().push_back({body, nodeNamed(document, joint).id, "body"});
    document.meshes.edit()[body] = {mesh, Skin{.joints = joints, .weights = weights}};
    document = after(document, {ops::AddClip{"Walk"}});
    document.clips[0].edit().tracks[hips] = NodeTrack{.offset = {Curve(), Curve(), line(0, 3)}};
    return document;
}

/// How far any vertex is, one second in, from where the project has it after `shift`.
double gapAfterShift(const Document& project, const Document& copy, const Vec3f& shift) {
    const auto vertices = [](const Document& document) {
        std::vector<Vec3f> all;
        for (const auto& [node, instance] : *document.meshes)
            std::ranges::copy(verticesAt(document, node, {document.clips[0]->id, 1}), std::back_inserter(all));
        return all;
    };
    const std::vector<Vec3f> found = vertices(copy);
    float gap = 0;
    for (const Vec3f& wanted : vertices(project)) {
        const auto distance = [&](const Vec3f& point) { return (point - wanted - shift).norm(); };
        gap = std::max(gap, distance(std::ranges::min(found, {}, distance)));
    }
    return gap;
}

TEST(RootMotion, MovesNoVertexThatFollowsTheRootOrHangsUnderIt) {
    Document document = walkerSkinnedTo(Biped().document(), "Root");
    const NodeId root = nodeNamed(document, "Root").id;
    const auto prop = document.newId<NodeId>();
    document.nodes.edit().push_back({prop, root, "stool", NodeKind::Group, {{-2, 0, 0}}});
    document.meshes.edit()[prop] = {tube(0.3f, 0.1f, 2, 3)};
    document.meshes.edit()[root] = {tube(0.1f, 0.7f, 2, 3)};
    document.clips[0].edit().tracks[root] = NodeTrack{.offset = {Curve(), line(0, 0.2), Curve()}};
    for (const ExportPreset preset : {ExportPreset::Gltf, ExportPreset::Unreal}) {
        const Document carried = through(document, {.preset = preset, .rootMotion = RootMotion::Root});
        EXPECT_LT(gapAfterShift(document, carried, Vec3f::Zero()), 2e-4);
        EXPECT_TRUE(near(placeAt(carried, "Root", 1), Vec3(0, 0.1, 1.5), 2e-4));
        EXPECT_FALSE(nodeNamed(carried, "Root").parent);
        EXPECT_EQ(carried.clips[0]->track(nodeNamed(carried, "body").id), nullptr);

        const Document onTheSpot = through(document, {.preset = preset, .rootMotion = RootMotion::Remove});
        EXPECT_LT(gapAfterShift(document, onTheSpot, {0, 0, -1.5}), 2e-4);
        EXPECT_TRUE(near(placeAt(onTheSpot, "Root", 1), Vec3(0, 0.1, 0), 2e-4));

        const Document alone =
            through(document, {.preset = preset, .withClips = false, .rootMotion = RootMotion::Root});
        EXPECT_EQ(alone.nodes->size(), carried.nodes->size());
    }
}

TEST(RootMotion, IsRemovedFromEveryRootOfASkin) {
    Document document = after(Biped().document(), {ops::DeleteNodes{{"Root"}, false}});
    document.nodes.edit().push_back({document.newId<NodeId>(), {}, "cape", NodeKind::Joint, {{0, 1, 0}}});
    document = walkerSkinnedTo(document, "cape");
    EXPECT_LT(gapAfterShift(document, through(document, {.rootMotion = RootMotion::Remove}), {0, 0, -1.5}), 2e-4);
}

TEST(RootMotion, TheCheckNamesASkinThatTheRootHoldsBack) {
    const auto kinds = [](const char* joint) {
        std::string all;
        for (const ops::ExportProblem& problem : ops::checkExport(walkerSkinnedTo(Biped().document(), joint), {}))
            all += problem.kind;
        return all;
    };
    EXPECT_THAT(kinds("Root"), HasSubstr("root-weights"));
    EXPECT_THAT(kinds("Head"), testing::Not(HasSubstr("root-weights")));
}

TEST(ExportedSkeleton, TheExtrasOfARemovedGroupGoToTheRoot) {
    Arm arm = wavingArm();
    putUnder(arm.document, {});
    arm.document.nodes.edit().back().carried = {R"({"extras":{"team":"red","hp":1}})"};
    arm.document.editNode(arm.shoulder).carried = {R"({"extras":{"hp":2}})"};
    Report report;
    EXPECT_EQ(nodeNamed(through(arm.document, {ExportPreset::Unreal}, &report), "shoulder").carried.json,
              R"({"extras":{"hp":2,"team":"red"}})");
    EXPECT_THAT(warningsOf(report), HasSubstr("clash"));
}

/// For each channel of a clip in the export, its node, its path and its number of keys.
std::vector<std::string> channelsOf(const Json& json, int clip) {
    std::vector<std::string> found;
    for (const Json& channel : json["animations"][clip]["channels"]) {
        const Json& sampler = json["animations"][clip]["samplers"][channel["sampler"].get<int>()];
        found.push_back(json["nodes"][channel["target"]["node"].get<int>()]["name"].get<std::string>() + " " +
                        channel["target"]["path"].get<std::string>() + " " +
                        json["accessors"][sampler["input"].get<int>()]["count"].dump());
    }
    return found;
}

TEST(StillTracks, ShrinkToNothingOrOneKeyAndNoPoseLeaksIntoTheNextClip) {
    Arm arm = skinnedArm();
    Document document = after(arm.document, {ops::AddClip{"Bent"}, ops::AddClip{"Slide"}});
    document.clips[0].edit().tracks = {
        {arm.shoulder, NodeTrack{.offset = {line(0, 1)}, .scale = {line(1, 1 + 1e-7)}}},
        {arm.elbow, NodeTrack{.offset = {line(0, 0)}, .turn = EulerTrack{.angles = {line(1, 1)}}}}};
    document.clips[1].edit().tracks = {{arm.wrist, NodeTrack{.offset = {line(0, 1)}}}};
    const Json json = exportedJson(document);
    EXPECT_THAT(channelsOf(json, 0), ElementsAre("shoulder translation 2", "elbow rotation 1", "wrist translation 1"));
    EXPECT_THAT(channelsOf(json, 1), ElementsAre("shoulder translation 1", "elbow rotation 1", "wrist translation 2"));
    EXPECT_EQ(channelsOf(exportedJson(document, {.clips = {document.clips[1]->id}}), 0), channelsOf(json, 1));
    EXPECT_LT(playbackGap(document, through(document, {}), 5), 2e-6);
}

TEST(StillTracks, AClipExportedAloneResetsWhatOthersMoveByIkLayersOrSprings) {
    Document document =
        after(stickFigureWithIkLegs(),
              {ops::AddLayer{"Walk"}, ops::SetSpring{.nodes = {"forearm_L"}, .gravity = 0}, ops::AddClip{"Still"}});
    document.clips[0].edit().layers[0].keys.edit().tracks[resolve(document, NodeRef("head"))] =
        NodeTrack{.offset = {line(0, 1, 1)}};
    document.clips[1].edit().ikOn.clear();
    const auto channels = channelsOf(exportedJson(document, {.clips = {document.clips[1]->id}}), 0);
    for (const char* reset : {"shin_L rotation", "head translation", "forearm_L rotation"})
        EXPECT_THAT(channels, testing::Contains(HasSubstr(reset)));
    EXPECT_THAT(channels, testing::Not(testing::Contains(HasSubstr("spine"))));
}

TEST(StillTracks, EqualKeysWithSlopesBetweenThemAreNotStill) {
    Arm arm = skinnedArm();
    Document document = after(arm.document, {ops::AddClip{"Bounce"}});
    const Curve bounce({{0, 0, 1, 1, Interpolation::Cubic, TangentMode::Aligned}, {2, 0}});
    document.clips[0].edit().tracks[arm.elbow] = NodeTrack{.offset = {bounce}};
    EXPECT_GT(placeAt(through(document, {}), "elbow", 0.6).x(), 0.25);
}

TEST(ClipExtras, EventsAndLoopingComeBackAndOtherExtrasStay) {
    Document document = wavingArm().document;
    Clip& clip = document.clips[0].edit();
    clip.start = 0.5;
    clip.loops = true;
    clip.events = {{0.25, "cut off"}, {1, "足音"}};
    clip.carried.json = R"({"extras":{"speed":2}})";
    EXPECT_EQ(exportedJson(document)["animations"][0]["extras"],
              Json::parse(R"({"speed": 2, "loop": true, "events": [{"time": 0.5, "name": "足音"}]})"));
    const Document copy = through(document, {});
    EXPECT_TRUE(copy.clips[0]->loops);
    EXPECT_THAT(copy.clips[0]->events, ElementsAre(ClipEvent{0.5, "足音"}));
    EXPECT_EQ(copy.clips[0]->carried, clip.carried);

    clip = {.id = clip.id, .name = "Foreign", .carried = {R"({"extras":{"events":[{"frame":3}],"loop":"ping"}})"}};
    EXPECT_EQ(through(document, {}).clips[0]->carried, clip.carried);
}

} // namespace
} // namespace sinew::test
