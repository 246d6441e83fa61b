#include "core/contact/glitches.h"
#include "core/contact/joined_limbs.h"
#include "core/evaluate/resting_skin.h"
#include "core/math/quaternion.h"
#include "core/retarget/leg_clearance.h"
#include "core/retarget/retarget.h"
#include "core/rig/world_turns.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/walking.h"

namespace sinew::test {
namespace {

/// The plain biped in rods, with a trunk and legs of these radii.
class Padded {
public:
    Padded(double trunk, double legs) : tree(Biped().hierarchy()), rest(restWorlds(*tree)), trunk_(trunk) {
        rod("Hips", place("Hips"), place("Neck") - Vec3(0, trunk, 0), trunk);
        for (const std::string side : {"Left", "Right"}) {
            rod(side + "LowerArm", place(side + "LowerArm"), place(side + "Hand"), 0.035);
            rod(side + "Hand", place(side + "Hand"),
                place(side + "Hand") + 0.12 * (place(side + "Hand") - place(side + "LowerArm")).normalized(), 0.03);
            rod(side + "LowerLeg", place(side + "LowerLeg"), place(side + "Foot") + Vec3(0, legs, 0), legs);
            const Vec3 heel(place(side + "Foot").x(), 0.03, place(side + "Foot").z());
            rod(side + "Foot", heel, heel + Vec3(0, 0, 0.12), 0.03);
            rod(side + "Toes", heel + Vec3(0, 0, 0.15), heel + Vec3(0, 0, 0.3), 0.03);
        }
        skin.positions = figure_.positions;
        skin.triangles = figure_.triangles;
    }

    SampledMotion given(const SampledMotion& take, bool clears = true) const {
        RetargetOptions options;
        if (clears)
            options.flesh = std::make_shared<PersonFlesh>(*tree, findHumanoid(*tree), skin);
        return retarget(take, tree, options, {}).motion;
    }

    Vec3 at(const SampledMotion& motion, int frame, const std::string& joint) const {
        return motion.worldsAt(frame)[indexNamed(*tree, joint)].translation();
    }

    /// The least over the motion and the vertices of these joints of `measure`, which gets the vertex and the pose.
    double least(const SampledMotion& motion, const std::string& part,
                 const std::function<double(const Vec3&, std::span<const Affine>)>& measure) const {
        double found = 1e9;
        for (int frame = 0; frame < motion.frameCount(); ++frame) {
            const std::vector<Affine> worlds = motion.worldsAt(frame);
            for (std::size_t vertex = 0; vertex < skin.positions.size(); vertex += 3)
                if (const int owner = tree->indexOf(skin.owners[vertex]); tree->node(owner).name.ends_with(part))
                    found = std::min(
                        found, measure(worlds[owner] * (rest[owner].inverse() * skin.positions[vertex].cast<double>()),
                                       worlds));
        }
        return found;
    }

    double leastGapToTrunk(const SampledMotion& motion) const {
        const int hips = indexNamed(*tree, "Hips");
        const auto gap = [&](const Vec3& point, std::span<const Affine> worlds) {
            Vec3 local = rest[hips] * (worlds[hips].inverse() * point) - place("Hips");
            local.y() -= std::clamp(local.y(), 0.0, place("Neck").y() - trunk_ - place("Hips").y());
            return local.norm() - trunk_;
        };
        return std::min(least(motion, "LowerArm", gap), least(motion, "Hand", gap));
    }

    Shared<Hierarchy> tree;
    std::vector<Affine> rest;
    RestingSkin skin;

private:
    Vec3 place(const std::string& joint) const { return rest[indexNamed(*tree, joint)].translation(); }

    void rod(const std::string& joint, const Vec3& from, const Vec3& to, double radius) {
        skin.owners.resize(figure_.capsule(from, to, radius).end, tree->node(indexNamed(*tree, joint)).id);
    }

