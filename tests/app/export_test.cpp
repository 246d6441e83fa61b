#include "tests/app/editor_test.h"

#include "app/session/text.h"
#include "core/document/avatars.h"
#include "core/document/detail_levels.h"
#include "core/document/export_settings.h"
#include "core/export/receipt.h"
#include "core/ops/export/settings.h"
#include "tests/support/crowded_arm.h"
#include "tests/support/walking.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace sinew::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using ExportWorkspace = EditorTest;

TEST_F(ExportWorkspace, ChoicesAreSavedAndCtrlERepeatsTheExport) {
    load(wavingArm().document);
    keys("Ctrl+S");
    answerFileDialog(folder / "arm.sinew");
    settle();
    keys("Ctrl+5");
    choose("engine", "Unreal");
    keys("Ctrl+E");
    answerFileDialog(folder / "hero");
    EXPECT_THAT(widget<QLabel>("receiptVerdict").text().toStdString(), HasSubstr("Plays as authored"));
    keys("Ctrl+S");
    settle();
    EXPECT_EQ(readModel(folder / "arm.sinew").exportSettings->shown(),
              (ExportSet{.preset = ExportPreset::Unreal, .file = "hero.fbx"}));

    ASSERT_TRUE(fs::remove(folder / "hero.fbx"));
    window.files().open(toQString((folder / "arm.sinew").string()));
    settle();
    keys("Ctrl+E");
    settle();
    EXPECT_EQ(readModel(folder / "hero.fbx").clips.size(), 1U);
}

TEST_F(ExportWorkspace, TheSizePageTriesTolerancesAndItsCurveChoosesOne) {
    load(wavingArm().document);
    keys("Ctrl+5");
    chooseTab("exportPages", 1);
    click(widget<QCheckBox>("compress"), QPoint(8, 8));
    auto& curve = widget<QWidget>("sizeCurve");
    const auto outcome = [&] { return widget<QLabel>("sizeOutcome").text(); };
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            drag(curve, {QPoint(20, 50), curve.rect().center()});
            return document().exportSettings->shown().tolerance.has_value();
        },
        60'000));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !outcome().startsWith("About"); }, 60'000));
    const QString foretold = outcome();
    keys("Ctrl+E");
    answerFileDialog(folder / "arm.glb");
    settle();
    EXPECT_THAT(foretold.toStdString(), testing::StartsWith(describeSize(fs::file_size(folder / "arm.glb")).text()));
    EXPECT_THAT(contentOf(folder / "arm.glb"), HasSubstr("EXT_meshopt_compression"));
}

