#include "core/anim/retiming.h"
#include "core/export/shear.h"
#include "core/export/writing.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/scene.h"
#include "core/io/json.h"
#include "core/io/reading.h"
#include "core/ops/export/check.h"
#include "core/ops/export/fixes.h"
#include "core/ops/keying/whole_clips.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

class SampledExport : public testing::Test {
protected:
    Receipt write(const Document& document, const char* name, const ExportOptions& options) {
        report = {};
        return exportDocument(document, folder / name, options, report, {}).at(0);
    }
    static Deviation worstIn(const Receipt& receipt) { return receipt.worst.value_or(Deviation{.metres = -1}); }

    /// The arm with a clip of linear keys on each of its frames.
    static void addZigzag(Arm& arm, const std::string& name, double rate, int frames) {
        std::vector<Key> keys;
        for (int frame = 0; frame <= frames; ++frame)
            keys.push_back({frame / rate, 0.1 * (frame % 2), 0, 0, Interpolation::Linear});
        Clip clip{arm.document.newId<ClipId>(), name, rate, 0, frames / rate};
        clip.tracks[arm.elbow] = NodeTrack{.offset = {Curve(), Curve(keys)}};
        arm.document.clips.emplace_back(clip);
    }

    ScratchFolder folder;
    Report report;
};

TEST_F(SampledExport, TakesTheLowestRateThatIsWithinTheTolerance) {
    const Document document = wavingArm().document;
    const Receipt found = write(document, "arm.glb", {.preset = ExportPreset::Godot, .tolerance = 5e-4});
    EXPECT_FALSE(found.exceedsTolerance());
    ASSERT_GT(found.framesPerSecond, 30);
    const Receipt lower =
        write(document, "arm.glb",
              {.preset = ExportPreset::Godot, .tolerance = 5e-4, .bakeFramesPerSecond = found.framesPerSecond - 60});
    EXPECT_TRUE(lower.exceedsTolerance());
    EXPECT_EQ(worstIn(lower).cause, ErrorCause::Sampling);
    EXPECT_GE(worstIn(lower).metres, playbackGap(document, load(folder / "arm.glb")));
}

TEST_F(SampledExport, PlaysClipsOfTwoRatesExactly) {
    Arm arm = skinnedArm();
    addZigzag(arm, "film", 24, 7);
    addZigzag(arm, "game", 30, 7);
    for (const auto& [name, preset] :
         {std::pair("a.glb", ExportPreset::Godot), {"b.fbx", ExportPreset::Unity}, {"c.glb", ExportPreset::Blender}}) {
        const Receipt receipt = write(arm.document, name, {preset});
        EXPECT_EQ(receipt.framesPerSecond, 120);
        EXPECT_LT(worstIn(receipt).metres, 1e-4) << name;
    }
}

TEST_F(SampledExport, TheRateServesEveryClipAndNotOnlyTheOneThatNeedsMost) {
    Arm arm = skinnedArm();
    for (const double corner : {13.0 / 50, 13.0 / 60}) {
        addZigzag(arm, std::to_string(corner), 30, 30);
        arm.document.clips.back().edit().tracks[arm.elbow].edit().offset[1] =
            Curve({{0, 0, 0, 0, Interpolation::Linear}, {corner, 1, 0, 0, Interpolation::Linear}, {1, 0}});
    }
    const Receipt receipt = write(arm.document, "arm.glb", {.preset = ExportPreset::Godot, .tolerance = 1e-4});
    EXPECT_EQ(receipt.framesPerSecond, 300);
}

TEST_F(SampledExport, AnUnevenScaleAtRestHasARemedyOfItsOwn) {
    Arm arm = wavingArm();
    arm.document.editNode(arm.shoulder).rest.scale = {1, 1.25, 1};
    const Deviation worst = worstIn(write(arm.document, "arm.fbx", {ExportPreset::Unreal}));
    ASSERT_EQ(worst.cause, ErrorCause::RestShear);
    const auto fix = ops::problemOf(worst, ExportPreset::Unreal).fix.value_or(ops::AddRoot());
    EXPECT_LT(worstIn(write(after(arm.document, {fix}), "arm.fbx", {ExportPreset::Unreal})).metres, worst.metres / 10);
}

