#pragma once

#include "app/panels/key_editor.h"

class QScrollBar;

namespace sinew {

/// When each node has keys: a summary row, then a row for each node that is animated or selected.
class DopeSheet : public KeyEditor {
    Q_OBJECT

public:
    static constexpr int rowHeight = 20;

    explicit DopeSheet(Session& session);

    /// The middle of a node's row; for no node, of the summary's.
    std::optional<double> yOf(NodeId node) const;

protected:
    std::vector<KeyHandle> keysIn(const QRectF& area) const override;
    bool exists(const KeyHandle& key) const override;
    void paintBody(QPainter& painter) override;
    void pressBody(const QMouseEvent& event) override;
    void panBody(double pixelsDown) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        NodeId node;
        QString name;
        Shared<NodeTrack> track;
        std::vector<double> times;
    };

    void refreshRows();
    void revealActive();
    double rowTop(std::size_t index) const;
    void paintRow(QPainter& painter, double top, const Row& row, const std::function<bool(double)>& selectedAt) const;

    std::vector<Row> rows_;
    Row summary_;
    QScrollBar* scrollBar_;
};

} // namespace sinew
