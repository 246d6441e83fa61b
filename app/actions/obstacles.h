#pragma once

#include "app/actions/action_registry.h"

#include <QCoreApplication>

namespace sinew {

/// The usual reasons why an action has to wait.
class Needs {
    Q_DECLARE_TR_FUNCTIONS(sinew::Needs)

public:
    explicit Needs(const Session& session) : session_(&session) {}

    Obstacle selection() const;
    /// Everything selected is a joint.
    Obstacle joints() const;
    /// Everything selected has a mesh.
    Obstacle meshes() const;
    Obstacle clip() const;
    /// The Skin workspace, with something bound.
    Obstacle skins() const;
    /// The Rig workspace, and then `also`.
    Obstacle rig(Obstacle also = {}) const;

private:
    const Session* session_;
};

} // namespace sinew
