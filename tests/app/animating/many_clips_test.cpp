#include "app/features/animate/clip_list.h"
#include "core/ops/keying/whole_clips.h"
#include "tests/app/editor_test.h"
#include "tests/support/waving_arm.h"
#include <QLineEdit>

namespace sinew::test {
namespace {

class ManyClips : public EditorTest {
protected:
    ManyClips() {
        load(
            after(wavingArm().document, {ops::DuplicateClip{"Wave", "Walk"}, ops::DuplicateClip{"Wave", "Walk fast"}}));
        session().setWorkspace(Workspace::Animate);
        pick("Wave");
    }

    void pick(const QString& name, Qt::KeyboardModifiers modifiers = {}) {
        auto& list = widget<ClipList>();
        const QListWidgetItem* item = list.findItems(name, Qt::MatchExactly).at(0);
        list.scrollToItem(item);
        click(*list.viewport(), list.visualItemRect(item).center(), Qt::LeftButton, modifiers);
    }

    const Clip& clipNamed(const char* name) { return document().clip(resolve(document(), ClipRef(name))); }
    Vec3 shown(const char* name) { return session().scene().frame().world(node(name)).translation(); }
};

TEST_F(ManyClips, AnActionOnSeveralIsOneUndoStep) {
    pick("Walk");
    pick("Walk fast", Qt::ControlModifier);
    runAction("Delete Clip");
    ASSERT_EQ(document().clips.size(), 1U);
    EXPECT_EQ(document().clips.front()->name, "Wave");
    keys("Ctrl+Z");
    EXPECT_EQ(document().clips.size(), 3U);
}

TEST_F(ManyClips, ASearchAndAGroupsHeadingSelectTheirClips) {
    auto& list = widget<ClipList>();
    list.search("walk");
    pick("Walk");
    keys("Ctrl+A");
    const std::vector walks{clipNamed("Walk").id, clipNamed("Walk fast").id};
    EXPECT_EQ(session().selectedClips(), walks);
    runAction("Group Clips");
    fill(widget<QLineEdit>("group"), "Moving");
    EXPECT_EQ(clipNamed("Walk fast").group, "Moving");

    list.search({});
    pick("Wave");
    pick("Moving");
    EXPECT_EQ(session().selectedClips(), walks);
}

TEST_F(ManyClips, AClipIsCutWhereThePlayheadIs) {
    runAction("Split Clip");
    session().setTime(0.5);
    click(widget<QPushButton>("cut"));
    click(widget<QPushButton>("split"));
    ASSERT_EQ(document().clips.size(), 5U);
    const std::vector<ClipId> pieces = session().selectedClips();
    ASSERT_EQ(pieces.size(), 2U);
    EXPECT_NEAR(document().clip(pieces[1]).end, 1.5, 1e-9);
    EXPECT_TRUE(near(positionOf(document(), "wrist", {pieces[1], 0.7}),
                     positionOf(document(), "wrist", {clipNamed("Wave").id, 1.2}), 1e-6));
}

TEST_F(ManyClips, TheSteppedPreviewHoldsKeysAndLeavesTheClip) {
    const Document before = document();
    session().setTime(1);
    const Vec3 held = shown("elbow");
    session().setTime(1.4);
    ASSERT_FALSE(near(shown("elbow"), held, 0.01));
    runAction("Preview as Stepped");
    EXPECT_TRUE(near(shown("elbow"), held));
    EXPECT_TRUE(document().playsAs(before));
}

TEST_F(ManyClips, ATemporaryControlIsMadeAndBakedBackFromTheMenus) {
    session().setTime(1);
    const Vec3 before = shown("wrist");
    const std::size_t nodes = document().nodes->size();
    session().select({node("shoulder")});
    runAction("Temporary Control in the World");
    ASSERT_EQ(document().nodes->size(), nodes + 1);
    keys("G X 1 Return");
    EXPECT_TRUE(near(shown("wrist"), before + Vec3::UnitX(), 0.005));
    runAction("Bake Back");
    EXPECT_EQ(document().nodes->size(), nodes);
    EXPECT_TRUE(near(shown("wrist"), before + Vec3::UnitX(), 0.005));
}

} // namespace
} // namespace sinew::test
