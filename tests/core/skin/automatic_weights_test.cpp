#include "core/skin/automatic_weights.h"

#include "core/io/files.h"
#include "core/ops/rig/joints.h"
#include "core/ops/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using Chain = std::vector<Vec3>;

/// A figure bound to chains of joints, whose slots count on from one chain to the next.
class Bound {
public:
    Bound(const Figure& figure, const std::vector<Chain>& chains) : positions_(figure.positions) {
        std::vector<Operation> operations;
        for (const Chain& chain : chains) {
            NodeRef parent;
            for (const Vec3& position : chain) {
                const std::string name = "joint" + std::to_string(operations.size());
                operations.emplace_back(ops::AddJoint{.position = position, .parent = parent, .name = name});
                parent = name;
            }
        }
        operations.emplace_back(ops::Bind());
        weights = *after(figure.document(), operations, &report).meshes->begin()->second.skin->weights;
    }

    /// The least weight on a joint among the vertices of a run that lie between two heights.
    float least(Figure::Run run, JointSlot slot, float low = -1e9, float high = 1e9) const {
        return std::ranges::min(weightsOn(run, slot, low, high));
    }
    float most(Figure::Run run, JointSlot slot, float low = -1e9, float high = 1e9) const {
        return std::ranges::max(weightsOn(run, slot, low, high));
    }

    Weights weights;
    Report report;

private:
    std::vector<float> weightsOn(Figure::Run run, JointSlot slot, float low, float high) const {
        std::vector<float> found;
        for (VertexIndex vertex = run.first; vertex < run.end; ++vertex)
            if (positions_[vertex].y() >= low && positions_[vertex].y() <= high)
                found.push_back(weights.weight(vertex, slot));
        if (found.empty())
            throw std::logic_error("No vertex lies between those heights.");
        return found;
    }

    std::vector<Vec3f> positions_;
};

float largestDifference(const Weights& first, const Weights& second) {
    float largest = 0;
    for (std::size_t vertex = 0; vertex < first.vertexCount(); ++vertex)
        for (JointSlot slot = 0; slot < 3; ++slot)
            largest = std::max(largest, std::abs(first.weight(vertex, slot) - second.weight(vertex, slot)));
    return largest;
}

class AutomaticBinding : public testing::Test {
protected:
    Figure figure;
    Figure::Run limb = figure.capsule({0, 0, 0}, {0, 2, 0}, 0.2);
    Chain chain{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}};
};

TEST_F(AutomaticBinding, BlendsAtAJointAndNowhereElse) {
    const Bound bound(figure, {chain});
    EXPECT_EQ(bound.least(limb, 0, -1, 0.5), 1);
    EXPECT_NEAR(bound.least(limb, 1, 0.99, 1.01), 0.5, 0.02);
    EXPECT_GT(bound.least(limb, 1, 0.89, 0.91), 0.1);
    EXPECT_GT(bound.least(limb, 1, 1.45, 1.55), 0.99);
    EXPECT_THAT(bound.report.warnings, testing::IsEmpty());
}

TEST_F(AutomaticBinding, GivesAFarIslandWeightsAndReportsIt) {
    const auto island = figure.ball({0, 0.3, 30}, 0.05);
    const Bound bound(figure, {chain});
    EXPECT_EQ(bound.least(island, 0), bound.most(island, 0));
    EXPECT_GT(bound.least(island, 0), 0.5);
    ASSERT_EQ(bound.report.warnings.size(), 1);
    EXPECT_THAT(bound.report.warnings[0].message.text(),
                testing::HasSubstr("“figure” has pieces far from the body (1)"));
}

TEST_F(AutomaticBinding, KeepsASeamClosed) {
    const Arm arm = bareArm();
    const Document document = after(arm.document, {ops::Bind()});
    const Weights& weights = *document.findMesh(arm.mesh)->skin->weights;
    for (std::size_t ring = 0; ring < 21; ++ring)
        EXPECT_THAT(weights.row(13 * ring), testing::ElementsAreArray(weights.row(13 * ring + 12)));
    EXPECT_EQ(document.findMesh(arm.mesh)->mesh, arm.document.findMesh(arm.mesh)->mesh);
}

TEST_F(AutomaticBinding, KeepsASeamClosedWhoseSidesDoNotQuiteMeet) {
    Figure halves;
    const auto lower = halves.sleeve({0, 0, 0}, {0, 1, 0}, 0.2);
    const auto upper = halves.sleeve({0, 1.0002, 0}, {0, 2, 0}, 0.2);
    const Bound bound(halves, {{chain[0], chain[1]}});
    EXPECT_EQ(bound.least(lower, 1, 0.99, 1.01), bound.least(upper, 1, 0.99, 1.01));
    EXPECT_NEAR(bound.least(lower, 1, 0.99, 1.01), 0.5, 0.05);
}

