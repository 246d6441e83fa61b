#pragma once

#include "app/session/session.h"
#include "app/tools/snapping.h"

#include <QPainter>

namespace sinew {

enum class TransformMode { Move, Rotate, Scale };
enum class Space { World, Parent, Local };
enum class PivotMode { EachNode, Centre, PlacedPoint };

/// The choices that the gizmos and the G, R and S keys share.
struct TransformSettings {
    Space space = Space::World;
    PivotMode pivot = PivotMode::EachNode;
    Vec3 placedPoint = Vec3::Zero();
    bool pivotIsTemporary =
        false; ///< The placed point is the pivot, whatever the mode, until another node is selected.
    SnapTarget snap = SnapTarget::Nothing; ///< For free moves in the rest pose.
    bool steps = false;
    bool withChildren = true;

    bool usesPlacedPoint() const { return pivotIsTemporary || pivot == PivotMode::PlacedPoint; }
};

/// What a drag is held to.
struct AxisConstraint {
    enum class Kind { Free, Axis, Plane };

    Kind kind = Kind::Free;
    int axis = 0; ///< A plane's normal.

    bool operator==(const AxisConstraint&) const = default;
};

/// The handles around the selection, a fixed size on the screen.
struct Gizmo {
    Vec3 origin;
    Mat3 axes;

    /// None where nothing that can be moved is selected. Scaling is always along the active node's own axes.
    static std::optional<Gizmo> around(const Session& session, const TransformSettings& settings, TransformMode mode);

    std::optional<AxisConstraint> handleAt(const Camera& camera, TransformMode mode, QPointF position) const;
    void paint(QPainter& painter, const Camera& camera, TransformMode mode,
               std::optional<AxisConstraint> hovered) const;

    static constexpr double radiusPixels = 68;
};

} // namespace sinew
