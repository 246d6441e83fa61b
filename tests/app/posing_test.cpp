#include "tests/app/editor_test.h"

#include "app/widgets/gesture_slider.h"
#include "app/widgets/number_field.h"
#include "core/document/control_rules.h"
#include "core/document/pose_library.h"
#include "core/ops/scene/transform.h"
#include "tests/support/stick_figure.h"
#include "tests/support/waving_arm.h"

#include <QCheckBox>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

namespace sinew::test {
namespace {

using testing::ElementsAre;

class Posing : public EditorTest {
protected:
    Posing() { load(stickFigure()); }

    Vec3 place(const char* name) { return session().scene().frame().world(node(name)).translation(); }
    double pixel() { return viewport().camera().metresPerPixel(Vec3::Zero()); }
    void select(std::initializer_list<const char*> names) {
        std::vector<NodeId> nodes;
        std::ranges::transform(names, std::back_inserter(nodes), [this](const char* name) { return node(name); });
        session().select(nodes);
        viewport().setFocus();
    }
    void pull(const char* name, const Vec3& shift) {
        drag(viewport(), {at(name), at(place(name) + shift / 2), at(place(name) + shift)});
    }
    void showPage(int page) {
        QTabBar& bar = *widget<QTabWidget>("animatePages").tabBar();
        click(bar, bar.tabRect(page).center());
    }
    void slide(const char* name, double along) {
        auto& slider = widget<GestureSlider>(name);
        drag(slider, {slider.rect().center(), {6 + qRound(along * (slider.width() - 12)), 5}});
    }
};

TEST_F(Posing, TheDragToolBendsALimbAndPinnedFeetStay) {
    keys("P");
    pull("hand_L", {-0.2, 0.2, 0});
    EXPECT_TRUE(near(place("hand_L"), Vec3(0.55, 1.65, 0), 2 * pixel()));

    select({"foot_L", "foot_R"});
    keys("Shift+P");
    const std::size_t steps = session().history().position();
    pull("hips", {0, -0.25, 0});
    EXPECT_NEAR(place("hips").y(), 0.75, 2 * pixel());
    EXPECT_TRUE(near(place("foot_L"), Vec3(0.12, 0.1, 0)));
    EXPECT_EQ(session().history().position(), steps + 1);

    const Document before = document();
    press(viewport(), at("head"));
    hover(viewport(), at("head") + QPoint(30, 10));
    EXPECT_GT(place("head").x(), 0.05);
    keys("Esc");
    release(viewport(), at("head"));
    EXPECT_EQ(session().document(), before);
}

TEST_F(Posing, OneClickGivesALegControlsThatAreClickedRolledAndSwitched) {
    select({"foot_L"});
    click(widget<QPushButton>("ik.chain.add.button"));
    EXPECT_THAT(session().selection(), ElementsAre(node("ik_foot_L")));
    select({});
    keys("3 P");
    click(viewport(), at("pole_shin_L"));
    EXPECT_THAT(session().selection(), ElementsAre(node("pole_shin_L")));
    pull("ik_foot_L", {0, 0.25, 0.2});
    EXPECT_TRUE(near(place("foot_L"), Vec3(0.12, 0.35, 0.2), 2 * pixel()));

    const Vec3 flat = place("foot_L");
    EXPECT_EQ(widget<NumberField>("roll").property("keying").toString(), "");
    fill(widget<NumberField>("roll"), "30");
    EXPECT_GT(place("foot_L").y(), flat.y() + 0.04);
    EXPECT_EQ(widget<NumberField>("roll").property("keying").toString(), "keyed");

    session().setTime(0.5);
    EXPECT_EQ(widget<NumberField>("roll").property("keying").toString(), "animated");
    const Vec3 knee = place("shin_L");
    click(widget<QPushButton>("ik.pose.switch.button"));
    EXPECT_EQ(widget<NumberField>("ik").value(), 0);
    EXPECT_TRUE(near(place("shin_L"), knee));

    session().select({node("ik_foot_L")});
    choose("follows", "Chest");
    EXPECT_EQ(settingAt(*document().controlRig, session().clip(), node("ik_foot_L"), Setting::Parent, 0.5), 1);
}

TEST_F(Posing, APoseIsPastedMirroredBrokenDownAndBlendedFromTheLibrary) {
    keys("P");
    pull("hand_L", {-0.2, 0.2, 0});
    const Vec3 raised = place("hand_L");
    const Vec3 mirrored = raised.cwiseProduct(Vec3(-1, 1, 1));
    select({});
    keys("Ctrl+C");
    session().setTime(1);
    keys("Ctrl+Shift+V");
    EXPECT_TRUE(near(place("hand_R"), mirrored));
    EXPECT_TRUE(near(place("hand_L"), Vec3(0.75, 1.45, 0)));

    showPage(1);
    session().setTime(0.25);
    slide("breakdown", 1.25 / 1.5);
    EXPECT_TRUE(near(place("hand_R"), mirrored, 0.01));

    runAction("Save Pose");
    keys("Return");
    ASSERT_EQ(document().poseLibrary->poses.size(), 1);
    auto& shelf = widget<QListWidget>("poses");
    const QImage thumbnail = shelf.item(0)->icon().pixmap(shelf.iconSize()).toImage();
    EXPECT_TRUE(std::ranges::any_of(std::span(thumbnail.constBits(), thumbnail.sizeInBytes()),
                                    [](uchar byte) { return byte > 0; }));
    session().setTime(0);
    slide("blend", 0.5);
    EXPECT_GT(place("hand_R").y(), 1.5);
    EXPECT_LT(place("hand_R").y(), raised.y() - 0.05);
}

TEST_F(Posing, AKeyOfATrailIsDraggedWithoutLeavingTheFrame) {
    session().perform(ops::TransformNodes{
        .nodes = {"arm_L"}, .axis = Vec3::UnitZ(), .angle = -60, .destination = {ops::WriteTo::Keys, "Walk", 0.5}});
    select({"hand_L"});
    keys("P Shift+T");
    const Moment later{session().clip()->id, 0.5};
    const Vec3 goal(0.35, 1.1, 0);
    drag(viewport(), {at(positionOf(document(), "hand_L", later)), at(goal) + QPoint(9, 0), at(goal)});
    EXPECT_TRUE(near(positionOf(document(), "hand_L", later), goal, 2 * pixel()));
    EXPECT_EQ(session().time(), 0);
    EXPECT_TRUE(near(place("hand_L"), Vec3(0.75, 1.45, 0)));
}

TEST_F(Posing, OnionSkinsShowTheNeighbouringKeys) {
    load(wavingArm().document);
    viewport().moveCamera(
        [](Camera& camera) { camera.zoom(1.8, {camera.size().width() / 2, camera.size().height() / 2}); });
    keys("Shift+B");
    session().setTime(0.5);
    const QPoint later = at((3 * positionOf(document(), "wrist", {session().clip()->id, 1}) +
                             positionOf(document(), "elbow", {session().clip()->id, 1})) /
                            4);
    const auto greenness = [&] {
        const QColor colour = viewport().grab().toImage().pixelColor(later);
        return colour.green() - colour.red();
    };
    const int without = greenness();
    keys("Shift+O");
    EXPECT_GT(greenness(), without + 15);
}

TEST_F(Posing, ALayerTakesTheKeysAndIsWeightedMutedAndMerged) {
    runAction("New Layer");
    keys("P");
    pull("hand_L", {-0.2, 0.2, 0});
    const Vec3 raised = place("hand_L");
    EXPECT_TRUE(session().clip()->tracks.empty());

    showPage(2);
    auto& layers = widget<QListWidget>("layers");
    const QRect top = layers.visualItemRect(layers.item(0));
    click(*layers.viewport(), {top.left() + 9, top.center().y()});
    settle();
    EXPECT_TRUE(near(place("hand_L"), Vec3(0.75, 1.45, 0)));
    viewport().setFocus();
    keys("Ctrl+Z");
    fill(widget<NumberField>("layerWeight"), "50");
    const Vec3 halfway = place("hand_L");
    EXPECT_GT((halfway - raised).norm(), 0.05);

    click(widget<QPushButton>("layer.stack.merge.button"));
    EXPECT_TRUE(session().clip()->layers.empty());
    EXPECT_TRUE(near(place("hand_L"), halfway));
}

TEST_F(Posing, TheInspectorMarksWhatIsChangedButNotKeyed) {
    select({"head"});
    keys("Shift+K R 2 0 Return");
    const auto marks = [this](const char* name) {
        return widget<QWidget>(name).findChild<NumberField*>()->property("keying").toString();
    };
    EXPECT_EQ(marks("angles"), "changed");
    EXPECT_EQ(marks("position"), "");
    keys("K");
    EXPECT_EQ(marks("angles"), "keyed");
}

} // namespace
} // namespace sinew::test
