#pragma once

#include "app/viewport/tool.h"

namespace sinew {

/// Selects the vertices that binding and painting may change: by a box or a lasso, or a whole piece by a click.
class VertexTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override { return !path_.isEmpty() && event.key() == Qt::Key_Escape; }
    void key(const QKeyEvent& /*event*/) override { cancel(); }
    void cancel() override { path_.clear(); }
    void paint(QPainter& painter) const override;

private:
    enum class Gesture { Rectangle, Lasso };

    QPolygonF outline() const;

    Gesture gesture_ = Gesture::Rectangle;
    QPolygonF path_;
};

} // namespace sinew
