#include "core/autorig/saved_template.h"

#include "tests/support/checks.h"
#include "tests/support/figures.h"

namespace sinew::test {
namespace {

using namespace autorig;
using testing::HasSubstr;
using testing::IsEmpty;
using Joints = std::vector<FittedJoint>;

Analysis analyse(const Figure& figure, BodyPlan plan = BodyPlan::Biped) {
    Progress progress;
    return {weld(figure.positions, figure.triangles), plan, progress};
}

Joints fittedTo(const Analysis& analysis, std::span<const Vec3> markers, Fingers fingers = Fingers::WhereFound) {
    return inWorld(analysis.sketch(analysis.partsAt(markers), {fingers}), analysis.flesh().toBody());
}

Joints fitted(const Analysis& analysis, Fingers fingers = Fingers::WhereFound) {
    return fittedTo(analysis, analysis.markerPositions(), fingers);
}

const FittedJoint& named(const Joints& joints, const std::string& name) {
    return joints.at(std::ranges::find(joints, name, &FittedJoint::name) - joints.begin());
}

Vec3 placeOf(const Joints& joints, const std::string& name) {
    return named(joints, name).world.translation();
}

std::size_t markerLabelled(const Analysis& analysis, const std::string& label) {
    return std::ranges::find(analysis.markers(), label, [](const Marker& each) { return each.label.text(); }) -
           analysis.markers().begin();
}

void expectLimbsOf(const Person& person, const Joints& joints, const Affine& change = Affine::Identity()) {
    for (const auto& [name, place] : person.joints())
        EXPECT_TRUE(near(change.inverse() * placeOf(joints, name), place, 0.06)) << name;
}

Affine turnedAndScaled(double degrees, double scale) {
    return Eigen::Scaling(scale) * Eigen::Translation3d(3, -1, 2) *
           Affine(Eigen::AngleAxisd(degrees * radiansPerDegree, Vec3::UnitY()));
}

TEST(BipedFit, FindsTheLimbsInAnyPoseAndProportion) {
    for (const Person& person : {Person(), Person{.armDroop = 0.8}, Person{.armDroop = 1.15},
                                 Person{.armDroop = 0.3, .headRadius = 0.4, .legLength = 0.45}}) {
        SCOPED_TRACE(person.armDroop);
        const Analysis analysis = analyse(person.figure());
        EXPECT_THAT(analysis.missingLimbs(), IsEmpty());
        const Joints joints = fitted(analysis);
        expectLimbsOf(person, joints);
        EXPECT_NEAR(placeOf(joints, "Head").y(), person.legLength + 0.71, 0.04);
    }
}

TEST(BipedFit, FindsTheFacingAtAnyPlaceAndScale) {
    const Person person{.armDroop = 0.6};
    for (const auto& [degrees, scale] : {std::pair{180.0, 0.01}, {90.0, 1.0}, {-123.0, 100.0}}) {
        SCOPED_TRACE(degrees);
        const Affine change = turnedAndScaled(degrees, scale);
        Figure figure = person.figure();
        figure.transform(change);
        const Analysis analysis = analyse(figure);
        expectLimbsOf(person, fitted(analysis), change);
        EXPECT_TRUE(near(change.inverse() * analysis.mirrored(change * Vec3(0.5, 1, 0.2)), Vec3(-0.5, 1, 0.2), 0.005));
    }
}

TEST(BipedFit, IsNotMisledByASwordAStrayPieceOrFlippedFaces) {
    const Person person{.armDroop = 0.6};
    Figure figure = person.figure();
    const Vec3 grip = person.joints().at("RightHand") + Vec3(-0.08, -0.06, 0);
    figure.capsule(grip, grip + Vec3(0, 0.2, 0.7), 0.02);
    figure.ball({20, -5, 0}, 0.1);
    for (std::size_t index = 0; index < figure.triangles.size(); index += 2)
        std::swap(figure.triangles[index][0], figure.triangles[index][1]);
    expectLimbsOf(person, fitted(analyse(figure)));
}

TEST(BipedFit, FindsTheHipsUnderASkirt) {
    Figure figure = Person().figure();
    figure.sleeve({0, 0.45, 0}, {0, 1, 0}, 0.2);
    expectLimbsOf(Person(), fitted(analyse(figure)));
}

TEST(BipedFit, HasARootOnTheFloorAndYAlongEachBoneWithOneRoll) {
    const Joints joints = fitted(analyse(Person{.armDroop = 0.6}.figure()));
    EXPECT_EQ(joints[0].name, "Root");
    EXPECT_FALSE(joints[0].deforms);
    EXPECT_TRUE(near(joints[0].world.matrix(), Mat4::Identity(), 0.02));
    for (const auto& [name, child] : {std::pair{"Spine", "Chest"},
                                      {"LeftUpperArm", "LeftLowerArm"},
                                      {"RightLowerArm", "RightHand"},
                                      {"RightUpperLeg", "RightLowerLeg"}}) {
        const Mat3 axes = named(joints, name).world.linear();
        EXPECT_TRUE(near(axes.col(1), (placeOf(joints, child) - placeOf(joints, name)).normalized())) << name;
        EXPECT_GT(axes.col(2).z(), 0.95) << name;
        EXPECT_NEAR(axes.determinant(), 1, 1e-9) << name;
    }
    EXPECT_GT(named(joints, "LeftToes").world.linear().col(1).z(), 0.95);
}

TEST(BipedFit, PutsJointsInTheFingersThatItFinds) {
    const Person person{.fingers = true};
    const Analysis analysis = analyse(person.figure());
    const Joints joints = fitted(analysis);
    ASSERT_EQ(joints.size(), 53);
    EXPECT_GT(placeOf(joints, "LeftThumbDistal").z(), 0.05);
    EXPECT_NEAR(placeOf(joints, "LeftIndexDistal").z(), 0.038, 0.007);
    EXPECT_NEAR(placeOf(joints, "RightRingDistal").z(), -0.013, 0.007);
    EXPECT_NEAR(placeOf(joints, "RightLittleDistal").z(), -0.038, 0.007);
    EXPECT_EQ(fitted(analysis, Fingers::Never).size(), 23);
}

TEST(BipedFit, GivesAFistFingersOnlyWhenAsked) {
    const Analysis analysis = analyse(Person().figure());
    EXPECT_EQ(fitted(analysis).size(), 23);
    const Joints joints = fitted(analysis, Fingers::Always);
    ASSERT_EQ(joints.size(), 53);
    EXPECT_TRUE(
        near(placeOf(joints, "LeftMiddleIntermediate"), Person().joints().at("LeftHand") + Vec3(0.12, 0, 0), 0.03));
}

TEST(BipedFit, FollowsTheMarkers) {
    const Analysis analysis = analyse(Person().figure());
    std::vector<Vec3> markers = analysis.markerPositions();
    const std::size_t elbow = markerLabelled(analysis, "Left elbow");
    EXPECT_EQ(analysis.markers().at(elbow).twin, markerLabelled(analysis, "Right elbow"));
    markers[elbow].x() += 0.05;
    markers.at(markerLabelled(analysis, "Chin")).y() += 0.03;
    markers.at(markerLabelled(analysis, "Groin")).y() += 0.05;
    const Joints before = fitted(analysis);
    const Joints joints = fittedTo(analysis, markers);
    EXPECT_TRUE(near(placeOf(joints, "LeftLowerArm"), markers[elbow]));
    EXPECT_NEAR(placeOf(joints, "Head").y() - placeOf(before, "Head").y(), 0.03, 1e-6);
    EXPECT_GT(placeOf(joints, "Hips").y() - placeOf(before, "Hips").y(), 0.03);
    markers.pop_back();
    EXPECT_EQ(errorOf([&] { fittedTo(analysis, markers); }), "The template takes 14 markers, but 13 were given.");
}

TEST(BipedFit, NamesTheMissingLimbAndStillProposesMarkers) {
    const Analysis analysis = analyse(Person{.leftArm = false}.figure());
    EXPECT_THAT(analysis.problem().value().text(), HasSubstr(": left arm."));
    expectLimbsOf(Person(), fitted(analysis));
}

TEST(Analysis, GivesAWholeSkeletonForAnyMarkersInAnyShape) {
    Figure ball;
    ball.ball({0, 0, 0}, 1);
    for (const BodyPlan plan : {BodyPlan::Biped, BodyPlan::Quadruped}) {
        const Analysis analysis = analyse(ball, plan);
        EXPECT_EQ(analysis.missingLimbs().size(), 4);
        for (const auto& markers : {analysis.markerPositions(), std::vector<Vec3>(14, Vec3::Zero()),
                                    std::vector<Vec3>(14, Vec3(1e6, 1e6, -1e6))})
            for (const FittedJoint& joint : fittedTo(analysis, markers, Fingers::Always))
                EXPECT_TRUE(joint.world.matrix().allFinite() && joint.world.linear().isUnitary(1e-6)) << joint.name;
    }
}

TEST(Analysis, RefusesAMeshWithNoInside) {
    const Figure sheet{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
    EXPECT_THAT(errorOf([&] { analyse(sheet); }), HasSubstr("encloses no space"));
    EXPECT_THAT(errorOf([] { analyse({}); }), HasSubstr("encloses no space"));
}

TEST(QuadrupedFit, PutsEveryLimbJointInItsLeg) {
    for (const auto& [degrees, scale] : {std::pair{0.0, 1.0}, {160.0, 50.0}}) {
        const Affine change = turnedAndScaled(degrees, scale);
        Figure figure = beast();
        figure.transform(change);
        const Joints joints = fitted(analyse(figure, BodyPlan::Quadruped));
        const auto at = [&](const std::string& name) { return Vec3(change.inverse() * placeOf(joints, name)); };
        for (const std::string part : {"UpperArm", "LowerArm", "Hand", "Fingers"})
            EXPECT_LT((Segment{{0.13, 0, 0.4}, {0.13, 0.75, 0.4}}.distanceTo(at("Left" + part))), 0.04) << part;
        for (const std::string part : {"UpperLeg", "LowerLeg", "Foot", "Toes"})
            EXPECT_LT((Segment{{-0.13, 0, -0.4}, {-0.13, 0.75, -0.4}}.distanceTo(at("Right" + part))), 0.04) << part;
        EXPECT_TRUE(near(at("Head"), Vec3(0, 1, 0.7), 0.1));
        EXPECT_LT((Segment{{0, 0.7, -0.75}, {0, 0.6, -1}}.distanceTo(at("Tail4"))), 0.035);
    }
}

TEST(QuadrupedFit, LeavesOutATailThatIsNotThere) {
    const Joints joints = fitted(analyse(beast(false), BodyPlan::Quadruped));
    EXPECT_EQ(joints.back().name, "RightToes");
}

/// A skeleton unlike the built-in one, whose joints have the axes of the world.
Joints ownSkeleton(const Person& person) {
    Joints joints;
    const auto add = [&](const std::string& name, int parent, const Vec3& place) {
        joints.push_back({name, parent, Affine(Eigen::Translation3d(place))});
        return static_cast<int>(joints.size()) - 1;
    };
    const auto at = person.joints();
    const int pelvis = add("pelvis", Hierarchy::noParent, {0, at.at("LeftUpperLeg").y() - 0.1, 0});
    const int chest = add("chest", pelvis, {0, at.at("LeftUpperArm").y(), 0});
    add("crown", chest, {0, at.at("LeftUpperArm").y() + 0.3, 0});
    for (const std::string side : {"Left", "Right"}) {
        const Vec3& elbow = at.at(side + "LowerArm");
        const Vec3& wrist = at.at(side + "Hand");
        int last = add(side + "LowerArm", add(side + "UpperArm", chest, at.at(side + "UpperArm")), elbow);
        add(side + "Twist", last, (elbow + wrist) / 2);
        add(side + "Tip", add(side + "Hand", last, wrist), wrist + 0.7 * (wrist - elbow));
        last = pelvis;
        for (const std::string part : {"UpperLeg", "LowerLeg", "Foot"})
            last = add(side + part, last, at.at(side + part));
        add(side + "Toe", last, at.at(side + "Foot") + Vec3(0, -0.06, 0.15));
    }
    return joints;
}

TEST(SavedTemplates, FitAnotherPoseAndProportionWithOrWithoutTheirMesh) {
    const Person target{.armDroop = 0.7, .headRadius = 0.2, .legLength = 0.55};
    const Affine change = turnedAndScaled(70, 3);
    Figure figure = target.figure();
    figure.transform(change);
    const Analysis analysis = analyse(figure);
    for (const Figure& source : {Person().figure(), Figure()}) {
        SCOPED_TRACE(source.positions.size());
        Progress progress;
        const SavedTemplate saved(ownSkeleton(Person()), weld(source.positions, source.triangles), BodyPlan::Biped,
                                  progress);
        ASSERT_TRUE(saved.followsMarkers());
        const Joints joints = inWorld(saved.fit(analysis, analysis.markerPositions()), analysis.flesh().toBody());
        ASSERT_EQ(joints.size(), ownSkeleton(Person()).size());
        expectLimbsOf(target, joints, change);
        const Vec3 forearm = placeOf(joints, "LeftHand") - placeOf(joints, "LeftLowerArm");
        EXPECT_TRUE(near(placeOf(joints, "LeftTwist"), placeOf(joints, "LeftHand") - forearm / 2, 0.05));
        EXPECT_GT(named(joints, "LeftLowerArm").world.linear().col(0).dot(forearm.normalized()), 0.98);
    }
}

TEST(SavedTemplates, WithNoLimbsAreStretchedIntoTheMesh) {
    Joints chain;
    for (int index = 0; index < 4; ++index)
        chain.push_back({"link" + std::to_string(index), index - 1, Affine(Eigen::Translation3d(0, index, 0))});
    Progress progress;
    const SavedTemplate saved(chain, {}, BodyPlan::Biped, progress);
    EXPECT_FALSE(saved.followsMarkers());
    Figure worm;
    worm.capsule({5, 0, 0}, {5, 9, 0}, 0.2);
    const Analysis analysis = analyse(worm);
    EXPECT_TRUE(
        near(placeOf(inWorld(saved.fit(analysis, analysis.markerPositions()), analysis.flesh().toBody()), "link2"),
             Vec3(5, 6, 0), 0.15));
}

} // namespace
} // namespace sinew::test
