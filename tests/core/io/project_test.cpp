#include "core/document/export_settings.h"
#include "core/edit/characters.h"
#include "core/io/json.h"
#include "core/io/project/archive.h"
#include "core/io/project/members.h"
#include "core/io/project/project.h"
#include "core/rig/recognition.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/couple.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/stored_fields.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

Document decode(ByteView file, const Limits& limits = {}) {
    Report report;
    Progress progress;
    Reading reading{report, progress, {}, limits};
    return project::read(file, reading);
}

/// A project of this JSON, to which a header is added where it has none, and one part of 100 zeros.
Document decodeJson(std::string_view text, const Limits& limits = {}) {
    Json root{{"format", "sinew-project"}, {"version", 1}};
    root.update(Json::parse(text));
    const std::string dumped = root.dump();
    const std::vector<project::Part> parts{{"project.json", Bytes(dumped.begin(), dumped.end())},
                                           {"zeros.bin", Bytes(100)}};
    return decode(project::zipped(parts), limits);
}

/// The same project with these top-level members. It has one mesh and one set of weights.
Bytes relabelled(ByteView file, const Json& members) {
    Report report;
    const Progress progress;
    Reading reading{report, progress};
    project::Archive archive(file, reading);
    Json root = Json::parse(textOf(archive.part("project.json")));
    root.update(members);
    const std::string text = root.dump();
    std::vector<project::Part> parts{{"project.json", Bytes(text.begin(), text.end())}};
    for (const char* name : {"meshes/0.bin", "weights/0.bin"})
        parts.push_back({name, Bytes(archive.part(name).begin(), archive.part(name).end())});
    return project::zipped(parts);
}

TEST(Project, StoresEveryFieldOfEveryStruct) {
    expectEveryFieldStored<Character, PartKey, PartLabel, Symmetry, Node, JointLimits, Transform, NodePose, Clip,
                           NodeTrack, EulerTrack, QuaternionTrack, MeshInstance, Skin, SkinJoint, Mesh, MeshPart,
                           Attribute, MorphTarget, MaterialVariant, Material, Texture, Image, ClipEvent, ClipLayer,
                           TimeRange, Extrapolations, ControlRig, IkChain, Foot, Aim, Share, ParentSwitch, PoseLibrary,
                           SavedPose, ControlShape, ChannelLocks, ControlUse, Carry, Curl, CurledJoint, SelectionSet,
                           Lens, Aids, ReferenceFile, PinnedTrail, PinnedGhost, AdditiveBase, DetailLevels, DetailLevel,
                           StandIn, LevelSwitches, Avatars, ReceivedAvatar, AvatarTerms, Permissions, ReceivedSpring,
                           VrmSpring, Polygons>();
}

TEST(Project, LoadsEqualToWhatWasSaved) {
    for (const Document& document : {versionOneDocument(), skinnedArm().document, Document()}) {
        const Document copy = throughFile(document, "SINEW");
        EXPECT_EQ(copy, document);
        EXPECT_EQ(copy.lastId, document.lastId);
    }
}

TEST(Project, KeepsWeightsThatSpanSeveralChunks) {
    Arm arm = skinnedArm();
    const Mesh mesh = tube(2, 0.2f, 200, 12);
    Weights weights(mesh.positions.size(), 3);
    weights.setRow(2500, std::array<Influence, 1>{{{2, 1}}});
    arm.document.meshes.edit()[arm.mesh] = {
        mesh, Skin{.joints = std::vector<SkinJoint>{{arm.shoulder}, {arm.elbow}, {arm.wrist}}, .weights = weights}};
    EXPECT_EQ(throughFile(arm.document, "sinew"), arm.document);
}

TEST(Project, StillReadsTheVersionOneFixture) {
    Document migrated = versionOneDocument();
    recogniseCharacters(migrated, {});
    EXPECT_EQ(load(SINEW_SOURCE_DIR "/tests/fixtures/version-1.sinew"), migrated);
}

