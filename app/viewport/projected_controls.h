#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "app/viewport/control_outlines.h"

#include <QPolygonF>

class QPainter;

namespace sinew {

/// The shapes of the controls and joints on the screen, for drawing and for picking. The Rig workspace shows all;
/// Animate shows those that act on this frame, and any that is selected.
class ProjectedControls {
public:
    ProjectedControls(const Session& session, const Camera& camera);

    /// The control whose outline or origin is there.
    NodeId onOutline(QPointF position) const;
    /// The control that surrounds the place.
    NodeId around(QPointF position) const;
    std::vector<NodeId> within(const QRectF& box) const;
    /// Also marks the pinned joints.
    void paint(QPainter& painter) const;

private:
    struct Shape {
        const Node* node;
        QPointF origin;
        bool isSolid = true;
        std::vector<QPolygonF> loops;
        std::optional<QPointF> tether; ///< The joint that it steers from afar.
    };

    /// `loops` serve where the node has no shape of its own.
    void add(NodeId node, Outlines loops, NodeId steered = {});
    void addChain(const struct IkChain& chain);

    const Session* session_;
    const Camera* camera_;
    std::vector<Shape> shapes_;
};

/// Its shape's own, or else its side's.
QColor controlColour(const Node& node);

/// In Animate, on a character that has controls: the one that poses this joint now. Else the node itself.
NodeId controlFor(const Session& session, NodeId node);

/// The control, joint or bone that a click there means. Of several joints in one place, the one after `current`.
NodeId handleAt(const Session& session, const Camera& camera, QPointF position, NodeId current = {});

} // namespace sinew
