#include "core/document/capture_settings.h"
#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/io/project/members_capture.h"
#include "core/math/quaternion.h"
#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/clip_motion.h"
#include "core/ops/capture/feet.h"
#include "core/ops/capture/splicing.h"
#include "core/ops/capture/takes.h"
#include "core/ops/table.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"
#include "tests/support/stored_fields.h"
#include "tests/support/walking.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

Document withClip(Document document, const SampledMotion& motion, const std::string& name = "walk") {
    ops::addClip(document, toClip(motion), name);
    return document;
}

Vec3 placeAt(const Document& document, const char* node, double time) {
    return positionOf(document, node, {document.clips.back()->id, time});
}

/// The largest change of step of a hand, a foot or the head, between frames of the last clip.
double largestEndPop(const Document& document) {
    const SampledMotion motion = ops::motionOf(document, *document.clips.back(), ops::Sampling::Seen);
    double pop = 0;
    for (const char* name : {"LeftHand", "RightFoot", "Head"}) {
        const auto at = [&](int frame) {
            return Vec3(
                worldOf(*motion.hierarchy, motion.poses[frame], indexNamed(*motion.hierarchy, name)).translation());
        };
        for (int frame = 1; frame + 1 < motion.frameCount(); ++frame)
            pop = std::max(pop, (at(frame - 1) - 2 * at(frame) + at(frame + 1)).norm());
    }
    return pop;
}

class Takes : public testing::Test {
protected:
    Takes() { writeDocument(Biped().walking(1), take, {}, report, progress); }

    ScratchFolder folder;
    std::string take = (folder / "stroll.bvh").string();
    Document character = Biped{.legLength = 0.5, .armDroop = 0.5}.document();
    Report report;
    Progress progress;
};

TEST_F(Takes, BecomeClipsWithContactsManyAtOnce) {
    const Document result = after(character, {ops::RetargetTakes{.file = take, .moreFiles = {take}}});
    ASSERT_EQ(result.clips.size(), 2);
    EXPECT_EQ(result.clips[0]->name, "stroll");
    EXPECT_EQ(result.clips[1]->contacts.size(), 2);
    EXPECT_NEAR(placeAt(result, "Hips", 1).z(), 1.1 * 0.5, 1e-3);
    EXPECT_THAT(errorOf([&] { after(character, {ops::RetargetTakes{.file = take, .clips = {"run"}}}); }),
                HasSubstr("no clip named “run”"));
}

TEST_F(Takes, RememberCorrectionsAndReadThemFromFiles) {
    const NodeId spine = resolve(character, NodeRef("Spine1"));
    const Document first = after(character, {ops::RetargetTakes{.file = take, .joints = {spine}, .sources = {""}}});
    const Document second = after(first, {ops::RetargetTakes{take}});
    const Document forgotten = after(second, {ops::RetargetTakes{.file = take, .useRemembered = false}});
    EXPECT_EQ(second.clips[1]->tracks, first.clips[0]->tracks);
    EXPECT_NE(forgotten.clips[2]->tracks, first.clips[0]->tracks);
    EXPECT_TRUE(forgotten.captureSettings->jointMaps.empty());

    const std::string map = (folder / "map.json").string();
    ops::writeJointMap(map, {{spine, ""}}, character, report);
    EXPECT_EQ(after(character, {ops::RetargetTakes{.file = take, .mapFile = map}}), first);
    for (const auto& [text, cause] : {std::pair(R"({"joints": {"Hips": "Tail"}})", "the take has no such joint"),
                                      {R"({"joints": {"Wing": "Hips"}})", "Wing"},
                                      {R"({"joints": [1]})", "needs a member “joints”"}}) {
        folder.write("map.json", text);
        EXPECT_THAT(errorOf([&] { after(character, {ops::RetargetTakes{.file = take, .mapFile = map}}); }),
                    HasSubstr(cause));
    }
}

TEST_F(Takes, KeepTheirJointMapsInProjects) {
    expectEveryFieldStored<CaptureSettings, SavedJointMap>();
    const Document saved = readDocument(
        std::filesystem::path(SINEW_SOURCE_DIR) / "tests/fixtures/version-2-capture.sinew", {}, report, progress);
    EXPECT_EQ(ops::rememberedPairs(saved, firstCharacter, saved),
              (ops::NamedPairs{{resolve(saved, NodeRef("Spine1")), ""}, {resolve(saved, NodeRef("Neck")), "Head"}}));
}

