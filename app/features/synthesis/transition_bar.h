#pragma once

#include "app/features/synthesis/shown_graph.h"
#include "app/viewport/viewport.h"
#include "core/motion/inertial_player.h"

#include <QElapsedTimer>

class QLabel;
class QPushButton;

namespace sinew {

/// Names the chosen transition, loops it in the viewport, and forbids it.
class TransitionBar : public QWidget {
    Q_OBJECT

public:
    TransitionBar(Session& session, Viewport& viewport, const ShownGraph& shown);

    void refresh();
    void setPreviewing(bool on);

protected:
    void hideEvent(QHideEvent* /*event*/) override { setPreviewing(false); }

private:
    void showNextPose();
    void toggleForbidden();

    Session* session_;
    Viewport* viewport_;
    const ShownGraph* shown_;
    QLabel* description_;
    QPushButton* preview_;
    QPushButton* forbid_;
    std::vector<synthesis::PlacedFrame> placedFrames_;
    SampledMotion motion_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace sinew
