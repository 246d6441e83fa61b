#pragma once

#include "app/session/session.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace sinew {

class BodyParts;

/// Lists the selected character's parts with their joints, and changes the part and the role of the selected joints.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` go at the bottom.
    PartsPanel(Session& session, QWidget* buttons);

signals:
    void visibilityChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(); }

private:
    QWidget* makeForm();
    static QString verdictOn(const Hierarchy& tree, const BodyParts& parts);
    void refresh();
    void list();
    void takeSelection();

    Session* session_;
    QLabel* verdict_;
    QTreeWidget* parts_;
    Shared<std::vector<Node>> listedNodes_;
    CharacterId listedCharacter_;
    bool selecting_ = false; ///< The list is changing the session's selection, and must not be changed by that.
};

} // namespace sinew