TEST(SetContact, MergesAndCutsContacts) {
    const Document walk = Biped().walking(2, 10);
    const Document result =
        after(walk, {ops::SetContact{"walk", "LeftFoot", 0.2, 0.5}, ops::SetContact{"walk", "LeftFoot", 1.5, 0.6},
                     ops::SetContact{"walk", "LeftFoot", 0.8, 1, false}});
    const std::vector<TimeRange>& ranges = result.clips[0]->contacts.begin()->second;
    ASSERT_EQ(ranges.size(), 2);
    EXPECT_TRUE(near(Vec4(ranges[0].start, ranges[0].end, ranges[1].start, ranges[1].end), Vec4(0.2, 0.7, 1.1, 1.5)));
    EXPECT_EQ(after(result, {ops::SetContact{"walk", "LeftFoot", 0, 2, false}}), walk);
}

TEST(LockFeet, HoldsAFootForTheContactsGiven) {
    SampledMotion motion = Biped().walk(2);
    for (Pose& pose : motion.poses)
        pose[indexNamed(*motion.hierarchy, "Hips")].offset.z() *= 1.1;
    const Document locked = after(withClip(Biped().document(), motion),
                                  {ops::SetContact{"walk", "LeftFoot", 1, 1.5}, ops::LockFeet{"walk"}});
    EXPECT_TRUE(near(placeAt(locked, "LeftToes", 1), placeAt(locked, "LeftToes", 1.5), 0.002));
    EXPECT_FALSE(near(placeAt(locked, "RightToes", 0.5), placeAt(locked, "RightToes", 1), 0.03));
}

TEST(CleanUp, ResamplesSmoothsMendsAndDropsACalibrationFrame) {
    SampledMotion motion = Biped().walk(1, 120);
    const Document clean = withClip(Biped().document(), motion);
    const Document slower = after(clean, {ops::ResampleClip{"walk", 24}});
    EXPECT_EQ(slower.clips[0]->track(resolve(clean, NodeRef("Hips")))->keyTimes().size(), 25);
    EXPECT_TRUE(near(placeAt(slower, "LeftHand", 0.5), placeAt(clean, "LeftHand", 0.5)));
    EXPECT_EQ(after(clean, {ops::MendGlitches{"walk"}, ops::DropCalibration{"walk"}}), clean);

    motion.poses[60][indexNamed(*motion.hierarchy, "LeftUpperArm")].turn = Quat::Identity();
    const Document faulty = withClip(Biped().document(), motion);
    EXPECT_TRUE(near(placeAt(after(faulty, {ops::MendGlitches{"walk"}}), "LeftHand", 0.5),
                     placeAt(clean, "LeftHand", 0.5), 0.005));
    EXPECT_LT(largestEndPop(after(faulty, {ops::SmoothClip{"walk"}})), 0.05 * largestEndPop(faulty));

    motion.poses[0] = restPose(*motion.hierarchy);
    EXPECT_DOUBLE_EQ(after(withClip(Biped().document(), motion), {ops::DropCalibration{"walk"}}).clips[0]->start,
                     1.0 / 120);
}

TEST(ReduceKeys, KeepsTheSkinWithinTheToleranceOnEveryFrame) {
    const Arm arm = skinnedArm();
    const Shared<Hierarchy> hierarchy = Hierarchy(*arm.document.nodes);
    const Document dense =
        withClip(arm.document, sampleMotion(hierarchy, {0, 2}, 60, [&](double time) {
                     Pose pose = restPose(*hierarchy);
                     // Whole turns, and a twist that moves no joint.
                     pose[hierarchy->indexOf(arm.shoulder)].turn = fromAxisAngle(Vec3(1, 0, 1).normalized(), 4 * time);
                     pose[hierarchy->indexOf(arm.shoulder)].offset.x() = std::sin(3 * time);
                     pose[hierarchy->indexOf(arm.elbow)].turn = fromAxisAngle(Vec3::UnitY(), std::sin(7 * time));
                     return pose;
                 }));
    const ClipId clip = dense.clips[0]->id;
    for (const bool asQuaternions : {false, true}) {
        Document sparse = dense;
        Progress progress;
        const auto figures = ops::ReduceKeys{{}, 0.005, asQuaternions}.reduce(sparse, progress);
        double gap = 0;
        for (int frame = 0; frame <= 120; ++frame)
            gap = std::max(gap, largestGap(verticesAt(dense, arm.mesh, {clip, frame / 60.0}),
                                           verticesAt(sparse, arm.mesh, {clip, frame / 60.0})));
        EXPECT_LE(gap, figures.error);
        EXPECT_GT(gap, 0.5 * figures.error);
        EXPECT_LE(figures.error, 0.005);
        EXPECT_LT(figures.keys, figures.keysBefore / 7);
        EXPECT_EQ(std::holds_alternative<EulerTrack>(sparse.clips[0]->track(arm.elbow)->turn), !asQuaternions);
    }
}

