#include "core/cycles/creature.h"
#include "core/ops/synthesis/cycles.h"
#include "tests/core/controls/rigs.h"

namespace sinew::test {
namespace {

using namespace ops;
using testing::ElementsAre;
using testing::HasSubstr;

/// A level trunk with so many pairs of legs, named "foot0_L" and so on from the front.
Document walkerOnPairs(int pairs) {
    Document document;
    addJoint(document, "hips", "", {0, 0.6, 0}, PartLabel{{}, JointRole::Hips});
    for (int pair = 0; pair < pairs; ++pair) {
        for (const Side side : {Side::Left, Side::Right}) {
            const std::string end = std::to_string(pair) + (side == Side::Left ? "_L" : "_R");
            const double x = side == Side::Left ? 0.15 : -0.15;
            const double z = 0.5 * (pairs - 1 - pair);
            const PartKey leg{PartKind::Leg, side, pair};
            addJoint(document, "thigh" + end, "hips", {x, 0.6, z}, PartLabel{leg, JointRole::Upper});
            addJoint(document, "shin" + end, ("thigh" + end).c_str(), {x, 0.3, z + 0.08},
                     PartLabel{leg, JointRole::Lower});
            addJoint(document, "foot" + end, ("shin" + end).c_str(), {x, 0, z}, PartLabel{leg, JointRole::End});
        }
    }
    return document;
}

Document legless() {
    Document document;
    addJoint(document, "hips", "", Vec3::Zero(), PartLabel{{}, JointRole::Hips});
    for (int joint = 0; joint < 16; ++joint)
        addJoint(document, "tail" + std::to_string(joint),
                 joint == 0 ? "hips" : ("tail" + std::to_string(joint - 1)).c_str(), {0, 0, -0.1 * joint - 0.01},
                 PartLabel{{PartKind::Tail}});
    return document;
}

Document withCycle(Document document, const AddCycle& cycle) {
    document.clips.clear();
    return after(document, {cycle});
}

/// The phases of the footsteps of these feet.
std::vector<double> footfalls(const Document& document, const std::vector<std::string>& feet) {
    const Clip& clip = *document.clips[0];
    std::vector<double> phases;
    phases.reserve(feet.size());
    for (const std::string& foot : feet)
        phases.push_back(std::ranges::find(clip.events, foot, &ClipEvent::value)->time / clip.end);
    return phases;
}

auto atPhase(double phase) {
    return testing::DoubleNear(phase, 0.04);
}

TEST(Cycles, ABigFootOnAShortLegStaysWellBelowTheHip) {
    Document runner = walkerOnPairs(1);
    addJoint(runner, "toes0_L", "foot0_L", {0.15, 0, 0.4}, PartLabel{{PartKind::Leg, Side::Left}, JointRole::Toes});
    addJoint(runner, "toes0_R", "foot0_R", {-0.15, 0, 0.4}, PartLabel{{PartKind::Leg, Side::Right}, JointRole::Toes});
    runner = withCycle(runner, {CycleKind::Run});
    for (int step = 0; step < 20; ++step) {
        const double time = runner.clips[0]->end * step / 20;
        EXPECT_GT(played(runner, "thigh0_L", time).y() - played(runner, "foot0_L", time).y(), 0.15) << time;
    }
}

TEST(Cycles, PlantedFeetStayWhereTheyAreWhileTheBodyTravels) {
    for (const CycleKind kind : {CycleKind::Walk, CycleKind::Run}) {
        for (const Document& bare : {tailedFigure(), walkerOnPairs(2), walkerOnPairs(4)}) {
            const Document moving = withCycle(bare, {kind});
            const Clip& clip = *moving.clips[0];
            EXPECT_TRUE(clip.loops);
            EXPECT_GT(played(moving, "hips", clip.end).z() - played(moving, "hips", 0).z(), 0.5);
            for (const IkChain& chain : moving.controlRig->chains) {
                if (!chain.foot)
                    continue;
                const TimeRange down = clip.contacts.at(chain.end).back();
                const std::string tip = moving.node(chain.foot->tip).name;
                EXPECT_TRUE(near(played(moving, tip.c_str(), down.start), played(moving, tip.c_str(), down.end), 1e-4))
                    << tip;
                const Affine footToTip =
                    Evaluator().evaluate(moving).world(chain.foot->ball ? chain.foot->ball : chain.end).inverse() *
                    Evaluator().evaluate(moving).world(chain.foot->tip);
                const Frame last = Evaluator().evaluate(moving, {clip.id, down.end});
                if (down.end >= clip.end)
                    continue;
                EXPECT_TRUE(
                    near((last.world(chain.foot->ball ? chain.foot->ball : chain.end) * footToTip).translation(),
                         last.world(chain.foot->tip).translation(), 1e-3))
                    << "the leg reaches " << tip;
            }
            for (const auto& [node, track] : clip.tracks)
                EXPECT_LE(track->keyTimes().size(), 10U) << moving.node(node).name;
        }
    }
}

TEST(Cycles, FeetFallInTheOrderOfEachGait) {
    const std::vector<std::string> four{"foot1_L", "foot0_L", "foot1_R", "foot0_R"};
    EXPECT_THAT(footfalls(withCycle(walkerOnPairs(2), {CycleKind::Walk}), four),
                ElementsAre(0, atPhase(0.25), atPhase(0.5), atPhase(0.75)));
    EXPECT_THAT(footfalls(withCycle(walkerOnPairs(2), {CycleKind::Trot}), four),
                ElementsAre(0, atPhase(0.5), atPhase(0.5), 0));
    EXPECT_THAT(footfalls(withCycle(walkerOnPairs(2), {CycleKind::Run}), four),
                ElementsAre(0, atPhase(0.36), atPhase(0.13), atPhase(0.49)));
    EXPECT_THAT(footfalls(withCycle(walkerOnPairs(3), {CycleKind::Walk}),
                          {"foot0_L", "foot1_R", "foot2_L", "foot0_R", "foot1_L", "foot2_R"}),
                ElementsAre(0, 0, 0, 0.5, 0.5, 0.5));
}

TEST(Cycles, APersonsArmsHangAndSwingAgainstTheLegs) {
    const Document walking = withCycle(tailedFigure(), {});
    EXPECT_GT(played(walking, "foot_L").z(), played(walking, "foot_R").z() + 0.3);
    EXPECT_GT(played(walking, "hand_R").z(), played(walking, "hand_L").z() + 0.2);
    EXPECT_LT(played(walking, "hand_L").y(), 1);
}

TEST(Cycles, SlidersChangeTheClipInPlace) {
    const Document walking = withCycle(tailedFigure(), {});
    const Document faster = after(walking, {AddCycle{.speed = 1.5, .replace = "Walk"}});
    ASSERT_EQ(faster.clips.size(), 1U);
    const auto speedOf = [](const Document& document) {
        return played(document, "ctrl_master", document.clips[0]->end).z() / document.clips[0]->end;
    };
    EXPECT_NEAR(speedOf(faster) / speedOf(walking), 1.5, 0.12);
}

TEST(Cycles, AJumpFliesUnderGravity) {
    const Document jumping = withCycle(tailedFigure(), {CycleKind::Jump});
    const std::vector<TimeRange>& down = jumping.clips[0]->contacts.begin()->second;
    const double apex = (down.front().end + down.back().start) / 2;
    const auto height = [&](double time) { return played(jumping, "hips", time).y(); };
    EXPECT_NEAR((height(apex - 0.1) - 2 * height(apex) + height(apex + 0.1)) / 0.01, -gravity, 0.01);
    EXPECT_GT(played(jumping, "toes_L", apex).y(), 0.4);
}

TEST(Cycles, ASnakeFollowsItsOwnTrack) {
    const Document sliding = withCycle(legless(), {CycleKind::Slither});
    const double period = sliding.clips[0]->end;
    for (int step = 0; step < 8; ++step) {
        const double time = period * step / 8;
        const Vec3 along = (played(sliding, "tail7", time) - played(sliding, "tail9", time)).normalized();
        const Vec3 going = (played(sliding, "tail8", time + 0.02) - played(sliding, "tail8", time)).normalized();
        EXPECT_GT(along.dot(going), 0.9) << step;
    }
}

TEST(Cycles, AKindThatTheBodyCannotDoIsRefusedWithTheCause) {
    EXPECT_THAT(errorOf([] { withCycle(legless(), {CycleKind::Walk}); }), HasSubstr("needs legs"));
    EXPECT_THAT(errorOf([] { withCycle(legless(), {CycleKind::Fly}); }), HasSubstr("needs wings"));
    EXPECT_THAT(errorOf([] { withCycle(walkerOnPairs(2), {CycleKind::Swim}); }), HasSubstr("a tail"));
}

} // namespace
} // namespace sinew::test
