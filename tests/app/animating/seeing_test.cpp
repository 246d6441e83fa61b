#include "app/session/ffmpeg.h"
#include "app/session/text.h"
#include "core/ops/aids/references.h"
#include "core/ops/scene/cameras.h"
#include "tests/app/editor_test.h"
#include "tests/support/waving_arm.h"

#include <QImageReader>
#include <QProcess>
#include <fstream>

namespace sinew::test {
namespace {

class Seeing : public EditorTest {
protected:
    Seeing() {
        load(wavingArm().document);
        session().setWorkspace(Workspace::Animate);
        session().setClip(document().clips.front()->id);
    }

    QString pathOf(const std::string& name) { return toQString((folder / name).string()); }
    QColor colourAt(QPoint place) { return viewport().grab().toImage().pixelColor(place); }
    QPoint videoCorner() { return viewport().rect().bottomRight() - QPoint(25, 25); }

    void savePlain(const std::string& name, const QColor& colour) {
        QImage picture(32, 32, QImage::Format_RGB32);
        picture.fill(colour);
        ASSERT_TRUE(picture.save(pathOf(name)));
    }

    void refer(ReferenceKind kind, const std::string& name) {
        ASSERT_TRUE(session().perform(ops::SetReference{kind, session().clipId(), (folder / name).string()}));
    }

