#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

class QPainter;

namespace sinew {

/// The paths of the nodes selected last through the clip: a dot for each frame and a diamond for each key.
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
    };

    const std::vector<Trail>& trails();
    Trail trace(NodeId node, const Clip& clip, TimeRange range);

    const Session* session_;
    Evaluator evaluator_;
    std::vector<Trail> trails_;
    Document traced_;
    std::tuple<ClipId, std::vector<NodeId>, TimeRange> tracedFor_;
};

} // namespace sinew
