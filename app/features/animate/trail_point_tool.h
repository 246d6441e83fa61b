#pragma once

#include "app/viewport/tool.h"

namespace sinew {

/// Pins a trail on the point of a mesh that is clicked, such as a sword's tip.
class TrailPointTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click a point of a mesh to see its path"); }
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void leave() override { cancel(); }
    void cancel() override { hovered_.reset(); }
    void paint(QPainter& painter) const override;

private:
    struct Spot {
        NodeId node;
        Vec3 place; ///< In the world.
    };

    /// The surface there or else the nearest vertex within a few pixels, so that a thin tip is easy to hit.
    std::optional<Spot> spotAt(QPointF position) const;

    std::optional<Spot> hovered_;
};

} // namespace sinew
