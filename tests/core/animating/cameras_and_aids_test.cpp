#include "core/export/writing.h"
#include "core/io/project/project.h"
#include "core/io/reading.h"
#include "core/ops/aids/curves.h"
#include "core/ops/aids/pins.h"
#include "core/ops/aids/references.h"
#include "core/ops/export/settings.h"
#include "core/ops/keying/clips.h"
#include "core/ops/posing/layers.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/scene/cameras.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/table.h"
#include "core/rig/world_turns.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/places.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

Document reopened(const Document& document, const std::filesystem::path& path, const ExportOptions& options = {}) {
    Report report;
    writeDocument(document, path, options, report, {});
    return readDocument(path, {}, report, {});
}

TEST(Cameras, GoThroughEveryFormatWithTheirLensAndTheirMotion) {
    const Document document =
        after(wavingArm().document,
              {ops::AddCamera{"Eye", "wrist", Vec3(0, 2, 0.1), Vec3(1, 2, 3), 55},
               ops::SetCamera{.node = "Eye", .aspect = 2.35, .nearest = 0.05},
               ops::SetTransform{
                   .node = "Eye", .rotation = Vec3(20, 35, -10), .destination = {ops::WriteTo::Keys, "Wave", 1}}});
    EXPECT_TRUE(near(Evaluator().evaluate(document).world(resolve(document, NodeRef("Eye"))).linear().col(2),
                     -Vec3(1, 0, 2.9).normalized()));
    const ScratchFolder folder;
    for (const auto& [file, preset] : {std::pair("a.sinew", ExportPreset::Gltf),
                                       {"a.glb", ExportPreset::Gltf},
                                       {"a.fbx", ExportPreset::Blender},
                                       {"b.fbx", ExportPreset::Unreal}}) {
        const Document read = reopened(document, folder / file, {.preset = preset});
        const Lens& lens = ops::lensOf(read.node(resolve(read, NodeRef("Eye"))));
        EXPECT_NEAR(lens.fieldOfView, 55 * radiansPerDegree, 1e-6) << file;
        EXPECT_NEAR(lens.aspect.value_or(0), 2.35, 1e-6);
        EXPECT_NEAR(lens.nearest, 0.05, 1e-6);
        EXPECT_FALSE(lens.farthest);
        for (const double time : {0.0, 0.5, 1.0}) {
            const auto worldIn = [&](const Document& each) {
                return Evaluator().evaluate(each, {each.clips[0]->id, time}).world(resolve(each, NodeRef("Eye")));
            };
            EXPECT_TRUE(near(worldIn(read).matrix(), worldIn(document).matrix(), 2e-3)) << file << ' ' << time;
        }
    }
}

TEST(Cameras, ThatAnOlderProjectOnlyCarriedAreCamerasNow) {
    Document old;
    old.nodes = std::vector<Node>{
        {.id = old.newId<NodeId>(),
         .name = "Eye",
         .carried = {
             R"({"camera":{"name":"Wide","perspective":{"yfov":0.7,"zfar":90,"znear":0.1},"type":"perspective"},"extras":1})"}}};
    const ScratchFolder folder;
    const Node node = reopened(old, folder / "old.sinew").nodes->front();
    EXPECT_EQ(node.camera, (Lens{0.7, {}, 0.1, 90, {}, {R"({"name":"Wide"})"}}));
    EXPECT_EQ(node.carried.json, R"({"extras":1})");
}

TEST(References, MoveWithTheProjectAndAreFoundAgainWhereTheyDoNot) {
    const ScratchFolder folder;
    const std::filesystem::path sound = folder.write("old/audio/step.wav", "RIFF");
    const Document document =
        after(wavingArm().document,
              {ops::SetReference{ReferenceKind::Sound, "Wave", sound.string(), 0.5},
               ops::PinTrail{{"wrist"}, {0, 1, 0}}, ops::PinGhost{"Wave", 1}, ops::BufferCurves{"Wave"}});
    EXPECT_EQ(reopened(document, folder / "old/arm.sinew"), document);

    std::filesystem::rename(folder / "old", folder / "new");
    Report report;
    EXPECT_EQ(readDocument(folder / "new/arm.sinew", {}, report, {}).aids->references.at(0).file,
              (folder / "new" / "audio" / "step.wav").string());
    EXPECT_TRUE(report.warnings.empty());

    std::filesystem::rename(folder / "new/audio", folder / "sounds");
    const Document bereft = readDocument(folder / "new/arm.sinew", {}, report, {});
    EXPECT_THAT(report.warnings.at(0).message.text(), testing::HasSubstr("step.wav” is missing"));
    const ReferenceFile found = after(bereft, {ops::FindReferences{folder.path().string()}}).aids->references.at(0);
    EXPECT_EQ(found.file, (folder / "sounds" / "step.wav").string());
    EXPECT_EQ(found.start, 0.5);
    EXPECT_EQ(*after(bereft, {ops::DeleteClip{"Wave"}, ops::DeleteNodes{{"wrist"}}}).aids, Aids());
}

TEST(AdditiveClip, AddedToItsBasePoseGivesTheMotionAndTheReceiptKnows) {
    const Document document = after(wavingArm().document, {ops::SetAdditive{.clip = "Wave", .time = 1}});
    const ScratchFolder folder;
    Report report;
    const Receipt receipt = exportDocument(document, folder / "a.glb", {}, report, {}).at(0);
    EXPECT_LT(receipt.worst.value_or(Deviation{1}).metres, receipt.tolerance);
    const Document read = readDocument(folder / "a.glb", {}, report, {});
    for (const char* joint : {"shoulder", "elbow"}) {
        const auto poseIn = [&](const Document& each, double time) {
            return Evaluator().evaluate(each, {each.clips[0]->id, time}).poseOf(resolve(each, NodeRef(joint)));
        };
        for (const double time : {0.3, 1.0, 1.7}) {
            EXPECT_TRUE(
                near(poseIn(document, 1).offset + poseIn(read, time).offset, poseIn(document, time).offset, 1e-4));
            EXPECT_LT((poseIn(document, 1).turn * poseIn(read, time).turn).angularDistance(poseIn(document, time).turn),
                      1e-3);
        }
    }
}

TEST(AnySequence, OfAidsLeavesAValidDocument) {
    expectAnySequenceIsSound(after(wavingArm().document, {ops::AddLayer{"Wave"}}), aidOperations(), 40,
                             {"find-references"});
}

TEST(Cameras, OneOnAHeadIsAtTheFaceAndNotInsideIt) {
    const Document document = after(Person().figure().document(), {ops::Autorig(), ops::AddCamera{.parent = "Head"}});
    const Affine camera = Evaluator().evaluate(document).world(resolve(document, NodeRef("Camera")));
    EXPECT_NEAR(camera.translation().z(), Person().headRadius, 0.015);
    EXPECT_TRUE(near(camera.linear().col(2), -Vec3::UnitZ(), 1e-3));
}

} // namespace
} // namespace sinew::test
