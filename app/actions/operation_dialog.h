#pragma once

#include "app/session/session.h"

#include <QDialog>

namespace sinew {

/// Asks for an operation's parameters, showing the result in the viewport while they change. Deletes itself.
class OperationDialog : public QDialog {
    Q_OBJECT

public:
    OperationDialog(Session& session, Operation operation, QWidget* window);

    void done(int result) override;

private:
    Session* session_;
    Operation operation_;
};

} // namespace sinew
