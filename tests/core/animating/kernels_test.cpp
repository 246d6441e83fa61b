#include "core/evaluate/deformation.h"
#include "core/math/kernel_targets.h"
#include "core/motion/distance_kernel.h"
#include "core/ops/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

#include <hwy/targets.h>

namespace sinew::test {
namespace {

/// Runs a check with each kind of vector instructions that this processor has, and with none.
void forEachTarget(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Large enough for threads, and with a last chunk that no vector divides.
Arm denseArm(int width) {
    Arm arm = wavingArm();
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh) = {tube(2, 0.2f, 101, 130)};
    Displacements bump;
    for (VertexIndex vertex = 700; vertex < 900; ++vertex)
        bump.append(vertex, {0.1f, 0, 0.05f});
    instance.mesh.edit().morphTargets.push_back({"bump", bump});
    instance.morphAmounts = {0.5};
    arm.document = after(arm.document,
                         {ops::Bind{.method = ops::BindMethod::InverseDistance, .maxInfluences = width, .power = 1}});
    return arm;
}

TEST(Kernels, SkinAsThePlainSumDoesAtEveryWidth) {
    for (const int width : {3, 4, 8}) {
        const Arm arm = denseArm(width);
        const Frame frame = Evaluator().evaluate(arm.document, {arm.document.clips[0]->id, 0.7});
        const MeshInstance& instance = arm.document.meshes->at(arm.mesh);
        const Mesh& mesh = *instance.mesh;
        const Palette palette = skinPalette(*instance.skin, *frame.hierarchy, frame.worlds);
        Vertices wanted;
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            Eigen::Affine3f blend(Eigen::Matrix4f::Zero());
            for (const Influence& influence : instance.skin->weights->row(vertex))
                blend.matrix() += influence.weight * palette[influence.slot];
            wanted.positions.push_back(blend *
                                       Vec3f(mesh.positions[vertex] + 0.5f * mesh.morphTargets[0].positions[vertex]));
            wanted.normals.emplace_back(blend.linear() * mesh.normals[vertex]);
        }
        forEachTarget([&] {
            Vertices skinned;
            deform(arm.mesh, instance, frame, skinned);
            EXPECT_LT(largestGap(skinned.positions, wanted.positions), 2e-6);
            EXPECT_LT(largestGap(skinned.normals, wanted.normals), 2e-6);
        });
    }
}

TEST(Kernels, SampleAndPlaceAsThePlainProductsDoWithTheSameBitsEverywhere) {
    const Document walker = Biped{.twistJoints = true, .oddAxes = true}.walking(1);
    const Clip& clip = *walker.clips[0];
    std::optional<Frame> first;
    forEachTarget([&] {
        const Frame frame = Evaluator().evaluate(walker, {clip.id, 0.41});
        const Hierarchy& tree = *frame.hierarchy;
        const Pose pose = samplePose(clip, tree, 0.41);
        first = first.value_or(frame);
        for (int index = 0; index < tree.size(); ++index) {
            const Affine wanted =
                parentWorld(tree, frame.worlds, index) * pose[index].local(tree.node(index).rest).matrix();
            EXPECT_TRUE(near(frame.worlds[index].matrix(), wanted.matrix(), 1e-9));
            EXPECT_EQ(frame.worlds[index].matrix(), first->worlds[index].matrix());
        }
    });
}

TEST(Kernels, MeasureDistancesToPointsAndBoxes) {
    std::array<synthesis::Lanes, 4> lanes;
    for (int lane = 0; lane < synthesis::Lanes::count; ++lane) {
        lanes[0].values[lane] = static_cast<float>(lane);
        lanes[1].values[lane] = 2;
    }
    const std::array query{12.0f, -1.0f};
    forEachTarget([&] {
        synthesis::Lanes result;
        EXPECT_TRUE(measurePoints(lanes.data(), query, 9, result));
        EXPECT_FALSE(measurePoints(lanes.data(), query, 8.9f, result));
        EXPECT_EQ(result.values[1], 11 * 11 + 3 * 3);
        EXPECT_EQ(result.values[15], 3 * 3 + 3 * 3);
        measureBoxes(lanes.data(), query, result);
        EXPECT_NEAR(result.values[1], 9 * 9 + 1, 0.01);
        EXPECT_NEAR(result.values[13], 1, 0.01);
    });
}

TEST(Redeforming, DoesOnlyTheChunksThatChangedAndGivesWhatDeformDoes) {
    Arm arm = denseArm(1);
    Redeformer deformer;
    Vertices kept;
    const auto chunksAfter = [&](const std::function<void(MeshInstance&)>& change, const Pose& turns = {}) {
        MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
        change(instance);
        Frame frame = Evaluator().evaluate(arm.document);
        if (!turns.empty())
            frame.worlds = forwardKinematics(*frame.hierarchy, turns);
        const std::size_t chunks = deformer.update(arm.mesh, instance, frame, kept);
        Vertices afresh;
        deform(arm.mesh, instance, frame, afresh);
        EXPECT_EQ(kept.positions, afresh.positions);
        EXPECT_EQ(kept.normals, afresh.normals);
        return chunks;
    };
    const auto nothing = [](MeshInstance&) {};
    const std::size_t all = chunksAfter(nothing);
    EXPECT_EQ(chunksAfter(nothing), 0U);
    EXPECT_EQ(chunksAfter([](MeshInstance& each) { each.morphAmounts = {0}; }), 2U);

    Frame bent = Evaluator().evaluate(arm.document);
    bent.pose[bent.hierarchy->indexOf(arm.elbow)].turn = Eigen::AngleAxisd(1, Vec3::UnitX());
    EXPECT_NEAR(chunksAfter(nothing, bent.pose), all / 2.0, 2);
    const auto paint = [&](MeshInstance& each) {
        each.skin->weights.edit().setRow(5, std::array{Influence{each.skin->slotOf(arm.elbow).value_or(0), 1}});
    };
    EXPECT_EQ(chunksAfter(paint, bent.pose), 1U);
    EXPECT_EQ(chunksAfter([](MeshInstance& each) { each.skin.reset(); }), all);
}

} // namespace
} // namespace sinew::test
