#include "core/ik/driver.h"

#include "core/base/overloaded.h"
#include "core/math/quaternion.h"
#include "core/math/rotation_vector.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

/// Radians. Stored poses nearer each other than this are one pose, and neither takes from the other.
constexpr double samePose = 1e-3;

bool hasUnitLength(const auto& value) {
    return std::abs(value.norm() - 1) < floatRounding;
}

Eigen::VectorXd placeInPoseSpace(std::span<const Quat> turns) {
    Eigen::VectorXd place(3 * std::ssize(turns));
    for (Eigen::Index joint = 0; joint < std::ssize(turns); ++joint)
        place.segment<3>(3 * joint) = rotationVector(turns[joint]);
    return place;
}

/// From metres along the node's axes at rest to the space that its offset is in.
Mat3 toOffsetSpace(const PoseInProgress& state, int index) {
    const Affine parent = parentWorld(*state.hierarchy, state.rest, index);
    if (!invertible(parent) || !invertible(state.rest[index]))
        return Mat3::Identity();
    return parent.linear().inverse() * state.rest[index].linear().colwise().normalized();
}

std::vector<NodeId*> nodesRead(DriverInput& input) {
    std::vector<NodeId*> nodes;
    std::visit(Overloaded{[&](AngleInput& angle) { nodes.push_back(&angle.joint); },
                          [&](PositionInput& position) { nodes.push_back(&position.node); },
                          [&](PoseInput& pose) {
                              for (NodeId& joint : pose.joints)
                                  nodes.push_back(&joint);
                          },
                          [](AmountInput& /*amounts*/) {}},
               input);
    return nodes;
}

bool isSoundInput(const DriverInput& input) {
    return std::visit(
        Overloaded{[](const AngleInput& angle) {
                       return hasUnitLength(angle.bone) && hasUnitLength(angle.swingAxis.value_or(angle.bone));
                   },
                   [](const PositionInput& position) { return hasUnitLength(position.axis); },
                   [](const PoseInput& pose) {
                       const auto fits = [&](const std::vector<Quat>& turns) {
                           return turns.size() == pose.joints.size() &&
                                  std::ranges::all_of(turns, [](const Quat& turn) { return hasUnitLength(turn); });
                       };
                       return !pose.joints.empty() && fits(pose.turns) && std::ranges::all_of(pose.others, fits);
                   },
                   [](const AmountInput& amounts) { return !amounts.shapes.empty(); }},
        input);
}

void addToJoint(const JointOutput& output, double value, const PoseInProgress& state) {
    const int index = state.hierarchy->indexOf(output.node);
    NodePose& pose = (*state.pose)[index];
    const Vec3 change = value * output.direction;
    switch (output.channel) {
    case DrivenChannel::Turn: pose.turn = fromRotationVector(rotationVector(pose.turn) + change); break;
    case DrivenChannel::Offset: pose.offset += toOffsetSpace(state, index) * change; break;
    case DrivenChannel::Scale: pose.scale += state.hierarchy->node(index).rest.scale.cwiseProduct(change); break;
    }
    updateSubtree(*state.hierarchy, index, *state.pose, *state.worlds);
}

} // namespace

double angleOf(const AngleInput& input, const Quat& turn) {
    // Swing-twist decomposition: the twist is the quaternion's vector part, projected onto the bone.
    const Vec3 about = turn.vec().dot(input.bone) * input.bone;
    const Quat twist = unitQuaternion({about.x(), about.y(), about.z(), turn.w()});
    return input.swingAxis ? rotationVector(turn * twist.conjugate()).dot(*input.swingAxis)
                           : rotationVector(twist).dot(input.bone);
}

/// Gradient band interpolation (Johansen, Automated Semi-Procedural Animation for Character Locomotion, 2009) over
/// rotation vectors. Unlike a radial basis it needs no width, never overshoots, and holds beyond the outermost pose.
double nearnessOf(const PoseInput& input, std::span<const Quat> turns) {
    const Eigen::VectorXd own = placeInPoseSpace(input.turns);
    const Eigen::VectorXd away = placeInPoseSpace(turns) - own;
    double nearness = 1;
    const auto fadeTowards = [&](const Eigen::VectorXd& way) {
        if (way.norm() > samePose)
            nearness = std::min(nearness, 1 - away.dot(way) / way.squaredNorm());
    };
    fadeTowards(-own);
    for (const std::vector<Quat>& other : input.others)
        fadeTowards(placeInPoseSpace(other) - own);
    return std::max(nearness, 0.0);
}

