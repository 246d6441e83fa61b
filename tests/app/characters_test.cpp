#include "core/document/export_settings.h"
#include "tests/app/editor_test.h"
#include "tests/support/couple.h"

#include <QComboBox>
#include <QLabel>
#include <QRadioButton>
#include <QTreeWidget>

namespace sinew::test {
namespace {

using CharactersInTheEditor = EditorTest;

TEST_F(CharactersInTheEditor, ImportingAsksWhoseAFileIs) {
    writeModel(riggedPerson("Any"), folder / "guard.glb");
    load(riggedPerson("Hero"));
    const auto import = [&](const char* answer) {
        keys("Ctrl+I");
        answerFileDialog(folder / "guard.glb");
        ASSERT_TRUE(QTest::qWaitForWindowExposed(widget<QRadioButton>(answer).window()));
        EXPECT_TRUE(widget<QRadioButton>("anotherCharacter").isChecked());
        click(widget<QRadioButton>(answer), {8, widget<QRadioButton>(answer).height() / 2});
        keys("Return");
        settle();
    };
    import("clipsAndClothes");
    EXPECT_EQ(document().characters.size(), 1U);
    import("anotherCharacter");
    ASSERT_EQ(document().characters.size(), 2U);
    EXPECT_EQ(widget<QComboBox>("character").currentText(), "guard");
    keys("Ctrl+Z");
    EXPECT_EQ(document().characters.size(), 1U);
}

TEST_F(CharactersInTheEditor, ActionsGoToTheSelectedCharacter) {
    load(couple());
    choose("character", "Guard");
    runAction("Swap Left and Right");
    const auto sideOfPart = [&](const char* name) {
        return document().node(node(name)).part.value_or(PartLabel()).part.side;
    };
    EXPECT_EQ(sideOfPart("Guard/LeftHand"), Side::Right);
    EXPECT_EQ(sideOfPart("Hero/LeftHand"), Side::Left);

    session().select({node("Hero/Head")});
    EXPECT_EQ(widget<QComboBox>("character").currentText(), "Hero");
    session().setWorkspace(Workspace::Export);
    settle();
    choose("exportedCharacter", "Guard");
    EXPECT_EQ(document().exportSettings->shown().characters, std::vector{document().characters[1].id});
}

TEST_F(CharactersInTheEditor, PartsAreListedAndCorrectedByMouse) {
    load(riggedPerson("Hero"));
    chooseTab("rigPages", 1);
    EXPECT_EQ(widget<QLabel>("partsVerdict").text(), "Built like a person.");
    auto& list = widget<QTreeWidget>("parts");
    const QTreeWidgetItem* arm = list.findItems("Arm, left", Qt::MatchExactly).at(0);
    click(*list.viewport(), list.visualItemRect(arm).center());
    EXPECT_EQ(session().selection().size(), 4U);
    choose("set-part.kind", "Wing");
    EXPECT_EQ(list.findItems("Wing, right", Qt::MatchExactly).size(), 1);
    keys("Ctrl+Z");
    EXPECT_TRUE(list.findItems("Wing, right", Qt::MatchExactly).isEmpty());
}

TEST_F(CharactersInTheEditor, ATipIsDraggedInOneStep) {
    load(riggedPerson("Hero"));
    const auto crown = [&] {
        return Vec3(session().scene().frame().world(node("Head")) *
                    document().node(node("Head")).tip.value_or(Vec3::Zero()));
    };
    const Vec3 before = crown();
    const Vec3 wanted = before + Vec3(0, -0.06, 0);
    drag(viewport(), {at(before), at(before + Vec3(0.1, 0, 0)), at(wanted)});
    EXPECT_TRUE(near(crown(), wanted, 0.01));
    keys("Ctrl+Z");
    EXPECT_TRUE(near(crown(), before));
}

} // namespace
} // namespace sinew::test