    Figure figure_;
    double trunk_;
};

/// A person with very narrow shoulders, who holds one grip in both hands.
SampledMotion gripping() {
    SampledMotion take = Biped().walk(0.3);
    std::vector<Node> nodes(take.hierarchy->nodes().begin(), take.hierarchy->nodes().end());
    for (Node& node : nodes)
        if (node.name.ends_with("UpperArm"))
            node.rest.translation *= 0.1;
    take.hierarchy = Hierarchy(nodes);
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        std::vector<Affine> worlds = take.worldsAt(frame);
        const Vec3 grip = worlds[indexNamed(*take.hierarchy, "Hips")].translation() + Vec3(0, 0.3, 0.35);
        for (const std::string side : {"Left", "Right"}) {
            const auto joint = [&](const char* part) { return indexNamed(*take.hierarchy, side + part); };
            solveTwoBone(*take.hierarchy, {joint("UpperArm"), joint("LowerArm"), joint("Hand")},
                         {grip + Vec3(side == "Left" ? 0.04 : -0.04, 0, 0)}, take.poses[frame], worlds);
        }
    }
    return take;
}

/// Every bone is made to lie along its joint's X, and then the rest pose loses its turns.
SampledMotion heaped(SampledMotion motion) {
    const Hierarchy tree = *motion.hierarchy;
    const std::vector<Affine> rest = restWorlds(tree);
    std::vector<Quat> axes(tree.size(), Quat::Identity());
    for (int joint = 0; joint < tree.size(); ++joint)
        if (tree.subtreeEnd(joint) > joint + 1)
            axes[joint] = swing(Vec3::UnitX(), rest[joint + 1].translation() - rest[joint].translation());
    std::vector<Node> nodes(tree.nodes().begin(), tree.nodes().end());
    for (int joint = 0; joint < tree.size(); ++joint) {
        const Quat above =
            tree.parent(joint) == Hierarchy::noParent ? Quat::Identity() : axes[tree.parent(joint)].conjugate();
        nodes[joint].rest.translation = above * nodes[joint].rest.translation;
        for (Pose& pose : motion.poses) {
            pose[joint].offset = above * pose[joint].offset;
            pose[joint].turn = above * pose[joint].turn * axes[joint];
        }
    }
    motion.hierarchy = Hierarchy(nodes);
    return motion;
}

/// Half a circle to the left under a root that stays behind. Its feet slip, and its knees come straight.
SampledMotion turningWalk() {
    SampledMotion walk = Biped().walk(4, 30);
    const Hierarchy& tree = *walk.hierarchy;
    const int hips = indexNamed(tree, "Hips");
    const double radius = walk.poses.back()[hips].offset.z() / pi;
    for (int frame = 0; frame < walk.frameCount(); ++frame) {
        Pose& pose = walk.poses[frame];
        const std::vector<Affine> low = walk.worldsAt(frame);
        pose[hips].offset.y() += 0.045;
        std::vector<Affine> worlds = walk.worldsAt(frame);
        for (const std::string side : {"Left", "Right"}) {
            const Limb leg{indexNamed(tree, side + "UpperLeg"), indexNamed(tree, side + "LowerLeg"),
                           indexNamed(tree, side + "Foot")};
            solveTwoBone(
                tree, leg,
                {.position = low[leg.end].translation(), .rotation = rotationOf(low[leg.end]), .softness = 0.01}, pose,
                worlds);
        }
        const double angle = pose[hips].offset.z() / radius;
        pose[hips].turn = fromAxisAngle(Vec3::UnitY(), angle);
        pose[hips].offset = {radius * (1 - std::cos(angle)), pose[hips].offset.y(), radius * std::sin(angle)};
    }
    return walk;
}

/// The most that the joint changes its step, in metres.
double worstJolt(const SampledMotion& motion, const std::string& name) {
    const auto at = [&](int frame) -> Vec3 {
        return motion.worldsAt(frame)[indexNamed(*motion.hierarchy, name)].translation();
    };
    double worst = 0;
    for (int frame = 1; frame + 1 < motion.frameCount(); ++frame)
        worst = std::max(worst, (at(frame - 1) - 2 * at(frame) + at(frame + 1)).norm());
    return worst;
}

/// How far the knee ever gets behind the line from the hip to the ankle, by the way that the toes point.
double farthestBack(const SampledMotion& motion, const std::string& side) {
    double farthest = -1;
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        const std::vector<Affine> worlds = motion.worldsAt(frame);
        const auto at = [&](const char* part) -> Vec3 {
            return worlds[indexNamed(*motion.hierarchy, side + part)].translation();
        };
        const Vec3 ahead = (at("Toes") - at("Foot")).cwiseProduct(Vec3(1, 0, 1)).normalized();
        farthest = std::max(farthest, ahead.dot((at("UpperLeg") + at("Foot")) / 2 - at("LowerLeg")));
    }
    return farthest;
}

TEST(Clearance, ArmsClearAFatTrunkByLittleAndASlimOneLeavesThemAlone) {
    const SampledMotion take = Biped().walk(1);
    const Padded fat(0.3, 0.04);
    EXPECT_LT(fat.leastGapToTrunk(fat.given(take, false)), -0.05);
    EXPECT_NEAR(fat.leastGapToTrunk(fat.given(take)), 0, 0.02);

    const Padded slim(0.12, 0.04);
    EXPECT_TRUE(near(slim.at(slim.given(take), 7, "LeftHand"), slim.at(slim.given(take, false), 7, "LeftHand"), 1e-9));
}

