#include "app/session/input_blocker.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace sinew {

InputBlocker::InputBlocker(std::function<void()> onEscape) : onEscape_(std::move(onEscape)) {
    QCoreApplication::instance()->installEventFilter(this);
}

InputBlocker::~InputBlocker() {
    for (auto& [receiver, event] : releases_)
        if (receiver)
            QCoreApplication::postEvent(receiver, event.release());
}

bool InputBlocker::eventFilter(QObject* watched, QEvent* event) {
    if (watched->isWindowType() || (event->isPointerEvent() && watched->property(exemption).toBool()))
        return false;
    switch (event->type()) {
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            onEscape_();
        break;
    case QEvent::MouseButtonPress:
    case QEvent::TabletPress: pressed_ = true; break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease:
        if (!pressed_)
            releases_.emplace_back(watched, event->clone());
        break;
    case QEvent::KeyRelease: releases_.emplace_back(watched, event->clone()); break;
    case QEvent::Close:
    case QEvent::Drop: event->ignore(); return true;
    case QEvent::ShortcutOverride:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::TabletMove:
    case QEvent::Wheel:
    case QEvent::ContextMenu:
    case QEvent::InputMethod:
    case QEvent::FocusOut: break;
    default: return false;
    }
    event->accept();
    return true;
}

} // namespace sinew
