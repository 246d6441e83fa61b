#pragma once

#include "app/session/session.h"
#include "core/document/pose_library.h"

#include <QWidget>

namespace sinew {

/// A button for each saved selection, which selects it, and one that deletes it.
class SelectionSets : public QWidget {
    Q_OBJECT

public:
    explicit SelectionSets(Session& session);

private:
    void refresh();

    Session* session_;
    Shared<PoseLibrary> listed_;
};

} // namespace sinew
