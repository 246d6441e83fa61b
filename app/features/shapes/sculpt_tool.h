#pragma once

#include "app/features/shapes/shape_choice.h"
#include "app/viewport/tool.h"
#include "core/ops/shapes/sculpt.h"

#include <QCoreApplication>

namespace sinew {

/// Sculpts the chosen shape, or else a corrective for the pose, on the mesh as it is posed. A stroke is one undo step.
class SculptTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(sinew::SculptTool)

public:
    SculptTool(Session& session, const Camera& camera, ShapeChoice& choice);

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { cursor_.reset(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    struct ActiveStroke {
        ops::Sculpt sculpt;
        std::shared_ptr<ops::Sculptor> sculptor;
        std::shared_ptr<const RayCaster> surface; ///< As it was at the start.
        Pointer last;                             ///< At the last dab.
    };

    /// The shape that a stroke would go into now. Empty for the pose's corrective.
    std::string target() const;
    ops::Sculpt strokeFor(const Pointer& pointer, const Vec3& place) const;
    void extend(ActiveStroke& stroke, const Pointer& pointer) const;

    ShapeChoice* choice_;
    SculptBrush brush_;
    std::optional<bool> mirror_; ///< Until it is set, as the character's symmetry is.
    bool bySelection_ = false;
    std::optional<ActiveStroke> stroke_;
    std::optional<QPointF> cursor_;
    std::optional<Ray> contact_; ///< The point and normal under the cursor.
};

} // namespace sinew
