#include "tests/app/editor_test.h"

#include "app/viewport/axis_gizmo.h"
#include "app/widgets/theme.h"

#include <QBuffer>
#include <QProcess>
#include <QWindow>

namespace sinew::test {
namespace {

class Viewing : public EditorTest {
protected:
    Viewing() { load(skinnedArm().document); }

    QColor colourAt(const Vec3& point) { return viewport().grab().toImage().pixelColor(at(point)); }
    const Camera& camera() { return viewport().camera(); }
};

/// Red above and blue below.
Shared<Material> twoToneMaterial() {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 8, 4, Qt::red);
    QBuffer png;
    image.save(&png, "PNG");
    return Material{.textures = {{std::string(baseColourSlot),
                                  Image{"tones", "image/png", {png.data().begin(), png.data().end()}}}}};
}

TEST_F(Viewing, DrawsLitTexturesTheRightWayUp) {
    Arm arm = skinnedArm();
    arm.document.meshes.edit().at(arm.mesh).mesh.edit().parts[0].material = twoToneMaterial();
    load(arm.document);
    // The tube's V runs up it, and glTF's V runs down the image.
    const QColor low = colourAt({-0.1, 0.5, 0.2});
    const QColor high = colourAt({-0.1, 1.5, 0.2});
    EXPECT_GT(low.red(), low.blue() + 100);
    EXPECT_GT(high.blue(), high.red() + 100);
    EXPECT_GT(low.red(), colourAt({0.17, 0.5, 0.2}).red() + 20) << "the side that faces the light is not the brighter";
}

TEST_F(Viewing, HidingXRayAndWireframeChangeThePicture) {
    const Vec3 skin(0.07, 0.55, 0.2);
    const QImage solid = viewport().grab().toImage();
    keys("Alt+Z");
    EXPECT_LT(colourAt(skin).lightness(), solid.pixelColor(at(skin)).lightness() - 30);
    keys("Alt+Z Z");
    int darkest = 255;
    const QImage wired = viewport().grab().toImage();
    for (QPoint pixel = at(skin); pixel.y() > at(skin + Vec3(0, 0.1, 0)).y(); --pixel.ry()) // across a ring of edges
        darkest = std::min(darkest, wired.pixelColor(pixel).lightness());
    EXPECT_LT(darkest, solid.pixelColor(at(skin)).lightness() - 15);
    doubleClick(viewport(), at(skin));
    keys("H");
    EXPECT_NEAR(colourAt(skin).lightness(), theme::viewport.lightness(), 15);
}

TEST_F(Viewing, NavigatesAsBlenderOrMayaDoes) {
    const QPoint start(200, 200);
    const QPoint end(260, 200);
    drag(viewport(), {start, end}, Qt::MiddleButton);
    EXPECT_LT(camera().axes().col(2).x(), -0.3);
    EXPECT_FALSE(camera().orthographic());
    const QPoint before = at("elbow");
    drag(viewport(), {start, end}, Qt::MiddleButton, Qt::ShiftModifier);
    EXPECT_NEAR(at("elbow").x() - before.x(), 60, 2);

    runAction("Maya-Style");
    const Mat3 axes = camera().axes();
    drag(viewport(), {end, start}, Qt::MiddleButton, Qt::AltModifier);
    EXPECT_EQ(camera().axes(), axes);
    EXPECT_NEAR(at("elbow").x(), before.x(), 2);
    const double distance = camera().distance();
    drag(viewport(), {start, end}, Qt::RightButton, Qt::AltModifier);
    EXPECT_LT(camera().distance(), 0.8 * distance);
    runAction("Maya-Style");
}

TEST_F(Viewing, TheWheelZoomsTowardsTheCursorAndFFramesTheSelection) {
    const QPoint wrist = at("wrist");
    const double distance = camera().distance();
    QWheelEvent wheel(wrist, viewport().mapToGlobal(wrist), {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&viewport(), &wheel);
    EXPECT_LT(camera().distance(), 0.8 * distance);
    EXPECT_LE((at("wrist") - wrist).manhattanLength(), 1);
    click(viewport(), wrist);
    keys("F");
    EXPECT_TRUE(near(camera().target(), Vec3(0, 2, 0)));
}

TEST_F(Viewing, TheAxisGizmoLooksAlongAnAxis) {
    const QPoint xKnob(viewport().width() - 22, 50);
    ASSERT_TRUE(axisGizmo::knobAt(camera(), xKnob));
    click(viewport(), xKnob);
    EXPECT_TRUE(near(camera().axes().col(2), Vec3::UnitX()));
    keys("7");
    EXPECT_EQ(camera().viewAxis(), Axis::Y);
}

TEST_F(Viewing, TheSmoothedPictureSurvivesASizeThatComesBack) {
    const auto skyAtRest = [&] {
        viewport().grab();
        QTest::qWait(600);
        return viewport().grab().toImage().pixelColor(2, 60);
    };
    const QColor sky = skyAtRest();
    const QSize size = viewport().size();
    for (const QSize each : {size - QSize(0, 50), size}) {
        viewport().resize(each);
        viewport().grab();
    }
    EXPECT_EQ(skyAtRest(), sky);
    EXPECT_NE(sky, Qt::black);
}

TEST_F(Viewing, AnIdleEditorDrawsNothing) {
    class PaintCounter : public QObject {
    public:
        int count = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            count += event->type() == QEvent::Paint || event->type() == QEvent::Timer ? 1 : 0;
            return false;
        }
    } counter;
    // The smoothed frame comes first; after that there must be a whole quiet spell.
    QCoreApplication::instance()->installEventFilter(&counter);
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            counter.count = 0;
            QTest::qWait(1200);
            return counter.count == 0;
        },
        30'000));
}

TEST(WithoutOpenGl, TheEditorSaysSoAndKeepsWorking) {
    if (qEnvironmentVariableIsSet("SINEW_TEST_CHILD")) {
        MainWindow window;
        window.show();
        window.session().reset(skinnedArm().document);
        EXPECT_FALSE(window.viewport().canRender());
        EXPECT_THAT(window.viewport().accessibleDescription().toStdString(), testing::HasSubstr("OpenGL 3.3"));
        EXPECT_EQ(window.viewport().grab().toImage().pixelColor(30, 100), theme::viewport);
        return;
    }
    // OpenGL is chosen when a process starts: here too old a one, and then none.
    for (const auto& [name, value] :
         {std::pair("MESA_GL_VERSION_OVERRIDE", "2.1"), {"QT_XCB_GL_INTEGRATION", "none"}}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SINEW_TEST_CHILD", "1");
        environment.insert(name, value);
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=WithoutOpenGl.*"});
        ASSERT_TRUE(child.waitForFinished(120'000));
        EXPECT_TRUE(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0)
            << name << child.readAll().toStdString();
    }
}

} // namespace
} // namespace sinew::test
