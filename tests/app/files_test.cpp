#include "tests/app/editor_test.h"

#include "app/files/import_dialog.h"
#include "app/session/text.h"
#include "core/ops/rig/joints.h"
#include "tests/support/waving_arm.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QRadioButton>
#include <QSignalSpy>
#include <QTreeWidget>

#include <csignal>

namespace sinew::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const ops::AddJoint addTail{{0, -1, 0}, {}, "tail"};

class Files : public EditorTest {
protected:
    Files() {
        writeModel(skinnedArm().document, project);
        drop({project});
    }

    void drop(const std::vector<fs::path>& paths) {
        QList<QUrl> urls;
        for (const fs::path& path : paths)
            urls << QUrl::fromLocalFile(toQString(path.string()));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent fall({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &fall);
        settle();
    }

    /// Accepts the dialog about units, and then the one about whose the file is.
    void acceptImport() {
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget<ImportDialog>()));
        click(*widget<QDialogButtonBox>().button(QDialogButtonBox::Ok));
        ASSERT_TRUE(QTest::qWaitForWindowExposed(widget<QRadioButton>("anotherCharacter").window()));
        keys("Return");
    }

    void answer(const char* button) {
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget<QMessageBox>()));
        click(widget<QPushButton>(button));
    }

    fs::path project = folder / "рука 1.sinew";
};

TEST_F(Files, ABadFileIsNamedAndTheProjectStays) {
    const Document open = document();
    ASSERT_EQ(open.nodes->size(), 4U);
    for (const auto& [path, cause] : {std::pair(folder / "gone.glb", "no such file"),
                                      {folder.write("blank.glb", ""), "empty"},
                                      {folder.write("cut.sinew", contentOf(project).substr(0, 400)), "cut short"},
                                      {folder.write("notes.xyzzy", "hello"), "extension"}}) {
        window.files().open(toQString(path.string()));
        const std::string notice = widget<QLabel>("notice").text().toStdString();
        EXPECT_THAT(notice, HasSubstr(path.filename().string()));
        EXPECT_THAT(notice, HasSubstr(cause));
        EXPECT_TRUE(document() == open);
    }
}

TEST_F(Files, ClosingAsksBeforeLosingChanges) {
    session().perform(addTail);
    EXPECT_TRUE(window.isWindowModified());
    keys("Ctrl+Q");
    answer("cancel");
    EXPECT_TRUE(window.isVisible());
    keys("Ctrl+Q");
    answer("save");
    EXPECT_FALSE(window.isVisible());
    EXPECT_EQ(readModel(project).nodes->size(), 5U);
    EXPECT_EQ(readModel(backupPath(project)).nodes->size(), 4U);
}

TEST_F(Files, UndoingBackToTheSavedStepNeedsNoPrompt) {
    session().perform(addTail);
    keys("Ctrl+Z Ctrl+N");
    EXPECT_TRUE(document().nodes->empty());
}

TEST_F(Files, AFailedSaveKeepsTheEditsAndTheWindow) {
    session().perform(addTail);
    fs::remove_all(folder.path());
    keys("Ctrl+Q");
    answer("save");
    EXPECT_THAT(lastMessage().toStdString(), HasSubstr("cannot be written"));
    EXPECT_TRUE(window.isVisible() && window.isWindowModified());
}

TEST_F(Files, AnotherEditorsSaveIsNotOverwrittenUnasked) {
    writeModel(wavingArm().document, project);
    session().perform(addTail);
    keys("Ctrl+S");
    answer("cancel");
    EXPECT_EQ(readModel(project).clips.size(), 1U);
    keys("Ctrl+S");
    answer("overwrite");
    EXPECT_TRUE(readModel(project) == document());
    session().perform(addTail);
    keys("Ctrl+S");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Files, TheImportDialogTakesAHeight) {
    drop({folder.write("tall.obj", "v -20 0 0\nv 20 0 0\nv 0 70 0\nf 1 2 3\n")});
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget<ImportDialog>()));
    fill(widget<QLineEdit>("height"), "3.5");
    acceptImport();
    EXPECT_NEAR(session().scene().bounds().max().y(), 3.5, 1e-5);
}