TEST_F(ExportWorkspace, TheLevelsPageShowsTheChosenLevelInTheViewportAlone) {
    load(wavingArm().document);
    const auto shown = [&] { return session().scene().meshes().front().instance.mesh->triangles.size(); };
    const std::size_t full = shown();
    keys("Ctrl+5");
    chooseTab("exportPages", 2);
    runAction("Add Levels of Detail");
    keys("Return");
    auto& levels = widget<QTreeWidget>("levels");
    click(*levels.viewport(), levels.visualItemRect(levels.topLevelItem(1)).center());
    fill(widget<QLineEdit>("set-level.triangles"), "30");
    ASSERT_TRUE(QTest::qWaitFor([&] { return shown() < full; }, 60'000));
    EXPECT_LE(shown(), full * 3 / 10);
    EXPECT_EQ(levels.topLevelItem(1)->text(1).toULong(), shown());
    chooseTab("exportPages", 0);
    EXPECT_EQ(shown(), full);
    session().undo();
    EXPECT_EQ(document().detailLevels->levels.at(0).triangles, 0.5);
}

TEST_F(ExportWorkspace, AvatarTermsAreSetInADialog) {
    load(wavingArm().document);
    runAction("Avatar Terms");
    choose("users", "Everyone");
    fill(widget<QLineEdit>("author"), "A Studio");
    EXPECT_THAT(termsOf(document(), firstCharacter).authors, testing::ElementsAre("A Studio"));
    EXPECT_EQ(termsOf(document(), firstCharacter).permissions, (Permissions{.users = AvatarUsers::Everyone}));
}

TEST_F(ExportWorkspace, CtrlEWritesEverySetAndAsksOnlyForTheFilesThatItLacks) {
    load(Biped().walking(2));
    keys("Ctrl+5 Ctrl+E");
    answerFileDialog(folder / "first.glb");
    ASSERT_TRUE(fs::remove(folder / "first.glb"));
    click(widget<QToolButton>("addExportSet"));
    fill(*widget<QComboBox>("exportSet").lineEdit(), "For Unity");
    choose("engine", "Unity");
    chooseTab("exportTabs", 0);
    choose("set-root-motion.travel", "Removed");
    keys("Ctrl+E");
    answerFileDialog(folder / "second.fbx");
    settle();
    EXPECT_EQ(document().exportSettings->shown().name, "For Unity");
    for (const char* name : {"first.glb", "second.fbx"}) {
        const Document written = readModel(folder / name);
        EXPECT_LT(std::abs(positionOf(written, "Hips", {written.clips.at(0)->id, 2}).z()), 0.1) << name;
    }
    auto& sets = widget<QComboBox>("exportSet");
    click(sets, QPoint(sets.width() - 8, sets.height() / 2)); // its arrow, since the text is for renaming
    keys("Up Return");
    EXPECT_EQ(widget<QComboBox>("engine").currentIndex(), 0);
}

TEST_F(ExportWorkspace, TheReceiptSaysWhenTheProjectHasMovedOn) {
    load(wavingArm().document);
    keys("Ctrl+5 Ctrl+E");
    answerFileDialog(folder / "arm.glb");
    keys("Ctrl+S");
    answerFileDialog(folder / "arm.sinew");
    const QLabel& notice = *window.findChild<QLabel*>("receiptOutdated");
    EXPECT_FALSE(notice.isVisible());
    choose("engine", "Unity");
    EXPECT_TRUE(notice.isVisible());
    keys("Ctrl+Z");
    EXPECT_FALSE(notice.isVisible());
}

TEST_F(ExportWorkspace, ShowsAClipWithoutItsTravelAsTheFilePlaysIt) {
    load(Biped().walking(2));
    keys("Ctrl+5");
    session().setTime(1.5);
    const auto shownFoot = [&] { return Vec3(session().scene().frame().world(node("LeftFoot")).translation()); };
    const Vec3 travelled = shownFoot();
    choose("rootMotion", "Removed");
    keys("Ctrl+E");
    answerFileDialog(folder / "walk.glb");
    const Document written = readModel(folder / "walk.glb");
    EXPECT_TRUE(near(shownFoot(), positionOf(written, "LeftFoot", {written.clips[0]->id, 1.5}), 1e-3));
    EXPECT_GT((shownFoot() - travelled).norm(), 1);
    keys("Ctrl+4");
    EXPECT_EQ(shownFoot(), travelled);
}

TEST_F(ExportWorkspace, AFileOutsideTheProjectsFolderIsNotReplacedUnseen) {
    const fs::path precious = folder.write("precious.glb", "precious");
    fs::create_directory(folder / "gift");
    writeModel(after(wavingArm().document, {ops::SetExport{.destination = "../precious.glb"}}),
               folder / "gift/arm.sinew");
    window.files().open(toQString((folder / "gift/arm.sinew").string()));
    settle();
    keys("Ctrl+E");
    widget<QFileDialog>().reject();
    EXPECT_EQ(contentOf(precious), "precious");
}

TEST_F(ExportWorkspace, AFixTakesOneClickAndOneUndo) {
    load(crowdedArm().document);
    keys("Ctrl+5");
    choose("engine", "three.js");
    const Document before = document();
    chooseTab("exportTabs", 2);
    click(widget<QPushButton>("fix.influences"));
    settle();
    EXPECT_EQ(widget<QLabel>("verdict").text(), "Ready for three.js.");
    keys("Ctrl+Z");
    EXPECT_TRUE(document() == before);

    keys("Ctrl+E");
    answerFileDialog(folder / "arm.glb");
    EXPECT_THAT(widget<QLabel>("receiptVerdict").text().toStdString(), HasSubstr("Beyond the tolerance"));
    click(widget<QPushButton>("fix.tolerance"));
    settle();
    keys("Ctrl+E");
    EXPECT_THAT(widget<QLabel>("receiptVerdict").text().toStdString(), HasSubstr("Plays as authored"));
}

TEST_F(ExportWorkspace, AFixReachesAHiddenMeshAndLeavesItHidden) {
    Arm arm = crowdedArm();
    arm.document.editNode(arm.mesh).hidden = true;
    load(arm.document);
    keys("Ctrl+5");
    choose("engine", "three.js");
    chooseTab("exportTabs", 2);
    click(widget<QPushButton>("fix.influences"));
    EXPECT_EQ(widget<QLabel>("verdict").text(), "Ready for three.js.");
    EXPECT_TRUE(document().node(arm.mesh).hidden);
}

TEST_F(ExportWorkspace, ThePoseOnShowGoesToAnObj) {
    const Arm arm = wavingArm();
    load(arm.document);
    session().setTime(0.5);
    runAction("Export Pose");
    answerFileDialog(folder / "pose");
    settle();
    const Document posed = readModel(folder / "pose.obj");
    EXPECT_TRUE(near(worldBounds(posed, Evaluator().evaluate(posed)).max(),
                     session().scene().bounds(std::array{arm.mesh}).max(), 1e-5));
    EXPECT_EQ(document().exportSettings->shown().file, "");
}

TEST_F(ExportWorkspace, APlayblastDrawsEveryFrameFromTheEditorAndFromAScript) {
    load(wavingArm().document);
    runAction("Playblast");
    for (const auto& [field, value] : {std::pair("width", "160"), {"height", "120"}, {"fps", "1"}})
        fill(widget<QLineEdit>(field), value);
    widget<QDialog>().accept();
    answerFileDialog(folder / "wave.png");
    settle();
    const auto frame = [&](const char* name) { return QImage(toQString((folder / name).string())); };
    EXPECT_EQ(frame("wave_0003.png").size(), QSize(160, 120));
    EXPECT_NE(frame("wave_0001.png"), frame("wave_0002.png"));
    EXPECT_FALSE(fs::exists(folder / "wave_0004.png"));

    writeModel(document(), folder / "arm.sinew");
    QProcess script;
    script.setWorkingDirectory(toQString(folder.path().string()));
    script.start(SINEW_BINARY_DIR "/sinew",
                 {"arm.sinew", "--playblast", "run.png", "--fps", "1", "--width", "64", "--height", "48"});
    ASSERT_TRUE(script.waitForFinished(120'000));
    EXPECT_EQ(script.exitCode(), 0) << script.readAllStandardError().toStdString();
    EXPECT_EQ(frame("run_0003.png").size(), QSize(64, 48));
    EXPECT_NE(frame("run_0001.png"), frame("run_0002.png"));
}

} // namespace
} // namespace sinew::test
