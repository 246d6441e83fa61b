#include "app/features/capture/contact_lanes.h"
#include "app/features/capture/joint_map_view.h"
#include "core/document/capture_settings.h"
#include "tests/app/editor_test.h"
#include "tests/support/walking.h"

#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace sinew::test {
namespace {

using testing::HasSubstr;

class TakesPageTest : public EditorTest {
protected:
    void open(Document shown) {
        load(std::move(shown));
        session().setWorkspace(Workspace::Motion);
    }

    void pressButton(const QString& action) {
        click(widget<QPushButton>(action + ".button"));
        settle();
    }

    void chooseTake(const Document& take) {
        writeModel(take, folder / "stroll.bvh");
        pressButton("capture.takes.retarget");
        answerFileDialog(folder / "stroll.bvh");
        settle();
    }

    std::vector<TimeRange> leftContacts() {
        const auto& contacts = document().clips[0]->contacts;
        return contacts.contains(node("LeftFoot")) ? contacts.at(node("LeftFoot")) : std::vector<TimeRange>();
    }
};

TEST_F(TakesPageTest, RetargetsATakeWithAMapCorrectedByClicks) {
    open(Biped{.legLength = 0.6}.document());
    chooseTake(Biped().walking(1));
    auto& skeletons = widget<JointMapView>();
    const Shared<Hierarchy> skeleton = Biped().hierarchy();
    click(skeletons, skeletons.positionOf(JointMapView::Target, indexNamed(*skeleton, "Spine2")).toPoint());
    click(skeletons, skeletons.positionOf(JointMapView::Source, indexNamed(*skeleton, "Spine1")).toPoint());
    click(widget<QPushButton>("retarget"));
    settle();
    ASSERT_EQ(document().clips.size(), 1);
    ASSERT_EQ(document().captureSettings->jointMaps.size(), 1);
    EXPECT_EQ(document().captureSettings->jointMaps[0].sources.at(node("Spine2")), "Spine1");
    EXPECT_FALSE(leftContacts().empty());

    const double before = viewport().camera().target().z();
    session().setTime(1);
    EXPECT_NEAR(viewport().camera().target().z() - before, 1.1 * 0.6, 0.01);
    session().undo();
    EXPECT_TRUE(document().clips.empty());
}

TEST_F(TakesPageTest, SaysWhichJointsATakeLacks) {
    open(Biped().document());
    Document take = Biped().walking(0.2);
    for (Node& joint : take.nodes.edit())
        if (joint.name.starts_with("Right") && joint.name.ends_with("Arm"))
            joint.name = "x" + std::to_string(joint.id.value);
    chooseTake(take);
    EXPECT_THAT(widget<QLabel>("mapProblem").text().toStdString(), HasSubstr("RightUpperArm"));
    EXPECT_FALSE(widget<QPushButton>("retarget").isEnabled());
    click(widget<QPushButton>("cancel"));
    EXPECT_FALSE(session().history().canUndo());
}

TEST_F(TakesPageTest, DrawsMovesAndRemovesContacts) {
    open(Biped().walking(2, 10));
    auto& lanes = widget<ContactLanes>();
    const auto on = [&](double time) { return QPoint(static_cast<int>(lanes.xOf(time)), lanes.yOfLane(0)); };
    const auto expectOnly = [&](double start, double end) {
        ASSERT_EQ(leftContacts().size(), 1);
        EXPECT_NEAR(leftContacts()[0].start, start, 1e-9);
        EXPECT_NEAR(leftContacts()[0].end, end, 1e-9);
    };
    drag(lanes, {on(0.2), on(0.4), on(0.6)});
    expectOnly(0.2, 0.6);
    drag(lanes, {on(0.6), on(0.8), on(1)});
    expectOnly(0.2, 1);
    drag(lanes, {on(0.5), on(0.7), on(1)});
    expectOnly(0.7, 1.5);
    drag(lanes, {on(1.8), on(1.5), on(1.3)}, Qt::LeftButton, Qt::ControlModifier);
    expectOnly(0.7, 1.2);
    doubleClick(lanes, on(1));
    EXPECT_TRUE(leftContacts().empty());
    pressButton("capture.feet.detect");
    EXPECT_GE(leftContacts().size(), 2);
}

TEST_F(TakesPageTest, PreviewsAndAppliesAReduction) {
    open(Biped().walking(1, 60));
    const auto keysOf = [&](const Document& shown) {
        return shown.clips[0]->track(node("LeftUpperArm"))->keyTimes().size();
    };
    auto& slider = widget<QSlider>("reduceSlider");
    click(slider, {slider.width() - 4, slider.height() / 2});
    EXPECT_THAT(widget<QLabel>("reduceFigures").text().toStdString(), HasSubstr("Largest error"));
    const std::size_t previewed = keysOf(session().document());
    EXPECT_LT(previewed, 10);
    EXPECT_EQ(keysOf(document()), 61);
    click(widget<QPushButton>("reduceCancel"));
    EXPECT_EQ(keysOf(session().document()), 61);
    pressButton("capture.keys.reduce");
    EXPECT_EQ(keysOf(document()), previewed);

    fill(widget<QWidget>("reduceTolerance"), "99");
    keys("Ctrl+5");
    EXPECT_THAT(lastMessage().toStdString(), HasSubstr("only previewed"));
}

TEST_F(TakesPageTest, MakesALoopWithOneClick) {
    open(Biped().walking(1.6));
    pressButton("capture.splice.loop");
    ASSERT_EQ(document().clips.size(), 2);
    EXPECT_EQ(session().clip(), document().clips[1].get());
    EXPECT_TRUE(document().clips[1]->loops);
}

} // namespace
} // namespace sinew::test
