#include "core/document/parts.h"
#include "core/edit/history.h"
#include "core/edit/naming.h"
#include "core/ops/rig/joints.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/paint.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

void perform(History& history, const Operation& operation) {
    history.push(operation.info().title, after(history.current().document, {operation}), {});
}

TEST(History, UndoRestoresTheDocumentAndItsSelectionButNotTheIdCounter) {
    const Arm arm = skinnedArm();
    History history({}, arm.document);
    history.setSelection({arm.elbow});
    perform(history, ops::AddJoint{.name = "first"});
    const NodeId first = resolve(history.current().document, NodeRef("first"));
    history.moveTo(0);
    EXPECT_TRUE(history.current().document == arm.document);
    EXPECT_THAT(history.current().selection, testing::ElementsAre(arm.elbow));
    perform(history, ops::AddJoint{.name = "second"});
    EXPECT_GT(resolve(history.current().document, NodeRef("second")), first);
    EXPECT_FALSE(history.canRedo());
}

TEST(History, DropsTheOldestStepsToStayInItsBudget) {
    constexpr std::size_t budget = 40'000;
    History history({}, skinnedArm().document, budget);
    for (int power = 1; power <= 20; ++power)
        perform(history, ops::Bind{.method = ops::BindMethod::InverseDistance, .power = 1.0 * power});
    EXPECT_LE(history.bytes(), budget);
    EXPECT_THAT(history.steps().size(), testing::AllOf(testing::Gt(2U), testing::Lt(7U)));

    History tiny({}, skinnedArm().document, 1);
    perform(tiny, ops::Bind{.method = ops::BindMethod::Nearest});
    EXPECT_TRUE(tiny.canUndo());
}

TEST(History, AStrokeKeepsOnlyTheChunksThatItTouched) {
    Arm arm = bareArm();
    arm.document.meshes.edit().at(arm.mesh).mesh = tube(2, 0.2f, 400, 50);
    const Document bound = after(arm.document, {ops::Bind{.method = ops::BindMethod::Nearest}});
    const Document painted = after(bound, {ops::Paint{"elbow", {BrushMode::Add, 0.03}, {{0.2, 0.5, 0}}}});
    // The brush covers 12 rings of 51 vertices, which lie in four of the 80 chunks at most.
    const std::size_t chunk = Weights::chunkVertices * 4 * sizeof(Influence);
    EXPECT_THAT(bytesOnlyIn(bound, painted), testing::AllOf(testing::Gt(chunk), testing::Lt(5 * chunk)));
}

TEST(Naming, CountsOnBeforeAnySide) {
    const NameSet taken{"arm", "arm2", "spine_09", "arm_L", "9"};
    EXPECT_EQ(freeName("leg", taken), "leg");
    EXPECT_EQ(freeName("arm", taken), "arm3");
    EXPECT_EQ(freeName("spine_09", taken), "spine_10");
    EXPECT_EQ(freeName("arm_L", taken), "arm2_L");
    EXPECT_EQ(freeName("9", taken), "10");
}

} // namespace
} // namespace sinew::test
