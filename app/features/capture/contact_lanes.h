#pragma once

#include "app/panels/time_view.h"

namespace sinew {

/// A lane for each foot under the ruler, with a bar wherever it is planted. Bars are drawn, moved and cut by the mouse.
class ContactLanes : public TimeView {
    Q_OBJECT

public:
    explicit ContactLanes(Session& session);

    /// The middle of a foot's lane, counting from 0.
    int yOfLane(int lane) const;

protected:
    void paintBody(QPainter& painter) override;
    void pressBody(const QMouseEvent& event) override;
    void dragBody(const QMouseEvent& event) override;
    void releaseBody(const QMouseEvent& event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Up and Down choose a foot, and Enter plants or lifts it from this frame to the next.
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class DragHandle { Nothing, Start, End, Whole, Eraser };
    struct Drag {
        NodeId foot;
        DragHandle grip = DragHandle::Nothing;
        TimeRange held; ///< The bar that was gripped.
        double from = 0;
        std::optional<Operation> edit;
    };

    void findFeet();
    int laneHeight() const;
    /// None outside the lanes.
    std::optional<Drag> gripAt(QPointF position) const;
    Operation editFor(const Drag& drag, double time) const;

    Shared<std::vector<Node>> nodes_; ///< That the feet were found in.
    CharacterId walker_;
    std::vector<NodeId> feet_;
    std::optional<Drag> drag_;
    int lane_ = 0; ///< That the keyboard is on.
};

} // namespace sinew
