#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/bind.h"

#include <QWidget>

class QTabWidget;

namespace sinew {

class Viewport;

/// Binding, over tabs for the joints to paint, the selected vertices' weights and the deformation check.
class SkinPanel : public QWidget {
    Q_OBJECT

public:
    /// The choices for binding are written to `settings`.
    SkinPanel(Session& session, ActionRegistry& actions, Viewport& viewport, ops::Bind& settings);

private:
    QWidget* makeBindForm();
    QWidget* makeJointsTab(const ActionRegistry& actions);
    QWidget* makeVerticesTab(const ActionRegistry& actions);
    ops::Bind binding() const;
    void bind(const ops::Bind& operation);
    QString whyNotBind() const;

    Session* session_;
    ops::Bind* settings_;
};

} // namespace sinew
