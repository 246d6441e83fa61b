#pragma once

#include "app/session/session.h"
#include "app/tools/gizmo.h"
#include "core/ops/scene/transform.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;

namespace sinew {

class NumberField;
class VectorField;

/// The active node's position, rotation and scale: its rest transform in the Rig workspace, else its pose.
class TransformSection : public QWidget {
    Q_OBJECT

public:
    TransformSection(Session& session, const TransformSettings& settings);

    void refresh();

private:
    enum class RotationForm { Euler, AxisAngle, Quaternion };

    ops::SetTransform change() const;
    ops::SetTransform turnedTo(const Quat& rotation) const;
    void connectFields();
    void showRotation(const Quat& rotation, const Vec3& angles, EulerOrder order);

    Session* session_;
    const TransformSettings* settings_;
    RotationForm rotationForm_ = RotationForm::Euler;
    NodeId node_;
    QFormLayout* form_;
    QLabel* positionLabel_;
    VectorField* position_;
    VectorField* angles_;
    VectorField* axis_; ///< Also a quaternion's X, Y and Z.
    NumberField* angle_;
    NumberField* quaternionW_;
    VectorField* scale_;
    QComboBox* order_;
    QLabel* gimbalWarning_;
};

} // namespace sinew