TEST(Project, GivesTheSkeletonsOfAnOlderFormatTheirCharactersAndParts) {
    // Its nodes hold none of what format 3 added.
    Document flat = couple();
    flat.characters = {Character()};
    for (Node& node : flat.nodes.edit())
        std::tie(node.character, node.part, node.tip) = std::tuple(firstCharacter, std::nullopt, std::nullopt);
    const Document read = decode(relabelled(project::write(flat), {{"version", 2}, {"symmetry", {{"offset", 0.5}}}}));
    ASSERT_EQ(read.characters.size(), 2U);
    EXPECT_EQ(read.characters[0].symmetry.offset, 0.5);
    EXPECT_TRUE(hasRole(read.node(resolve(read, NodeRef("figure2/Head"))).part, JointRole::Head));
    EXPECT_TRUE(read.meshes == flat.meshes);
}

TEST(Project, StillReadsTheVersionThreeFixture) {
    const Document document = load(SINEW_SOURCE_DIR "/tests/fixtures/version-3.sinew");
    const Node& top = document.node(resolve(document, NodeRef("Hero/top")));
    EXPECT_EQ(top.part, PartLabel({PartKind::Wing, Side::Left, 1}, JointRole::Helper));
    EXPECT_TRUE(near(top.tip.value_or(Vec3::Zero()), Vec3(0, 0.25, 0)));
    EXPECT_EQ(document.meshes->begin()->second.skin->snapshots.at(0).name, "First");
    const Clip& clip = *document.clips.at(0);
    EXPECT_EQ(clip.events, (std::vector<ClipEvent>{{0.5, "Window", 0.25, "heavy"}}));
    EXPECT_EQ(clip.rootMotion, (ClipRootMotion{RootMotion::Root, RootMotion::Remove}));
    const ExportSet& set = document.exportSettings->shown();
    EXPECT_EQ(set.name, "Guard alone");
    EXPECT_EQ(set.preset, ExportPreset::Blender);
    EXPECT_EQ(set.characters, std::vector{nodeNamed(document, "other").character});
    EXPECT_FALSE(set.meshesInClipFiles);
}

TEST(Project, StillReadsCamerasAidsAndSharedLayers) {
    const Document document = load(SINEW_SOURCE_DIR "/tests/fixtures/version-3-animating.sinew");
    EXPECT_NEAR(nodeNamed(document, "Shot").camera.value_or(Lens()).fieldOfView, 30 * radiansPerDegree, 1e-9);
    EXPECT_EQ(document.aids->trails, (std::vector<PinnedTrail>{{nodeNamed(document, "Shot").id, {0, 0, 1}}}));
    EXPECT_EQ(document.aids->ghosts.at(0).time, 0.5);
    const Clip& other = *document.clips.back();
    EXPECT_EQ(other.group, "Set");
    EXPECT_EQ(other.layers.at(0).weightAt(1), 0.25);
    EXPECT_TRUE(other.layers.at(0).sharedAs);
    EXPECT_TRUE(document.exportSettings->additive.contains(other.id));
}

TEST(Project, StillReadsLocksRadiiAndSelectedVertices) {
    // A box on one joint, with its upper corners selected.
    const Document document = load(SINEW_SOURCE_DIR "/tests/fixtures/version-1-painting.sinew");
    EXPECT_TRUE(nodeNamed(document, "base").weightsLocked);
    EXPECT_EQ(nodeNamed(document, "base").bindRadius, 0.25);
    const MeshInstance& box = document.meshes->begin()->second;
    ASSERT_EQ(box.selectedVertices->size(), 12U);
    for (const VertexIndex vertex : *box.selectedVertices)
        EXPECT_EQ(box.mesh->positions[vertex].y(), 0.75f);
}

TEST(Project, KeepsWhatIsSharedShared) {
    const Document copy = throughFile(versionOneDocument(), "sinew");
    const Shared<Mesh> mesh = copy.meshes->begin()->second.mesh;
    EXPECT_TRUE(mesh.is(copy.meshes->rbegin()->second.mesh));
    const Shared<Material> material = mesh->parts[0].material.value_or(Material());
    EXPECT_TRUE(material.is(mesh->parts[2].material.value_or(Material())));
    EXPECT_TRUE(material->textures.at(0).image.is(material->textures.at(1).image));
    const NodeId arm = nodeNamed(copy, "腕").id;
    EXPECT_EQ(copy.clips[0]->track(arm), copy.clips[1]->track(arm));
}

