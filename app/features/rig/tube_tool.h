#pragma once

#include "app/viewport/tool.h"
#include "core/ops/scene/shapes.h"

namespace sinew {

/// Draws a curve point by point and sweeps a tube along it, with a chain that hangs from the selected joint.
class TubeTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { dragged_.reset(); }
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    void showTube();
    void finish();

    ops::AddTube tube_;
    std::optional<std::size_t> dragged_;
};

} // namespace sinew
