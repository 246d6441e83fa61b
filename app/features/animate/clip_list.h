#pragma once

#include "app/session/session.h"

#include <QListWidget>

namespace sinew {

/// The clips by their groups, under a first row for the rest pose. Click to show one, and double-click to rename it.
/// A click on a group selects its clips, and one on its arrow folds it.
class ClipList : public QListWidget {
    Q_OBJECT

public:
    explicit ClipList(Session& session);

    /// Lists only the clips whose name or group matches.
    void search(const QString& query);

protected:
    /// Offers the window's actions on clips.
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// The rest pose has no id and no group; a group's heading has no id.
    struct Entry {
        ClipId id;
        std::string name;
        std::string group;
        bool loops = false;

        bool isHeading() const { return !id && !group.empty(); }
        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const;
    void refresh();
    void hideUnlisted();
    void takeSelection();

    Session* session_;
    std::vector<Entry> shown_;
    std::set<std::string> folded_;
    QString query_;
    bool isTelling_ = false; ///< The session is hearing of a selection, and need not be heard back.
};

} // namespace sinew
