#include "core/rig/humanoid.h"
#include "core/rig/pose.h"
#include "core/rig/tips.h"
#include "tests/support/checks.h"
#include "tests/support/walking.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;

/// Joints with the world's axes. In a name, ? stands for each side's letter in turn, and x is then mirrored.
class Skeleton {
public:
    using Links = std::vector<std::pair<std::string, Vec3>>;

    explicit Skeleton(std::string letters = "LR") : letters_(std::move(letters)) {}

    Skeleton& chain(const std::string& parent, const Links& links) {
        const bool isPaired = links.front().first.find('?') != std::string::npos;
        for (int side = 0; side < (isPaired ? 2 : 1); ++side) {
            std::string above = spelled(parent, side);
            for (const auto& [name, place] : links) {
                const Vec3 world(side == 0 ? place.x() : -place.x(), place.y(), place.z());
                const NodeId id{static_cast<std::uint32_t>(nodes.size() + 1)};
                nodes.push_back({id,
                                 made_.at(above).first,
                                 spelled(name, side),
                                 NodeKind::Joint,
                                 {world - made_.at(above).second}});
                made_[above = spelled(name, side)] = {id, world};
            }
        }
        return *this;
    }

    /// "arm left 0 upper".
    std::string labelOf(const std::string& name) const {
        const Hierarchy tree(nodes);
        const PartLabel label =
            labelsOf(tree)[tree.indexOf(made_.at(name).first)].value_or(PartLabel{PartKey{PartKind::Spine, {}, -1}});
        constexpr std::array sides{" left ", " right ", " "};
        return std::string(partKindNames.at(static_cast<std::size_t>(label.part.kind))) +
               sides.at(label.part.side ? static_cast<std::size_t>(*label.part.side) : 2) +
               std::to_string(label.part.number) + " " +
               std::string(jointRoleNames.at(static_cast<std::size_t>(label.role)));
    }

    void expect(std::initializer_list<std::pair<const char*, const char*>> labels) const {
        for (const auto& [name, label] : labels)
            EXPECT_EQ(labelOf(name), label) << name;
    }

    std::vector<Node> nodes;

private:
    std::string spelled(std::string name, int side) const {
        std::ranges::replace(name, '?', letters_[side]);
        return name;
    }

    std::string letters_;
    std::map<std::string, std::pair<NodeId, Vec3>> made_{{"", {NodeId(), Vec3::Zero()}}};
};

Skeleton unrealPerson(const std::string& letters = "lr") {
    Skeleton person(letters);
    person
        .chain("", {{"root", {0, 0, 0}},
                    {"pelvis", {0, 1, 0}},
                    {"spine_01", {0, 1.1, 0}},
                    {"spine_02", {0, 1.4, 0}},
                    {"neck_01", {0, 1.5, 0}},
                    {"neck_02", {0, 1.55, 0}},
                    {"head", {0, 1.6, 0}}})
        .chain("spine_02", {{"clavicle_?", {0.03, 1.45, 0}},
                            {"upperarm_?", {0.2, 1.45, 0}},
                            {"lowerarm_?", {0.5, 1.45, 0}},
                            {"hand_?", {0.75, 1.45, 0}},
                            {"index_metacarpal_?", {0.78, 1.45, 0}},
                            {"index_01_?", {0.84, 1.45, 0}}})
        .chain("pelvis", {{"thigh_?", {0.1, 0.95, 0}},
                          {"calf_?", {0.1, 0.5, 0}},
                          {"foot_?", {0.1, 0.1, 0}},
                          {"ball_?", {0.1, 0, 0.15}}});
    return person;
}

TEST(Recognition, TellsUnrealsTwistJointsMarkersAndPropsFromItsBody) {
    Skeleton person = unrealPerson();
    person.chain("upperarm_?", {{"upperarm_twist_01_?", {0.3, 1.45, 0}}})
        .chain("root", {{"ik_foot_root", {0, 0, 0}}})
        .chain("ik_foot_root", {{"ik_foot_?", {0.1, 0.1, 0}}})
        .chain("hand_r", {{"weapon_r", {-0.8, 1.4, 0}}});
    person.expect({{"root", "spine 0 root"},
                   {"pelvis", "spine 0 hips"},
                   {"spine_02", "spine 0 link"},
                   {"neck_02", "head 0 link"},
                   {"head", "head 0 head"},
                   {"clavicle_r", "arm right 0 girdle"},
                   {"upperarm_twist_01_l", "arm left 0 twist"},
                   {"index_metacarpal_l", "hand left 0 link"},
                   {"index_01_l", "hand left 0 index"},
                   {"ball_r", "leg right 0 toes"},
                   {"ik_foot_l", "leg left 0 marker"},
                   {"ik_foot_root", "spine 0 marker"},
                   {"weapon_r", "prop right 0 link"}});
}

