#include "core/document/validity.h"
#include "core/evaluate/evaluator.h"
#include "core/io/axes.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

std::vector<Mat3> everyAxisChange() {
    std::vector<Mat3> changes;
    for (int up = 0; up < 6; ++up)
        for (int facing = 0; facing < 6; ++facing)
            for (const Handedness hand : {Handedness::Right, Handedness::Left})
                if (up / 2 != facing / 2)
                    changes.push_back(
                        axisChange({{}, static_cast<Direction>(up), static_cast<Direction>(facing), hand}));
    return changes;
}

TEST(Axes, TakeUpToYAndFacingToZ) {
    EXPECT_EQ(axisChange({}), Mat3::Identity());
    EXPECT_EQ(axisChange({.up = Direction::PlusZ}) * Vec3(1, 2, 3), Vec3(1, 3, -2));
    EXPECT_EQ(axisChange({.facing = Direction::PlusX}) * Vec3(1, 2, 3), Vec3(-3, 2, 1));
    EXPECT_EQ(axisChange({.handedness = Handedness::Left}) * Vec3(1, 2, 3), Vec3(-1, 2, 3));
    EXPECT_THAT(errorOf([] { axisChange({.facing = Direction::MinusY}); }), testing::HasSubstr("along its up axis"));
}

TEST(Axes, EveryChangeMovesEveryPoseAsAWholeAndAddsNoNode) {
    const Document original = versionOneDocument();
    for (const Mat3& axes : everyAxisChange()) {
        Document changed = original;
        changeSpace(changed, axes, 0.5);
        requireValid(changed);
        ASSERT_EQ(changed.nodes->size(), original.nodes->size());
        EXPECT_TRUE(changed.meshes->begin()->second.mesh.is(changed.meshes->rbegin()->second.mesh));
        for (const Moment& moment :
             {Moment{.withHeldPose = true}, {original.clips[0]->id, 1.7}, {original.clips[1]->id, 0.9}}) {
            for (const auto& [node, instance] : *original.meshes) {
                Vertices before;
                Vertices after;
                deform(node, instance, Evaluator().evaluate(original, moment), before);
                deform(node, changed.meshes->at(node), Evaluator().evaluate(changed, moment), after);
                for (std::size_t vertex = 0; vertex < before.positions.size(); ++vertex)
                    ASSERT_TRUE(
                        near(after.positions[vertex], 0.5 * axes * before.positions[vertex].cast<double>(), 1e-5));
            }
        }
    }
}

TEST(Axes, JointLimitsFollowTheirAxes) {
    Document document = versionOneDocument();
    changeSpace(document, axisChange({.up = Direction::PlusZ}), 1);
    EXPECT_EQ(nodeNamed(document, "腕").limits, (JointLimits{{-1, 0, -0.5}, {0.25, 2, 0.5}}));
}

TEST(Axes, AMirrorLeavesTrianglesFacingOutward) {
    Document document = versionOneDocument();
    changeSpace(document, axisChange({.handedness = Handedness::Left}), 1);
    const Mesh& mesh = *document.meshes->begin()->second.mesh;
    const auto& [a, b, c] = mesh.triangles[0];
    EXPECT_GT((mesh.positions[b] - mesh.positions[a]).cross(mesh.positions[c] - mesh.positions[a]).dot(mesh.normals[a]),
              0);
}

TEST(Axes, ACameraKeepsLookingAtTheSameThing) {
    Document document;
    document.nodes = std::vector<Node>{{.id = document.newId<NodeId>(), .name = "eye", .camera = Lens()}};
    const Mat3 axes = axisChange({.up = Direction::PlusZ});
    changeSpace(document, axes, 1);
    const Node& holder = nodeNamed(document, "eye");
    EXPECT_EQ(holder.camera, Lens());
    EXPECT_TRUE(near(Evaluator().evaluate(document).world(holder.id) * Vec3(0, 0, -1), axes * Vec3(0, 0, -1)));
}

} // namespace
} // namespace sinew::test
