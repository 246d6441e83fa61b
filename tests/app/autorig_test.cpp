#include "app/features/rig/autorig_tool.h"
#include "app/widgets/number_field.h"
#include "core/edit/naming.h"
#include "tests/app/editor_test.h"
#include "tests/support/creatures.h"

#include <QComboBox>

namespace sinew::test {
namespace {

class AutoRig : public EditorTest {
protected:
    const AutorigTool& tool() { return dynamic_cast<const AutorigTool&>(*viewport().tool()); }
    bool has(const char* joint) { return nodeNames(document()).contains(joint); }
    void loadFromAbove(const Document& shown) {
        load(shown);
        viewport().moveCamera([](Camera& camera) { camera.lookFrom(Vec3(0, 1, 0.01).normalized()); });
    }

    Vec3 onWing{0.9, 0.8, 0};
    Vec3 onTail{0, 0.63, -1.15};
};

TEST_F(AutoRig, FollowsADraggedJoint) {
    const Person person;
    load(person.figure().document());
    keys("A");
    const auto wrist = [&] {
        return std::ranges::min(tool().handles(), {},
                                [&](const AutorigTool::Handle& handle) {
                                    return (handle.place - person.joints().at("LeftHand")).norm();
                                })
            .place;
    };
    ASSERT_FALSE(tool().handles().empty());
    const Vec3 proposed = wrist();
    const double pixel = viewport().camera().metresPerPixel(proposed);
    drag(viewport(), {at(proposed), at(proposed) - QPoint(12, 0)});
    keys("Ctrl+Z");
    EXPECT_EQ(wrist(), proposed);
    keys("Ctrl+Y");
    const Tool* const proposing = viewport().tool();
    click(widget<QPushButton>("createRig"));
    EXPECT_NEAR(positionOf(document(), "LeftHand").x(), proposed.x() - 12 * pixel, 3 * pixel);
    EXPECT_NEAR(positionOf(document(), "RightHand").x(), -positionOf(document(), "LeftHand").x(), 0.01);
    EXPECT_TRUE(document().meshes->begin()->second.skin);
    EXPECT_NE(viewport().tool(), proposing);
}

TEST_F(AutoRig, PartsAreRemovedAddedAndCountedWithClicks) {
    loadFromAbove(dragonOfRods().document());
    keys("A");
    EXPECT_EQ(widget<QComboBox>("template").currentText(), "Found: Dragon");
    EXPECT_TRUE(tool().doubts().empty());
    click(viewport(), at(Vec3(0.35, 0.8, 0.3)));
    EXPECT_EQ(widget<QComboBox>("partType").currentText(), "Wing");
    keys("Delete");
    EXPECT_EQ(tool().doubts().size(), 1U) << "the wings have no bones";
    choose("addPart", "Fin");
    click(viewport(), at(onWing));
    click(viewport(), at(onTail));
    fill(widget<NumberField>("partJoints"), "9");
    click(widget<QPushButton>("createRig"));
    EXPECT_TRUE(has("RightFin1") && has("Tail9"));
    EXPECT_FALSE(has("LeftUpperWing") || has("Tail10"));
}

TEST_F(AutoRig, SaysWhichLimbANamedTemplateLacks) {
    load(bareArm().document);
    keys("A");
    choose("template", "Biped");
    EXPECT_THAT(lastMessage().toStdString(), testing::HasSubstr("left arm"));
    EXPECT_FALSE(tool().doubts().empty());
    load(bareArm().document);
    keys("A");
    EXPECT_EQ(widget<QComboBox>("template").currentIndex(), 0) << "the choice was for the last file";
}

TEST_F(AutoRig, AFinishedRigsPartsAreEditedTheSameWay) {
    loadFromAbove(after(dragonOfRods().document(), {ops::Autorig()}));
    keys("Shift+J");
    click(viewport(), at("LeftLowerWing"));
    keys("Delete");
    EXPECT_FALSE(has("RightUpperWing"));
    choose("addPart", "Wing");
    click(viewport(), at(onWing));
    EXPECT_TRUE(has("RightUpperWing"));
    click(viewport(), at(onTail));
    fill(widget<NumberField>("partJoints"), "11");
    EXPECT_TRUE(has("Tail11"));
    viewport().setFocus();
    keys("Ctrl+Z");
    EXPECT_FALSE(has("Tail11"));
}

} // namespace
} // namespace sinew::test
