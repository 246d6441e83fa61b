#include "core/math/quaternion.h"
#include "core/math/spline.h"
#include "core/rig/pose.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

Quat aboutZ(double degrees) {
    return fromAxisAngle(Vec3::UnitZ(), degrees * radiansPerDegree);
}

/// Where a point on the last of a chain of planar links lands; each is a translation and a joint angle.
Vec3 endOf(std::initializer_list<std::pair<Vec3, double>> links, const Vec3& point) {
    std::vector<Node> nodes;
    Pose pose;
    for (const auto& [translation, degrees] : links) {
        const auto count = static_cast<std::uint32_t>(nodes.size());
        nodes.push_back({.id = {count + 1}, .parent = {count}, .rest = {.translation = translation}});
        pose.push_back({.turn = aboutZ(degrees)});
    }
    return forwardKinematics(Hierarchy(nodes), pose).back() * point;
}

TEST(Transform, TurnsAboutAPivot) {
    EXPECT_TRUE(near(aboutPivot(Affine(aboutZ(90)), {2, 1, 0}) * Vec3(3, 1, 0), Vec3(2, 2, 0)));
}

TEST(Transform, DecomposesReflectionsAndFlatMatrices) {
    for (const Vec3& scale : {Vec3(2, 3, 4), Vec3(2, -3, 4), Vec3(-1, -1, -1), Vec3(2, 0, 4)}) {
        const Transform original{{1, 2, 3}, fromAxisAngle(Vec3(1, 2, 3).normalized(), 0.7), scale};
        const auto [found, sheared] = decompose(original.matrix(), scale);
        EXPECT_FALSE(sheared);
        EXPECT_TRUE(near(found.scale, scale));
        EXPECT_TRUE(near(decompose(original.matrix()).transform.matrix().matrix(), original.matrix().matrix()));
    }
}

TEST(Transform, NoticesShear) {
    Affine sheared = Affine::Identity();
    sheared(0, 1) = 0.5;
    EXPECT_TRUE(decompose(sheared).sheared);
    EXPECT_FALSE(invertible(Affine(Eigen::Scaling(Vec3(1, 0, 1)))));
}

TEST(ForwardKinematics, GivesTheWorkedValues) {
    EXPECT_TRUE(near(endOf({{{0, 0, 0}, 45}, {{2, 0, 0}, 45}}, {1, 0, 0}), Vec3(1.414214, 2.414214, 0)));
    EXPECT_TRUE(near(endOf({{{4, 1, 0}, 45}}, {1, 0, 0}), Vec3(4.707107, 1.707107, 0)));
    EXPECT_TRUE(near(endOf({{{1, 2, 0}, 30}, {{2.5, 5.5, 0}, 20}, {{0, -3.5, 0}, 10}}, Vec3::Zero()),
                     Vec3(3.096219, 5.763383, 0)));
}

TEST(ForwardKinematics, PutsTheLinkBeforeTheJoint) {
    const Transform rest{{1, 0, 0}, aboutZ(90), {5, 5, 5}};
    const NodePose pose{{0, 2, 0}, fromAxisAngle(Vec3::UnitY(), pi / 2), {2, 2, 2}};
    EXPECT_TRUE(near(pose.local(rest).matrix() * Vec3::UnitZ(), Vec3(1, 4, 0)));
}

TEST(Hierarchy, PutsParentsFirstAndRefusesBrokenTrees) {
    const Hierarchy tree(
        std::vector<Node>{{{3}, {2}, "hand"}, {{4}, {}, "other"}, {{2}, {1}, "arm"}, {{1}, {}, "root"}});
    EXPECT_THAT(tree.withDescendants(std::array{NodeId{3}, NodeId{1}}),
                testing::ElementsAre(NodeId{1}, NodeId{2}, NodeId{3}));
    EXPECT_THAT(errorOf([] { std::ignore = Hierarchy(std::vector<Node>{{{1}, {2}, "a"}, {{2}, {1}, "b"}}); }),
                HasSubstr("cycle"));
    EXPECT_THAT(errorOf([] { std::ignore = Hierarchy(std::vector<Node>{{{1}, {}, "a"}, {{1}, {}, "b"}}); }),
                HasSubstr("no id of its own"));
}

TEST(Spline, IsWalkedAtEvenSpeed) {
    const Spline line(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {10, 0, 0}});
    EXPECT_NEAR(line.length(), 10, 1e-9);
    EXPECT_TRUE(near(line.position(0.35), Vec3(3.5, 0, 0)));
    EXPECT_THAT(errorOf([] { std::ignore = Spline(std::vector<Vec3>(2, Vec3::Ones())); }),
                HasSubstr("two different points"));
}

} // namespace
} // namespace sinew::test
