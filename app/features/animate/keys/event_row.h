#pragma once

#include "app/panels/time_view.h"
#include "core/ops/keying/whole_clips.h"

namespace sinew {

/// The clip's events as flags along a TimeView, whose child it is. Drag one to move it, or its end to change its
/// length, and double-click to rename it.
class EventRow : public QWidget {
    Q_OBJECT

public:
    EventRow(Session& session, TimeView& view, int gutter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// The arrows go from event to event. Enter renames the one on this frame, and Delete removes it.
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        int event;
        double grip; ///< Seconds from the event to the pointer.
        bool ofEnd = false;
        std::optional<ops::SetEvent> change;
    };
    enum class Text { Name, Value };

    std::span<const ClipEvent> events() const;
    QRectF flagOf(int index) const;
    std::optional<int> eventAt(QPointF position) const;
    /// The event whose end is there.
    std::optional<int> endAt(QPointF position) const;
    void edit(int index, Text text);

    Session* session_;
    TimeView* view_;
    int gutter_;
    std::optional<Drag> drag_;
};

} // namespace sinew
