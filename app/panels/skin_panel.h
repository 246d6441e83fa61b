#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/bind.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sinew {

/// Binding, and the list of the joints to paint.
class SkinPanel : public QWidget {
    Q_OBJECT

public:
    SkinPanel(Session& session, ActionRegistry& actions);

private:
    void bind();
    void refreshJoints();
    void showActive();

    Session* session_;
    ops::Bind bind_;
    QListWidget* joints_;
    QLabel* hint_;
    std::vector<std::pair<NodeId, std::string>> shown_;
};

} // namespace sinew