TEST(Recognition, GoesByTheFeetWhereLeftAndRightNamesAreSwapped) {
    const Skeleton person = unrealPerson("rl");
    person.expect({{"thigh_r", "leg left 0 upper"}, {"hand_l", "arm right 0 end"}});
    const Hierarchy tree(person.nodes);
    EXPECT_TRUE(hasSwappedNames(tree, BodyParts(tree)));
    EXPECT_TRUE(near(findHumanoid(tree).forward, Vec3::UnitZ()));

    const Hierarchy plain(unrealPerson().nodes);
    EXPECT_FALSE(hasSwappedNames(plain, BodyParts(plain)));
}

TEST(Recognition, GoesByTheTipsOfFeetThatHaveNoToes) {
    Skeleton person = unrealPerson("rl");
    std::erase_if(person.nodes, [](const Node& node) { return node.name.starts_with("ball"); });
    person.expect({{"thigh_r", "leg right 0 upper"}});
    for (Node& node : person.nodes)
        if (node.name.starts_with("foot"))
            node.tip = Vec3(0, -0.1, 0.1);
    person.expect({{"thigh_r", "leg left 0 upper"}});
}

TEST(Recognition, SeesThroughRigifysSegmentsAndLooseSpine) {
    Skeleton person;
    person.chain("", {{"root", {0, 0, 0}}, {"DEF-spine", {0, 1, 0}}, {"DEF-spine.001", {0, 1.2, 0}}})
        .chain("root", {{"MCH-torso", {0, 1, 0}},
                        {"torso", {0, 1, 0}},
                        {"ORG-spine.003", {0, 1.4, 0}},
                        {"DEF-neck", {0, 1.5, 0}},
                        {"DEF-head", {0, 1.6, 0}}})
        .chain("ORG-spine.003", {{"DEF-upper_arm.?", {0.2, 1.45, 0}},
                                 {"DEF-upper_arm.?.001", {0.35, 1.45, 0}},
                                 {"DEF-forearm.?", {0.5, 1.45, 0}},
                                 {"DEF-forearm.?.001", {0.6, 1.45, 0}},
                                 {"DEF-hand.?", {0.75, 1.45, 0}}})
        .chain("torso", {{"DEF-thigh.?", {0.1, 0.95, 0}},
                         {"DEF-thigh.?.001", {0.1, 0.7, 0}},
                         {"DEF-shin.?", {0.1, 0.5, 0}},
                         {"DEF-shin.?.001", {0.1, 0.3, 0}},
                         {"DEF-foot.?", {0.1, 0.1, 0}}});
    person.expect({{"torso", "spine 0 hips"},
                   {"DEF-spine", "spine 0 helper"},
                   {"DEF-spine.001", "spine 0 helper"},
                   {"DEF-thigh.L.001", "leg left 0 twist"},
                   {"DEF-shin.L", "leg left 0 lower"},
                   {"DEF-forearm.R.001", "arm right 0 twist"},
                   {"DEF-hand.R", "arm right 0 end"}});
}

