#pragma once

#include "app/session/session.h"

#include <QCoreApplication>

class QWidget;

namespace sinew {

/// The settings of whatever is selected. Each form hides itself while it has nothing to show.
class PhysicsForms {
    Q_DECLARE_TR_FUNCTIONS(sinew::PhysicsForms)

public:
    static QWidget* spring(Session& session);
    static QWidget* collider(Session& session);
    static QWidget* world(Session& session);
    static QWidget* ball(Session& session);
    static QWidget* launch(Session& session);
    static QWidget* ripple(Session& session);
    static QWidget* pokes(Session& session);
};

/// The active node if it ripples; else, unless that is another mesh, the first mesh that does.
NodeId ripplingMesh(const Session& session);

} // namespace sinew
