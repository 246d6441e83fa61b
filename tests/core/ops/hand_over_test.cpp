#include "core/document/validity.h"
#include "core/evaluate/baking.h"
#include "core/ops/keying/arranging.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/reach.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/transform.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"

namespace sinew::test {
namespace {

using namespace ops;
using testing::HasSubstr;

/// The parameter tells whether the sword hangs from the right hand in the tree, or only follows it.
class HandOver : public testing::TestWithParam<bool> {
protected:
    static Operation reaching(const char* node, double time, const Vec3& place) {
        return ops::Reach{.nodes = {node}, .positions = {place}, .destination = {WriteTo::Keys, "Walk", time}};
    }

    static Operation turning(const char* node, double time, const Vec3& axis, double degrees) {
        return TransformNodes{
            .nodes = {node}, .axis = axis, .angle = degrees, .destination = {WriteTo::Keys, "Walk", time}};
    }

    static Affine at(const Document& document, const std::string& node, double time) {
        return Evaluator()
            .evaluate(document, {document.clips.front()->id, time})
            .world(resolve(document, NodeRef(node)));
    }

    static Mat4 within(const Document& document, const char* node, const char* holder, double time) {
        return (at(document, holder, time).inverse() * at(document, node, time)).matrix();
    }

    /// The right hand swings the sword, which rests askew, and the left hand holds on to it.
    static Document twoHanded() {
        Document document = after(stickFigure(), {AddGroup{{}, "sword"}});
        document.editNode(resolve(document, NodeRef("sword"))).rest = {{-0.78, 1.45, 0.02},
                                                                       fromEuler({0.2, 0.4, 0.1}, EulerOrder::XYZ)};
        const Operation held = GetParam() ? Operation(Reparent{{"sword"}, "hand_R"})
                                          : Operation(SwitchParent{"sword", "hand_R", "Walk", 0});
        return after(document,
                     {AddIk{.nodes = {"hand_L", "hand_R"}, .clip = "Walk"}, held,
                      reaching("ik_hand_R", 0, {-0.05, 1.3, 0.3}), reaching("ik_hand_R", 0.5, {0, 1.5, 0.3}),
                      turning("ik_hand_R", 0.5, Vec3::UnitX(), -30), reaching("ik_hand_L", 0, {0.05, 1.3, 0.3}),
                      SwitchParent{"ik_hand_L", "sword", "Walk", 0}});
    }

