#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

#include <QCoreApplication>

namespace sinew {

/// A point that sets something by being dragged across the view.
struct PhysicsHandle {
    QString label;
    Vec3 place;
    Vec3 anchor; ///< A line is drawn from here.
    std::function<Operation(const Vec3& draggedTo)> edit;
};

class PhysicsHandles {
    Q_DECLARE_TR_FUNCTIONS(sinew::PhysicsHandles)

public:
    /// For the spring, collider and ball of the active node.
    static std::vector<PhysicsHandle> of(const Session& session, const Camera& camera);

private:
    void addSpring();
    void addCollider();
    void addBoard();
    void addBall();
    void addRadius(const QString& label, const Vec3& centre, double radius,
                   const std::function<Operation(double)>& edit);

    const Session* session_ = nullptr;
    const Camera* camera_ = nullptr;
    NodeId node_;
    Affine world_;
    std::vector<PhysicsHandle> handles_;
};

/// The spring joints among the selection and under it.
std::vector<NodeRef> selectedSprings(const Session& session);

} // namespace sinew
