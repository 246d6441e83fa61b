#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// Makes a NumberField or VectorField preview `operation` while it is dragged, and perform it when it is done.
/// `prepare` runs first each time.
template <class Control>
void editLive(
    Control* control, Session& session, const std::function<Operation()>& operation,
    const std::function<void()>& prepare = [] {}) {
    QObject::connect(control, &Control::dragged, &session, [=, &session] {
        prepare();
        session.preview(operation());
    });
    QObject::connect(control, &Control::committed, &session, [=, &session] {
        prepare();
        session.perform(operation());
    });
    QObject::connect(control, &Control::cancelled, &session, &Session::endPreview);
}

/// Calls `refresh` now, and whenever the document, the selection or the clip changes.
inline void followSession(Session& session, QWidget* owner, const std::function<void()>& refresh) {
    for (const auto signal : {&Session::documentChanged, &Session::selectionChanged, &Session::modeChanged})
        QObject::connect(&session, signal, owner, refresh);
    refresh();
}

} // namespace sinew