TEST_F(AutomaticBinding, KeepsASeamClosedThatMeetsExactlyOnlyInPlaces) {
    Figure halves;
    const auto lower = halves.sleeve({0, 0, 0}, {0, 0.9, 0}, 0.2);
    const auto upper = halves.sleeve({0, 0.90002, 0}, {0, 2, 0}, 0.2);
    constexpr VertexIndex ring = 12;
    halves.positions[upper.first] = halves.positions[lower.end - ring];
    const Bound bound(halves, {chain});
    for (VertexIndex side = 0; side < ring; ++side)
        EXPECT_EQ(bound.weights.weight(lower.end - ring + side, 1), bound.weights.weight(upper.first + side, 1));
}

TEST(AutomaticBindingGaps, NoWeightPassesBetweenAHandAndAThigh) {
    Figure figure;
    const auto thigh = figure.capsule({0, 0.4, 0}, {0, 0.9, 0}, 0.09);
    const auto hand = figure.capsule({0.115, 0.55, 0}, {0.115, 0.85, 0}, 0.015);
    const Bound bound(figure, {{{0, 0.9, 0}, {0, 0.65, 0}}, {{0.115, 0.85, 0}, {0.115, 0.7, 0}}});
    EXPECT_EQ(bound.most(thigh, 2) + bound.most(thigh, 3), 0);
    EXPECT_EQ(bound.most(hand, 0) + bound.most(hand, 1), 0);
}

TEST(AutomaticBindingGaps, NoWeightPassesBetweenFingers) {
    Figure figure;
    const auto thick = figure.capsule({0, 0, 0}, {0, 0.08, 0}, 0.012);
    const auto thin = figure.capsule({0.018, 0, 0}, {0.018, 0.08, 0}, 0.004);
    const Bound bound(figure, {{{0, 0, 0}, {0, 0.04, 0}}, {{0.018, 0, 0}, {0.018, 0.04, 0}}});
    EXPECT_EQ(bound.most(thick, 2) + bound.most(thick, 3), 0);
    EXPECT_EQ(bound.most(thin, 0) + bound.most(thin, 1), 0);
}

TEST_F(AutomaticBinding, IsTheSameAtAnyScale) {
    const Bound reference(figure, {chain});
    for (const double scale : {0.01, 100.0}) {
        Figure scaled = figure;
        scaled.transform(Affine(Eigen::Scaling(scale)));
        const Bound bound(scaled, {{scale * chain[0], scale * chain[1], scale * chain[2]}});
        EXPECT_LT(largestDifference(bound.weights, reference.weights), 1e-3) << scale;
    }
}

TEST_F(AutomaticBinding, IsTheSameWithFlippedFaces) {
    const Bound reference(figure, {chain});
    for (std::size_t index = 0; index < figure.triangles.size(); ++index)
        if (index % 3 != 0)
            std::swap(figure.triangles[index][0], figure.triangles[index][1]);
    EXPECT_LT(largestDifference(Bound(figure, {chain}).weights, reference.weights), 1e-4);
}

TEST_F(AutomaticBinding, IsTheSameWithBothSidesOfEveryFace) {
    const Bound reference(figure, {chain});
    for (const auto& [a, b, c] : std::vector(figure.triangles))
        figure.triangles.push_back({b, a, c});
    // Twice the area makes it count as a larger body.
    EXPECT_LT(largestDifference(Bound(figure, {chain}).weights, reference.weights), 0.03);
}

TEST_F(AutomaticBinding, TakesOpenShellsSliversAndLoosePoints) {
    Figure open;
    const auto shell = open.sleeve({0, 0, 0}, {0, 2, 0}, 0.2);
    open.positions.emplace_back((open.positions[0] + open.positions[1]) / 2);
    open.triangles.push_back({0, shell.end, 1});
    open.triangles.push_back({2, 2, 3});
    open.positions.emplace_back(0.21, 1.5, 0);
    const Bound bound(open, {chain});
    EXPECT_EQ(bound.least({0, shell.end + 1}, 0, -1, 0.5), 1);
    EXPECT_GT(bound.least(shell, 1, 1.45, 1.55), 0.99);
    EXPECT_GT(bound.weights.weight(shell.end + 1, 1), 0.99);
}

TEST_F(AutomaticBinding, TakesPointsWithNoTriangles) {
    const Bound bound(Figure{.positions = {{0.1, 0.2, 0}, {0.1, 1.5, 0}}}, {chain});
    EXPECT_EQ(bound.weights.weight(0, 0), 1);
    EXPECT_EQ(bound.weights.weight(1, 1), 1);
}

TEST_F(AutomaticBinding, TakesJointsOutsideTheSkin) {
    const Bound bound(figure, {{{0.3, 0, 0}, {0.3, 1, 0}, {0.3, 2, 0}}});
    EXPECT_GT(bound.least(limb, 0, -1, 0.3), 0.9);
    EXPECT_GT(bound.least(limb, 1, 1.45, 1.55), 0.6);
}

TEST_F(AutomaticBinding, KeepsABuckleRigidOnWhatItSitsOn) {
    const auto buckle = figure.ball({0, 1, 0.24}, 0.05);
    const Bound bound(figure, {chain});
    EXPECT_EQ(bound.least(buckle, 1), bound.most(buckle, 1));
    EXPECT_NEAR(bound.least(buckle, 1), 0.5, 0.05);
}

