#include "core/export/preparation.h"
#include "core/ops/scene/nodes.h"
#include "core/rig/world_turns.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"
#include "tests/support/walking.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

Document asMannequin(const Document& document, bool axes = false) {
    return throughFile(document, "fbx", {.preset = ExportPreset::Unreal, .humanoidNames = true, .mannequinAxes = axes});
}

std::string wayDownTo(const Document& document, const char* joint) {
    std::string way;
    for (NodeId node = nodeNamed(document, joint).id; node; node = document.node(node).parent)
        way.insert(0, "/" + document.node(node).name);
    return way;
}

std::map<std::string, std::string> parentsByName(const Document& document) {
    std::map<std::string, std::string> parents;
    for (const Node& node : *document.nodes)
        parents[node.name] = node.parent ? document.node(node.parent).name : "";
    return parents;
}

TEST(Mannequin, AnyHumanoidGetsItsJointsAndMovesAsBefore) {
    for (const int spineJoints : {1, 3, 5}) {
        Document person = Biped{.spineJoints = spineJoints, .twistJoints = true, .oddAxes = true}.walking(1);
        person.nodes.edit().push_back({person.newId<NodeId>(),
                                       nodeNamed(person, "LeftHand").id,
                                       "LeftIndexProximal",
                                       NodeKind::Joint,
                                       {Vec3(0.09, 0, 0)}});
        person = after(person, {ops::DeleteNodes{{"Root"}, false}});
        const Document copy = asMannequin(person);
        const std::string trunk = "/root/pelvis/spine_01/spine_02/spine_03/spine_04/spine_05";
        EXPECT_EQ(wayDownTo(copy, "head"), trunk + "/neck_01/neck_02/head");
        EXPECT_EQ(wayDownTo(copy, "index_01_l"),
                  trunk + "/clavicle_l/upperarm_l/lowerarm_l/hand_l/index_metacarpal_l/index_01_l");
        EXPECT_EQ(wayDownTo(copy, "calf_twist_02_r"), "/root/pelvis/thigh_r/calf_r/calf_twist_02_r");
        EXPECT_EQ(wayDownTo(copy, "ik_hand_l"), "/root/ik_hand_root/ik_hand_gun/ik_hand_l");
        for (const auto& [now, before] : {std::pair("hand_l", "LeftHand"),
                                          {"head", "Head"},
                                          {"ik_hand_l", "LeftHand"},
                                          {"ik_hand_gun", "RightHand"},
                                          {"ik_foot_r", "RightFoot"}})
            EXPECT_TRUE(near(positionOf(copy, now, {copy.clips[0]->id, 0.7}),
                             positionOf(person, before, {person.clips[0]->id, 0.7}), 1e-4))
                << now;
        EXPECT_EQ(parentsByName(asMannequin(copy)), parentsByName(copy));
    }
}

TEST(Mannequin, ItsAxesRunAlongTheBonesAndAreOpposedOnTheRight) {
    const Document person = Biped{.oddAxes = true}.walking(1);
    const Document copy = asMannequin(person, true);
    const Frame rest = Evaluator().evaluate(copy);
    // The file's Z is Sinew's Y, in a joint's own space too.
    const auto expectAxes = [&](const char* joint, const Vec3& x, const Vec3& z) {
        const Quat turn = rotationOf(rest.world(nodeNamed(copy, joint).id));
        EXPECT_TRUE(near(turn * Vec3::UnitX(), x, 0.15)) << joint;
        EXPECT_TRUE(near(turn * Vec3::UnitY(), z, 0.15)) << joint;
    };
    expectAxes("spine_02", {0, 1, 0}, {-1, 0, 0});
    expectAxes("upperarm_l", {1, 0, 0}, {0, 1, 0});
    expectAxes("upperarm_r", {1, 0, 0}, {0, -1, 0});
    expectAxes("hand_l", {1, 0, 0}, {0, 0, -1});
    expectAxes("thigh_l", {0, 1, 0}, {-1, 0, 0});
    expectAxes("thigh_r", {0, -1, 0}, {-1, 0, 0});
    expectAxes("ball_l", {0, 0, 1}, {-1, 0, 0});
    EXPECT_TRUE(near(positionOf(copy, "ball_l", {copy.clips[0]->id, 0.7}),
                     positionOf(person, "LeftToes", {person.clips[0]->id, 0.7}), 1e-4));
}

} // namespace
} // namespace sinew::test
