#pragma once

#include "app/session/session.h"

#include <QListWidget>

namespace sinew {

/// The clips, under a first row for the rest pose. Click to show one, and double-click to rename it.
class ClipList : public QListWidget {
    Q_OBJECT

public:
    explicit ClipList(Session& session);

protected:
    /// Offers the window's actions on clips.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Entry {
        ClipId id;
        std::string name;
        bool loops;

        bool operator==(const Entry&) const = default;
    };

    void refresh();

    Session* session_;
    std::vector<Entry> shown_;
};

} // namespace sinew
