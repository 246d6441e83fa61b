#include "core/document/physics.h"
#include "core/ops/skin/bind.h"
#include "tests/app/editor_test.h"
#include "tests/support/flesh.h"
#include "tests/support/running.h"

#include <QLabel>
#include <QLineEdit>

namespace sinew::test {
namespace {

class ChainsInTheEditor : public EditorTest {
protected:
    void drawFromHead() {
        load(FleshedPerson().document());
        session().setWorkspace(Workspace::Rig);
        keys("J");
        click(viewport(), at("Head"));
        click(viewport(), at(Vec3(0.2, 1.7, 0)));
        click(viewport(), at(Vec3(0.4, 1.75, 0)));
        keys("Esc");
    }

    std::string lastName() { return document().nodes->back().name; }
};

TEST_F(ChainsInTheEditor, ADrawnChainAsksForItsName) {
    drawFromHead();
    type("ear");
    EXPECT_EQ(widget<QLabel>("chainSpelling").text(), "LeftEar1 … LeftEar2");
    keys("Return");
    EXPECT_EQ(lastName(), "LeftEar2");
    EXPECT_TRUE(viewport().hasFocus());
    keys("Ctrl+Z");
    EXPECT_EQ(lastName(), "Head3");
}

TEST_F(ChainsInTheEditor, TheQuestionHoldsNothingUp) {
    drawFromHead();
    keys("Ctrl+Z");
    EXPECT_EQ(lastName(), "Head2");
    EXPECT_THROW(widget<QLineEdit>("chainName"), std::logic_error);

    keys("Esc");
    click(viewport(), at(Vec3(-0.5, 0.5, 0)));
    keys("Esc");
    type("staff");
    click(viewport(), at(Vec3(-0.6, 1.6, 0)));
    EXPECT_TRUE(node("RightStaff"));
    keys("Esc X Esc");
    EXPECT_EQ(lastName(), "joint1");
}

TEST_F(ChainsInTheEditor, AClickedSkirtGetsItsChainsInOneStep) {
    FleshedPerson person;
    person.figure.sleeve({0, 1, 0}, {0, 0.5, 0}, 0.2);
    load(after(person.document(), {ops::Bind()}));
    session().setWorkspace(Workspace::Skin);
    keys("V");
    click(viewport(), at(Vec3(0.03, 0.7, 0.2)));
    runAction("Add Swinging Chains");
    EXPECT_EQ(document().physics->springs.size(), 32U);
    keys("Ctrl+Z");
    EXPECT_TRUE(document().physics->springs.empty());
    EXPECT_TRUE(document().physics->colliders.empty());
}

} // namespace
} // namespace sinew::test
