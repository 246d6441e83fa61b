#pragma once

#include "app/tools/snapping.h"
#include "app/viewport/tool.h"

namespace sinew {

/// Lays a chain of joints, one for each click, going on from the selected joint.
class JointTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { cursor_ = pointer; }
    void leave() override { cursor_.reset(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& /*event*/) override { endChain(); }
    void activate() override { drawn_.clear(); }
    void cancel() override {}
    void paint(QPainter& painter) const override;

signals:
    /// The user has ended a chain of these new joints.
    void chainDrawn(const std::vector<NodeId>& joints);

private:
    /// What a click would do.
    struct Plan {
        enum class Kind { Add, Pick, Insert };

        Kind kind;
        NodeId node; ///< The parent, the joint to pick, or the joint to insert before.
        Vec3 position;
    };

    Plan planAt(const Pointer& pointer) const;
    Vec3 landingPoint(QPointF position) const;
    /// Selects the joint to go on from, if any.
    void endChain(NodeId next = {});

    SnapTarget snap_ = SnapTarget::LimbMiddle;
    std::optional<Pointer> cursor_;
    std::vector<NodeId> drawn_; ///< Some may have been undone since.
};

} // namespace sinew
