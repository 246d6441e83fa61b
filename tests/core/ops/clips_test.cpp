#include "core/export/writing.h"
#include "core/ik/control_rig.h"
#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/ops/keying/shaping.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/scene/transform.h"
#include "core/ops/table.h"
#include "tests/core/ops/keyed_figure.h"
#include "tests/support/any_sequence.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// With a layer, an event and a contact, all on the left.
Document dressed() {
    Document document = after(keyedFigure(), {ops::AddEvent{"Walk", "step_L", 0.25}});
    const NodeId left = resolve(document, NodeRef("leg_L"));
    Clip& clip = document.clips[0].edit();
    clip.contacts[left] = {{0, 0.1}, {0.25, 0.6}};
    clip.layers.push_back({.keys = Clip{document.newId<ClipId>(), "Fix", 24, 0, 1}, .mask = {left}});
    return after(document,
                 {ops::SetKey{"Walk/Fix", "leg_L", spread, 0, 0}, ops::SetKey{"Walk/Fix", "leg_L", spread, 0.75, 20}});
}

Document looping() {
    return after(keyedFigure(), {ops::SetClip{.clip = "Walk", .loops = true}});
}

/// How far the last clips' poses differ, where `timeInSecond` maps the times from 0.3 s to 0.9 s.
double gap(const Document& first, const Document& second, const std::function<double(double)>& timeInSecond) {
    double largest = 0;
    for (const double time : {0.3, 0.41, 0.5, 0.66, 0.9}) {
        const Frame one = Evaluator().evaluate(first, {first.clips.back()->id, time});
        const Frame other = Evaluator().evaluate(second, {second.clips.back()->id, timeInSecond(time)});
        for (std::size_t node = 0; node < one.worlds.size(); ++node)
            largest = std::max(largest, (one.worlds[node].matrix() - other.worlds[node].matrix()).norm());
    }
    return largest;
}

TEST(Clips, ADuplicateHasLayersOfItsOwn) {
    const Document twice = after(dressed(), {ops::DuplicateClip{"Walk"}});
    EXPECT_NE(twice.clips[1]->name, "Walk");
    EXPECT_NE(twice.clips[1]->layers[0].keys->id, twice.clips[0]->layers[0].keys->id);
    EXPECT_EQ(gap(dressed(), twice, std::identity()), 0);
}

TEST(Clips, TrimmingKeepsTheMotionInside) {
    const Document cut = after(dressed(), {ops::TrimClip{"Walk", 0.3, 0.9}});
    EXPECT_LT(gap(dressed(), cut, std::identity()), 1e-9);
    EXPECT_THAT(trackIn(cut, "leg_L").keyTimes(), timesAre({0.3, 0.5, 0.9}));
    EXPECT_TRUE(cut.clips[0]->events.empty());
    EXPECT_THAT(cut.clips[0]->contacts.begin()->second, ElementsAre(TimeRange{0.3, 0.6}));
}

TEST(Clips, ReversingAndRetimingCarryEverythingAlong) {
    for (const bool loops : {false, true}) {
        const Document start = after(dressed(), {ops::SetClip{.clip = "Walk", .loops = loops}});
        const Document reversed = after(start, {ops::ReverseClip{"Walk"}});
        EXPECT_LT(gap(start, reversed, [](double time) { return 1 - time; }), 1e-9);
        EXPECT_EQ(reversed.clips[0]->events[0].time, 0.75);
        const Document slow = after(start, {ops::RetimeClip{.clip = "Walk", .frames = 48, .firstFrame = 12}});
        EXPECT_LT(gap(start, slow, [](double time) { return 0.5 + 2 * time; }), 1e-9);
        EXPECT_EQ(slow.clips[0]->contacts.begin()->second[1].start, 1);
    }
    const Document quick = after(keyedFigure(), {ops::RetimeClip{.clip = "Walk", .speed = 1.3, .snap = true}});
    EXPECT_THAT(trackIn(quick, "leg_L").keyTimes(), timesAre({0, 9.0 / 24, 18.0 / 24}));
}

TEST(Clips, MirroringSwapsTheSides) {
    const Document mirrored = after(dressed(), {ops::MirrorClip{"Walk"}});
    const NodeId right = resolve(mirrored, NodeRef("leg_R"));
    const Clip& clip = *mirrored.clips[0];
    EXPECT_NEAR(valueIn(mirrored, "leg_R", swing, 0.5), -30, 1e-9);
    EXPECT_NEAR(curveOf(*clip.layers[0].keys->track(right), spread)->value(1), -20 * radiansPerDegree, 1e-9);
    EXPECT_THAT(clip.layers[0].mask, ElementsAre(right));
    EXPECT_EQ(clip.events[0].name, "step_R");
    EXPECT_TRUE(clip.contacts.contains(right));
    EXPECT_LT(gap(dressed(), after(mirrored, {ops::MirrorClip{"Walk"}}), std::identity()), 1e-9);
}

TEST(Clips, ANewOneHasItsIkOn) {
    Document document = keyedFigure();
    document.controlRig.edit().chains.push_back({.target = NodeId{3}});
    Report report;
    Progress progress;
    ops::AddClip().apply(document, {&report, progress});
    EXPECT_THAT(document.clips.back()->ikOn, ElementsAre(NodeId{3}));
}

TEST(Clips, EventsStayInOrder) {
    const Document document = after(keyedFigure(), {ops::AddEvent{"Walk", "b", 0.5}, ops::AddEvent{"Walk", "a", 0.1},
                                                    ops::AddEvent{"Walk", "c", 0.7}, ops::SetEvent{"Walk", 0, "z", 0.9},
                                                    ops::DeleteEvent{"Walk", 1}});
    EXPECT_THAT(document.clips[0]->events, ElementsAre(ClipEvent{0.5, "b"}, ClipEvent{0.9, "z"}));
    EXPECT_THAT(errorOf([&] { after(document, {ops::DeleteEvent{"Walk", 2}}); }), HasSubstr("no event 2"));
}

