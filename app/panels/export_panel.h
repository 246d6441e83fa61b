#pragma once

#include "app/session/session.h"
#include "core/io/files.h"

#include <QWidget>
#include <set>

class QAction;
class QLabel;
class QListWidget;

namespace sinew {

/// The choices for an export: the engine, the tolerance and the clips. They are written to `options`.
class ExportPanel : public QWidget {
    Q_OBJECT

public:
    ExportPanel(Session& session, ExportOptions& options, QAction* exportAction);

private:
    void refresh();
    void takeClips();

    Session* session_;
    ExportOptions* options_;
    QListWidget* clips_;
    QLabel* summary_;
    std::set<ClipId> leftOut_;
};

} // namespace sinew
