#include "tests/app/editor_test.h"

#include "app/panels/start_screen.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "core/ops/rig/joints.h"
#include "tests/support/models.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

namespace sinew::test {
namespace {

class Start : public EditorTest {
protected:
    bool isShown() { return window.findChild<StartScreen*>()->isVisible(); }
    static void leaveUnsavedWork() {
        Session other;
        ProjectFile file(other);
        const Recovery recovery(other, file);
        QSignalSpy written(&recovery, &Recovery::snapshotWritten);
        other.perform(ops::AddJoint{{0, 1, 0}, {}, "lost"});
        ASSERT_TRUE(written.wait(60'000));
    }
};

TEST_F(Start, OpensEachSampleAsAProjectOfNoFile) {
    for (const SampleInfo& sample : allSamples()) {
        runAction("Start Screen");
        EXPECT_FALSE(viewport().isVisible());
        EXPECT_FALSE(QPixmap(":/pictures/" + toQString(sample.name) + ".png").isNull());
        click(widget<QPushButton>("sample." + toQString(sample.name)));
        EXPECT_FALSE(isShown());
        EXPECT_FALSE(document().meshes->empty());
        EXPECT_EQ(window.files().file().name(), translated(sample.title));
        EXPECT_TRUE(window.files().file().origin().path.isEmpty());
    }
}

TEST_F(Start, ListsRecentFilesThatStillExistAndOpensThem) {
    const std::filesystem::path path = folder / "<b>arm & leg.sinew";
    writeModel(skinnedArm().document, path);
    window.files().open(toQString(path.string()));
    settle();
    preferences::addRecentFile(toQString((folder / "gone.sinew").string()));
    keys("Ctrl+N");
    window.showStartScreen();
    auto& recent = widget<QListWidget>("recentFiles");
    ASSERT_EQ(recent.count(), 1);
    EXPECT_TRUE(recent.item(0)->text().startsWith("<b>arm & leg.sinew"));
    click(*recent.viewport(), recent.visualItemRect(recent.item(0)).center());
    EXPECT_TRUE(document() == skinnedArm().document);
    EXPECT_FALSE(isShown());
}

TEST_F(Start, StaysWhenAFileCannotBeOpenedAndSaysWhy) {
    window.showStartScreen();
    window.files().open(toQString(folder.write("broken.glb", "nonsense").string()));
    EXPECT_THAT(widget<QLabel>("notice").text().toStdString(), testing::HasSubstr("broken.glb"));
    EXPECT_TRUE(isShown());
    keys("Esc");
    EXPECT_FALSE(isShown());
}

TEST_F(Start, OffersUnsavedWorkBack) {
    leaveUnsavedWork();
    window.showStartScreen();
    click(widget<QPushButton>("recover"));
    EXPECT_EQ(document().nodes->at(0).name, "lost");
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Start, DeletesUnsavedWorkOnlyWhenTold) {
    leaveUnsavedWork();
    window.showStartScreen();
    keys("Esc");
    ASSERT_EQ(window.files().recovery().abandoned().size(), 1U);
    window.showStartScreen();
    click(widget<QPushButton>("discard"));
    keys("Esc");
    EXPECT_TRUE(window.files().recovery().abandoned().empty());
}

} // namespace
} // namespace sinew::test
