#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace sinew {

class NumberField;

/// The clip's layers, the top one first. Keys go into the one that is chosen.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    LayerPanel(Session& session, const ActionRegistry& actions);

private:
    void connectList();
    void refresh();
    void showList(const Clip& clip);
    ClipId chosen() const { return session_->keyedClip() ? session_->keyedClip()->id : ClipId(); }

    Session* session_;
    QListWidget* list_;
    QLabel* hint_;
    QWidget* settings_;
    QComboBox* mode_;
    NumberField* weight_;
    QLabel* mask_;
    QWidget* lane_;
    QWidget* unshare_;
};

} // namespace sinew
