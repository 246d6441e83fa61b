#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

#include <QKeyEvent>
#include <QPainter>

namespace sinew {

struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    Qt::MouseButton button = Qt::NoButton; ///< The one pressed or released.
    double pressure = 1;                   ///< Of a pen, from 0 to 1.

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// What the mouse does in the viewport when it is not moving the camera. The viewport repaints after each event.
class Tool : public QObject {
    Q_OBJECT

public:
    Tool(Session& session, const Camera& camera) : session_(&session), camera_(&camera) {}

    /// What the mouse and the modifiers do now, for the status bar.
    virtual QString hint() const = 0;
    /// New controls for the bar above the viewport; null for none.
    virtual QWidget* makeOptions() { return nullptr; }

    /// The user has just chosen it.
    virtual void activate() {}

    /// Returns whether the tool took the press. A right click that it does not take opens the context menu.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void leave() {}
    /// Whether the tool wants this key now, ahead of any shortcut.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(const QKeyEvent& /*event*/) {}
    /// Undo and redo go to the tool first, for changes that are not yet in the Document.
    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}
    /// Drops whatever is in progress, changing nothing.
    virtual void cancel() = 0;
    virtual void paint(QPainter& painter) const = 0;

signals:
    /// It looks different, or its hint has changed, without a mouse or key event.
    void changed();
    /// A tool that was taken up for one task is done with it.
    void finished();

protected:
    Session& session() const { return *session_; }
    const Camera& camera() const { return *camera_; }

private:
    Session* session_;
    const Camera* camera_;
};

} // namespace sinew
