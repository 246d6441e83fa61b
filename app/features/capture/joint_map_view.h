#pragma once

#include "core/retarget/joint_map.h"

#include "core/base/shared.h"
#include "core/evaluate/evaluator.h"
#include <QWidget>

namespace sinew {

/// A take's skeleton on the left and the character's on the right, at the same size. Clicks pick their joints, and a
/// drag turns both.
class JointMapView : public QWidget {
    Q_OBJECT

public:
    enum Which { Source, Target };

    /// The character's meshes show under its skeleton.
    JointMapView(Shared<Hierarchy> source, Shared<Hierarchy> target, Document document, CharacterId character);

    /// Each is drawn about its own middle, so a walk stays in view.
    void setPoses(std::span<const Affine> source, std::span<const Affine> target);
    void setMap(JointMap map);
    /// The character's joint that is being paired; -1 for none.
    void setCurrent(int joint);
    QPointF positionOf(Which which, int joint) const;

signals:
    void sourcePicked(int joint);
    void targetPicked(int joint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Figure {
        Shared<Hierarchy> hierarchy;
        std::vector<int> joints;
        Quat toFront = Quat::Identity(); ///< Makes its rest pose face the viewer.
        double size = 1;
        Vec3 middle = Vec3::Zero(); ///< Facing the viewer, in sizes.
        std::vector<Vec3> places;   ///< About its middle, in sizes.

        explicit Figure(Shared<Hierarchy> skeleton);
        void pose(std::span<const Affine> worlds);
    };

    Which sideAt(QPointF position) const { return position.x() < width() / 2.0 ? Source : Target; }
    /// -1 for none.
    int jointAt(QPointF position) const;
    bool isMapped(Which which, int joint) const;
    double pixelsToASize() const;
    void paintSkin(QPainter& painter, const QRectF& half) const;
    void paintFigure(QPainter& painter, Which which) const;

    std::array<Figure, 2> figures_;
    Document document_;
    CharacterId character_;
    Frame posed_;
    JointMap map_;
    int current_ = -1;
    double yaw_ = 0;
    QPointF pointer_;
    bool turned_ = false;
};

} // namespace sinew
