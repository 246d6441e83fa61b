#include "core/ops/keying/keys.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/poses.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/transform.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"

namespace sinew::test {
namespace {

using namespace ops;

Operation posedIn(const char* clip, const char* node, const Vec3& degrees, std::optional<Vec3> offset = {}) {
    return SetTransform{
        .node = node, .position = std::move(offset), .rotation = degrees, .destination = {WriteTo::Keys, clip, 0.5}};
}

Moment halfwayThrough(const Document& document, const char* clip) {
    return {resolve(document, ClipRef(clip)), 0.5};
}

/// The joints and the controls of the left limbs disagree in "Walk". "New" is empty.
Document withBlends(double ofWalk, double ofNew) {
    Document document =
        after(stickFigureWithIkLegs(),
              {AddIk{{"hand_L", "hand_R"}}, AddShare{"forearm_L", "hand_L"}, AddClip{"New", 1, 24},
               KeyConstraint{"ik_foot_L", Setting::IkBlend, 0, "Walk"},
               KeyConstraint{"ik_hand_L", Setting::IkBlend, 0, "Walk"},
               posedIn("Walk", "hips", {5, 10, -4}, Vec3(0.05, -0.1, 0)), posedIn("Walk", "arm_L", {20, -40, 10}),
               posedIn("Walk", "forearm_L", {10, -50, 30}), posedIn("Walk", "hand_L", {30, 10, 0}),
               posedIn("Walk", "thigh_L", {-30, 5, 0}), posedIn("Walk", "shin_L", {50, 0, 10}),
               posedIn("Walk", "ik_hand_L", {0, 20, 40}, Vec3(-0.2, -0.2, 0.2)),
               posedIn("Walk", "ik_foot_L", {-10, 15, 0}, Vec3(0.02, 0.05, 0.3)),
               KeyConstraint{"ik_foot_L", Setting::FootRoll, 25, "Walk"}});
    for (const char* target : {"ik_foot_L", "ik_foot_R", "ik_hand_L", "ik_hand_R"})
        document = after(document, {KeyConstraint{target, Setting::IkBlend, ofWalk, "Walk"},
                                    KeyConstraint{target, Setting::IkBlend, ofNew, "New"}});
    return document;
}

Document pastedIntoNew(const Document& document, const std::vector<NodeId>& nodes = {}, bool mirrored = false) {
    PastePose paste = PastePose::of(copyPose(document, halfwayThrough(document, "Walk"), nodes));
    paste.mirrored = mirrored;
    paste.destination = {WriteTo::Keys, "New", 0.5};
    return after(document, {paste});
}

/// The largest difference between the world matrices of the joints and props in "Walk" before, and "New" after.
double gapAfterPasting(const Document& before, const Document& pasted) {
    const Frame copied = Evaluator().evaluate(before, halfwayThrough(before, "Walk"));
    const Frame shown = Evaluator().evaluate(pasted, halfwayThrough(pasted, "New"));
    double gap = 0;
    for (const Node& node : *before.nodes)
        if (node.kind != NodeKind::Control)
            gap = std::max(gap, (copied.world(node.id).matrix() - shown.world(node.id).matrix()).norm());
    return gap;
}

TEST(PastedPose, LooksAsItDidWhateverTheIkBlends) {
    for (const double from : {0.0, 0.4, 1.0}) {
        for (const double to : {0.0, 0.7, 1.0}) {
            const Document document = withBlends(from, to);
            EXPECT_LT(gapAfterPasting(document, pastedIntoNew(document)), 1e-5) << from << " to " << to;
            const Document applied =
                after(document, {SavePose{"Pose", {}, "Walk", 0.5},
                                 ApplyPose{.name = "Pose", .destination = {WriteTo::Keys, "New", 0.5}}});
            EXPECT_LT(gapAfterPasting(document, applied), 1e-5) << from << " to " << to;
        }
    }
}

TEST(PastedPose, KeysOnlyTheSideThatPlaysWhereTheClipsAgree) {
    const Document document = after(
        stickFigureWithIkLegs(), {AddClip{"New", 1, 24}, posedIn("Walk", "ik_foot_L", {0, 0, 0}, Vec3(0, 0.2, 0.1))});
    EXPECT_THAT(pastedIntoNew(document).clips.back()->tracks,
                testing::ElementsAre(testing::Key(resolve(document, NodeRef("ik_foot_L")))));
}

TEST(PastedPose, OfOneSideOfALimbPosesTheOther) {
    for (const double from : {0.0, 1.0}) {
        const Document document =
            after(withBlends(from, 1 - from), {posedIn("New", "hips", {5, 10, -4}, Vec3(0.05, -0.1, 0))});
        for (const auto& names : {std::vector<NodeRef>{"thigh_L", "shin_L", "foot_L"}, {"ik_foot_L", "pole_shin_L"}}) {
            const Document applied = after(
                document, {SavePose{"Pose", {}, "Walk", 0.5},
                           ApplyPose{.name = "Pose", .nodes = names, .destination = {WriteTo::Keys, "New", 0.5}}});
            for (const Document& pasted : {pastedIntoNew(document, resolve(document, names)), applied})
                EXPECT_TRUE(near(positionOf(pasted, "toes_L", halfwayThrough(pasted, "New")),
                                 positionOf(document, "toes_L", halfwayThrough(document, "Walk")), 1e-5))
                    << from << names.front().name;
        }
    }
}

TEST(PastedPose, MirrorsALimbWhoseTwinHasNoIk) {
    const Document document = after(stickFigure(), {AddIk{{"hand_L"}}, AddClip{"New", 1, 24},
                                                    posedIn("Walk", "ik_hand_L", {0, 0, 0}, Vec3(-0.2, -0.2, 0.2)),
                                                    posedIn("Walk", "forearm_R", {10, 50, 30})});
    const Document pasted = pastedIntoNew(document, {}, true);
    for (const auto& [one, other] : {std::pair("hand_L", "hand_R"), {"hand_R", "hand_L"}})
        EXPECT_TRUE(near(positionOf(pasted, other, halfwayThrough(pasted, "New")),
                         positionOf(document, one, halfwayThrough(document, "Walk")).cwiseProduct(Vec3(-1, 1, 1)),
                         1e-5));
}

TEST(PastedPose, LooksAsItDidWhateverFollowsWhat) {
    for (const char* clip : {"Walk", "New"}) {
        const Document document =
            after(withBlends(1, 1),
                  {AddShape{.position = Vec3(0.8, 1.4, 0)}, posedIn("New", "hips", {0, -30, 0}, Vec3(0, 0, 1)),
                   SwitchParent{"ik_hand_L", "chest", clip, 0.25}, SwitchParent{"box", "hand_L", clip, 0.25}});
        EXPECT_LT(gapAfterPasting(document, pastedIntoNew(document)), 1e-5) << clip;
    }
}

} // namespace
} // namespace sinew::test