TEST(Clearance, ASkinWithEveryFaceApartIsStillASolid) {
    Padded fat(0.3, 0.04);
    const RestingSkin whole = std::exchange(fat.skin, {});
    for (const Triangle& triangle : whole.triangles) {
        const auto first = static_cast<VertexIndex>(fat.skin.positions.size());
        for (const VertexIndex vertex : triangle) {
            fat.skin.positions.push_back(whole.positions[vertex]);
            fat.skin.owners.push_back(whole.owners[vertex]);
        }
        fat.skin.triangles.push_back({first, first + 1 + first % 2, first + 2 - first % 2});
    }
    windAsOne(fat.skin);
    EXPECT_NEAR(fat.leastGapToTrunk(fat.given(Biped().walk(0.5))), 0, 0.02);
}

TEST(Clearance, ThickLegsPassEachOther) {
    SampledMotion catwalk = Biped().walk(1);
    widenStance(catwalk, findWalker(*catwalk.hierarchy), -0.08);
    const Padded thick(0.12, 0.09);
    const auto apart = [&](const SampledMotion& walk) {
        return thick.at(walk, 9, "LeftFoot").x() - thick.at(walk, 9, "RightFoot").x();
    };
    EXPECT_LT(apart(thick.given(catwalk, false)), 0.06);
    EXPECT_NEAR(apart(thick.given(catwalk)), 2 * 0.09, 0.04);
}

TEST(Clearance, LongToesStayAboveTheFloor) {
    SampledMotion take = Biped().walk(1);
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        std::vector<Affine> worlds = take.worldsAt(frame);
        turnInWorld(*take.hierarchy, indexNamed(*take.hierarchy, "LeftFoot"),
                    fromAxisAngle(Vec3::UnitX(), 0.6 * std::pow(std::sin(pi * std::max(0.0, frame / 12.0 - 1.5)), 2)),
                    take.poses[frame], worlds);
    }
    const Padded shod(0.12, 0.04);
    const auto height = [](const Vec3& point, std::span<const Affine>) { return point.y(); };
    EXPECT_LT(shod.least(shod.given(take, false), "Toes", height), -0.01);
    EXPECT_GT(shod.least(shod.given(take), "Toes", height), -0.006);
}

TEST(Clearance, HandsThatMeetInTheTakeMeetOnABroaderBody) {
    const SampledMotion take = gripping();
    const Padded broad(0.12, 0.04);
    const auto apart = [&](const SampledMotion& motion) {
        return (broad.at(motion, 4, "LeftHand") - broad.at(motion, 4, "RightHand")).norm();
    };
    EXPECT_GT(apart(broad.given(take, false)), 0.25);
    EXPECT_LT(apart(broad.given(take)), 0.13);
}

TEST(Clearance, HandsThatCannotMeetRoundABellyStayOutOfIt) {
    const Padded fat(0.4, 0.04);
    EXPECT_GT(fat.leastGapToTrunk(fat.given(gripping())), -0.02);
}

TEST(Retargeting, CarriesJointsThatHangBesideTheBody) {
    Document loose = Biped().document();
    const Hierarchy plain(*loose.nodes);
    for (const auto& [name, twin] : {std::pair("DEF-belly", "Spine1"), {"ik_foot_l", "LeftFoot"}})
        loose.nodes.edit().push_back({.id = loose.newId<NodeId>(),
                                      .name = name,
                                      .kind = NodeKind::Joint,
                                      .rest = decompose(restWorlds(plain)[indexNamed(plain, twin)]).transform});
    const Retargeted result = retarget(Biped().walk(2), Hierarchy(*loose.nodes), {}, {});
    const Hierarchy& tree = *result.motion.hierarchy;
    const std::vector<Affine> last = result.motion.worldsAt(result.motion.frameCount() - 1);
    EXPECT_TRUE(
        near(last[indexNamed(tree, "DEF-belly")].translation(), last[indexNamed(tree, "Spine1")].translation()));
    EXPECT_TRUE(
        near(last[indexNamed(tree, "ik_foot_l")].translation(), last[indexNamed(tree, "LeftFoot")].translation()));
    EXPECT_FALSE(result.faults.leftBehind);
}

