#include "tests/app/editor_test.h"

#include "app/features/export/playblast.h"
#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/document/physics.h"
#include "core/ops/keying/clips.h"
#include "tests/support/running.h"
#include <QTabWidget>

namespace sinew::test {
namespace {

/// The share of the picture that is far from the background's grey.
double coverOf(const QImage& picture) {
    int covered = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            covered += std::abs(picture.pixelColor(x, y).value() - theme::viewport.value()) > 50 ? 1 : 0;
    return static_cast<double>(covered) / picture.width() / picture.height();
}

/// The start screen's pictures.
TEST(Portraits, EachSampleFillsItsPicture) {
    for (const SampleInfo& info : allSamples()) {
        Report report;
        Progress progress;
        Document sample = makeSample(info.sample, report, progress);
        if (sample.clips.empty())
            sample = after(sample, {ops::AddClip{"Still"}});
        Playblast playblast(sample, sample.clips.back()->id, {.width = 464, .height = 464}, {});
        const QImage picture = playblast.draw(playblast.frameCount() / 2);
        EXPECT_GT(coverOf(picture), 0.08) << info.name;
        if (const QString pictures = qEnvironmentVariable("SINEW_PICTURES"); !pictures.isEmpty()) {
            EXPECT_TRUE(picture.save(pictures + "/" + toQString(info.name) + ".png"));
        }
    }
}

/// The pictures at the top of the manual's pages.
class Gallery : public EditorTest {
protected:
    void show(const char* name) {
        settle();
        EXPECT_GT(coverOf(viewport().grab().toImage()), 0.02) << name;
        takePicture(name);
    }
};

TEST_F(Gallery, EveryWorkspaceDrawsTheFox) {
    window.openSample(Sample::RiggedCharacter);
    settle();
    keys("Ctrl+1 Home");
    session().select({node("LeftLowerArm")});
    show("rig");

    chooseTab("rigPages", 1);
    show("parts");
    chooseTab("rigPages", 0);
    keys("Ctrl+2 C");
    session().setClip({});
    show("skin");
    keys("C Ctrl+3");
    session().setClip(resolve(document(), ClipRef("Walk")));
    session().setTime(0.4);
    session().select({node("Hips")});
    chooseTab("editors", 1);
    keys("Q Home");
    show("animate");
    keys("Ctrl+4");
    session().select({});
    runAction("Detect Contacts");
    keys("Home");
    show("motion");
    keys("Ctrl+5 Home");
    show("export");
}

TEST_F(Gallery, ThePropsShowTheirPhysics) {
    window.openSample(Sample::Props);
    settle();
    session().setTime(session().snapped(0.6 * session().clip()->end));
    session().select({document().physics->balls.begin()->first});
    widget<QTabWidget>("animatePages").setCurrentIndex(4);
    keys("Y Home");
    show("physics");
}

} // namespace
} // namespace sinew::test