    /// Silent for half a second, and then a tone for as long.
    void makeSound(const std::string& name) {
        ffmpeg::run({"-f", "lavfi", "-i", "sine=duration=0.5", "-af", "adelay=500", pathOf(name)}, {});
    }
};

TEST_F(Seeing, ACameraOnAJointIsLookedThroughAsItMoves) {
    session().select({node("elbow")});
    runAction("Add Camera on Joint");

    ASSERT_EQ(viewport().lookingThrough(), node("Camera"));
    session().setTime(1);
    EXPECT_TRUE(near(viewport().camera().eye(), positionOf(document(), "Camera", session().moment()), 1e-6));
    EXPECT_GT((viewport().camera().eye() - positionOf(document(), "Camera")).norm(), 0.2);

    drag(viewport(), {{200, 200}, {260, 200}}, Qt::MiddleButton);
    EXPECT_FALSE(viewport().lookingThrough());
}

TEST_F(Seeing, EachPaneHasItsOwnViewAndThePanelsGiveWay) {
    keys("Ctrl+Alt+Q");
    ASSERT_EQ(viewport().paneCount(), 2);
    hover(viewport(), viewport().paneRect(1).center());
    EXPECT_EQ(viewport().camera().viewAxis(), Axis::X);
    click(viewport(), viewport().paneRect(1).topLeft() + at("elbow"));
    EXPECT_THAT(session().selection(), testing::ElementsAre(node("elbow")));
    hover(viewport(), viewport().paneRect(0).center());
    EXPECT_EQ(viewport().camera().viewAxis(), Axis::Z);

    const int width = viewport().width();
    keys("Shift+Space");
    EXPECT_GT(viewport().width(), width + 300);
    keys("Shift+Space");
    EXPECT_EQ(viewport().width(), width);
}

TEST_F(Seeing, AFrontPictureShowsOnlyFromTheFront) {
    savePlain("front.png", Qt::green);
    runAction("References");
    click(widget<QPushButton>("reference0"));
    answerFileDialog(folder / "front.png");
    settle();
    const auto isGreen = [&](const Vec3& point) {
        const QColor seen = colourAt(at(point));
        return seen.green() > seen.red() + 80;
    };
    EXPECT_TRUE(isGreen({0.6, 0.55, 0}));
    EXPECT_FALSE(isGreen({0.1, 0.55, 0.2})) << "the picture hides the character";
    viewport().moveCamera([](Camera& camera) { camera.lookFrom(-Vec3::UnitZ()); });
    EXPECT_FALSE(isGreen({0.6, 0.55, 0}));
}

TEST_F(Seeing, ASequenceAndAVideoKeepInStepWithThePlayhead) {
    savePlain("shot9.png", Qt::red);
    savePlain("shot10.png", Qt::blue);
    const double rate = session().clip()->framesPerSecond;
    ffmpeg::run({"-framerate", "1", "-start_number", "9", "-i", "shot%d.png", "-r", "10", "shot.mp4"}, {}, pathOf(""));
    for (const auto& [name, blueAt] : {std::pair("shot9.png", 1 / rate), {"shot.mp4", 1.5}}) {
        session().setTime(0);
        refer(ReferenceKind::Video, name);
        EXPECT_TRUE(QTest::qWaitFor([&] { return colourAt(videoCorner()).red() > 200; }, 60'000)) << name;
        session().setTime(blueAt);
        EXPECT_GT(colourAt(videoCorner()).blue(), 200) << name;
    }
}

TEST_F(Seeing, ASoundGetsAWaveformAndADamagedOneAWarning) {
    makeSound("hit.wav");
    refer(ReferenceKind::Sound, "hit.wav");
    ASSERT_TRUE(QTest::qWaitFor([&] { return session().waveform().peak(0.6, 0.9) > 0.9; }, 60'000));
    EXPECT_EQ(session().waveform().peak(0.1, 0.4), 0);
    session().setTime(0.7);

    std::ofstream(folder / "broken.wav") << "no sound";
    refer(ReferenceKind::Sound, "broken.wav");
    EXPECT_TRUE(QTest::qWaitFor([&] { return lastMessage().contains("broken.wav” cannot be played"); }, 60'000));
}

TEST_F(Seeing, ATrailOnAPointStaysWhenSomethingElseIsSelected) {
    const Vec3 tip(0.1, 1.9, 0.17);
    runAction("Pin Trail on a Point");
    click(viewport(), at(tip));
    ASSERT_EQ(document().aids->trails.size(), 1U);
    const PinnedTrail trail = document().aids->trails.front();
    EXPECT_EQ(trail.node, node("elbow"));

    session().select({node("shoulder")});
    const QImage pinned = viewport().grab().toImage();
    keys("Ctrl+Z");
    EXPECT_TRUE(document().aids->trails.empty());
    session().select({node("shoulder")});
    EXPECT_NE(viewport().grab().toImage(), pinned);
}

TEST_F(Seeing, APlayblastIsAVideoWithTheSoundOrAGifThroughACamera) {
    makeSound("hit.wav");
    refer(ReferenceKind::Sound, "hit.wav");
    ASSERT_TRUE(session().perform(ops::AddCamera{.name = "Shot", .position = Vec3(0, 1, 5)}));
    ASSERT_TRUE(session().perform(ops::SetCamera{.node = "Shot", .aspect = 2}));
    writeModel(document(), folder / "arm.sinew");
    for (const char* name : {"wave.mp4", "wave.gif"}) {
        QProcess script;
        script.setWorkingDirectory(pathOf(""));
        script.start(SINEW_BINARY_DIR "/sinew",
                     {"arm.sinew", "--playblast", name, "--fps", "2", "--height", "48", "--camera", "Shot"});
        ASSERT_TRUE(script.waitForFinished(120'000));
        ASSERT_EQ(script.exitCode(), 0) << script.readAllStandardError().toStdString();
    }
    const QImageReader gif(pathOf("wave.gif"));
    EXPECT_EQ(gif.size(), QSize(96, 48));
    EXPECT_EQ(gif.imageCount(), 5);
    const QStringList video = ffmpeg::reading(pathOf("wave.mp4"));
    EXPECT_EQ(ffmpeg::run(video + QStringList{"-an", "-f", "rawvideo", "-pix_fmt", "gray", "-"}, {}).size(),
              5 * 96 * 48);
    EXPECT_GT(ffmpeg::run(video + QStringList{"-vn", "-f", "s16le", "-"}, {}).size(), 80'000);
}

} // namespace
} // namespace sinew::test
