#pragma once

#include "app/features/animate/keys/dope_rows.h"
#include "app/features/animate/keys/key_editor.h"

class QScrollBar;

namespace sinew {

class EventRow;

/// When there are keys: a summary row, the clip's events, and a row for each node, which opens into its channels.
class DopeSheet : public KeyEditor {
    Q_OBJECT

public:
    static constexpr int rowHeight = 19;

    explicit DopeSheet(KeyContext& context);

    /// The middle of the row of a node, or of one of its channels; for no node, of the summary.
    std::optional<double> yOf(NodeId node, std::optional<TrackChannel> channel = {}) const;

protected:
    void refresh() override;
    void paintKeys(QPainter& painter) override;
    KeyChoice keysIn(const QRectF& area) const override;
    KeyChoice channels() const override;
    void pressBody(const QMouseEvent& event) override;
    void panBody(double pixelsDown) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Row = DopeRows::Row;

    void arrange();
    void revealActive();
    /// Under the rows that do not scroll.
    int listTop() const;
    double rowTop(std::size_t index) const;
    const Row* rowAt(double y) const;
    KeyChoice channelsOf(const Row& row) const;
    void paintName(QPainter& painter, double top, const Row& row) const;
    void paintTimes(QPainter& painter, double top, const Row& row);

    DopeRows rows_;
    EventRow* events_;
    QScrollBar* scrollBar_;
    NodeId revealed_;
};

} // namespace sinew
