#include "app/actions/preconditions.h"

namespace sinew {

Precondition Preconditions::selection() const {
    return [session = session_] { return session->selection().empty() ? tr("Select something first.") : QString(); };
}

Precondition Preconditions::joints() const {
    return [session = session_] {
        const Hierarchy& tree = session->scene().hierarchy();
        const auto isJoint = [&](NodeId node) {
            const auto index = tree.find(node);
            return index && tree.node(*index).kind == NodeKind::Joint;
        };
        return session->activeJoint() && std::ranges::all_of(session->selection(), isJoint)
                   ? QString()
                   : tr("Select only joints first.");
    };
}

Precondition Preconditions::meshes() const {
    return [session = session_] {
        const auto hasMesh = [&](NodeId node) { return session->committed().findMesh(node) != nullptr; };
        return session->activeNode() && std::ranges::all_of(session->selection(), hasMesh)
                   ? QString()
                   : tr("Select only meshes first.");
    };
}

Precondition Preconditions::anyMesh() const {
    return [session = session_] {
        return session->committed().meshes->empty() ? tr("Open or import a mesh first.") : QString();
    };
}

Precondition Preconditions::clip() const {
    return [session = session_] { return session->clip() ? QString() : tr("Choose or add a clip first."); };
}

Precondition Preconditions::rig(Precondition also) const {
    return [session = session_, also = std::move(also)] {
        if (session->workspace() != Workspace::Rig)
            return tr("Go to the Rig workspace first.");
        return also ? also() : QString();
    };
}

} // namespace sinew