TEST(Project, SavesTheSameBytesEveryTime) {
    const Bytes first = project::write(versionOneDocument());
    EXPECT_EQ(project::write(versionOneDocument()), first);
    EXPECT_EQ(project::write(decode(first)), first);
    // The time and date in the first part's header: midnight on 1 January 1980.
    EXPECT_EQ(numberAt<std::uint32_t>(first, 10), 0x00210000U);
}

TEST(Project, TakesAbsentMembersAsDefaultsAndPassesOverUnknownOnes) {
    const Document document =
        decodeJson(R"({"lastId": 2, "nodes": [{"id": 1, "mood": "calm"}], "clips": [{"id": 2}]})");
    EXPECT_EQ(document.nodes->at(0), Node{NodeId{1}});
    EXPECT_EQ(*document.clips.at(0), Clip{ClipId{2}});
}

TEST(Project, RefusesANewerVersionByName) {
    EXPECT_THAT(errorOf([] { decodeJson(R"({"version": 999, "writer": "Sinew 7.2", "nodes": "another shape"})"); }),
                HasSubstr("saved by Sinew 7.2 in project format 999"));
    EXPECT_THAT(errorOf([] { decodeJson(R"({"format": "spreadsheet"})"); }), HasSubstr("not a Sinew project"));
}

TEST(Project, NamesTheDamagedMember) {
    const auto refusalOf = [](std::string_view text) { return errorOf([&] { decodeJson(text); }); };
    const auto withPositions = [&](const std::string& array) {
        return refusalOf(R"({"instances": [[1, {"mesh": 0}]], "meshes": [{"positions": )" + array + "}]}");
    };
    EXPECT_THAT(refusalOf(R"({"nodes": [{"rest": {"scale": [1, 2]}}]})"), HasSubstr("damaged at /nodes/rest/scale"));
    EXPECT_THAT(refusalOf(R"({"nodes": [{"kind": "wing"}]})"), HasSubstr("damaged at /nodes/kind"));
    EXPECT_THAT(refusalOf(R"({"lastId": -1})"), HasSubstr("damaged at /lastId"));
    EXPECT_THAT(refusalOf(R"({"carried": "[]"})"), HasSubstr("damaged at /carried"));
    EXPECT_THAT(refusalOf(R"({"instances": [[1, {"mesh": 4}]]})"), HasSubstr("damaged at /instances/mesh"));
    EXPECT_THAT(refusalOf(R"({"lastId": 1, "nodes": [{"id": 1, "parent": 1}]})"), HasSubstr("cycle"));
    EXPECT_THAT(withPositions(R"(["zeros.bin", 90, 1])"), HasSubstr("damaged at /meshes/0/positions"));
    EXPECT_THAT(withPositions(R"(["zeros.bin", 0, 1537228672809129302])"), HasSubstr("damaged at /meshes/0/positions"));
    EXPECT_THAT(withPositions(R"(["gone.bin", 0, 1])"), HasSubstr("part “gone.bin” is missing"));
}

TEST(Project, NamesTheDamagedPart) {
    const Bytes whole = project::write(versionOneDocument());
    for (const std::string name : {"project.json", "meshes/0.bin", "weights/0.bin", "clips/0.bin", "images/0.png"}) {
        Bytes file = whole;
        file[textOf(file).find(name) + name.size() + 20] ^= 0x10;
        EXPECT_THAT(errorOf([&] { decode(file); }), HasSubstr("part “" + name + "” is damaged"));
    }
    EXPECT_THAT(errorOf([&] { decode(ByteView(whole).first(whole.size() / 2)); }), HasSubstr("cut short"));
}

TEST(Project, NoChangedByteIsSilentlyMisread) {
    const Document document = versionOneDocument();
    const Bytes whole = project::write(document);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        Bytes file = whole;
        file[at] ^= 0x04;
        errorOf([&] { EXPECT_TRUE(decode(file) == document) << "byte " << at; });
    }
}

TEST(Project, KeepsToTheLimits) {
    EXPECT_THAT(errorOf([] { decodeJson(R"({"nodes": [{}, {}]})", {.nodes = 1}); }), HasSubstr("limit of 1 nodes"));
    const Bytes file = project::write(versionOneDocument());
    EXPECT_THAT(errorOf([&] { decode(file, {.bytes = 1000}); }), HasSubstr("unpacks to more"));
}

} // namespace
} // namespace sinew::test
