#include "core/export/playback_check.h"
#include "core/export/writing.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/crowded_arm.h"
#include "tests/support/places.h"

#include "core/export/export_memory.h"
#include "core/ik/control_rig.h"
#include "core/io/obj/obj.h"
#include "core/io/project/archive.h"
#include "core/io/project/project.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include <gmock/gmock.h>
#include <thread>

namespace sinew::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Exporting : public testing::Test {
protected:
    Receipt receiptOf(const Document& document, const char* name, const ExportOptions& options = {}) {
        report = {};
        return exportDocument(document, folder / name, options, report, progress).at(0);
    }

    static Deviation worst(const Receipt& receipt) { return receipt.worst.value_or(Deviation{.metres = -1}); }

    ScratchFolder folder;
    Report report;
    Progress progress;
};

TEST_F(Exporting, TheReceiptIsJustAboveTheErrorThatDenseSamplingFinds) {
    const Document document = wavingArm().document;
    const Receipt receipt = receiptOf(document, "arm.glb", {.tolerance = 0.02});
    const double gap = playbackGap(document, load(folder / "arm.glb"));
    EXPECT_GT(gap, 1e-3);
    EXPECT_THAT(worst(receipt).metres, AllOf(testing::Ge(gap), testing::Le(1.1 * gap)));
    EXPECT_EQ(worst(receipt).cause, ErrorCause::Fitting);
    EXPECT_EQ(worst(receipt).clipName, "Wave");
    EXPECT_EQ(receipt.bytes, std::filesystem::file_size(folder / "arm.glb"));
    EXPECT_EQ(receipt.vertices, 273U);
    EXPECT_GT(receipt.keys, receipt.projectKeys);
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(Exporting, TheReceiptCountsTheKeysThatTheFileOpensWith) {
    for (const bool compress : {false, true}) {
        const Receipt receipt = receiptOf(wavingArm().document, "arm.glb", {.compress = compress});
        EXPECT_EQ(receipt.keys, keyCount(*load(folder / "arm.glb").clips.at(0))) << compress;
    }
}

TEST_F(Exporting, EveryFormatAndRootMotionPlaysWithinTheTolerance) {
    for (const char* name : {"arm.gltf", "arm.fbx", "arm.bvh"}) {
        for (const RootMotion choice : {RootMotion::Keep, RootMotion::Root, RootMotion::Remove}) {
            Document document = wavingArm().document;
            document.clips[0].edit().end = 1; // before the shoulder comes back
            const Receipt receipt = receiptOf(document, name, {.unit = 0.01, .rootMotion = choice});
            EXPECT_THAT(worst(receipt).metres, AllOf(testing::Gt(0), testing::Lt(1e-4))) << name;
        }
    }
}

TEST_F(Exporting, ConstraintsAreBakedAndComparedWithTheLiveRig) {
    Arm arm = wavingArm();
    const auto target = arm.document.newId<NodeId>();
    arm.document.nodes.edit().push_back({target, {}, "target", NodeKind::Control, {Vec3(1, 2, 1)}});
    arm.document.controlRig.edit().aims.push_back({arm.elbow, target});
    EXPECT_LT(worst(receiptOf(arm.document, "arm.fbx", {.rootMotion = RootMotion::Root})).metres, 1e-4);
    EXPECT_FALSE(receiptOf(arm.document, "arm.fbx", {.preset = ExportPreset::Unreal, .rootMotion = RootMotion::Root})
                     .exceedsTolerance());
    const Deviation coarse = worst(receiptOf(arm.document, "arm.glb", {.tolerance = 0.05}));
    EXPECT_THAT(coarse.metres, AllOf(testing::Gt(1e-4), testing::Lt(0.05)));
}

TEST_F(Exporting, LostInfluencesAreBlamedWithARemedy) {
    const Arm arm = crowdedArm();
    const Receipt whole = receiptOf(arm.document, "arm.glb");
    EXPECT_FALSE(whole.exceedsTolerance());
    const double cost = worst(receiptOf(arm.document, "arm.glb", {ExportPreset::ThreeJs})).metres;
    EXPECT_GE(cost, playbackGap(arm.document, load(folder / "arm.glb"), 50));
    EXPECT_NEAR(whole.worstWithFour.value_or(0), cost, 1e-5);
    const Receipt receipt = receiptOf(arm.document, "arm.fbx", {ExportPreset::Unity});
    EXPECT_TRUE(receipt.exceedsTolerance());
    EXPECT_NEAR(worst(receipt).metres, cost, 1e-3);
    EXPECT_EQ(worst(receipt).cause, ErrorCause::Influences);
    EXPECT_EQ(worst(receipt).node, arm.mesh);
    EXPECT_THAT(warningsOf(report), AllOf(HasSubstr("exceeds the tolerance of 2 mm"), HasSubstr("Limit the weights")));
}

TEST_F(Exporting, BakedFramesAreBlamedForWhatLiesBetweenThem) {
    const Deviation deviation = worst(receiptOf(wavingArm().document, "arm.glb", {.bakeFramesPerSecond = 2}));
    EXPECT_EQ(deviation.cause, ErrorCause::FrameRate);
    EXPECT_GT(std::abs(std::remainder(deviation.time, 0.5)), 0.05);
}

TEST_F(Exporting, AStepIsNoError) {
    Arm arm = wavingArm();
    arm.document.clips[0].edit().tracks[arm.elbow].edit().offset[0] =
        Curve({{0, 0, 0, 0, Interpolation::Step}, {1.0 / 3, 1}, {1.1, 0, 0, 0, Interpolation::Step}, {2, 1}});
    for (const char* name : {"arm.glb", "arm.fbx"})
        EXPECT_LT(worst(receiptOf(arm.document, name)).metres, 1e-4) << name;
}

TEST_F(Exporting, DamageToOneVertexOfAReorderedFileIsFound) {
    const Arm arm = wavingArm();
    const PreparedExport prepared = prepareExport(arm.document, {}, report, progress);
    ReadBack file{ClipByClip::of(throughFile(arm.document, "fbx")), prepared.options.clips};
    const auto metres = [&] {
        return worstDeviation(arm.document, prepared, file, progress).value_or(Deviation()).metres;
    };
    EXPECT_LT(metres(), 1e-4);
    file.document.meshes.edit().begin()->second.mesh.edit().positions[100].y() += 0.003f;
    EXPECT_NEAR(metres(), 0.003, 2e-4);
}

TEST_F(Exporting, EachClipCanHaveAFileNamedAfterIt) {
    const Document document = after(wavingArm().document, {ops::AddClip{"../Idle"}, ops::AddClip{"wave"}});
    EXPECT_EQ(exportDocument(document, folder / "arm.glb", {.filePerClip = true}, report, progress).size(), 3U);
    EXPECT_EQ(load(folder / "arm_.._Idle.glb").clips.at(0)->name, "../Idle");
    EXPECT_EQ(load(folder / "arm_wave_2.glb").clips.size(), 1U);
    receiptOf(wavingArm().document, "arm.fbx", {.preset = ExportPreset::Unity, .filePerClip = true});
    EXPECT_EQ(load(folder / "arm@Wave.fbx").clips.size(), 1U);
    EXPECT_EQ(receiptOf(document, "arm.glb", {.withClips = false, .filePerClip = true}).clips, 0U);
    EXPECT_TRUE(load(folder / "arm.glb").clips.empty());
}

TEST_F(Exporting, CancellingWritesNothing) {
    progress.cancel();
    EXPECT_EQ(errorOf([&] { receiptOf(wavingArm().document, "arm.glb"); }), "Cancelled.");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Exporting, ProgressNeverRunsBackwards) {
    const Document document = after(crowdedArm().document, {ops::AddClip{"Idle"}});
    for (const char* name : {"arm.glb", "arm.fbx", "arm.bvh", "arm.obj", "arm.sinew"}) {
        Progress watched;
        double setback = 0;
        {
            const std::jthread watcher([&](const std::stop_token& stop) {
                for (double last = 0; !stop.stop_requested(); std::this_thread::yield()) {
                    const double now = watched.fraction();
                    setback = std::max(setback, std::exchange(last, now) - now);
                }
            });
            exportDocument(document, folder / name, {.filePerClip = true}, report, watched);
        }
        EXPECT_LT(setback, 1e-9) << name;
        EXPECT_EQ(watched.fraction(), 1) << name;
    }
}

TEST_F(Exporting, TheProjectAndObjWritersStopWhenCancelled) {
    const Document document = wavingArm().document;
    const std::array parts{project::Part{"zeros.bin", Bytes(100'000), true}};
    progress.cancel();
    EXPECT_EQ(errorOf([&] { project::write(document, progress); }), "Cancelled.");
    EXPECT_EQ(errorOf([&] { project::zipped(parts, progress); }), "Cancelled.");
    EXPECT_EQ(errorOf([&] { obj::write(document, {}, "arm.obj", 1, report, progress); }), "Cancelled.");
}

TEST_F(Exporting, ObjHoldsOnePoseWithItsColours) {
    Arm arm = wavingArm();
    arm.document.meshes.edit().at(arm.mesh).mesh.edit().parts[0].material =
        Material{"red skin", {1, 0, 0, 1}, {}, 0.5, false, {{std::string(baseColourSlot), Image{.bytes = tinyPng()}}}};
    const auto boundsOf = [](const Document& document, const Moment& moment) {
        Box box;
        for (const Vec3f& vertex : verticesAt(document, document.meshes->begin()->first, moment))
            box.extend(vertex.cast<double>());
        return box;
    };
    receiptOf(arm.document, "my arm.obj", {.unit = 0.01, .time = 0.7});
    const Document posed = load(folder / "my arm.obj", {.unit = 0.01});
    const Box wanted = boundsOf(arm.document, {arm.document.clips[0]->id, 0.7});
    EXPECT_TRUE(near(boundsOf(posed, {}).min(), wanted.min(), 1e-5));
    EXPECT_TRUE(near(boundsOf(posed, {}).max(), wanted.max(), 1e-5));
    const Shared<Material> material = posed.meshes->begin()->second.mesh->parts[0].material.value_or(Material());
    EXPECT_THAT(contentOf(folder / "my_arm.mtl"), HasSubstr("newmtl red_skin\nKd 1 0 0\n"));
    EXPECT_EQ(material->textures.at(0).image->bytes, tinyPng());
    EXPECT_NEAR(boundsOf(throughFile(arm.document, "obj"), {}).max().y(), 2, 1e-6);
    EXPECT_THAT(errorOf([&] { receiptOf(Document(), "none.obj"); }), HasSubstr("only meshes"));
}

TEST(Receipt, NeverRoundsAnErrorDown) {
    EXPECT_DOUBLE_EQ(asMillimetres(0.00012301), 0.13);
    EXPECT_DOUBLE_EQ(asMillimetres(0.0001), 0.1);
    EXPECT_EQ(asMillimetres(0), 0);
}

TEST(ExportMemory, WorksOnlyOnWhatChangedAndWritesWhatAFreshExportDoes) {
    const Document start = after(wavingArm().document,
                                 {ops::AddShare{"elbow", "shoulder", 0.3, false}, ops::DuplicateClip{"Wave", "Other"}});
    const Document keyed = after(start, {ops::SetTransform{.node = "shoulder",
                                                           .rotation = Vec3(70, 0, 20),
                                                           .destination = {ops::WriteTo::Keys, "Other", 0.5}}});
    const Document rerigged = after(keyed, {ops::AddShare{"wrist", "elbow", 0.6, false}});
    const ScratchFolder folder;
    Report report;
    for (const ExportPreset preset : {ExportPreset::Gltf, ExportPreset::Godot}) {
        ExportMemory memory;
        for (const auto& [document, worked] : {std::pair(start, 2), {start, 2}, {keyed, 3}, {rerigged, 5}}) {
            const Receipt fresh = exportDocument(document, folder / "arm.glb", {preset}, report, {}).front();
            const std::string wanted = contentOf(folder / "arm.glb");
            const Receipt again = exportDocument(document, folder / "arm.glb", {preset}, report, {}, memory).front();
            EXPECT_TRUE(contentOf(folder / "arm.glb") == wanted);
            EXPECT_EQ(again.worst.value_or(Deviation()).metres, fresh.worst.value_or(Deviation{-1}).metres);
            EXPECT_EQ(memory.baking.timesWorked(), worked);
            if (preset == ExportPreset::Gltf) {
                EXPECT_EQ(memory.playback.timesWorked(), worked);
            }
        }
    }
}

} // namespace
} // namespace sinew::test
