#pragma once

#include "app/actions/action_registry.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sinew {

/// A popup that finds any action by words in its name or description, and runs it.
class ActionPalette : public QFrame {
    Q_OBJECT

public:
    ActionPalette(const ActionRegistry& actions, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& words);
    QAction* currentAction() const;
    void runCurrent();

    QList<QAction*> actions_;
    QLineEdit* words_;
    QTreeWidget* list_;
    QLabel* description_;
};

} // namespace sinew