TEST_F(AutomaticBinding, BendsASleeveWithTheLimbUnderIt) {
    const auto sleeve = figure.sleeve({0, 0.4, 0}, {0, 1.6, 0}, 0.22);
    const Bound bound(figure, {chain});
    for (const float height : {0.4f, 0.8f, 1.2f})
        EXPECT_NEAR(bound.least(sleeve, 1, height - 0.06f, height + 0.06f),
                    bound.least(limb, 1, height - 0.06f, height + 0.06f), 0.06);
}

TEST(AutomaticBindingPieces, MovesTheSegmentsOfARobotRigidly) {
    Figure figure;
    const auto upper = figure.capsule({0, 0, 0}, {0, 0.92, 0}, 0.1);
    const auto lower = figure.capsule({0, 1.08, 0}, {0, 2, 0}, 0.1);
    const Bound bound(figure, {{{0, 0, 0}, {0, 1, 0}}});
    EXPECT_EQ(bound.least(upper, 0), 1);
    EXPECT_EQ(bound.least(lower, 1), 1);
}

TEST(AutomaticBindingPieces, GivesTheLastJointTheWholeHeadBeyondIt) {
    Figure figure;
    figure.capsule({0, 0, 0}, {0, 1, 0}, 0.15);
    figure.capsule({0, 0.85, 0}, {0.8, 0.85, 0}, 0.06);
    const auto head = figure.ball({0, 1.45, 0}, 0.5);
    const Bound bound(figure, {{{0, 0, 0}, {0, 0.9, 0}, {0, 1, 0}}, {{0.15, 0.85, 0}, {0.8, 0.85, 0}}});
    EXPECT_GT(bound.least(head, 2), 0.95);
}

TEST(AutomaticBindingPieces, FollowsARoughSkeletonInARealCharacter) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    Report report;
    Progress progress;
    const Document document = readDocument(*folder / "meshes/m2m_human.glb", {}, report, progress);
    const NodeId mesh = document.meshes->begin()->first;
    const Figure figure{verticesAt(document, mesh), document.findMesh(mesh)->mesh->triangles};
    // The left arm ends at the wrist and the right at the fingertips.
    const Bound bound(figure, {{{0, 0.95, 0}, {0, 1.25, 0}, {0, 1.56, 0}},
                               {{0.18, 1.44, -0.06}, {0.47, 1.44, -0.06}, {0.74, 1.44, -0.06}},
                               {{-0.18, 1.44, -0.06}, {-0.47, 1.44, -0.06}, {-0.74, 1.44, -0.06}, {-0.96, 1.44, -0.06}},
                               {{0.1, 0.92, 0}, {0.1, 0.52, 0}, {0.1, 0.1, -0.04}},
                               {{-0.1, 0.92, 0}, {-0.1, 0.52, 0}, {-0.1, 0.1, -0.04}}});
    const auto leastWhere = [&](const Box& region, std::initializer_list<JointSlot> slots) {
        std::vector<float> sums;
        for (std::size_t vertex = 0; vertex < figure.positions.size(); ++vertex) {
            if (!region.contains(figure.positions[vertex].cast<double>()))
                continue;
            float& sum = sums.emplace_back();
            for (const JointSlot slot : slots)
                sum += bound.weights.weight(vertex, slot);
        }
        return sums.empty() ? 0 : std::ranges::min(sums);
    };
    EXPECT_GT(leastWhere({Vec3(0.8, 0, -1), Vec3(1, 2, 1)}, {5}), 0.95);
    EXPECT_GT(leastWhere({Vec3(-1, 0, -1), Vec3(-0.8, 2, 1)}, {8, 9}), 0.93);
    EXPECT_GT(leastWhere({Vec3(-1, 1.72, -1), Vec3(1, 2, 1)}, {2}), 0.95);
    EXPECT_GT(leastWhere({Vec3(0, 0.6, -1), Vec3(1, 0.8, 1)}, {10}), 0.95);
    EXPECT_GT(leastWhere({Vec3(0, -1, 0.08), Vec3(1, 0.1, 1)}, {12}), 0.95);
    // The limbs do not hang from the trunk, and so would stay behind.
    for (const Warning& warning : bound.report.warnings)
        EXPECT_THAT(warning.message.text(),
                    testing::AnyOf(testing::HasSubstr("pulls apart"), testing::HasSubstr("might belong")));
}

TEST_F(AutomaticBinding, ReportsProgressAndCanBeCancelled) {
    const Welding surface = weld(figure.positions, figure.triangles);
    const std::vector<Bone> bones{{.joint = chain[0], .segments = {{chain[0], chain[2]}}}};
    Progress progress;
    automaticWeights(surface, bones, 4, progress);
    EXPECT_EQ(progress.fraction(), 1);
    progress.cancel();
    EXPECT_EQ(errorOf([&] { automaticWeights(surface, bones, 4, progress); }), "Cancelled.");
}

} // namespace
} // namespace sinew::test
