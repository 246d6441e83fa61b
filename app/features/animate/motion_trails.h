#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "core/document/aids.h"

class QPainter;

namespace sinew {

/// The paths through the clip of the pinned points and, while `shown`, of the nodes selected last: a dot for each frame
/// and a diamond for each key.
class MotionTrails {
public:
    struct Point {
        NodeId node;
        double time = 0;
        Vec3 position;
    };

    explicit MotionTrails(const Session& session) : session_(&session) {}

    void paint(QPainter& painter, const Camera& camera);
    std::optional<Point> keyAt(const Camera& camera, QPointF position);

    bool shown = false;

private:
    struct Trail {
        std::vector<Point> frames;
        std::vector<Point> keys;
        bool isOfOrigin = true; ///< Only then can its keys be dragged.
    };

    const std::vector<Trail>& trails();
    Trail trace(const PinnedTrail& traced, const Clip& clip, TimeRange range);

    const Session* session_;
    Evaluator evaluator_;
    std::vector<Trail> trails_;
    Document traced_;
    std::tuple<ClipId, std::vector<PinnedTrail>, TimeRange> tracedFor_;
};

} // namespace sinew
