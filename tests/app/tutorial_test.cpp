#include "app/actions/action_ids.h"
#include "tests/app/editor_test.h"

#include "app/features/animate/keys/key_editor.h"
#include "app/session/contents.h"
#include "app/widgets/number_field.h"
#include "tests/support/running.h"

#include <QLabel>

namespace sinew::test {
namespace {

/// The steps of docs/tutorial.md, each under its heading's name.
class Tutorial : public EditorTest {
protected:
    void pressChecklist(const QString& text) {
        auto& button = widget<QPushButton>("checklistButton");
        ASSERT_EQ(button.text(), text);
        click(button);
    }

    void open() {
        window.showStartScreen();
        takePicture("start");
        click(widget<QPushButton>("sample.bare"));
        ASSERT_FALSE(document().meshes->empty());
        ASSERT_EQ(jointCount(document()), 0U);
    }

    void rig() {
        pressChecklist("Auto-Rig");
        keys("1");
        takePicture("tutorial-rig");
        click(widget<QPushButton>("createRig"));
        ASSERT_GT(jointCount(document()), 15U);
        pressChecklist("Next: Bind");
    }

    void bind() {
        ASSERT_EQ(session().workspace(), Workspace::Skin);
        ASSERT_TRUE(hasSkin(document()));
        const QPoint upperArm = (at("LeftUpperArm") + at("LeftLowerArm")) / 2;
        click(viewport(), upperArm, Qt::RightButton);
        ASSERT_EQ(session().activeJoint(), node("LeftUpperArm"));
        const Document bound = document();
        drag(viewport(), {at("LeftUpperArm"), upperArm}, Qt::LeftButton, Qt::ShiftModifier);
        EXPECT_FALSE(document() == bound);
        takePicture("tutorial-bind");
        pressChecklist("Next: Animate");
    }

    void goToFrame(int frame) {
        auto& ruler = widget<KeyEditor>();
        click(ruler, QPoint(qRound(ruler.xOf(frame / session().clip()->framesPerSecond)), 10));
    }

    void animate() {
        pressChecklist("Create Controls");
        settle();
        pressChecklist("Add a Walk");
        EXPECT_TRUE(QTest::qWaitFor([this] { return session().time() > 0; }));
        keys("Space");
        runAction("New Clip");
        goToFrame(30);
        const double handAtRest = positionOf(document(), "LeftHand").y();
        keys("P");
        const Vec3 hand = positionOf(document(), "LeftIndexProximal"); // in the middle of the box
        drag(viewport(), {at(hand), at(Vec3(hand + Vec3(0, 0.1, 0))), at(Vec3(hand + Vec3(-0.04, 0.28, 0)))});
        EXPECT_GT(positionOf(document(), "LeftHand", session().moment()).y(), handAtRest + 0.2);
        runAction("Loop");
        ASSERT_TRUE(session().clip()->loops);
        EXPECT_NEAR(positionOf(document(), "LeftHand", {session().clipId(), session().clip()->end}).y(), handAtRest,
                    1e-6);
        takePicture("tutorial-animate");
        keys("Space");
        EXPECT_TRUE(QTest::qWaitFor([this] { return session().time() != 1; }));
        keys("Space");
        goToFrame(30);
        pressChecklist("Next: Export");
    }

    void exportIt() {
        choose("engine", "Godot");
        pressChecklist("Export");
        answerFileDialog(folder / "fox.glb");
        EXPECT_TRUE(widget<QLabel>("receiptVerdict").text().startsWith("Plays as authored"));
        session().log().add(Severity::Note, "Exported fox.glb."); // without this machine's folder
        takePicture("tutorial-export");
        const Document exported = readModel(folder / "fox.glb");
        ASSERT_EQ(exported.clips.size(), 2U);
        EXPECT_LT((positionOf(exported, "LeftHand", {exported.clips[1]->id, 0.6}) -
                   positionOf(document(), "LeftHand", {session().clipId(), 0.6}))
                      .norm(),
                  1e-3);
        keys("Ctrl+S");
        answerFileDialog(folder / "fox.sinew");
        EXPECT_TRUE(readModel(folder / "fox.sinew") == document());
        pressChecklist("Finish");
        EXPECT_FALSE(window.registry()[ids::helpChecklist]->isChecked());
    }
};

TEST_F(Tutorial, TakesTheBareFoxToAnEngine) {
    ASSERT_NO_FATAL_FAILURE(open());
    ASSERT_NO_FATAL_FAILURE(rig());
    ASSERT_NO_FATAL_FAILURE(bind());
    ASSERT_NO_FATAL_FAILURE(animate());
    exportIt();
}

} // namespace
} // namespace sinew::test