TEST_F(SampledExport, AJumpDoesNotRaiseTheRateAndStaysOneInGodot) {
    Arm arm = skinnedArm();
    addZigzag(arm, "blink", 30, 30);
    arm.document.clips[0].edit().tracks[arm.elbow].edit().offset[1] =
        Curve({{0, 0, 0, 0, Interpolation::Step}, {1.0 / 3, 1, 0, 0, Interpolation::Step}, {1, 1}});
    const Receipt godot = write(arm.document, "arm.glb", {ExportPreset::Godot});
    EXPECT_EQ(godot.framesPerSecond, 30);
    EXPECT_FALSE(godot.exceedsTolerance());
    const Receipt unreal = write(arm.document, "arm.fbx", {ExportPreset::Unreal});
    EXPECT_EQ(unreal.framesPerSecond, 30);
    EXPECT_GT(worstIn(unreal).metres, 0.95);
}

TEST_F(SampledExport, EveryTakeAndCurveForUnrealLiesOnTheFramesOfOneRate) {
    Arm arm = skinnedArm();
    addZigzag(arm, "capture", 120.0005, 470);
    addZigzag(arm, "odd loop", 23, 10);
    arm.document.clips.back().edit().loops = true;
    addZigzag(arm, "odd", 23, 9);
    addZigzag(arm, "pose", 30, 0);
    EXPECT_EQ(write(arm.document, "arm.fbx", {ExportPreset::Unreal}).framesPerSecond, 120);

    const std::string bytes = contentOf(folder / "arm.fbx");
    Reading reading{report, {}};
    const fbx::Tree file = fbx::parseBinary(bytesOf(bytes), reading);
    const fbx::Scene scene(file.root);
    constexpr double ticksPerFrame = fbx::usualTicksPerSecond / 120;
    std::vector<double> frames;
    for (const fbx::Record& summary : file.root["Takes"].all("Take"))
        frames.push_back(static_cast<double>(summary["LocalTime"].integer(1)) / ticksPerFrame);
    EXPECT_THAT(frames, testing::Pointwise(testing::DoubleNear(1e-6), {470, 52, 47, 4}));
    for (const fbx::Object& curve : scene.all("AnimationCurve"))
        for (int frame = 0; const double ticks : (*curve.record)["KeyTime"].numbers())
            ASSERT_NEAR(ticks / ticksPerFrame, frame++, 1e-6);
}

TEST_F(SampledExport, UnrealsCoarseWeightsAreInTheReceipt) {
    Arm arm = skinnedArm();
    addZigzag(arm, "slide", 30, 2);
    arm.document.clips[0].edit().tracks[arm.elbow].edit().offset[0] = Curve({{0, 1}});
    Skin skin = arm.document.meshes->at(arm.mesh).skin.value_or(Skin());
    skin.weights.edit().setRow(0, std::array{Influence{0, 1 - 0.49f / 255}, Influence{1, 0.49f / 255}});
    arm.document.meshes.edit().at(arm.mesh).skin = skin;
    const Receipt receipt = write(arm.document, "arm.fbx", {ExportPreset::Unreal});
    EXPECT_EQ(worstIn(receipt).cause, ErrorCause::Weights);
    EXPECT_NEAR(worstIn(receipt).metres, 0.5 / 255, 5e-5);
    EXPECT_THAT(receipt.importer.value_or(Message()).text(), testing::HasSubstr("Unreal was not run"));
}

TEST_F(SampledExport, SquashThatUnrealCannotPlayIsFoundAndFixedWithTheJointsOnTheirPaths) {
    Arm arm = wavingArm();
    arm.document.clips[0].edit().tracks[arm.shoulder].edit().scale[1] = Curve({{0, 1}, {1, 1.25}, {2, 1}});
    EXPECT_EQ(worstIn(write(arm.document, "arm.fbx", {ExportPreset::Unreal})).cause, ErrorCause::Shear);
    EXPECT_TRUE(ops::checkExport(arm.document, {ExportPreset::Unity}).empty());
    const auto problems = ops::checkExport(arm.document, {ExportPreset::Unreal});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].kind, "squash");
    EXPECT_EQ(problems[0].subject, arm.shoulder);

    const Document mended = after(arm.document, {problems[0].fix.value_or(ops::AddRoot())});
    EXPECT_TRUE(ops::checkExport(mended, {ExportPreset::Unreal}).empty());
    EXPECT_NE(worstIn(write(mended, "arm.fbx", {ExportPreset::Unreal})).cause, ErrorCause::Shear);
    const Moment moment{mended.clips[0]->id, 1};
    EXPECT_TRUE(near(positionOf(mended, "wrist", moment), positionOf(arm.document, "wrist", moment), 1e-6));
    const auto forearm = [&](const Document& document, const char* joint) {
        return Evaluator().evaluate(document, moment).world(nodeNamed(document, joint).id).linear().eval();
    };
    const Mat3 lost = forearm(mended, "elbow_squash").inverse() * forearm(arm.document, "elbow");
    EXPECT_TRUE(near(lost.diagonal(), Vec3::Ones(), 1e-6));
    constexpr std::size_t onTheShoulder = 70;
    EXPECT_TRUE(near(verticesAt(mended, arm.mesh, moment)[onTheShoulder],
                     verticesAt(arm.document, arm.mesh, moment)[onTheShoulder]));
}

