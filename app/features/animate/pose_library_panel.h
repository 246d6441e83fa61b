#pragma once

#include "app/session/session.h"

#include <QListWidget>

class QCheckBox;

namespace sinew {

/// The pose library: thumbnails to double-click, or to blend in with a slider.
class PoseLibraryPanel : public QWidget {
    Q_OBJECT

public:
    PoseLibraryPanel(Session& session, QAction* save);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    std::string chosenName() const;
    Operation applying(double blend) const;

    Session* session_;
    QListWidget* list_;
    QWidget* emptyHint_;
    QWidget* blending_;
    QCheckBox* mirrored_;
    QAction* remove_;
    Document shown_;
};

} // namespace sinew
