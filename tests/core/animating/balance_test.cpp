#include "core/evaluate/character_mass.h"
#include "core/ops/controls/control_rig.h"
#include "core/ops/keying/clips.h"
#include "core/ops/physics/ballistic.h"
#include "core/ops/posing/layers.h"
#include "core/ops/scene/transform.h"
#include "core/rig/world_turns.h"
#include "tests/support/checks.h"
#include "tests/support/couple.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

std::vector<Affine> worldsOnFrame(const Document& document, double frame) {
    return Evaluator().evaluate(document, {document.clips.front()->id, frame / 30}).worlds;
}

/// A floaty jump forwards, in the air from about frame 6 to 24, in which the arms swing and the body leans.
Document jumping() {
    const auto move = [](const char* node, int frame, const Vec3& by, double lean = 0) {
        return ops::TransformNodes{.nodes = {node},
                                   .move = by,
                                   .axis = Vec3::UnitX(),
                                   .angle = lean,
                                   .destination = {ops::WriteTo::Keys, "Jump", frame / 30.0}};
    };
    return after(riggedPerson("Hero"),
                 {ops::AddClip{"Jump", 1}, move("Hips", 5, {0, 1e-4, 0}), move("Hips", 10, {0, 0.3, 0.1}, 10),
                  move("Hips", 20, {0, 0, 0.7}, 15), move("Hips", 25, {0, -0.3, 0.2}, -25),
                  ops::TransformNodes{
                      .nodes = {"LeftUpperArm"}, .angle = -80, .destination = {ops::WriteTo::Keys, "Jump", 0.5}}});
}

/// From the last frame on the floor to the next.
std::pair<int, int> flightOf(const Document& document, const BodyMass& mass) {
    int first = 0;
    while (!mass.touching(worldsOnFrame(document, first + 1)).empty())
        ++first;
    int last = first + 1;
    while (mass.touching(worldsOnFrame(document, last)).empty())
        ++last;
    return {first, last};
}

TEST(CentreOfMass, OfATubeIsItsMiddleAndFollowsItsBend) {
    const Arm arm = skinnedArm();
    const BodyMass mass = massOf(arm.document, firstCharacter);
    EXPECT_TRUE(near(mass.centre(Evaluator().evaluate(arm.document).worlds), Vec3(0, 1, 0), 0.01));
    // A rod of length 2 and radius 0.2, per unit of mass.
    EXPECT_NEAR(mass.inertia(Evaluator().evaluate(arm.document).worlds)(0, 0), 4.0 / 12 + 0.04 / 4, 0.01);
    const Document bent =
        after(arm.document,
              {ops::TransformNodes{
                  .nodes = {"elbow"}, .axis = Vec3::UnitX(), .angle = 90, .destination = {ops::WriteTo::Pose}}});
    EXPECT_TRUE(
        near(mass.centre(Evaluator().evaluate(bent, {.withHeldPose = true}).worlds), Vec3(0, 0.75, 0.25), 0.03));
}

TEST(CentreOfMass, IsOverTheFeetUntilTheBodyLeansOut) {
    const Document standing = riggedPerson("Hero");
    const BodyMass mass = massOf(standing, firstCharacter);
    const auto isBalanced = [&](const Document& document) {
        const Frame frame = Evaluator().evaluate(document, {.withHeldPose = true});
        return isOver(mass.centre(frame.worlds), supportPolygon(mass.touching(frame.worlds)));
    };
    EXPECT_TRUE(isBalanced(standing));
    EXPECT_FALSE(isBalanced(after(
        standing, {ops::TransformNodes{
                      .nodes = {"Spine"}, .axis = Vec3::UnitX(), .angle = -80, .destination = {ops::WriteTo::Pose}}})));
}

TEST(MakeBallistic, PutsTheCentreOfMassWithinAMillimetreOfTheParabolaInTheSamePoses) {
    for (const Document& keyed : {jumping(), after(jumping(), {ops::AddControls()})}) {
        for (const bool keepsMomentum : {false, true}) {
            const BodyMass mass = massOf(keyed, firstCharacter);
            const auto [first, last] = flightOf(keyed, mass);
            ASSERT_GT(last - first, 14);
            Report report;
            const Document flying = after(keyed, {ops::MakeBallistic{"Jump", keepsMomentum}}, &report);
            EXPECT_THAT(report.notes.at(0).text(), testing::HasSubstr("would really take 15"));
            const Vec3 from = mass.centre(worldsOnFrame(keyed, first));
            const double seconds = (last - first) / 30.0;
            const Vec3 gravity(0, -9.81, 0);
            const Vec3 velocity = (mass.centre(worldsOnFrame(keyed, last)) - from) / seconds - gravity * seconds / 2;
            const Hierarchy tree(*keyed.nodes);
            const int hips = tree.indexOf(resolve(keyed, NodeRef("Hips")));
            for (int frame = 0; frame <= 30; ++frame) {
                const std::vector<Affine> before = worldsOnFrame(keyed, frame);
                const std::vector<Affine> now = worldsOnFrame(flying, frame);
                const double time = (frame - first) / 30.0;
                const bool flies = frame > first && frame < last;
                EXPECT_TRUE(near(mass.centre(now),
                                 flies ? Vec3(from + velocity * time + gravity * time * time / 2) : mass.centre(before),
                                 1e-3))
                    << frame;
                for (const char* end : {"LeftHand", "RightFoot", "Head"}) {
                    const int index = tree.indexOf(resolve(keyed, NodeRef(end)));
                    EXPECT_TRUE(near((now[hips].inverse() * now[index]).translation(),
                                     (before[hips].inverse() * before[index]).translation(), 2e-3))
                        << end;
                }
            }
            EXPECT_EQ(worldsOnFrame(after(flying, {ops::SetLayer{.layer = "Jump/Ballistic", .weight = 0}}), 15)[hips]
                          .matrix(),
                      worldsOnFrame(keyed, 15)[hips].matrix());
        }
    }
}

TEST(MakeBallistic, CanKeepTheAngularMomentum) {
    const Document keyed = jumping();
    const BodyMass mass = massOf(keyed, firstCharacter);
    const auto [first, last] = flightOf(keyed, mass);
    const auto spreadIn = [&, from = first, to = last](const Document& document) {
        Box momenta;
        for (int frame = from; frame < to; ++frame)
            momenta.extend(
                mass.angularMomentum(worldsOnFrame(document, frame), worldsOnFrame(document, frame + 1), 1.0 / 30));
        return momenta.diagonal().norm();
    };
    EXPECT_LT(spreadIn(after(keyed, {ops::MakeBallistic{"Jump", true}})), 0.02 * spreadIn(keyed));
}

TEST(MakeBallistic, SaysSoWhereNothingLeavesTheFloor) {
    EXPECT_THAT(errorOf([] { after(riggedPerson("Hero"), {ops::AddClip{"Jump"}, ops::MakeBallistic{"Jump"}}); }),
                testing::HasSubstr("never leaves the floor"));
}

} // namespace
} // namespace sinew::test