TEST_F(SampledExport, UnityAndUnrealGetTheirNotesEachTimeAndTheirScriptOnce) {
    Document document = after(Biped().walking(1), {ops::AddEvent{"walk", "hit\"", 0.25, 5, "3"}, ops::AddClip{"idle"}});
    for (const auto& [preset, script] :
         {std::pair(ExportPreset::Unity, "SinewImport.cs"), {ExportPreset::Unreal, "sinew_import.py"}}) {
        write(document, "hero.fbx", {preset});
        EXPECT_THAT(contentOf(folder / script), testing::HasSubstr(".sinew-import"));
        folder.write(script, "mine");
        write(document, "hero.fbx", {.preset = preset, .rootMotion = RootMotion::Root});
        EXPECT_EQ(contentOf(folder / script), "mine");
        EXPECT_EQ(warningsOf(report), "");
        const Json notes = Json::parse(contentOf(folder / "hero.fbx.sinew-import"));
        EXPECT_EQ(notes["rootJoint"], "Root");
        EXPECT_EQ(notes["clips"][0]["rootTravel"], true);
        EXPECT_EQ(notes["clips"][1]["rootTravel"], false);
        EXPECT_EQ(notes["clips"][0]["events"],
                  Json::parse(R"([{"time": 0.25, "name": "hit\"", "length": 0.75, "value": "3"}])"));
    }
}

TEST_F(SampledExport, ClipFilesCanHoldTheMotionAloneAndAreMeasuredOnTheModel) {
    const Document document = wavingArm().document;
    for (const auto& [name, clipFile, preset] : {std::tuple("arm.glb", "arm_Wave.glb", ExportPreset::Godot),
                                                 {"arm.fbx", "arm@Wave.fbx", ExportPreset::Unity}}) {
        const double whole = worstIn(write(document, name, {preset})).metres;
        const auto receipts = exportDocument(
            document, folder / name, {.preset = preset, .filePerClip = true, .meshesInClipFiles = false}, report, {});
        ASSERT_EQ(receipts.size(), 2U);
        EXPECT_TRUE(load(folder / name).clips.empty());
        EXPECT_TRUE(load(folder / clipFile).meshes->empty());
        EXPECT_EQ(load(folder / clipFile).nodes->size(), 3U);
        EXPECT_NEAR(worstIn(receipts[1]).metres, whole, 1e-6);
    }
}

TEST(ClipEvents, KeepTheirLengthAndValueThroughFilesAndEdits) {
    const Document document = after(wavingArm().document, {ops::AddEvent{"Wave", "hit", 0.5, 1, "sword"}});
    const auto eventOf = [](const Document& changed) { return changed.clips.at(0)->events.at(0); };
    for (const char* extension : {"glb", "fbx", "sinew"})
        EXPECT_EQ(eventOf(throughFile(document, extension)), eventOf(document)) << extension;
    EXPECT_EQ(retimed(*document.clips[0], {-2, 4}).events.at(0), (ClipEvent{1, "hit", 2, "sword"}));
    EXPECT_EQ(trimmed(*document.clips[0], {0.75, 1}).events.at(0), (ClipEvent{0.75, "hit", 0.25, "sword"}));
    EXPECT_EQ(eventOf(after(document, {ops::SetEvent{.clip = "Wave", .time = 1}})), (ClipEvent{1, "hit", 1, "sword"}));
    EXPECT_EQ(eventOf(after(document, {ops::SetEvent{.clip = "Wave", .length = 0, .clearValue = true}})),
              (ClipEvent{0.5, "hit"}));
}

} // namespace
} // namespace sinew::test
