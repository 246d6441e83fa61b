#include "tests/app/editor_test.h"

#include "app/features/physics/physics_tool.h"
#include "app/widgets/number_field.h"
#include "core/document/physics.h"
#include "core/ops/physics/springs.h"
#include "tests/support/waving_arm.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>

namespace sinew::test {
namespace {

class PhysicsPage : public EditorTest {
protected:
    PhysicsPage() {
        load(arm.document);
        keys("Q");
        auto& pages = *widget<QTabWidget>("animatePages").tabBar();
        for (int page = 0; page < pages.count(); ++page)
            if (pages.tabText(page) == "Physics")
                click(pages, pages.tabRect(page).center());
    }

    const Physics& physics() { return *document().physics; }
    const ClipPhysics& inClip() { return physics().in(session().clip()->id); }
    void pressButton(const QString& action) { click(widget<QPushButton>("physics." + action + ".button")); }
    QPoint handle(const QString& label) {
        const std::vector<PhysicsHandle> all = dynamic_cast<PhysicsTool&>(*viewport().tool()).handles();
        return at(all.at(std::ranges::find(all, label, &PhysicsHandle::label) - all.begin()).place);
    }
    void dragHandle(const QString& label, QPoint by) { drag(viewport(), {handle(label), handle(label) + by}); }

    Arm arm = wavingArm();
};

TEST_F(PhysicsPage, OneClickMakesAChainSpringyAndAnotherBakesIt) {
    click(viewport(), at("elbow"));
    pressButton("spring.add");
    choose("set-spring.preset", "Antenna");
    fill(widget<NumberField>("set-spring.stiffness"), "5");
    EXPECT_EQ(physics().springs.at(arm.wrist).stiffness, 5);
    EXPECT_EQ(physics().springs.at(arm.wrist).damping, 0.1);
    dragHandle("Wind", {30, 0});
    EXPECT_GT(physics().springs.at(arm.elbow).wind.x(), 1);
    EXPECT_EQ(session().history().position(), 4U);

    pressButton("clip.bake");
    settle();
    EXPECT_THAT(lastMessage().toStdString(), testing::HasSubstr("Baked “Wave” to within"));
    EXPECT_FALSE(widget<QCheckBox>("physics.clip.live.box").isChecked());
    keys("Ctrl+Z");
    EXPECT_TRUE(widget<QCheckBox>("physics.clip.live.box").isChecked());
}

TEST_F(PhysicsPage, CollidersAreFittedAndDraggedAndEscapeCancels) {
    chooseTab("physicsTabs", 1);
    pressButton("collider.fit");
    click(viewport(), at("elbow"));
    const Collider fitted = physics().colliders.at(arm.elbow);
    dragHandle("Radius", {15, 15});
    EXPECT_GT(physics().colliders.at(arm.elbow).radius, fitted.radius + 0.05);
    EXPECT_NEAR(physics().colliders.at(arm.elbow).length, fitted.length, 1e-9);

    const QPoint centre = handle("Centre");
    press(viewport(), centre);
    hover(viewport(), centre + QPoint(40, 0));
    EXPECT_GT((session().document().physics->colliders.at(arm.elbow).centre - fitted.centre).norm(), 0.1);
    keys("Escape");
    release(viewport(), centre + QPoint(40, 0));
    EXPECT_EQ(session().document().physics->colliders.at(arm.elbow).centre, fitted.centre);
}

TEST_F(PhysicsPage, AHandThrowsABallThatIsAimedByItsArrow) {
    click(viewport(), at("wrist"));
    chooseTab("physicsTabs", 2);
    pressButton("ball.add");
    EXPECT_EQ(inClip().launches.at(node("ball")).holder, arm.wrist);
    choose("throw-ball.hand", "elbow");
    fill(widget<NumberField>("throw-ball.time"), "6");
    EXPECT_EQ(inClip().launches.at(node("ball")).holder, arm.elbow);
    EXPECT_EQ(inClip().launches.at(node("ball")).time, 0.2);
    dragHandle("Velocity", {-60, 0});
    EXPECT_LT(inClip().launches.at(node("ball")).velocity.x(), -1);

    pressButton("collider.ramp");
    keys("F");
    const Vec3 before = document().node(node("ramp")).rest.translation;
    dragHandle("Move", {0, -20});
    EXPECT_GT(document().node(node("ramp")).rest.translation.y(), before.y() + 0.05);
    EXPECT_EQ(session().clip()->track(node("ramp")), nullptr);
}

TEST_F(PhysicsPage, AMaskIsPaintedAndAClickPokes) {
    chooseTab("physicsTabs", 3);
    pressButton("ripple.paint");
    viewport().setFocus();
    keys("] ] ] ]");
    drag(viewport(), {at(Vec3(0, 0.3, 0.2)), at(Vec3(0, 0.8, 0.2))});
    const std::vector<float> mask = *physics().ripples.at(arm.mesh).mask;
    EXPECT_GT(std::ranges::count(mask, 1), 4);
    EXPECT_GT(std::ranges::count(mask, 0), 100);
    EXPECT_EQ(session().history().position(), 1U);

    pressButton("ripple.poke");
    click(viewport(), at(Vec3(0, 0.5, 0.2)));
    const Vec3f poked = document().meshes->at(arm.mesh).mesh->positions[inClip().pokes.at(arm.mesh).at(0).vertex];
    EXPECT_LT((poked - Vec3f(0, 0.5, 0.2)).norm(), 0.06);
    session().setTime(0.1);
    EXPECT_TRUE(session().scene().frame().rippleOffsets.contains(arm.mesh));
    session().setTime(0);
    click(viewport(), at(Vec3(poked.cast<double>())), Qt::RightButton);
    EXPECT_TRUE(inClip().pokes.empty());
}

TEST_F(PhysicsPage, ItsToolIsPutAwayForTheNextFile) {
    viewport().setFocus();
    keys("Y");
    ASSERT_NE(dynamic_cast<const PhysicsTool*>(viewport().tool()), nullptr);
    load(arm.document);
    keys("Ctrl+3");
    EXPECT_EQ(dynamic_cast<const PhysicsTool*>(viewport().tool()), nullptr);
}

class SlowPhysics : public PhysicsPage {
protected:
    SlowPhysics() {
        session().setTime(0.4);
        keyed = shownWrist();
        session().physics().setPatience(std::chrono::milliseconds::zero());
        EXPECT_TRUE(session().perform(ops::SetSpring{{"elbow"}}));
    }