TEST(Retargeting, TakesMotionWhoseZeroPoseIsAHeapAndKeepsTheKneesInFront) {
    const SampledMotion plain = Biped().walk(2);
    const Hierarchy& tree = *plain.hierarchy;
    const SampledMotion heap = heaped(plain);
    const Retargeted result = retarget(heap, plain.hierarchy, {}, {});
    const SampledMotion wanted = retarget(plain, plain.hierarchy, {}, {}).motion;
    EXPECT_FALSE(result.faults.pop);
    for (int frame = 0; frame < plain.frameCount(); frame += 7)
        for (const char* joint : {"LeftLowerLeg", "RightToes", "LeftUpperArm", "Head"})
            EXPECT_TRUE(near(result.motion.worldsAt(frame)[indexNamed(tree, joint)].translation(),
                             wanted.worldsAt(frame)[indexNamed(tree, joint)].translation(), 0.03))
                << joint << frame;
}

TEST(Retargeting, NoKneeChangesSidesOnATurningWalkWithSixChannelsAJoint) {
    const SampledMotion plain = turningWalk();
    const SampledMotion heap = heaped(plain);
    // With the bones' lengths in the channels alone.
    std::vector<Node> nodes(heap.hierarchy->nodes().begin(), heap.hierarchy->nodes().end());
    for (Node& node : nodes)
        node.rest.translation.setZero();
    for (const SampledMotion& take : {heap, movedTo(heap, Hierarchy(nodes))}) {
        const Retargeted result = retarget(take, Biped{.oddAxes = true}.hierarchy(), {}, {});
        EXPECT_FALSE(result.faults.pop);
        for (const std::string side : {"Left", "Right"}) {
            EXPECT_FALSE(result.contacts
                             .at(result.motion.hierarchy->node(indexNamed(*result.motion.hierarchy, side + "Foot")).id)
                             .empty());
            EXPECT_LT(farthestBack(result.motion, side), 0.005);
            EXPECT_LT(worstJolt(result.motion, side + "LowerLeg"), worstJolt(plain, side + "LowerLeg") + 0.03);
        }
    }
}

TEST(Retargeting, ABroadBodyOnShortLegsDoesNotMagnifyAJoltOfTheChest) {
    const SampledMotion calm = Biped().walk(2, 30);
    SampledMotion take = calm;
    const int chest = indexNamed(*take.hierarchy, "Spine1");
    take.poses[25][chest].turn *= fromAxisAngle(Vec3::UnitZ(), 0.07);
    const Biped stocky{.legLength = Biped().legLength / 3};
    const Retargeted result = retarget(take, stocky.hierarchy(), {}, {});
    EXPECT_LT(worstJolt(result.motion, "LeftUpperArm") / stocky.legLength,
              1.5 * worstJolt(take, "LeftUpperArm") / Biped().legLength);
    EXPECT_FALSE(result.faults.pop);
    // Its sway stays, and a body like the take's gets the jolt as it is.
    EXPECT_LT(result.motion.poses[8][chest].turn.angularDistance(calm.poses[8][chest].turn), 0.002);
    EXPECT_NEAR(worstJolt(retarget(take, take.hierarchy, {.lockFeet = false}, {}).motion, "LeftUpperArm"),
                worstJolt(take, "LeftUpperArm"), 1e-6);
}

TEST(Retargeting, ASmallJumpOfTheTakeIsNoFaultOnLongArms) {
    SampledMotion take = Biped().walk(1, 120);
    take.poses[60][indexNamed(*take.hierarchy, "LeftUpperArm")].turn *= fromAxisAngle(Vec3::UnitY(), 0.05);
    const Retargeted result = retarget(take, Biped{.legLength = Biped().legLength / 3}.hierarchy(), {}, {});
    EXPECT_TRUE(result.glitches.empty());
    EXPECT_EQ(findGlitches(result.motion, findWalker(*result.motion.hierarchy)).size(), 1);
    EXPECT_FALSE(result.faults.pop);
}

TEST(Retargeting, ChecksItsResult) {
    const SampledMotion take = Biped().walk(2);
    const int hips = indexNamed(*take.hierarchy, "Hips");
    SampledMotion wrong = take;
    for (Pose& pose : wrong.poses)
        pose[hips].offset.z() *= -1;
    wrong.poses[20][indexNamed(*take.hierarchy, "LeftUpperLeg")].turn = fromAxisAngle(Vec3::UnitX(), 2);
    const RetargetFaults faults = checkRetargeted(wrong, firstCharacter, take, {});
    EXPECT_TRUE(faults.goesBackwards);
    EXPECT_EQ(faults.pop, 20);
    EXPECT_FALSE(checkRetargeted(take, firstCharacter, take, {}).goesBackwards);
    wrong.poses[0][hips].scale *= 100;
    EXPECT_GT(resizingOf(wrong, *take.hierarchy, firstCharacter).value_or(0), 50);
    EXPECT_FALSE(resizingOf(take, *take.hierarchy, firstCharacter));
}

} // namespace
} // namespace sinew::test
