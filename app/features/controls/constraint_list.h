#pragma once

#include "app/session/session.h"
#include "core/ik/control_rig.h"

#include <QWidget>

class QLabel;
class QPainter;
class QPushButton;
class QTreeWidget;

namespace sinew {

class Camera;
class FieldForm;
class NumberField;

/// Lists the selected character's constraints, and changes or removes the chosen one.
class ConstraintList : public QWidget {
    Q_OBJECT

public:
    explicit ConstraintList(Session& session);

    /// A line from what the chosen constraint reads to what it moves.
    void paintLinks(QPainter& painter, const Camera& camera) const;

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Entry {
        Setting setting; ///< Tells the kinds apart.
        NodeId owner;
        NodeId subject;
        std::vector<NodeId> sources;
        QString title;
        bool isCarry = false;
    };

    static std::vector<Entry> entriesOf(const ControlRig& rig);
    const Entry* chosen() const;
    FieldForm* makeChainForm();
    void list();
    void refresh();
    void removeChosen();

    Session* session_;
    QLabel* empty_;
    QTreeWidget* tree_;
    FieldForm* chainForm_ = nullptr;
    NumberField* amount_;
    QWidget* amountRow_;
    QPushButton* remove_;
    std::vector<Entry> entries_;
    Document listed_;
    CharacterId listedCharacter_;
};

} // namespace sinew