TEST(ReduceKeys, KeepsALongTakeWithinTheToleranceToo) {
    const Arm arm = bareArm();
    const Shared<Hierarchy> hierarchy = Hierarchy(*arm.document.nodes);
    const Document dense = withClip(arm.document, sampleMotion(hierarchy, {0, 25}, 100, [&](double time) {
                                        Pose pose = restPose(*hierarchy);
                                        pose[hierarchy->indexOf(arm.shoulder)].turn =
                                            fromAxisAngle(Vec3::UnitX(), std::sin(time));
                                        return pose;
                                    }));
    const Document sparse = after(dense, {ops::ReduceKeys()});
    EXPECT_LT(sparse.clips[0]->track(arm.shoulder)->keyTimes().size(), 30);
    for (int step = 0; step <= 250; ++step)
        ASSERT_TRUE(near(placeAt(sparse, "wrist", step / 10.0), placeAt(dense, "wrist", step / 10.0), 0.005)) << step;
}

TEST(MakeLoop, FindsTheStrideAndClosesTheSeamOfATurningWalk) {
    SampledMotion motion = Biped().walk(1.9);
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        motion.poses[frame][0].turn = fromAxisAngle(Vec3::UnitY(), 1 + 0.001 * frame);
        motion.poses[frame][indexNamed(*motion.hierarchy, "Neck")].turn =
            fromAxisAngle(Vec3::UnitX(), 1e-4 * frame * frame);
    }
    const Document walk = withClip(Biped().document(), motion);
    const Document loop = after(walk, {ops::MakeLoop{"walk"}});
    const Clip& clip = *loop.clips[1];
    EXPECT_TRUE(clip.loops);
    EXPECT_NEAR(clip.range().length(), 1, 1e-9);
    const Vec3 stride = placeAt(loop, "Root", 1);
    EXPECT_TRUE(near(stride, Vec3(0, 0, 1.1 * 0.84), 0.01));
    const auto nod = [&](int frame) {
        return sample(clip.track(resolve(loop, NodeRef("Neck")))->turn, frame / 30.0).x();
    };
    // Cut and left open, the step would change by 0.003 at the seam.
    EXPECT_NEAR(nod(1) - nod(0), nod(30) - nod(29), 1.3 * std::abs(nod(2) - 2 * nod(1) + nod(0)));
    EXPECT_NEAR(nod(1) - nod(0), nod(30) - nod(29), 0.001);
    EXPECT_TRUE(near(placeAt(after(walk, {ops::MakeLoop{"walk", ops::LoopTravel::InPlace}}), "Hips", 1),
                     placeAt(loop, "Hips", 0)));

    for (const Document& closed : {loop, after(loop, {ops::ReduceKeys{{clip.id}}}),
                                   after(loop, {ops::SmoothClip{clip.id}, ops::LockFeet{clip.id}})})
        for (const char* name : {"Head", "LeftToes", "RightHand"})
            EXPECT_TRUE(near(placeAt(closed, name, 1), placeAt(closed, name, 0) + stride, 1e-4)) << name;
}

TEST(JoinClips, GoesOnFromWhereTheFirstEndsWithoutAPop) {
    SampledMotion elsewhere = Biped().walk(2.2).part({7, 66});
    for (Pose& pose : elsewhere.poses)
        pose[0] = {{5, 0, 5}, fromAxisAngle(Vec3::UnitY(), 2)};
    const Document both = withClip(Biped().walking(1.5), elsewhere, "other");
    const Document joined = after(both, {ops::JoinClips{"walk", "other"}});
    const double end = joined.clips.back()->end;
    EXPECT_GT(end, 2);
    EXPECT_TRUE(near(placeAt(joined, "Hips", end).cwiseProduct(Vec3(1, 0, 1)), Vec3(0, 0, 1.1 * 0.84 * end), 0.01));
    EXPECT_LT(largestEndPop(joined), 1.2 * largestEndPop(both));
}

TEST(CaptureOperations, AreSoundInAnySequence) {
    // Random lists of files, clips and joints hardly ever agree with each other, and this biped has no skin.
    expectAnySequenceIsSound(Biped{.spineJoints = 1}.walking(1, 6), captureOperations(), 12,
                             {"retarget-takes", "clear-limbs"});
}

} // namespace
} // namespace sinew::test
