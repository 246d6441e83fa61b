#pragma once

#include "app/viewport/tool.h"
#include "core/ops/physics/ripples.h"

namespace sinew {

/// Pokes a mesh at the current frame, or paints where it may ripple.
class RippleTool : public Tool {
    Q_OBJECT

public:
    enum class Mode { Poke, Mask };

    using Tool::Tool;

    void setMode(Mode mode);

    QString hint() const override;
    QWidget* makeOptions() override;
    void activate() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    void leave() override { contact_.reset(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override { stroke_.reset(); }
    void paint(QPainter& painter) const override;

signals:
    void settingsChanged();

private:
    /// Only its mask is shown while it lasts, since simulating for each dab would be slow.
    struct Stroke {
        ops::PaintRipples paint;
        std::vector<Vec3f> positions;
        std::vector<float> mask;
        std::shared_ptr<const RayCaster> surface;
        QPointF lastDab;
    };

    struct Marker {
        NodeId mesh;
        int index;
        double time;
        QPointF position;
    };

    void dab(Stroke& stroke, QPointF position) const;
    std::vector<Marker> markers() const;
    bool removePokeAt(QPointF position);

    Mode mode_ = Mode::Poke;
    double sceneSize_ = 0; ///< That the two sizes were chosen for.
    double radius_ = Poke().radius;
    double depth_ = Poke().depth;
    std::optional<Stroke> stroke_;
    std::optional<Ray> contact_; ///< The place under the cursor, and its normal.
};

} // namespace sinew
