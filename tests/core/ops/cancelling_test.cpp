#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/feet.h"
#include "core/ops/capture/splicing.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/recipe.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/skin/paint.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/skin/weights.h"
#include "tests/support/checks.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using namespace ops;

void expectProgressAndCancelling(const Document& document, const std::vector<Operation>& operations) {
    Report report;
    for (const Operation& operation : operations) {
        Progress progress;
        operation.run(document, report, progress);
        EXPECT_GT(progress.fraction(), 0.1) << operation.info().name;
        EXPECT_LE(progress.fraction(), 1) << operation.info().name;
        progress.cancel();
        EXPECT_EQ(errorOf([&] { operation.run(document, report, progress); }), "Cancelled.") << operation.info().name;
    }
}

TEST(Cancelling, StopsWorkOnEveryVertex) {
    expectProgressAndCancelling(skinnedArm().document,
                                {Flood{"elbow"}, SmoothWeights(), PruneWeights(), LimitWeights(), MirrorWeights(),
                                 MoveWeights{"elbow", "wrist"}, TransferWeights{"tube", {"tube"}},
                                 Paint{"elbow", {}, {{0, 1, 0}, {0, 2, 0}}}});
}

TEST(Cancelling, StopsWorkOnEveryFrame) {
    expectProgressAndCancelling(Biped().walking(1),
                                {ResampleClip{"walk"}, SmoothClip{"walk"}, MendGlitches{"walk"},
                                 DropCalibration{"walk"}, DetectContacts{"walk"}, LockFeet{"walk"}, MakeLoop{"walk"},
                                 JoinClips{"walk", "walk"}, ReduceKeys(), MirrorClip{"walk"},
                                 Reparent{{"LeftFoot"}, "Hips"}, SetTangents{"walk", {{"RightFoot", 0}}}});
}

TEST(Cancelling, StopsARecipeOfQuickSteps) {
    Report report;
    Progress progress;
    progress.cancel();
    EXPECT_THAT(errorOf([&] { runRecipe({{AddClip()}}, {}, report, progress); }), testing::HasSubstr("Cancelled."));
}

} // namespace
} // namespace sinew::test
