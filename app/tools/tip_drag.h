#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

namespace sinew {

/// Drags the tip of a bone across the view, at the depth that it has.
class TipDrag {
public:
    /// The joint has a tip of its own.
    TipDrag(Session& session, const Camera& camera, NodeId joint);

    void move(QPointF position);
    /// A tip that was only clicked stays.
    void commit();

private:
    Session* session_;
    const Camera* camera_;
    NodeId joint_;
    Vec3 start_;
    std::optional<Vec3> place_;
};

} // namespace sinew