TEST(Loops, EitherEndLeadsTheOther) {
    for (const double end : {0.0, 1.0}) {
        const Document edited =
            after(looping(), {ops::SetKey{"Walk", "leg_L", swing, end, 50},
                              ops::SetTangents{"Walk", {{"leg_L", end}}, ops::KeyShape::Aligned, {}, 90}});
        EXPECT_NEAR(valueIn(edited, "leg_L", swing, 1 - end), 50, 1e-9);
        const std::span<const Key> keys = curveOf(trackIn(edited, "leg_L"), swing)->keys();
        EXPECT_NEAR(keys.front().outSlope, pi / 2, 1e-9);
        EXPECT_EQ(keys.back().inSlope, keys.front().outSlope);
    }
}

TEST(Loops, BothSpansAtTheSeamKeepTheirEase) {
    const Document eased =
        after(looping(), {ops::EaseKeys{"Walk", {{"leg_L", 0}, {"leg_L", 0.5}, {"leg_L", 1}}, ops::Ease::Out}});
    EXPECT_NEAR(valueIn(eased, "leg_L", swing, 0.25), -15, 1e-9);
    EXPECT_NEAR(valueIn(eased, "leg_L", swing, 0.75), 15, 1e-9);
}

TEST(Loops, ARootTravelsOnAndEndsThatMissAreClosed) {
    Report report;
    const Document loop =
        after(keyedFigure(), {ops::SetKey{"Walk", "leg_L", swing, 1, 35}, ops::SetClip{.clip = "Walk", .loops = true}},
              &report);
    EXPECT_NEAR(valueIn(loop, "hips", forward, 2.25), 2.25, 1e-9);
    EXPECT_NEAR(valueIn(loop, "leg_L", swing, 1), 30, 1e-9);
    EXPECT_THAT(report.warnings.at(0).message.text(), HasSubstr("did not end as it began"));

    Document fromFile = keyedFigure();
    fromFile.clips[0].edit().loops = true;
    EXPECT_NEAR(valueIn(after(fromFile, {ops::SetKey{"Walk", "hips", forward, 0.5, 0.4}}), "hips", forward, 1), 1,
                1e-9);
}

TEST(Loops, KeysThatLagWrapRoundAndSurviveUnlooping) {
    const Document lagging =
        after(looping(), {ops::MoveKeys{"Walk", {{"leg_L", 0}, {"leg_L", 0.5}, {"leg_L", 1}}, 0.125}});
    const Document keyed = after(lagging, {ops::InsertKeys{"Walk", {{"leg_L", 1.0 / 24}}}});
    const Document plain = after(lagging, {ops::SetClip{.clip = "Walk", .loops = false}});
    for (const Document& each : {lagging, keyed, plain})
        for (const double time : {0.0, 0.1, 0.7})
            EXPECT_NEAR(valueIn(each, "leg_L", swing, time), valueIn(looping(), "leg_L", swing, time - 0.125), 1e-9);
    EXPECT_THAT(trackIn(plain, "leg_L").keyTimes(), timesAre({0, 0.125, 0.625, 1}));

    const Document moved =
        after(lagging, {ops::TransformNodes{
                           .nodes = {"leg_L"}, .move = {0, 0, 1}, .destination = {ops::WriteTo::Keys, "Walk", 0.125}}});
    EXPECT_NEAR(valueIn(moved, "leg_L", forward, 0.125), 1, 1e-9);
}

TEST(Loops, ANewRangeTakesTheLastKeyAlong) {
    EXPECT_THAT(trackIn(after(looping(), {ops::SetClip{.clip = "Walk", .end = 1.5}}), "leg_L").keyTimes(),
                timesAre({0, 0.5, 1.5}));
}

TEST(Loops, TheLastKeyOfQuaternionsLeadsThroughTheirConversion) {
    Document document = looping();
    document.clips[0].edit().tracks[resolve(document, NodeRef("leg_R"))].edit().turn =
        QuaternionTrack{Interpolation::Linear, {{0}, {0.5, fromAxisAngle(Vec3::UnitX(), 1)}, {1}}};
    EXPECT_NEAR(valueIn(after(document, {ops::SetKey{"Walk", "leg_R", swing, 1, 10}}), "leg_R", swing, 0), 10, 1e-9);
}

TEST(Loops, ExportLastsExactlyOneCycleFromZeroWithNoPause) {
    const ScratchFolder folder;
    Report report;
    Progress progress;
    for (const auto& [first, frames] : {std::pair(0.0, 24.0), {5.0, 20.0}}) {
        const Document cycle =
            after(looping(), {ops::RetimeClip{.clip = "Walk", .frames = frames, .firstFrame = first}});
        writeDocument(cycle, folder / "cycle.glb", {}, report, progress);
        const Document copy = readDocument(folder / "cycle.glb", {}, report, progress);
        EXPECT_EQ(copy.clips[0]->start, 0);
        EXPECT_NEAR(copy.clips[0]->end, frames / 24, 1e-7);
        for (const double frame : {0.5, 7.0, frames - 0.5})
            EXPECT_NEAR(valueIn(copy, "hips", forward, frame / 24), frame / frames, 1e-4);
    }
}

TEST(Keying, AnySequenceIsSound) {
    // No random text is a table or a copy of keys.
    for (const bool loops : {false, true})
        expectAnySequenceIsSound(after(dressed(), {ops::SetClip{.clip = "Walk", .loops = loops}}), keyingOperations(),
                                 120, {"paste-keys", "paste-key-table"});
}

} // namespace
} // namespace sinew::test