    /// At 0.5 s the left hand takes the lead, and the right one holds on until 0.75 s.
    static Document passed() {
        return after(
            twoHanded(),
            {SwitchParent{"ik_hand_L", {}, "Walk", 0.5}, SwitchParent{"sword", "hand_L", "Walk", 0.5},
             SwitchParent{"ik_hand_R", "sword", "Walk", 0.5}, SwitchParent{"ik_hand_R", {}, "Walk", 0.75},
             turning("ik_hand_L", 0.5, Vec3::UnitY(), 1),
             TransformNodes{.nodes = {"ik_hand_L"}, .move = {1e-3, 0, 0}, .destination = {WriteTo::Keys, "Walk", 0.5}},
             reaching("ik_hand_L", 1, {0.2, 1.35, 0.25}), turning("ik_hand_L", 1, Vec3::UnitY(), 20)});
    }
};

TEST_P(HandOver, PassesAPropFromHandToHandWithNoJump) {
    const Document document = passed();
    EXPECT_TRUE(near(within(document, "sword", "hand_R", 0.7), within(document, "sword", "hand_R", 0)));
    EXPECT_TRUE(
        near(within(document, "hand_L", "sword", 0.4).col(3), within(document, "hand_L", "sword", 0).col(3), 2e-3));
    EXPECT_TRUE(near(within(document, "sword", "hand_L", 1), within(document, "sword", "hand_L", 0.5)));
    EXPECT_GT((within(document, "sword", "hand_R", 1) - within(document, "sword", "hand_R", 0)).norm(), 0.05);
    for (const double time : {0.5, 0.75})
        for (const char* node : {"sword", "hand_L", "hand_R"})
            EXPECT_TRUE(near(at(document, node, time - 1e-6).matrix(), at(document, node, time).matrix(), 1e-4))
                << node << time;
}

TEST_P(HandOver, BakesAsItPlays) {
    const Document live = passed();
    const Document plain = baked(live, {}, {.tolerance = 1e-4}, {});
    for (int step = 0; step <= 97; ++step)
        for (const char* node : {"sword", "hand_L", "hand_R"})
            ASSERT_TRUE(
                near(at(plain, node, step / 97.0).translation(), at(live, node, step / 97.0).translation(), 1e-4))
                << node << step;
}

TEST_P(HandOver, MirrorsWithThePropInTheOtherHand) {
    const Mat3 flip = Vec3(-1, 1, 1).asDiagonal();
    for (const Document& document : {twoHanded(), passed()}) {
        const Document mirrored = after(document, {MirrorClip{"Walk"}});
        const Document back = after(mirrored, {MirrorClip{"Walk"}});
        for (int step = 0; step <= 12; ++step) {
            const double time = step / 12.0;
            for (const auto& [node, twin] : {std::pair("sword", "sword"), {"hand_L", "hand_R"}, {"hand_R", "hand_L"}}) {
                ASSERT_TRUE(near(at(mirrored, twin, time).translation(),
                                 Vec3(flip * at(document, node, time).translation()), 1e-3))
                    << node << step;
                ASSERT_TRUE(near(at(back, node, time).matrix(), at(document, node, time).matrix(), 1e-3))
                    << node << step;
            }
            ASSERT_TRUE(near(at(mirrored, "sword", time).linear(),
                             Mat3(flip * at(document, "sword", time).linear() * flip), 1e-3));
        }
    }
}

TEST_P(HandOver, PlaysBackwards) {
    EXPECT_NO_THROW(after(passed(), {ReverseClip{"Walk"}}));
}

TEST_P(HandOver, ALimbOnFkReadsNoTargetAndMakesNoCycle) {
    const Document document =
        after(twoHanded(), {SwitchIk{"hand_L", false, "Walk", 0.5}, SwitchParent{"sword", "hand_L", "Walk", 0.5},
                            turning("arm_L", 1, Vec3::UnitY(), 40)});
    EXPECT_TRUE(near(within(document, "sword", "hand_L", 1), within(document, "sword", "hand_L", 0.5)));
    EXPECT_THAT(errorOf([&] { after(document, {KeyConstraint{"ik_hand_L", Setting::IkBlend, 0.5, "Walk", 0.75}}); }),
                HasSubstr("In “Walk”, at frame 18"));
}

TEST_P(HandOver, ACycleAtOneMomentIsRefusedByClipAndFrame) {
    EXPECT_THAT(errorOf([] { after(twoHanded(), {SwitchParent{"sword", "hand_L", "Walk", 0.5}}); }),
                testing::AllOf(HasSubstr("In “Walk”, at frame 12"), HasSubstr("hand_L → ik_hand_L → sword → hand_L")));

    Document document = passed();
    EXPECT_THAT(errorOf([&] { after(document, {MoveKeys{"Walk", {{"sword", 0.5}}, -0.25}}); }),
                HasSubstr("at frame 6"));
    EXPECT_THAT(errorOf([&] { after(document, {DeleteKeys{"Walk", {{"ik_hand_L", 0.5}}}}); }),
                HasSubstr("at frame 12"));

    // As a damaged file would have it.
    editSetting(document.clips[0].edit().tracks.at(resolve(document, NodeRef("ik_hand_L"))).edit(), Setting::Parent)
        .erase(0.5);
    EXPECT_THAT(errorOf([&] { requireValid(document); }), HasSubstr("at frame 12"));
}

INSTANTIATE_TEST_SUITE_P(Sword, HandOver, testing::Bool());

} // namespace
} // namespace sinew::test
