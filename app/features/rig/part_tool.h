#pragma once

#include "app/features/rig/part_bar.h"
#include "app/viewport/tool.h"

namespace sinew {

/// The place on the mesh that a click means for a part of this type: on the skin for an eye or a sheet, and else in the
/// middle of the limb.
std::optional<Vec3> placeOnLimb(const PosedScene& scene, const Camera& camera, QPointF position,
                                autorig::PartType type);

/// Adds, changes and removes the parts of a finished rig.
class PartTool : public Tool {
    Q_OBJECT

public:
    PartTool(Session& session, const Camera& camera, QWidget& viewport) : Tool(session, camera), viewport_(&viewport) {}

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& /*pointer*/) override {}
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    std::optional<PartBar::Selection> selected() const;
    NodeId jointAt(QPointF position) const;
    void change(const PartBar::Change& change);
    void remove();

    QWidget* viewport_;
    std::optional<autorig::PartType> adding_;
};

} // namespace sinew