    Vec3 shownWrist() { return session().scene().frame().world(arm.wrist).translation(); }
    Vec3 simulatedWrist() {
        return positionOf(document(), "wrist", {session().clip()->id, session().time(), true, Stage::Physics});
    }

    Vec3 keyed;
};

TEST_F(SlowPhysics, IsLeftOutUntilItIsReadyWhileEditingGoesOn) {
    EXPECT_EQ(shownWrist(), keyed);
    EXPECT_TRUE(session().busy());
    const Vec3 outdated = simulatedWrist();
    EXPECT_TRUE(session().perform(ops::SetSpring{.nodes = {"elbow"}, .stiffness = 0.5}));
    EXPECT_EQ(shownWrist(), keyed);

    const QSignalSpy redrawn(&session(), &Session::changed);
    settle();
    EXPECT_EQ(redrawn.count(), 1);
    EXPECT_EQ(shownWrist(), simulatedWrist());
    EXPECT_GT((shownWrist() - keyed).norm(), 1e-3);
    EXPECT_GT((shownWrist() - outdated).norm(), 1e-3);
}

TEST_F(SlowPhysics, StaysOutAfterACancelUntilTheNextEdit) {
    EXPECT_EQ(shownWrist(), keyed);
    window.findChild<QPushButton*>("cancelJob")->click(); // at once, since events would let it finish
    EXPECT_FALSE(session().busy());
    EXPECT_EQ(lastMessage(), "Physics is left out of the view until the next edit.");
    settle();
    EXPECT_EQ(shownWrist(), keyed);

    EXPECT_TRUE(session().perform(ops::SetSpring{.nodes = {"elbow"}, .stiffness = 0.5}));
    EXPECT_EQ(shownWrist(), keyed);
    settle();
    EXPECT_EQ(shownWrist(), simulatedWrist());
}

} // namespace
} // namespace sinew::test
