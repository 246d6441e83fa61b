#pragma once

#include "app/session/session.h"

#include <QListWidget>

namespace sinew {

/// The clips, under a first row for the rest pose. Click to show one, and double-click to rename it.
class ClipList : public QListWidget {
    Q_OBJECT

public:
    explicit ClipList(Session& session);

private:
    void refresh();

    Session* session_;
    std::vector<std::pair<ClipId, std::string>> shown_;
};

} // namespace sinew
