#pragma once

#include "app/session/session.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace sinew {

/// Chooses, renames, adds and deletes the project's export sets.
class ExportSetBar : public QWidget {
    Q_OBJECT

public:
    explicit ExportSetBar(Session& session);

private:
    void refresh();
    void rename();

    Session* session_;
    QComboBox* sets_;
    QToolButton* delete_;
};

} // namespace sinew