TEST(Recognition, KnowsA3dsMaxBiped) {
    Skeleton person;
    person
        .chain("", {{"Bip01", {0, 1, 0}},
                    {"Bip01 Pelvis", {0, 1, 0}},
                    {"Bip01 Spine", {0, 1.1, 0}},
                    {"Bip01 Spine1", {0, 1.3, 0}},
                    {"Bip01 Neck", {0, 1.5, 0}},
                    {"Bip01 Head", {0, 1.6, 0}},
                    {"Bip01 HeadNub", {0, 1.8, 0}}})
        .chain("Bip01", {{"Bip01 Footsteps", {0, 0, 0}}})
        .chain("Bip01 Head", {{"Bip01 Ponytail1", {0, 1.7, -0.1}}, {"Bip01 Ponytail11", {0, 1.6, -0.2}}})
        .chain("Bip01 Neck", {{"Bip01 ? Clavicle", {0.03, 1.45, 0}},
                              {"Bip01 ? UpperArm", {0.2, 1.45, 0}},
                              {"Bip01 ? Forearm", {0.5, 1.45, 0}},
                              {"Bip01 ? Hand", {0.75, 1.45, 0}}})
        .chain("Bip01 ? Hand", {{"Bip01 ? Finger0", {0.77, 1.44, 0.03}}, {"Bip01 ? Finger01", {0.8, 1.44, 0.06}}})
        .chain("Bip01 ? Hand", {{"Bip01 ? Finger1", {0.84, 1.45, 0.03}}, {"Bip01 ? Finger11", {0.88, 1.45, 0.03}}})
        .chain("Bip01 ? Hand", {{"Bip01 ? Finger2", {0.85, 1.45, 0}}, {"Bip01 ? Finger21", {0.89, 1.45, 0}}})
        .chain("Bip01 Spine", {{"Bip01 ? Thigh", {0.1, 1, 0}},
                               {"Bip01 ? Calf", {0.1, 0.5, 0}},
                               {"Bip01 ? Foot", {0.1, 0.1, 0}},
                               {"Bip01 ? Toe0", {0.1, 0, 0.15}}});
    person.expect({{"Bip01", "spine 0 root"},
                   {"Bip01 Pelvis", "spine 0 hips"},
                   {"Bip01 Neck", "head 0 link"},
                   {"Bip01 HeadNub", "head 0 tip"},
                   {"Bip01 Footsteps", "spine 0 marker"},
                   {"Bip01 Ponytail11", "chain 0 link"},
                   {"Bip01 L Finger01", "hand left 0 thumb"},
                   {"Bip01 R Finger21", "hand right 0 middle"},
                   {"Bip01 L Toe0", "leg left 0 toes"}});
}

TEST(Recognition, KnowsVRoidsHairSkirtAndEyesFromItsLimbs) {
    Skeleton person;
    person
        .chain("", {{"Root", {0, 0, 0}},
                    {"J_Bip_C_Hips", {0, 1, 0}},
                    {"J_Bip_C_Chest", {0, 1.3, 0}},
                    {"J_Bip_C_Neck", {0, 1.5, 0}},
                    {"J_Bip_C_Head", {0, 1.6, 0}},
                    {"J_Sec_Hair1_01", {0, 1.75, -0.1}},
                    {"J_Sec_Hair2_01", {0, 1.5, -0.2}}})
        .chain("J_Bip_C_Head", {{"J_Adj_?_FaceEye", {0.03, 1.66, 0.03}}})
        .chain("J_Bip_C_Chest", {{"J_Bip_?_UpperArm", {0.15, 1.45, 0}}, {"J_Roll_?_Elbow", {0.4, 1.45, 0}}})
        .chain("J_Bip_?_UpperArm", {{"J_Bip_?_LowerArm", {0.4, 1.45, 0}}, {"J_Bip_?_Hand", {0.65, 1.45, 0}}})
        .chain("J_Bip_C_Hips", {{"J_Bip_?_UpperLeg", {0.1, 0.95, 0}},
                                {"J_Bip_?_LowerLeg", {0.1, 0.5, 0}},
                                {"J_Bip_?_Foot", {0.1, 0.1, 0}}})
        .chain("J_Bip_?_UpperLeg",
               {{"J_Sec_?_SkirtFront0", {0.1, 0.9, 0.1}}, {"J_Sec_?_SkirtFront1", {0.12, 0.7, 0.15}}});
    person.expect({{"J_Sec_Hair2_01", "chain 0 link"},
                   {"J_Adj_R_FaceEye", "eye right 0 link"},
                   {"J_Roll_L_Elbow", "arm left 0 twist"},
                   {"J_Bip_L_LowerArm", "arm left 0 lower"},
                   {"J_Sec_L_SkirtFront1", "chain left 0 link"}});
}

Skeleton beastWith(const std::array<std::string, 4>& stems, const std::string& letters) {
    const auto& [trunk, fore, hind, tail] = stems;
    Skeleton beast(letters);
    beast
        .chain("", {{trunk + "1", {0, 1, -0.5}},
                    {trunk + "2", {0, 1, 0}},
                    {trunk + "3", {0, 1, 0.5}},
                    {trunk + "4", {0, 1.2, 0.7}},
                    {trunk + "5", {0, 1.4, 0.9}}})
        .chain(trunk + "3",
               {{fore + "1", {0.2, 0.9, 0.5}}, {fore + "2", {0.2, 0.5, 0.5}}, {fore + "3", {0.2, 0.1, 0.5}}})
        .chain(trunk + "1",
               {{hind + "1", {0.2, 0.9, -0.5}}, {hind + "2", {0.2, 0.5, -0.5}}, {hind + "3", {0.2, 0.1, -0.5}}})
        .chain(trunk + "1", {{tail + "1", {0, 1, -0.7}}, {tail + "2", {0, 0.9, -1}}});
    return beast;
}

