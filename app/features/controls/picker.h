#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// What an animator poses of the character: its controls and shaped joints or, with none, its joints.
std::vector<NodeId> pickableNodes(const Document& document, CharacterId character);

/// A flat figure of the selected character at rest, with a button for each control that never hides another.
class Picker : public QWidget {
    Q_OBJECT

public:
    explicit Picker(Session& session);

    /// None for a node that has no button.
    std::optional<QPointF> placeOf(NodeId node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Button {
        Node node;
        QPointF centre;
        double radius = 0;
    };

    /// Does nothing while the skeleton and the widget's size stay the same.
    void arrange();
    void spreadApart();
    const Button* buttonAt(QPointF position) const;

    Session* session_;
    std::vector<Button> buttons_;
    std::vector<QLineF> bones_;
    std::optional<QLineF> box_;
    Shared<std::vector<Node>> arrangedNodes_;
    CharacterId arrangedCharacter_;
    QSize arrangedSize_;
};

} // namespace sinew
