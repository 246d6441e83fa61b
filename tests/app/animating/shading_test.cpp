
#include "app/features/scene/scene_tree_delegate.h"
#include "app/widgets/theme.h"
#include "core/io/plain_materials.h"
#include "tests/app/editor_test.h"
#include "tests/support/figures.h"
#include "tests/support/waving_arm.h"

#include <QBuffer>

namespace sinew::test {
namespace {

class Shaded : public EditorTest {
protected:
    Shaded() { viewport().setMovesInFullQuality(true); }

    QColor colourAt(const Vec3& point) { return viewport().grab().toImage().pixelColor(at(point)); }

    static Texture plainMap(std::string_view slot, const QColor& colour) {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(colour);
        QBuffer png;
        image.save(&png, "PNG");
        return {std::string(slot), Image{"map", "image/png", {png.data().begin(), png.data().end()}}};
    }

    /// Of a grey sheet that faces the viewer, with its picture upright. `members` are a glTF material's.
    QColor sheetWith(const std::string& members, std::vector<Texture> textures = {}) {
        Document sheet = Figure{{{-1, 1, 0}, {1, 1, 0}, {1, 3, 0}, {-1, 3, 0}}, {{0, 1, 2}, {0, 2, 3}}}.document();
        MeshPart& part = sheet.meshes.edit().begin()->second.mesh.edit().parts[0];
        part.attributes = {{"TEXCOORD_0", 2, {0, 1, 1, 1, 1, 0, 0, 0}}};
        part.material =
            Material{.baseColour = {0.4, 0.4, 0.4, 1}, .textures = std::move(textures), .carried = {members}};
        load(sheet);
        return colourAt({0.33, 2.33, 0});
    }

