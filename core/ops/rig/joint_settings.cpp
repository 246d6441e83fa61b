#include "core/ops/rig/joint_settings.h"

#include "core/anim/refit.h"
#include "core/edit/attachments.h"
#include "core/edit/rest_edit.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/mesh/transformed.h"
#include "core/rig/orientation.h"

namespace sinew::ops {
namespace {

/// The bone that leaves a joint; for the end of a chain with no tip, the one that arrives. Zero for a lone joint.
Vec3 boneOf(const Frame& rest, int index) {
    const Hierarchy& hierarchy = *rest.hierarchy;
    const Vec3 place = rest.worlds[index].translation();
    if (const auto child = mainChild(hierarchy, rest.worlds, index))
        return rest.worlds[*child].translation() - place;
    if (const auto& tip = hierarchy.node(index).tip)
        return rest.worlds[index].linear() * *tip;
    const int parent = hierarchy.parent(index);
    return parent == Hierarchy::noParent ? Vec3::Zero() : Vec3(place - rest.worlds[parent].translation());
}

/// The axis that the limb bends about: at the next joint if it bends there, else at the nearest bend before.
std::optional<Vec3> bendAxis(const Frame& rest, int index) {
    const Hierarchy& hierarchy = *rest.hierarchy;
    constexpr double slightestBend = 0.02; // radians
    for (int joint = mainChild(hierarchy, rest.worlds, index).value_or(index);;) {
        const int parent = hierarchy.parent(joint);
        if (parent == Hierarchy::noParent || hierarchy.node(parent).kind != NodeKind::Joint)
            return std::nullopt;
        const Vec3 arriving = rest.worlds[joint].translation() - rest.worlds[parent].translation();
        if (Vec3 axis = arriving.normalized().cross(boneOf(rest, joint).normalized()); axis.norm() > slightestBend)
            return axis;
        joint = parent;
    }
}

/// Each limit goes to the new axis nearest its own. `change` has the new axes as columns, in terms of the old.
JointLimits onNearestAxes(const JointLimits& limits, const Mat3& change) {
    JointLimits moved;
    Mat3 nearness = change.cwiseAbs();
    for (int count = 0; count < 3; ++count) {
        Eigen::Index row = 0;
        Eigen::Index column = 0;
        nearness.maxCoeff(&row, &column);
        const bool isReversed = change(row, column) < 0;
        moved.least[column] = isReversed ? -limits.most[row] : limits.least[row];
        moved.most[column] = isReversed ? -limits.least[row] : limits.most[row];
        nearness.row(row).setConstant(-1);
        nearness.col(column).setConstant(-1);
    }
    return moved;
}

/// A rigid mesh on the joint itself would turn with its axes.
void keepRigidMesh(Document& document, NodeId joint, const Affine& change) {
    const MeshInstance* instance = document.findMesh(joint);
    if (instance == nullptr || instance->skin || !invertible(change) || change.matrix().isIdentity(doubleRounding))
        return;
    Mesh mesh = transformed(*instance->mesh, change);
    document.meshes.edit().at(joint).mesh = std::move(mesh);
    keepAttachments(document, joint, change);
}

} // namespace

OperationInfo Orient::info() {
    return {"orient", Message::tr("Orient Joints"),
            Message::tr("Points each joint's Y axis at its child and sets its roll. Skins and clips look as they did."),
            Mirroring::Live};
}

Fields Orient::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes},
            {"roll", Message::tr("Roll"),
             Choice(roll, {{"bend-plane", Message::tr("Bend about X")},
                           {"+x", Message::tr("Z towards world +X")},
                           {"-x", Message::tr("Z towards world −X")},
                           {"+y", Message::tr("Z towards world +Y")},
                           {"-y", Message::tr("Z towards world −Y")},
                           {"+z", Message::tr("Z towards world +Z")},
                           {"-z", Message::tr("Z towards world −Z")},
                           {"keep", Message::tr("As it is")}})},
            {"angle", Message::tr("Extra roll"), &angle, Unit::Degrees, {-360, 360}}};
}

