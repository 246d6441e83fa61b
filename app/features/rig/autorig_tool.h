#pragma once

#include "app/viewport/tool.h"
#include "core/ops/rig/autorig.h"

namespace sinew {

/// Proposes a skeleton for the character, and lets the user drag a few markers until it fits.
class AutorigTool : public Tool {
    Q_OBJECT

public:
    AutorigTool(Session& session, const Camera& camera);

    /// In the world; empty until the mesh has been looked at.
    const std::vector<Vec3>& markers() const { return rig_.markers; }

    QString hint() const override;
    QWidget* makeOptions() override;
    void activate() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    bool canUndo() const override { return upToDate() && !earlier_.empty(); }
    bool canRedo() const override { return upToDate() && !undone_.empty(); }
    void undo() override { step(earlier_, undone_); }
    void redo() override { step(undone_, earlier_); }
    void cancel() override;
    void paint(QPainter& painter) const override;

signals:
    void planChanged();

private:
    using Markers = std::vector<Vec3>;

    struct Drag {
        std::size_t marker;
        Markers before;
    };

    void step(std::vector<Markers>& from, std::vector<Markers>& to);
    void analyse();
    void chooseTemplate(int choice, QWidget* parent);
    void refit();
    void create();
    /// Whether the proposal is for the scene as it is now.
    bool upToDate() const;
    std::optional<std::size_t> markerAt(QPointF position) const;

    ops::Autorig rig_;
    bool planChosen_ = false; ///< Until the user chooses, a long body on four legs is taken for a quadruped.
    std::optional<ops::AutorigPreview> preview_;
    Document analysed_;
    std::vector<autorig::FittedJoint> joints_;
    std::vector<Markers> earlier_;
    std::vector<Markers> undone_;
    std::optional<Drag> drag_;
    std::optional<std::size_t> hovered_;
};

} // namespace sinew
