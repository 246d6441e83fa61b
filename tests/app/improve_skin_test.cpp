#include "tests/app/editor_test.h"

#include "core/edit/skin_improvement.h"
#include "core/math/quaternion.h"
#include "core/samples/samples.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace sinew::test {
namespace {

class Improving : public EditorTest {
protected:
    Improving() {
        Arm arm = skinnedArm();
        arm.document.heldPose.edit()[arm.elbow].turn = fromAxisAngle(Vec3::UnitY(), 70 * radiansPerDegree);
        load(arm.document);
        keys("Ctrl+2");
        chooseTab("skinPages", 1);
    }

    double percent(const char* label) {
        settle();
        return widget<QLabel>(label).text().chopped(1).toDouble();
    }
    /// How much redder than green the tube is beside the elbow.
    int redness() {
        settle();
        const QColor colour = viewport().grab().toImage().pixelColor(at(Vec3(0.09, 1, 0)));
        return colour.red() - colour.green();
    }
};

TEST_F(Improving, ShowsTheLossBeforeAndAfterAndIsUndone) {
    const double before = percent("lossNow");
    EXPECT_NEAR(before, 100 * (1 - std::cos(35 * radiansPerDegree)), 3);
    EXPECT_GT(redness(), 50);

    click(widget<QPushButton>("improveSkin"));
    EXPECT_EQ(percent("lossBefore"), before);
    EXPECT_LT(percent("lossNow"), before / 3);
    EXPECT_LT(redness(), 25);
    EXPECT_TRUE(session().selection().empty());

    click(widget<QPushButton>("showBefore"));
    EXPECT_GT(redness(), 50);
    click(widget<QCheckBox>("colourThickness"), {8, 8});
    EXPECT_LT(redness(), 10);
    chooseTab("skinPages", 0);
    EXPECT_EQ(session().document(), document());

    keys("Ctrl+Z");
    EXPECT_FALSE(hasImprovedSkin(document(), firstCharacter));
}

TEST_F(Improving, TheFoxLosesLessInItsWalk) {
    if (qEnvironmentVariableIsEmpty("SINEW_PICTURES"))
        GTEST_SKIP() << "It is slow, and only poses for the manual.";
    window.openSample(Sample::RiggedCharacter);
    settle();
    keys("Ctrl+2");
    chooseTab("skinPages", 1);
    runAction("Improve Skin");
    session().setClip(resolve(document(), ClipRef("Walk")));
    session().setTime(0.4);
    session().select({});
    keys("Home");
    EXPECT_LT(percent("lossNow"), percent("lossBefore"));
    click(widget<QPushButton>("showBefore"));
    takePicture("improve");
}

} // namespace
} // namespace sinew::test
