#pragma once

#include "app/viewport/viewport.h"

namespace sinew {

/// Draws and edits the path on the floor that new motion follows.
class PathTool : public Tool {
    Q_OBJECT

public:
    PathTool(Session& session, Viewport& viewport) : Tool(session, viewport.camera()), viewport_(&viewport) {}

    QString hint() const override;
    void activate() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { hovered_.reset(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    struct Drag {
        std::vector<Vec3> points;
        std::size_t held = 0;
        bool draws = false; ///< It leaves points behind it as it goes.
        QPointF lastLeft;   ///< Where it left the last one, or began.
    };

    const std::vector<Vec3>& points() const;
    std::optional<std::size_t> pointAt(QPointF position) const;
    /// The index that a point put on the path here would get.
    std::optional<std::size_t> gapAt(QPointF position) const;
    void remove(std::size_t index);

    Viewport* viewport_;
    std::optional<Drag> drag_;
    std::optional<std::size_t> hovered_;
};

/// The path, whichever tool is chosen, in the Motion workspace.
void paintWalkPath(QPainter& painter, const Session& session, const Camera& camera);

} // namespace sinew