TEST_F(Files, AFileInAnotherEncodingIsShownInEachUntilOneIsChosen) {
    drop({folder.write("leg.obj", "o \x8d\xb6\x91\xab\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
    auto& list = widget<QTreeWidget>("encodings");
    ASSERT_TRUE(QTest::qWaitForWindowExposed(list.window()));
    EXPECT_EQ(list.currentItem()->text(1), "左足");
    keys("Return");
    acceptImport();
    EXPECT_TRUE(document().findMesh(node("左足")));
}

TEST_F(Files, AFileOutsideTheModelsFolderIsReadOnlyOnceItIsTicked) {
    folder.write("elsewhere/red.mtl", "newmtl red\nKd 1 0 0\n");
    const fs::path model = folder.write(
        "model/a.obj", "mtllib ../elsewhere/red.mtl\no flag\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for (const bool ticks : {false, true}) {
        drop({model});
        auto& list = widget<QListWidget>("outsideFiles");
        ASSERT_TRUE(QTest::qWaitForWindowExposed(list.window()));
        EXPECT_TRUE(list.item(0)->text().endsWith("elsewhere/red.mtl"));
        if (ticks)
            click(widget<QPushButton>("tickAll"));
        click(*widget<QDialogButtonBox>().button(QDialogButtonBox::Ok));
        acceptImport();
        const MeshPart& part = document().meshes->at(node("flag")).mesh->parts.front();
        EXPECT_EQ(part.material.value_or(Material())->baseColour.y() == 0, ticks);
        keys("Ctrl+Z");
    }
}

TEST_F(Files, TheImportDialogGuessesAndShowsTheHeight) {
    drop({folder.write("tall.obj", "v -20 5 0\nv 20 -5 0\nv 0 0 170\nf 1 2 3\n")});
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget<ImportDialog>()));
    EXPECT_THAT(widget<QLabel>("result").text().toStdString(), HasSubstr("Height: 1.7 m"));
    choose("unit", "Inches");
    EXPECT_THAT(widget<QLabel>("result").text().toStdString(), HasSubstr("Height: 4.32 m"));
    acceptImport();
    EXPECT_EQ(document().meshes->size(), 2U);
    EXPECT_NEAR(session().scene().bounds().max().y(), 4.318, 1e-5);
    keys("Ctrl+Z");
    EXPECT_EQ(document().meshes->size(), 1U);
}

TEST_F(Files, DroppedTakesBecomeClipsAndOnlyTickedOnesAreExported) {
    writeModel(wavingArm().document, folder / "wave.glb");
    drop({folder / "wave.glb", folder / "wave.glb", folder / "wave.glb"});
    ASSERT_TRUE(QTest::qWaitForWindowExposed(widget<QRadioButton>("clipsAndClothes").window()));
    widget<QRadioButton>("clipsAndClothes").click();
    keys("Return");
    settle();
    ASSERT_EQ(document().clips.size(), 3U);
    keys("Ctrl+Z");
    EXPECT_EQ(document().nodes->size(), 4U);
    keys("Ctrl+5");
    auto& clips = widget<QListWidget>("exportedClips");
    click(*clips.viewport(), {10, clips.visualItemRect(clips.item(0)).center().y()});
    keys("Ctrl+E");
    answerFileDialog(folder / "out");
    const Document exported = readModel(folder / "out.glb");
    ASSERT_EQ(exported.clips.size(), 1U);
    EXPECT_EQ(exported.clips[0]->name, "Wave2");
}

TEST_F(Files, ALiveEditorsSnapshotIsLeftAloneAndGoesOnceSaved) {
    QSignalSpy written(&window.files().recovery(), &Recovery::snapshotWritten);
    session().perform(addTail);
    ASSERT_TRUE(written.wait(60'000));
    Session otherSession;
    ProjectFile otherFile(otherSession);
    EXPECT_TRUE(Recovery(otherSession, otherFile).abandoned().empty());
    const auto snapshots = [] {
        return std::ranges::count_if(fs::recursive_directory_iterator(toPath(Recovery::defaultRoot())),
                                     [](const auto& entry) { return isProjectPath(entry.path()); });
    };
    EXPECT_EQ(snapshots(), 1);
    keys("Ctrl+S");
    EXPECT_EQ(snapshots(), 0);
}

TEST_F(Files, WorkIsOfferedBackAfterTheEditorIsKilled) {
    if (const QString root = qEnvironmentVariable("SINEW_TEST_CHILD"); !root.isEmpty()) {
        const Recovery recovery(session(), window.files().file(), root);
        QSignalSpy written(&recovery, &Recovery::snapshotWritten);
        session().perform(addTail);
        ASSERT_TRUE(written.wait(60'000));
        ASSERT_EQ(std::raise(SIGKILL), 0);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SINEW_TEST_CHILD", Recovery::defaultRoot());
    environment.insert("TMPDIR", toQString(folder.path().string()));
    QProcess child;
    child.setProcessEnvironment(environment);
    child.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Files.WorkIsOffered*"});
    ASSERT_TRUE(child.waitForFinished(120'000));
    ASSERT_EQ(child.exitStatus(), QProcess::CrashExit) << child.readAll().toStdString();

    window.files().offerRecovery();
    EXPECT_THAT(widget<QMessageBox>().text().toStdString(), HasSubstr("рука 1"));
    answer("recover");
    EXPECT_TRUE(document() == after(skinnedArm().document, {addTail}));
    EXPECT_TRUE(window.isWindowModified());
}

} // namespace
} // namespace sinew::test
