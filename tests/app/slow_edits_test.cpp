#include "tests/app/editor_test.h"

#include "core/ops/rig/joints.h"

#include <QProgressBar>
#include <latch>

namespace sinew::test {
namespace {

/// Adds a joint once it is let through, and never asks whether it is cancelled.
struct Stubborn {
    std::shared_ptr<std::latch> gate;

    static OperationInfo info() { return {"stubborn", Message::verbatim("Stubborn")}; }
    static Fields fields() { return {}; }
    void apply(Document& document, const OperationContext& context) const {
        gate->wait();
        ops::AddJoint{{0, 1, 0}}.apply(document, context);
    }
};

class SlowEdits : public EditorTest {
protected:
    ~SlowEdits() override { letThrough(); }

    void letThrough() const {
        if (!edit.gate->try_wait())
            edit.gate->count_down();
    }
    /// Acts as a user who has seen the progress bar.
    void onceProgressShows(const std::function<void()>& act) {
        QObject::connect(&watch, &QTimer::timeout, &window, [this, act] {
            if (window.findChild<QPushButton*>("cancelJob")->isVisible()) {
                watch.stop();
                act();
            }
        });
        watch.start(20);
    }

    Stubborn edit{std::make_shared<std::latch>(1)};
    QTimer watch;
};

TEST_F(SlowEdits, ShowProgressAndTakeNoOtherInputUntilTheyAreDone) {
    onceProgressShows([this] {
        QTest::keyClick(window.windowHandle(), Qt::Key_N);
        EXPECT_FALSE(window.close());
        letThrough();
    });
    EXPECT_TRUE(session().perform(edit));
    EXPECT_EQ(document().nodes->size(), 1U);
    EXPECT_FALSE(viewport().display().names);
    keys("N");
    EXPECT_TRUE(viewport().display().names);
}

TEST_F(SlowEdits, AreCancelledByTheButtonWithoutWaitingForThem) {
    onceProgressShows([this] {
        const QWidget* cancel = window.findChild<QPushButton*>("cancelJob");
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, cancel->mapTo(&window, cancel->rect().center()));
    });
    EXPECT_FALSE(session().perform(edit));
    EXPECT_EQ(lastMessage(), "Cancelled.");
    EXPECT_TRUE(session().perform(ops::AddJoint{{0, 2, 0}, {}, "next"}));
}

TEST_F(SlowEdits, AndPreviewsAreCancelledByEscape) {
    onceProgressShows([this] { QTest::keyClick(window.windowHandle(), Qt::Key_Escape); });
    EXPECT_EQ(session().preview(edit), "Cancelled.");
    EXPECT_TRUE(session().document().nodes->empty());
}

TEST_F(SlowEdits, InTheBackgroundAreCancelledByEscapeAndTheirResultIsDropped) {
    session().performInBackground(edit);
    QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
    EXPECT_FALSE(session().jobs().busy());
    letThrough();
    session().performInBackground(ops::AddJoint{{0, 2, 0}, {}, "next"});
    settle();
    ASSERT_EQ(document().nodes->size(), 1U);
    EXPECT_EQ(document().nodes->front().name, "next");
}

} // namespace
} // namespace sinew::test