    int pixelsNear(const QColor& wanted) {
        const QImage picture = viewport().grab(viewport().rect().adjusted(10, 110, -10, -10)).toImage();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (const QColor seen = picture.pixelColor(x, y); std::abs(seen.red() - wanted.red()) +
                                                                      std::abs(seen.green() - wanted.green()) +
                                                                      std::abs(seen.blue() - wanted.blue()) <
                                                                  12)
                    ++count;
        return count;
    }
};

TEST_F(Shaded, EveryMapOfAMaterialActs) {
    const std::string matt = R"({"pbrMetallicRoughness":{"metallicFactor":0}})";
    const int plain = sheetWith(matt).lightness();
    // The key light is up and to the left.
    EXPECT_GT(sheetWith(matt, {plainMap(normalSlot, {70, 128, 240})}).lightness(),
              sheetWith(matt, {plainMap(normalSlot, {186, 128, 240})}).lightness() + 8);
    EXPECT_GT(sheetWith(matt, {plainMap(normalSlot, {128, 186, 240})}).lightness(),
              sheetWith(matt, {plainMap(normalSlot, {128, 70, 240})}).lightness() + 15);
    EXPECT_LT(sheetWith(matt, {plainMap(occlusionSlot, {60, 255, 255})}).lightness(), plain - 40);

    const QColor glowing = sheetWith(R"({"emissiveFactor":[1,1,0]})", {plainMap(emissiveSlot, Qt::cyan)});
    EXPECT_GT(glowing.green(), glowing.red() + 50);
    EXPECT_NEAR(glowing.red(), glowing.blue(), 2);

    // Blue is metal and green is roughness. A mirror that faces no light is dark.
    EXPECT_NEAR(sheetWith("{}", {plainMap(metalRoughnessSlot, Qt::green)}).lightness(), plain, 2);
    EXPECT_LT(sheetWith("{}", {plainMap(metalRoughnessSlot, Qt::blue)}).lightness(), plain - 30);
}

TEST_F(Shaded, ClayDarkensAFoldAndWaitsForRestInQuickQuality) {
    // A step whose foot lies in the same light as the open wall does.
    Figure wall{{{-1, 1, 0}, {1, 1, 0}, {1, 3, 0}, {-1, 3, 0}}, {{0, 1, 2}, {0, 2, 3}}};
    wall.capsule({0, 1.2, 0.04}, {0, 2.8, 0.04}, 0.08);
    load(wall.document());
    keys("Shift+Z");
    const auto fold = [&] { return colourAt({0.65, 2.05, 0}).lightness() - colourAt({0.095, 2.05, 0}).lightness(); };
    EXPECT_GT(fold(), 8);
    runAction("Full Quality While Moving");
    viewport().moveCamera([](Camera&) {});
    EXPECT_NEAR(viewport().grab().toImage().pixelColor(at({0.095, 2.05, 0})).lightness(),
                colourAt({0.65, 2.05, 0}).lightness(), 3);
    EXPECT_TRUE(QTest::qWaitFor([&] { return fold() > 8; }, 30'000));
}

TEST_F(Shaded, TheShadowIsDarkerWhereTheMeshIsNearerToTheFloor) {
    Figure balls;
    balls.ball({-0.55, 0.3, 0.05}, 0.25);
    balls.ball({0.55, 1.3, 0.05}, 0.25);
    load(balls.document());
    viewport().moveCamera([](Camera& camera) { camera.lookFrom(Vec3(0, 0.3, 1).normalized()); });
    const int low = colourAt({-0.55, 0, 0.15}).lightness();
    const int high = colourAt({0.55, 0, 0.15}).lightness();
    EXPECT_LT(low, high - 3);
    EXPECT_LT(high, colourAt({0.05, 0, 0.15}).lightness() - 6);
}

TEST_F(Shaded, ASelectedMeshHasAnOutline) {
    const Arm arm = skinnedArm();
    load(arm.document);
    session().setWorkspace(Workspace::Export);
    const int before = pixelsNear(theme::accent);
    session().select({arm.mesh});
    EXPECT_GT(pixelsNear(theme::accent), before + 200);
}

TEST_F(Shaded, MarksShowWhereAPoseGoesThroughTheSkinAndTheFloor) {
    const auto posed = [](const char* joint, double degrees) {
        return ops::SetTransform{
            .node = joint, .rotation = Vec3(0, 0, degrees), .destination = {ops::WriteTo::Keys, "Fold", 1}};
    };
    load(after(skinnedArm().document, {ops::AddClip{"Fold"}, posed("elbow", 165), posed("shoulder", 30)}));
    session().setWorkspace(Workspace::Export);
    session().setClip(document().clips.front()->id);
    runAction("Mark Clipping");
    QTest::qWait(600);
    const int atRest = pixelsNear(theme::alert);
    session().setTime(1);
    EXPECT_TRUE(QTest::qWaitFor([&] { return pixelsNear(theme::alert) > atRest + 30; }, 30'000));
    const QColor under = colourAt({-0.12, -0.04, 0.1});
    EXPECT_GT(under.red(), under.green() + 60);
}

TEST_F(Shaded, PlayingShowsTheFrameBeforeWithItsOwnSkeleton) {
    load(wavingArm().document);

    session().setWorkspace(Workspace::Motion);
    session().setClip(document().clips.front()->id);
    const auto shownAt = [&](double time) {
        session().setTime(time);
        return viewport().grab().toImage();
    };
    const auto difference = [](const QImage& first, const QImage& second) {
        int count = 0;
        for (int y = 0; y < first.height(); ++y)
            for (int x = 0; x < first.width(); ++x)
                count +=
                    std::abs(first.pixelColor(x, y).lightness() - second.pixelColor(x, y).lightness()) > 40 ? 1 : 0;
        return count;
    };
    const QImage early = shownAt(0.5);
    const QImage late = shownAt(1.5);
    ASSERT_GT(difference(early, late), 3000);
    session().setPlaying(true);
    EXPECT_LT(difference(shownAt(0.5), early), 100);
    EXPECT_LT(difference(shownAt(1.5), early), 100);
    EXPECT_LT(difference(shownAt(1), late), 100);
    session().setPlaying(false);
    EXPECT_LT(difference(shownAt(0.5), early), 100);
}

TEST_F(Shaded, FramingAJointTakesInTheSkinThatItMoves) {
    Arm arm = skinnedArm();
    for (Vec3f& position : arm.document.meshes.edit().at(arm.mesh).mesh.edit().positions)
        position.x() += position.y() > 1.5f ? 2 : 0;
    load(arm.document);
    session().select({arm.elbow});
    keys("F");
    EXPECT_NEAR(viewport().camera().target().x(), 1, 0.05);
    EXPECT_NEAR(viewport().camera().target().y(), 1.5, 0.1);
}

TEST_F(Shaded, ADeepNameLosesWhatItSharesWithItsParentFirst) {
    const QFontMetrics metrics = window.fontMetrics();
    const auto shown = [&](const char* name, const char* parent, const char* room) {
        return shortenedName(name, parent, metrics, metrics.horizontalAdvance(room) + 2);
    };
    EXPECT_EQ(shown("LeftMiddleIntermediate", "LeftMiddleProximal", "…Intermediate"), "…Intermediate");
    EXPECT_EQ(shown("mixamorig:LeftHandIndex2", "mixamorig:LeftHandIndex1", "…LeftHandIndex2"), "…LeftHandIndex2");
    EXPECT_EQ(shown("LeftHand", "LeftLowerArm", "LeftHand"), "LeftHand");
    EXPECT_TRUE(shown("RightMiddleProximal", "LeftHand", "…MiddleProximal").startsWith("Right"));
}

} // namespace
} // namespace sinew::test