double readInput(const DriverInput& input, const PoseInProgress& state) {
    const auto poseOf = [&](NodeId node) -> const NodePose& { return (*state.pose)[state.hierarchy->indexOf(node)]; };
    return std::visit(Overloaded{[&](const AngleInput& angle) { return angleOf(angle, poseOf(angle.joint).turn); },
                                 [&](const PoseInput& pose) {
                                     std::vector<Quat> turns(pose.joints.size());
                                     std::ranges::transform(pose.joints, turns.begin(),
                                                            [&](NodeId joint) { return poseOf(joint).turn; });
                                     return nearnessOf(pose, turns);
                                 },
                                 [&](const PositionInput& position) {
                                     const Mat3 space = toOffsetSpace(state, state.hierarchy->indexOf(position.node));
                                     return position.axis.dot(space.inverse() * poseOf(position.node).offset);
                                 },
                                 [&](const AmountInput& amounts) {
                                     double product = 1;
                                     for (const ShapeRef& shape : amounts.shapes) {
                                         const double* amount = state.amount(shape.meshes.front(), shape.name);
                                         product *= amount ? *amount : 0;
                                     }
                                     return product;
                                 }},
                      input);
}

std::vector<NodeId> drivenNodes(std::span<const Driver> drivers) {
    std::vector<NodeId> nodes;
    for (const Driver& driver : drivers)
        if (const auto* joint = std::get_if<JointOutput>(&driver.output);
            joint != nullptr && std::ranges::count(nodes, joint->node) == 0)
            nodes.push_back(joint->node);
    return nodes;
}

Curve ramp(double from, double to, double value) {
    std::vector<Key> keys{{.time = from, .value = 0, .interpolation = Interpolation::Linear},
                          {.time = to, .value = value, .interpolation = Interpolation::Linear}};
    std::ranges::sort(keys, {}, &Key::time);
    return Curve(std::move(keys));
}

NodeId Driver::subject() const {
    const auto* shape = std::get_if<ShapeRef>(&output);
    return shape ? shape->meshes.front() : std::get<JointOutput>(output).node;
}

std::vector<ShapeRef*> Driver::shapes() {
    std::vector<ShapeRef*> all;
    if (auto* written = std::get_if<ShapeRef>(&output))
        all.push_back(written);
    if (auto* amounts = std::get_if<AmountInput>(&input))
        for (ShapeRef& read : amounts->shapes)
            all.push_back(&read);
    return all;
}

std::vector<NodeId*> Driver::nodes() {
    std::vector<NodeId*> all;
    if (auto* joint = std::get_if<JointOutput>(&output))
        all.push_back(&joint->node);
    for (ShapeRef* shape : shapes())
        for (NodeId& mesh : shape->meshes)
            all.push_back(&mesh);
    std::ranges::copy(nodesRead(input), std::back_inserter(all));
    return all;
}

bool Driver::mend(const Hierarchy& tree) {
    for (ShapeRef* shape : shapes()) {
        std::erase_if(shape->meshes, [&](NodeId mesh) { return !tree.find(mesh); });
        if (shape->meshes.empty())
            return false;
    }
    return std::ranges::all_of(nodes(), [&](const NodeId* node) { return tree.find(*node).has_value(); });
}

bool Driver::isSound() const {
    DriverInput read = input;
    const auto* joint = std::get_if<JointOutput>(&output);
    if (joint != nullptr &&
        (!joint->direction.allFinite() ||
         std::ranges::any_of(nodesRead(read), [&](const NodeId* node) { return *node == joint->node; })))
        return false;
    return !curve.empty() && isSoundInput(input);
}

Dependence Driver::dependence(const Hierarchy& tree) const {
    const int driven = tree.indexOf(subject());
    Dependence result{.top = driven, .bottom = driven};
    DriverInput read = input;
    for (const NodeId* node : nodesRead(read))
        result.sources.push_back(tree.indexOf(*node));
    if (const auto* amounts = std::get_if<AmountInput>(&input))
        result.shapesRead = amounts->shapes;
    if (const auto* shape = std::get_if<ShapeRef>(&output))
        result.shapeWritten = *shape;
    return result;
}

void Driver::apply(const PoseInProgress& state) const {
    const double value = muted ? 0 : curve.value(readInput(input, state));
    if (value == 0)
        return;
    if (const auto* joint = std::get_if<JointOutput>(&output)) {
        addToJoint(*joint, value, state);
        return;
    }
    const auto& shape = std::get<ShapeRef>(output);
    for (const NodeId mesh : shape.meshes)
        if (double* amount = state.amount(mesh, shape.name))
            *amount += value;
}

} // namespace sinew
