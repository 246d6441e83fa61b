#pragma once

#include "app/features/animate/keys/key_drag.h"
#include "app/features/animate/keys/key_marks.h"
#include "app/panels/time_view.h"

namespace sinew {

/// What the dope sheet and the curve view share: selecting keys by click or box, dragging and scaling them, and the
/// keys and the menu that act on them.
class KeyEditor : public TimeView {
    Q_OBJECT

public:
    static constexpr int gutterWidth = 168;

    explicit KeyEditor(KeyContext& context);

    const KeySelection& selectedKeys() const { return context_->selection(); }
    /// Along the bottom, under selected keys that span some time. Its ends scale them and its middle moves them.
    std::optional<QRectF> rangeBar() const;

protected:
    KeyContext& context() const { return *context_; }
    KeyMarks& marks() { return marks_; }

    /// Takes up what has changed. It is called only while the editor is shown.
    virtual void refresh() = 0;
    virtual void paintKeys(QPainter& painter) = 0;
    virtual KeyChoice keysIn(const QRectF& area) const = 0;
    /// The channels that it shows or lists, of nodes that have keys, with no times.
    virtual KeyChoice channels() const = 0;
    /// How much higher a drag of this many pixels down makes a key; 0 where keys have no height.
    virtual double valueChange(double /*pixelsDown*/) const { return 0; }
    virtual void frameSelection();
    virtual void cancelGesture();

    KeyChoice keysAt(QPointF position) const;
    /// Of `where`, which has no times yet.
    KeyChoice keysWithin(KeyChoice where, TimeRange range) const;
    void insertKeys(const KeyChoice& where, double time);
    /// Refreshes, and deselects the keys that are no longer shown.
    void takeUpChanges();

    void paintBody(QPainter& painter) final;
    void pressBody(const QMouseEvent& event) override;
    void dragBody(const QMouseEvent& event) override;
    void releaseBody(const QMouseEvent& event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Command {
        QString text; ///< Empty for a separator.
        QKeySequence key;
        std::function<void()> run;
        bool enabled = true;
        bool claimsKey = true; ///< Otherwise the window's own shortcut gets it.
    };

    std::vector<Command> commands();
    std::optional<Command> commandFor(const QKeyEvent& event);
    bool pressRangeBar(QPointF position);
    void beginFromKeyboard(KeyDrag::Kind kind);
    void endDrag(bool commit);

    KeyContext* context_;
    KeyMarks marks_;
    std::optional<QLineF> box_;
    std::optional<KeyDrag> drag_;
    bool grabbed_ = false; ///< The drag began with a key, so it follows the pointer with no button held.
    bool moved_ = false;
    bool skipMenu_ = false;
    QPointF pointer_;
    QPointF dragStart_;
    double dragStartTime_ = 0;
};

} // namespace sinew