TEST(Recognition, FindsFourLegsAHeadAndATailInNumberedJoints) {
    const Skeleton beast = beastWith({{"n1", "n2?", "n3?", "n4"}}, "56");
    beast.expect({{"n11", "spine 0 hips"},
                  {"n13", "spine 0 link"},
                  {"n14", "head 0 link"},
                  {"n15", "head 0 head"},
                  {"n251", "leg left 0 upper"},
                  {"n263", "leg right 0 end"},
                  {"n352", "leg left 1 lower"},
                  {"n42", "tail 0 link"}});
    EXPECT_FALSE(findHumanoid(Hierarchy(beast.nodes))[HumanPart::Hips]);
}

TEST(Recognition, TakesArmsThatStandForLegsAndWingsForNoArms) {
    Skeleton dragon = beastWith({"spine", "arm_?_", "leg_?_", "tail"}, "LR");
    dragon.chain("spine2", {{"shoulder_?", {0.1, 1.1, 0}},
                            {"wing_?_1", {0.3, 1.2, 0}},
                            {"wing_?_2", {1, 1.3, 0}},
                            {"wing_?_3", {1.6, 1.3, -0.2}}});
    dragon.expect({{"arm_L_1", "leg left 0 upper"},
                   {"leg_R_3", "leg right 1 end"},
                   {"shoulder_R", "wing right 0 girdle"},
                   {"wing_L_3", "wing left 0 link"}});
}

TEST(Recognition, GivesALegTheFootThatHangsFromTheRoot) {
    Skeleton frog;
    frog.chain("", {{"root", {0, 0, 0}}, {"body", {0, 1, 0}}, {"head", {0, 1.1, 0.5}}})
        .chain("root", {{"foot.?", {0.3, 0.05, 0}}})
        .chain("body", {{"upleg.?", {0.2, 0.9, 0}}, {"lowleg.?", {0.3, 0.5, 0.1}}});
    frog.expect({{"lowleg.L", "leg left 0 lower"}, {"foot.L", "leg left 0 end"}, {"foot.R", "leg right 0 end"}});
}

TEST(Recognition, KeepsTheLabelsThatJointsHoldAndFitsNewJointsIn) {
    Skeleton person = unrealPerson();
    const Hierarchy tree(person.nodes);
    const PartLabels labels = labelsOf(tree);
    for (Node& node : person.nodes) {
        node.part = labels[tree.indexOf(node.id)];
        if (node.part && node.part->part.kind == PartKind::Arm)
            node.part = PartLabel{PartKey{PartKind::Wing, node.part->part.side}};
    }
    person.chain("lowerarm_l", {{"extra", {0.5, 1.4, -0.2}}}).chain("pelvis", {{"tail", {0, 1, -0.2}}});
    person.expect({{"upperarm_l", "wing left 0 link"},
                   {"extra", "wing left 0 link"},
                   {"tail", "tail 0 link"},
                   {"thigh_l", "leg left 0 upper"}});
}

TEST(Tips, BelongToTheLastBonesAndToTheHeadWhateverHangsFromIt) {
    Skeleton person = unrealPerson();
    person.chain("head", {{"jaw", {0, 1.6, 0.05}}, {"jaw_end", {0, 1.55, 0.12}}});
    const Hierarchy tree(person.nodes);
    const auto tips = ownTips(tree, labelsOf(tree));
    std::vector<std::string> names;
    for (int index = 0; index < tree.size(); ++index)
        if (tips[index])
            names.push_back(tree.node(index).name);
    EXPECT_THAT(names, ElementsAre("head", "index_01_l", "index_01_r", "ball_l", "ball_r"));

    const std::vector<Vec3> ends = boneEnds(tree, restWorlds(tree));
    EXPECT_TRUE(near(ends[indexNamed(tree, "index_01_l")], Vec3(0.87, 1.45, 0)));
    EXPECT_TRUE(near(ends[indexNamed(tree, "jaw")], Vec3(0, 1.55, 0.12)));
    EXPECT_GT(ends[indexNamed(tree, "head")].y(), 1.6);
}

} // namespace
} // namespace sinew::test
