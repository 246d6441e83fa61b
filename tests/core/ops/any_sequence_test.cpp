#include "core/edit/merge.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/rig/body_plan.h"
#include "core/ops/scene/cameras.h"
#include "core/ops/table.h"
#include "tests/support/any_sequence.h"
#include "tests/support/creatures.h"
#include "tests/support/running.h"
#include "tests/support/waving_arm.h"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

Document startingPoint() {
    Arm arm = wavingArm();
    MeshInstance& instance = arm.document.meshes.edit().at(arm.mesh);
    instance.mesh.edit().morphTargets.assign(2, {"swell", instance.mesh->normals});
    instance.morphAmounts.resize(2);
    instance.skin->snapshots.push_back({"first", instance.skin->weights});
    arm.document.clips[0].edit().tracks[arm.wrist].edit().turn =
        QuaternionTrack{Interpolation::Linear, {{0}, {1, fromEuler({1, 0, 1}, EulerOrder::XYZ)}}};
    Report report;
    merge(arm.document, wavingArm().document, MergeMode::Character, report);
    return arm.document;
}

TEST(AnySequence, OfRiggingLeavesAValidDocumentThatUndoesReplaysAndSaves) {
    std::vector<Operation> rigging;
    for (const auto area : {sceneOperations, rigOperations, skinOperations})
        std::ranges::move(area(), std::back_inserter(rigging));
    // These search or solve the mesh, and are too slow for so many sequences.
    std::erase_if(rigging, [](const Operation& operation) {
        return operation.as<ops::AddPart>() || operation.as<ops::ChangePart>() ||
               operation.info().name.find("improve") != std::string::npos;
    });
    // The arm is all spine.
    expectAnySequenceIsSound(after(startingPoint(), {ops::AddCamera()}), rigging, 400, {"autorig", "remove-part"});
}

TEST(AnySequence, OfChangesToPartsDoesToo) {
    const std::vector<Operation> changes{ops::AddPart(), ops::ChangePart(), ops::RemovePart()};
    expectAnySequenceIsSound(after(spiderOfRods(2).document(), {ops::Autorig{.twist = 1, .bind = false}}), changes, 2);
}

} // namespace
} // namespace sinew::test
