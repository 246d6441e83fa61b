#pragma once

#include "app/panels/time_view.h"
#include "core/ops/keys.h"

#include <set>

class QMenu;

namespace sinew {

/// A key as the editors address it. With no channel it is all that the node has at that time.
struct KeyHandle {
    NodeId node;
    std::optional<TrackChannel> channel;
    double time = 0;

    auto operator<=>(const KeyHandle&) const = default;
};

/// What the dope sheet and the curve view share: selecting keys by click or box, dragging, deleting and shaping them.
class KeyEditor : public TimeView {
    Q_OBJECT

public:
    static constexpr int gutterWidth = 150;

    explicit KeyEditor(Session& session);

    const std::set<KeyHandle>& selectedKeys() const { return selected_; }
    void setShape(ops::KeyShape shape);
    void deleteSelected();
    /// In the order of KeyShape.
    static QStringList shapeNames();

signals:
    void keySelectionChanged();

protected:
    virtual std::vector<KeyHandle> keysIn(const QRectF& area) const = 0;
    /// How much higher a drag of this many pixels down makes a key.
    virtual double valueChange(double /*pixelsDown*/) const { return 0; }
    virtual bool exists(const KeyHandle& key) const = 0;

    void selectKeys(std::set<KeyHandle> keys);
    std::vector<KeyRef> selectedRefs() const;
    /// Allows for a drag in progress.
    bool isSelected(KeyHandle key) const;
    void paintKey(QPainter& painter, QPointF position, const QColor& colour, bool selected) const;
    void paintBox(QPainter& painter) const;
    virtual void cancelGesture();

    void pressBody(const QMouseEvent& event) override;
    void dragBody(const QMouseEvent& event) override;
    void releaseBody(const QMouseEvent& event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::vector<KeyHandle> keysAt(QPointF position) const;

    std::set<KeyHandle> selected_;
    std::optional<QLineF> box_;
    std::optional<ops::MoveKeys> move_;
    QPointF pressPosition_;
};

} // namespace sinew
