#include "core/ops/recording.h"

#include "core/ops/keying/clips.h"
#include "core/ops/keying/keys.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/posing.h"
#include "core/ops/rig/joints.h"
#include "core/ops/scene/names.h"
#include "core/ops/together.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

std::string recorded(const Operation& operation, const Document& before) {
    return nlohmann::json::parse(recipeToJson({asRecipeSteps(operation, before)}))["steps"].dump();
}

TEST(Recording, NamesNodesClipsLayersAndKeys) {
    const Arm arm = skinnedArm();
    Document document = after(arm.document, {ops::AddClip{"Wave"}, ops::AddLayer{"Wave", "Fix"}});
    const Clip& clip = *document.clips[0];
    const std::string keying = recorded(ops::KeyPose{clip.layers[0].keys->id, 0, {arm.elbow}}, document);
    EXPECT_THAT(keying, HasSubstr(R"("clip":"Wave/Fix")"));
    EXPECT_THAT(keying, HasSubstr(R"("nodes":["elbow"])"));
    EXPECT_THAT(recorded(ops::DeleteKeys{clip.id, {{arm.wrist, 0}}}, document), HasSubstr(R"("node":"wrist")"));
}

TEST(Recording, KeepsTheIdOfANodeWhoseNameIsShared) {
    Arm arm = bareArm();
    arm.document.editNode(arm.wrist).name = "elbow";
    EXPECT_THAT(recorded(ops::RenameNode{arm.wrist, "hand"}, arm.document),
                HasSubstr("\"node\":" + std::to_string(arm.wrist.value)));
}

TEST(Recording, ListsThePartsOfACompoundEdit) {
    const Arm arm = bareArm();
    const Operation both = ops::Together{{ops::Extrude{{arm.wrist}}, ops::Replay{{{ops::AddClip{"Wave"}}}}}};
    const Recipe recipe = parseRecipe(recipeToJson({asRecipeSteps(both, arm.document)}));
    ASSERT_EQ(recipe.steps.size(), 2U);
    EXPECT_TRUE(after(arm.document, recipe.steps) == after(arm.document, {both}));
}

} // namespace
} // namespace sinew::test
