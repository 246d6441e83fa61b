#include "core/math/euler.h"
#include "core/math/quaternion.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

constexpr std::array allOrders{EulerOrder::XYZ, EulerOrder::XZY, EulerOrder::YXZ,
                               EulerOrder::YZX, EulerOrder::ZXY, EulerOrder::ZYX};

TEST(Euler, XyzAppliesXFirst) {
    const Quat rotation = fromEuler(Vec3(30, 45, 60) * radiansPerDegree, EulerOrder::XYZ);
    EXPECT_TRUE(near(rotation.coeffs(), Vec4(0.022260, 0.439680, 0.360423, 0.822363)));
}

TEST(Euler, AnglesComeBackInEveryOrderBeyondAFullTurn) {
    for (const EulerOrder order : allOrders) {
        for (int step = 0; step < 200; ++step) {
            const Vec3 angles = 8 * Vec3(std::sin(step), std::sin(2.3 * step), std::cos(1.7 * step));
            EXPECT_TRUE(near(toEuler(fromEuler(angles, order), order, angles + Vec3::Constant(0.01)), angles));
        }
    }
}

TEST(Euler, GimbalLockKeepsThePreviousAngles) {
    for (const EulerOrder order : allOrders) {
        for (const double middle : {pi / 2, -pi / 2}) {
            Vec3 angles(0.3, -0.7, 1.1);
            angles[eulerAxes(order)[1]] = middle;
            const Quat rotation = fromEuler(angles, order);
            EXPECT_TRUE(near(toEuler(rotation, order, angles), angles));
            EXPECT_NEAR(fromEuler(toEuler(rotation, order), order).angularDistance(rotation), 0, 1e-6);
        }
    }
}

TEST(Euler, RateIsTheDerivative) {
    const Vec3 angles(0.3, -0.7, 1.1);
    const Vec3 rates(1, 2, -3);
    for (const EulerOrder order : allOrders) {
        const Vec4 change =
            fromEuler(angles + 1e-6 * rates, order).coeffs() - fromEuler(angles - 1e-6 * rates, order).coeffs();
        EXPECT_TRUE(near(fromEulerRate(angles, rates, order), change / 2e-6));
    }
}

TEST(Quaternion, TurnsCounterClockwiseAboutItsAxis) {
    EXPECT_TRUE(near(fromAxisAngle(Vec3::UnitZ(), pi / 2) * Vec3::UnitX(), Vec3::UnitY()));
}

TEST(Quaternion, SlerpKeepsItsSpeedOnTheShortPath) {
    const Quat quarter = fromAxisAngle(Vec3::UnitY(), pi / 2);
    for (const Quat& end : {quarter, Quat(Vec4(-quarter.coeffs()))})
        EXPECT_NEAR(slerp(Quat::Identity(), end, 0.25).angularDistance(fromAxisAngle(Vec3::UnitY(), pi / 8)), 0, 1e-9);
}

TEST(Quaternion, SwingReachesOppositeDirections) {
    EXPECT_TRUE(near(swing(Vec3::UnitY(), Vec3(3, 0, 4)) * Vec3::UnitY(), Vec3(0.6, 0, 0.8)));
    EXPECT_TRUE(near(swing(Vec3::UnitY(), -Vec3::UnitY()) * Vec3::UnitY(), Vec3(0, -1, 0)));
}

} // namespace
} // namespace sinew::test
