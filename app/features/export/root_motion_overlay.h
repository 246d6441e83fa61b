#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "core/export/travel.h"

class QPainter;

namespace sinew {

/// In the Export workspace, the clip's way over the floor, with an arrow for where it is and faces now. It is bright
/// where the root carries it, dashed where it is removed, and dim where it stays as it is.
class RootMotionOverlay {
public:
    explicit RootMotionOverlay(const Session& session) : session_(&session) {}

    void paint(QPainter& painter, const Camera& camera);

private:
    void trace(const Shared<Clip>& clip);
    /// From the origin to the character, over the floor and in height.
    Affine placeAt(double time) const;

    const Session* session_;
    Document traced_;
    ClipId tracedClip_;
    std::optional<Travel> travel_;
    std::optional<Travel> rise_;
    std::vector<Vec3> path_;
    Vec3 start_ = Vec3::Zero(); ///< On the floor, under the root at rest.
    double size_ = 1;
};

} // namespace sinew
