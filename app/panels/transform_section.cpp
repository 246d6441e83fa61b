#include "app/panels/transform_section.h"

#include "app/actions/live_edit.h"
#include "app/panels/keying_tint.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/vector_field.h"
#include "core/math/quaternion.h"
#include "core/ops/rig/joint_settings.h"
#include "core/physics/colliders.h"

namespace sinew {

TransformSection::TransformSection(Session& session, const TransformSettings& settings)
    : session_(&session), settings_(&settings), form_(formLayout(this)), positionLabel_(plainLabel()),
      position_(new VectorField(tr("Position in the parent's space, in metres"), {3, 0.002})),
      angles_(new VectorField(tr("Rotation, in degrees"), {1, 0.5, -1e5, 1e5, "°"})),
      axis_(new VectorField(tr("Axis of rotation"), {3, 0.005, -1, 1})),
      angle_(new NumberField(tr("Angle about the axis, in degrees"), {1, 0.5, -360, 360, "°"})),
      quaternionW_(new NumberField(tr("The quaternion's W"), {3, 0.005, -1, 1})),
      scale_(new VectorField(tr("Scale"), {3, 0.005})), gimbalWarning_(hintLabel()) {
    QStringList orders;
    for (const std::string_view name : eulerOrderNames)
        orders << toQString(name);
    order_ = comboBox(tr("The order in which the angles apply. Changing it keeps the motion."), orders, 0,
                      [this](int index) {
                          session_->perform(ops::SetJoint{session_->selectionRefs(), static_cast<EulerOrder>(index)});
                      });
    QComboBox* form =
        enumBox(tr("How the rotation is shown"), {tr("Euler angles"), tr("Axis and angle"), tr("Quaternion")},
                rotationForm_, [this] { refresh(); });
    gimbalWarning_->setProperty("role", "problem");
    gimbalWarning_->setText(
        tr("Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it."));
    form->setObjectName("rotationForm");
    angle_->setObjectName("angle");
    quaternionW_->setObjectName("w");
    position_->setObjectName("position");
    angles_->setObjectName("angles");

    form_->addRow(positionLabel_, position_);
    form_->addRow(tr("Rotation"), angles_);
    form_->addRow(tr("Axis"), axis_);
    form_->addRow(tr("Angle"), angle_);
    form_->addRow(tr("W"), quaternionW_);
    form_->addRow(QString(), row({form, order_}, 3));
    form_->addRow(gimbalWarning_);
    form_->addRow(tr("Scale"), scale_);
    connectFields();
}

ops::SetTransform TransformSection::change() const {
    return {.node = node_, .withChildren = settings_->withChildren, .destination = session_->destination()};
}

ops::SetTransform TransformSection::turnedTo(const Quat& rotation) const {
    ops::SetTransform operation = change();
    if (session_->committed().findNode(node_)) {
        const auto [near, order] = operation.destination.angles(session_->committed(), node_);
        operation.rotation = toEuler(rotation, order, near) / radiansPerDegree;
    }
    return operation;
}

void TransformSection::connectFields() {
    const auto prepare = [this] { session_->prepareToPose(); };
    for (const auto& [field, member] : {std::pair(position_, &ops::SetTransform::position),
                                        {angles_, &ops::SetTransform::rotation},
                                        {scale_, &ops::SetTransform::scale}})
        editLive(
            field, *session_,
            [this, source = field, target = member] {
                ops::SetTransform operation = change();
                operation.*target = source->value();
                return operation;
            },
            prepare);
    const auto fromOtherForm = [this] {
        const Vec3 vector = axis_->value();
        if (rotationForm_ == RotationForm::Quaternion)
            return turnedTo(unitQuaternion({vector.x(), vector.y(), vector.z(), quaternionW_->value().value_or(1)}));
        return turnedTo(fromAxisAngle(vector.norm() > 0 ? vector.normalized() : Vec3::UnitX(),
                                      angle_->value().value_or(0) * radiansPerDegree));
    };
    editLive(axis_, *session_, fromOtherForm, prepare);
    editLive(angle_, *session_, fromOtherForm, prepare);
    editLive(quaternionW_, *session_, fromOtherForm, prepare);
}

void TransformSection::refresh() {
    const Node* node = session_->activeNode();
    if (!node)
        return;
    node_ = node->id;
    const ops::Destination destination = session_->destination();
    const bool atRest = destination.layer == ops::WriteTo::Rest;
    const NodePose& pose = session_->scene().frame().authoredPose()[session_->scene().hierarchy().indexOf(node_)];
    const auto [angles, order] = destination.angles(session_->document(), node_);
    positionLabel_->setText(atRest ? tr("Position") : tr("Offset"));
    // To the millimetre in the world, also in a skeleton that is scaled by 100 or by 0.01.
    const double unit = meanScale(session_->scene().frame().spaceOf(session_->scene().hierarchy().indexOf(node_)));
    const double digits = std::clamp(std::round(std::log10(unit)), -3.0, 3.0);
    position_->setPrecision(3 + static_cast<int>(digits), 0.002 * std::pow(10, -digits));
    position_->setValue(atRest ? node->rest.translation : pose.offset);
    scale_->setValue(pose.scale);
    showRotation(atRest ? node->rest.rotation : pose.turn, angles, order);
    setEnabled(!node->locked);
    const ChannelLocks locks = atRest ? ChannelLocks() : node->lockedChannels;
    position_->setEnabled(!locks.offset);
    for (QWidget* field : std::initializer_list<QWidget*>{angles_, axis_, angle_, quaternionW_})
        field->setEnabled(!locks.turn);
    scale_->setEnabled(!locks.scale);
    markKeying(*position_, *session_, node_, PoseProperty::Offset);
    markKeying(*angles_, *session_, node_, PoseProperty::Turn);
    markKeying(*scale_, *session_, node_, PoseProperty::Scale);
}

void TransformSection::showRotation(const Quat& rotation, const Vec3& angles, EulerOrder order) {
    const bool euler = rotationForm_ == RotationForm::Euler;
    const bool quaternion = rotationForm_ == RotationForm::Quaternion;
    const Eigen::AngleAxisd turn(rotation);
    angles_->setValue(angles / radiansPerDegree);
    order_->setCurrentIndex(static_cast<int>(order));
    // With no angle any axis will do, so the one being typed stays. The same goes for its opposite.
    const bool reversed = !quaternion && axis_->value().dot(turn.axis()) < -0.999;
    if (quaternion || (!reversed && (turn.angle() > 1e-9 || axis_->value().isZero())))
        axis_->setValue(quaternion ? Vec3(rotation.vec()) : turn.axis());
    angle_->setValue((reversed ? -1 : 1) * turn.angle() / radiansPerDegree);
    quaternionW_->setValue(rotation.w());
    static_cast<QLabel*>(form_->labelForField(axis_))->setText(quaternion ? tr("X, Y, Z") : tr("Axis"));

    const bool nearLock = std::abs(std::cos(angles[eulerAxes(order)[1]])) < std::sin(10 * radiansPerDegree);
    for (const auto& [field, wanted] : {std::pair<QWidget*, bool>(angles_, euler),
                                        {axis_, !euler},
                                        {angle_, !euler && !quaternion},
                                        {quaternionW_, quaternion},
                                        {gimbalWarning_, euler && nearLock}})
        if (field->isVisibleTo(this) != wanted)
            form_->setRowVisible(field, wanted);
}

} // namespace sinew
