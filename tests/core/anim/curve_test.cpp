#include "core/anim/clip.h"
#include "core/anim/refit.h"
#include "core/math/quaternion.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

Curve curveThrough(const std::vector<double>& times, const std::vector<double>& values, TangentMode tangents,
                   Interpolation interpolation = Interpolation::Cubic) {
    std::vector<Key> keys(times.size());
    for (std::size_t index = 0; index < times.size(); ++index)
        keys[index] = {
            .time = times[index], .value = values[index], .interpolation = interpolation, .tangents = tangents};
    return Curve(keys);
}

TEST(Curve, CatmullRomGivesTheWorkedValues) {
    const Curve curve = curveThrough({0, 1, 3, 4}, {0, 2, 3, 1}, TangentMode::CatmullRom);
    EXPECT_NEAR(curve.value(1.5), 2.46875, 1e-9);
    EXPECT_NEAR(curve.value(2), 2.833333, 1e-6);
    EXPECT_NEAR(curve.velocity(2), 0.583333, 1e-6);
    EXPECT_NEAR(curve.acceleration(2), -0.666667, 1e-6);
}

TEST(Curve, KeepsConstantSpeedThroughUnevenKeys) {
    const Curve curve = curveThrough({0, 0.2, 2}, {0, 0.6, 6}, TangentMode::CatmullRom);
    for (const double time : {0.1, 0.2, 0.9, 1.9})
        EXPECT_NEAR(curve.velocity(time), 3, 1e-9);
}

TEST(Curve, AutoTangentsNeverOvershoot) {
    const Curve curve = curveThrough({0, 0.1, 1, 1.1, 2}, {0, 10, 10.1, 0, 0}, TangentMode::Auto);
    for (int step = 0; step <= 200; ++step)
        EXPECT_THAT(curve.value(step / 100.0), testing::AllOf(testing::Ge(0), testing::Le(10.1)));
}

TEST(Curve, HoldsItsEndsAndSteps) {
    const Curve curve = curveThrough({1, 2}, {5, 7}, TangentMode::Auto, Interpolation::Step);
    EXPECT_EQ(curve.value(0), 5);
    EXPECT_EQ(curve.value(1.999), 5);
    EXPECT_EQ(curve.value(2), 7);
    EXPECT_EQ(Curve().value(1, 42), 42);
}

TEST(Curve, RederivesNeighboursSlopesAfterAnEdit) {
    Curve edited = curveThrough({0, 1, 2, 3}, {0, 1, 5, 6}, TangentMode::CatmullRom);
    edited.setValue(2 + keyTimeTolerance / 2, 2);
    edited.erase(0);
    EXPECT_EQ(edited, curveThrough({1, 2, 3}, {1, 2, 6}, TangentMode::CatmullRom));
}

TEST(Curve, RefusesDisorderAndNan) {
    EXPECT_THAT(errorOf([] { curveThrough({1, 1}, {0, 0}, TangentMode::Auto); }), testing::HasSubstr("not later"));
    EXPECT_THAT(errorOf([] { Curve().setValue(0, std::nan("")); }), testing::HasSubstr("not finite"));
}

TEST(Clip, ReadsAsATableOfAngles) {
    const Hierarchy tree(std::vector<Node>{{{1}, {}}, {{2}, {1}}, {{3}, {2}}});
    Clip clip;
    for (auto [node, degrees] :
         {std::pair(NodeId{1}, std::vector<double>{0, 10, 20, 30}), {NodeId{2}, {0, 20, 40, 20}}}) {
        for (double& angle : degrees)
            angle *= radiansPerDegree;
        std::get<EulerTrack>(clip.tracks[node].edit().turn).angles[2] =
            curveThrough({0, 1, 2, 3}, degrees, TangentMode::Auto, Interpolation::Linear);
    }
    const Pose pose = samplePose(clip, tree, 1.5);
    EXPECT_NEAR(toEuler(pose[0].turn, EulerOrder::XYZ).z() / radiansPerDegree, 15, 1e-9);
    EXPECT_NEAR(toEuler(pose[1].turn, EulerOrder::XYZ).z() / radiansPerDegree, 30, 1e-9);
    EXPECT_EQ(pose[2], NodePose());
}

TEST(Refit, TurnsQuaternionKeysIntoEulerCurvesWithinTheTolerance) {
    for (const Interpolation interpolation : {Interpolation::Step, Interpolation::Linear, Interpolation::Cubic}) {
        QuaternionTrack track{interpolation};
        for (int key = 0; key < 6; ++key)
            track.keys.push_back({0.5 * key, fromAxisAngle(Vec3(1, key % 3, 2).normalized(), 1.1 * key)});
        const EulerTrack euler = toEulerTrack(track, EulerOrder::ZXY);
        EXPECT_LT(largestAngleBetween(track, euler), 1.5 * refitAngleTolerance);
        EXPECT_LT(euler.angles[0].keys().size(), interpolation == Interpolation::Step ? 7U : 70U);
    }
}

TEST(Refit, KeepsWholeTurnsInAnotherOrder) {
    EulerTrack spin;
    spin.angles[1] = curveThrough({0, 1}, {0, 4 * pi}, TangentMode::Auto);
    const EulerTrack reordered = toEulerTrack(spin, EulerOrder::YZX);
    EXPECT_NEAR(reordered.angles[1].value(1), 4 * pi, 1e-9);
    EXPECT_EQ(reordered.angles[1].keys().size(), 2U);
}

} // namespace
} // namespace sinew::test
