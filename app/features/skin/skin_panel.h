#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/skin/bind.h"

#include <QWidget>

namespace sinew {

class SnapshotsPanel;
class Viewport;

/// Binding, over tabs for the joints to paint, the selected vertices' weights, snapshots and the deformation check.
class SkinPanel : public QWidget {
    Q_OBJECT

public:
    SkinPanel(Session& session, ActionRegistry& actions, Viewport& viewport);

    const ops::Bind& bindSettings() const { return settings_; }
    std::string chosenSnapshot() const;

private:
    QWidget* makeBindForm();
    QWidget* makeJointsTab(const ActionRegistry& actions);
    QWidget* makeVerticesTab(const ActionRegistry& actions);
    ops::Bind binding() const;
    void bind(const ops::Bind& operation);
    QString whyNotBind() const;

    Session* session_;
    ops::Bind settings_;
    SnapshotsPanel* snapshots_;
};

} // namespace sinew