void Orient::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    const Frame& rest = edit.before();
    std::map<int, Vec3> hinges; // so that a chain that bends both ways keeps one side for X
    std::set<int> indices;
    for (const NodeId joint : resolveJoints(document, nodes))
        indices.insert(rest.hierarchy->indexOf(joint));
    for (const int index : indices) {
        const Mat3 old = decompose(rest.worlds[index]).transform.rotation.toRotationMatrix();
        const Vec3 bone = boneOf(rest, index);
        const Vec3 along = bone.norm() > doubleRounding ? bone.normalized() : Vec3(old.col(1));
        Vec3 towards = swing(old.col(1), along) * old.col(2);
        if (roll == Roll::BendPlane) {
            const auto before = hinges.find(rest.hierarchy->parent(index));
            Vec3 hinge = bendAxis(rest, index).value_or(boneAxes(along).col(0));
            if (before != hinges.end() && before->second.dot(hinge) < 0)
                hinge = -hinge;
            towards = (hinges[index] = hinge).cross(along);
        } else if (roll != Roll::Keep) {
            const int choice = static_cast<int>(roll) - static_cast<int>(Roll::PlusX);
            towards = (choice % 2 == 0 ? 1 : -1) * Vec3::Unit(choice / 2);
        }
        const Mat3 axes = fromAxisAngle(along, angle * radiansPerDegree) * boneAxes(along, towards);
        edit.place(rest.hierarchy->node(index).id, withAxes(rest.worlds[index], axes));
        Node& settings = edit.settings(rest.hierarchy->node(index).id);
        settings.oriented = true;
        if (settings.limits)
            settings.limits = onNearestAxes(*settings.limits, old.transpose() * axes);
    }
    document = edit.finish(*context.report, context.progress);
    for (const int index : indices) {
        const NodeId joint = rest.hierarchy->node(index).id;
        keepRigidMesh(document, joint, edit.world(joint).inverse() * rest.worlds[index]);
    }
}

OperationInfo SetJoint::info() {
    return {
        "set-joint", Message::tr("Change Joint"),
        Message::tr(
            "Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent."),
        Mirroring::Live};
}

Fields SetJoint::fields() {
    std::vector<Choice::Option> orders;
    orders.reserve(eulerOrderNames.size());
    for (const std::string_view order : eulerOrderNames)
        orders.push_back({order, Message::verbatim(order)});
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"rotation-order", Message::tr("Rotation order"), Choice(rotationOrder, orders)},
            {"deforms", Message::tr("Takes skin weight"), &deforms},
            {"weights-locked", Message::tr("Weights locked"), &weightsLocked},
            {"bind-radius",
             Message::tr("Own radius for inverse distance; 0 is none"),
             &bindRadius,
             Unit::Metres,
             {0, 1e6}}};
}

void SetJoint::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    for (const NodeId node : resolve(document, nodes)) {
        Node& settings = edit.settings(node);
        settings.deforms = deforms.value_or(settings.deforms);
        settings.weightsLocked = weightsLocked.value_or(settings.weightsLocked);
        if (bindRadius)
            settings.bindRadius = *bindRadius > 0 ? bindRadius : std::nullopt;
        settings.rotationOrder = rotationOrder.value_or(settings.rotationOrder);
    }
    document = edit.finish(*context.report, context.progress);
}

OperationInfo SetLimits::info() {
    return {"set-limits", Message::tr("Set Limits"),
            Message::tr("Sets how far joints can be turned from rest by hand, about X, Y and Z."), Mirroring::Live};
}

Fields SetLimits::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes},
            {"limited", Message::tr("Limited"), &limited},
            {"least", Message::tr("Least"), &least, Unit::Degrees, {-180, 180}},
            {"most", Message::tr("Most"), &most, Unit::Degrees, {-180, 180}}};
}

void SetLimits::apply(Document& document, const OperationContext& /*context*/) const {
    if ((least.array() > most.array()).any())
        throw Error(Message::tr("A lower limit is above its upper limit."));
    for (const NodeId joint : resolveJoints(document, nodes))
        document.editNode(joint).limits =
            limited ? std::optional(JointLimits{least * radiansPerDegree, most * radiansPerDegree}) : std::nullopt;
}

} // namespace sinew::ops
