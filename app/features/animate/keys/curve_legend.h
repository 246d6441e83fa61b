#pragma once

#include "app/features/animate/keys/key_context.h"

#include <QWidget>
#include <set>

namespace sinew {

/// Lists the channels of the selected nodes, and chooses which of them the curve view shows.
class CurveLegend : public QWidget {
    Q_OBJECT

public:
    CurveLegend(KeyContext& context, QWidget* parent);

    void refresh();
    bool shows(TrackChannel channel) const { return shown_.contains(channel); }
    /// Where to click for just these channels.
    std::optional<QPoint> placeOf(const std::vector<TrackChannel>& channels) const;

signals:
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Item {
        QRect place; ///< Before scrolling.
        QString text;
        std::vector<TrackChannel> channels;
        std::optional<QColor> colour; ///< Of a single curve.
    };

    void layOut(const std::map<TrackChannel, NodeId>& available, const Node& active);
    void choose(const Item& item, Qt::KeyboardModifiers modifiers);
    void scrollBy(int pixels);

    KeyContext* context_;
    std::vector<Item> items_;
    std::set<TrackChannel> wanted_; ///< By the user. It outlasts nodes that have none of them.
    std::set<TrackChannel> shown_;
    int scroll_ = 0;
    int cursor_ = 0; ///< The item that the keyboard is on.
};

} // namespace sinew
