#include "app/cli/command_line.h"
#include "core/export/writing.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"
#include "tests/support/walking.h"

#include <sstream>

namespace sinew::test {
namespace {

using cli::ExitStatus;
using testing::HasSubstr;

class CaptureCommands : public CommandTest {
protected:
    std::string written(const char* name, const Document& document) {
        writeDocument(document, folder / name, {}, report, progress);
        return folder / name;
    }

    Document walk = Biped().walking(1, 120);
    std::string take = written("walk.bvh", walk);
    std::string result = folder / "result.glb";
};

TEST_F(CaptureCommands, RetargetAddsTheTakeAfterTheOtherClips) {
    const std::string character = written("hero.sinew", Biped{.legLength = 0.5}.walking(0.2));
    ASSERT_EQ(run({"retarget", character, take, result}), ExitStatus::Success);
    const Document made = read(result);
    ASSERT_EQ(made.clips.size(), 2);
    EXPECT_NEAR(positionOf(made, "Hips", {made.clips[1]->id, 1}).z(), 1.1 * 0.5, 1e-3);
}

TEST_F(CaptureCommands, RetargetNamesMissingJointsAndWritesNothing) {
    EXPECT_EQ(run({"retarget", written("arm.sinew", skinnedArm().document), take, result}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("LeftUpperLeg"));
    EXPECT_FALSE(std::filesystem::exists(result));
}

TEST_F(CaptureCommands, ReduceKeepsTheWrittenFileWithinTheTolerance) {
    ASSERT_EQ(run({"reduce", take, result, "--tolerance", "0.002", "--unit", "1"}), ExitStatus::Success);
    EXPECT_THAT(out, HasSubstr("Kept "));
    const Document made = read(result);
    double worst = 0;
    for (int frame = 0; frame <= 120; ++frame)
        worst = std::max(worst, (positionOf(made, "LeftToes", {made.clips[0]->id, frame / 120.0}) -
                                 positionOf(walk, "LeftToes", {walk.clips[0]->id, frame / 120.0}))
                                    .norm());
    EXPECT_LT(worst, 0.002);
    EXPECT_GT(worst, 0.0005);
}

} // namespace
} // namespace sinew::test
