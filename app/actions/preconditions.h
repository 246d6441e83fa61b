#pragma once

#include "app/actions/action_registry.h"

#include <QCoreApplication>

namespace sinew {

/// The usual reasons why an action has to wait.
class Preconditions {
    Q_DECLARE_TR_FUNCTIONS(sinew::Preconditions)

public:
    explicit Preconditions(const Session& session) : session_(&session) {}

    Precondition selection() const;
    /// Everything selected is a joint.
    Precondition joints() const;
    /// Everything selected has a mesh.
    Precondition meshes() const;
    /// The project has one.
    Precondition anyMesh() const;
    Precondition clip() const;
    /// The Rig workspace, and then `also`.
    Precondition rig(Precondition also = {}) const;

private:
    const Session* session_;
};

} // namespace sinew
