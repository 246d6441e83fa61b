#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/skin/improve.h"

#include <QWidget>

namespace sinew {

class ThicknessView;
class Viewport;

/// Improve Skin with its budgets, over the view of what it did.
class ImprovePanel : public QWidget {
    Q_OBJECT

public:
    ImprovePanel(Session& session, ActionRegistry& actions, Viewport& viewport);

private:
    void improve();
    QString whyNotImprove() const;

    Session* session_;
    ops::ImproveSkin settings_;
    ThicknessView* view_;
};

} // namespace sinew
