#include "core/edit/driver_edit.h"

#include "core/base/overloaded.h"
#include "core/document/driver_rules.h"
#include "core/edit/correctives.h"
#include "core/edit/symmetry.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

/// The cosine of about 8°. Twins that were mirrored by hand or in another program differ by less.
constexpr double sameDirection = 0.99;

/// For each node, the rotation or reflection that its directions undergo.
using AxesChange = std::function<Mat3(NodeId)>;

/// Without its scale. A mirrored node keeps its handedness.
Mat3 unitAxes(const Affine& world) {
    return invertible(world) ? Mat3(world.linear().colwise().normalized()) : Mat3::Identity();
}

/// An axis of turning, which a reflection also reverses.
Vec3 turnedAxis(const Mat3& change, const Vec3& axis) {
    return (change.determinant() < 0 ? -axis.norm() : axis.norm()) * (change * axis).normalized();
}

void changeAxes(PoseInput& pose, const AxesChange& changeOf) {
    for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
        const Mat3 change = changeOf(pose.joints[joint]);
        pose.turns[joint].vec() = turnedAxis(change, pose.turns[joint].vec());
        for (std::vector<Quat>& other : pose.others)
            other[joint].vec() = turnedAxis(change, other[joint].vec());
    }
}

void changeAxes(Driver& driver, const AxesChange& changeOf) {
    std::visit(Overloaded{[&](AngleInput& angle) {
                              angle.bone = turnedAxis(changeOf(angle.joint), angle.bone);
                              if (angle.swingAxis)
                                  angle.swingAxis = turnedAxis(changeOf(angle.joint), *angle.swingAxis);
                          },
                          [&](PoseInput& pose) { changeAxes(pose, changeOf); },
                          [&](PositionInput& place) { place.axis = (changeOf(place.node) * place.axis).normalized(); },
                          [](AmountInput& /*amounts*/) {}},
               driver.input);
    if (auto* joint = std::get_if<JointOutput>(&driver.output)) {
        const Mat3 change = changeOf(joint->node);
        if (joint->channel == DrivenChannel::Turn)
            joint->direction = turnedAxis(change, joint->direction);
        else
            joint->direction =
                (joint->channel == DrivenChannel::Scale ? change.cwiseAbs2() : change) * joint->direction;
    }
}

bool pointAlike(const Vec3& first, const Vec3& second) {
    return first.normalized().dot(second.normalized()) > sameDirection;
}

bool namesSameShape(const ShapeRef& first, const ShapeRef& second) {
    return first.name == second.name && std::ranges::find_first_of(first.meshes, second.meshes) != first.meshes.end();
}

bool writeSameChannel(const DriverOutput& first, const DriverOutput& second) {
    return std::visit(Overloaded{[](const ShapeRef& one, const ShapeRef& other) { return namesSameShape(one, other); },
                                 [](const JointOutput& one, const JointOutput& other) {
                                     return one.node == other.node && one.channel == other.channel;
                                 },
                                 [](const auto& /*one*/, const auto& /*other*/) { return false; }},
                      first, second);
}

bool readAlike(const DriverInput& first, const DriverInput& second) {
    return std::visit(
        Overloaded{[](const AngleInput& one, const AngleInput& other) {
                       return one.joint == other.joint && one.swingAxis.has_value() == other.swingAxis.has_value() &&
                              pointAlike(one.swingAxis.value_or(one.bone), other.swingAxis.value_or(other.bone));
                   },
                   [](const PoseInput& one, const PoseInput& other) { return isSamePose(one, other); },
                   [](const PositionInput& one, const PositionInput& other) {
                       return one.node == other.node && pointAlike(one.axis, other.axis);
                   },
                   [](const AmountInput& one, const AmountInput& other) {
                       return std::ranges::is_permutation(one.shapes, other.shapes, namesSameShape);
                   },
                   [](const auto& /*one*/, const auto& /*other*/) { return false; }},
        first, second);
}

bool keysShape(const Document& document, const Clip& clip, const ShapeRef& shape) {
    return std::ranges::any_of(shape.meshes, [&](NodeId mesh) {
        const NodeTrack* track = clip.track(mesh);
        return track != nullptr && !track->morphs.empty() &&
               !track->morphs[placeOfShape(document, mesh, shape.name)].empty();
    });
}

bool movesInput(const Document& document, const Clip& clip, const DriverInput& input) {
    const auto moves = [&](NodeId node) { return clip.track(node) != nullptr && clip.track(node)->movesNode(); };
    return std::visit(Overloaded{[&](const AngleInput& angle) { return moves(angle.joint); },
                                 [&](const PoseInput& pose) { return std::ranges::any_of(pose.joints, moves); },
                                 [&](const PositionInput& place) { return moves(place.node); },
                                 [&](const AmountInput& amounts) {
                                     return std::ranges::all_of(amounts.shapes, [&](const ShapeRef& shape) {
                                         return keysShape(document, clip, shape);
                                     });
                                 }},
                      input);
}

void dropKeysOf(const Document& document, Clip& clip, const DriverOutput& output) {
    if (const auto* shape = std::get_if<ShapeRef>(&output)) {
        for (const NodeId mesh : shape->meshes)
            if (keysShape(document, clip, {{mesh}, shape->name}))
                clip.tracks.at(mesh).edit().morphs[placeOfShape(document, mesh, shape->name)] = {};
    } else if (const auto& joint = std::get<JointOutput>(output); clip.track(joint.node)) {
        NodeTrack& track = clip.tracks.at(joint.node).edit();
        if (joint.channel == DrivenChannel::Turn)
            track.turn = EulerTrack{.order = document.node(joint.node).rotationOrder};
        else
            (joint.channel == DrivenChannel::Offset ? track.offset : track.scale) = {};
    }
}

template <class Item>
std::string joinedNames(const std::vector<Item>& items, std::string_view between, const auto& nameOf) {
    std::string names;
    for (const Item& item : items)
        names.append(names.empty() ? "" : between).append(std::invoke(nameOf, item));
    return names;
}

} // namespace

DriverMirror::DriverMirror(const Document& document)
    : document_(document), rest_(Evaluator().evaluate(document)), twins_(twinsOf(document)) {}

Mat3 DriverMirror::across(NodeId node) const {
    return unitAxes(rest_.world(twinOf(node))).inverse() * reflection(document_.characterOf(node).symmetry).linear() *
           unitAxes(rest_.world(node));
}

PoseInput DriverMirror::operator()(PoseInput pose) const {
    changeAxes(pose, [this](NodeId node) { return across(node); });
    for (NodeId& joint : pose.joints)
        joint = twinOf(joint);
    return pose;
}

std::optional<Driver> DriverMirror::operator()(Driver driver) const {
    changeAxes(driver, [this](NodeId node) { return across(node); });
    std::set<const NodeId*> ofShapes;
    bool hasSide = false;
    for (ShapeRef* shape : driver.shapes()) {
        if (const auto twin = mirroredName(shape->name)) {
            *shape = shapeNamed(document_, document_.node(shape->meshes.front()).character, *twin);
            if (shape->meshes.empty())
                return std::nullopt;
            hasSide = true;
        }
        for (const NodeId& mesh : shape->meshes)
            ofShapes.insert(&mesh);
    }
    // Both sides of a body may well move one joint, but a shape with no side belongs to the side that drives it.
    if (const auto* shape = std::get_if<ShapeRef>(&driver.output); shape != nullptr && !sideOf(shape->name))
        return std::nullopt;
    for (NodeId* node : driver.nodes()) {
        if (ofShapes.contains(node))
            continue;
        if (!twins_.contains(*node) && sideOf(document_.node(*node).name))
            return std::nullopt;
        hasSide = hasSide || twins_.contains(*node);
        *node = twinOf(*node);
    }
    return hasSide && driver.isSound() ? std::optional(std::move(driver)) : std::nullopt;
}

std::optional<std::size_t> findAlike(std::span<const Driver> drivers, const Driver& driver) {
    const auto* joint = std::get_if<JointOutput>(&driver.output);
    const auto found = std::ranges::find_if(drivers, [&](const Driver& other) {
        return writeSameChannel(driver.output, other.output) && readAlike(driver.input, other.input) &&
               (joint == nullptr || pointAlike(joint->direction, std::get<JointOutput>(other.output).direction));
    });
    return found == drivers.end() ? std::nullopt : std::optional<std::size_t>(found - drivers.begin());
}

bool putMirrorImage(Document& document, const DriverMirror& mirror, const Driver& driver) {
    std::optional<Driver> image = mirror(driver);
    if (!image)
        return false;
    if (const auto there = findAlike(document.controlRig->drivers, *image)) {
        Driver& twin = document.controlRig.edit().drivers[*there];
        std::tie(twin.output, twin.curve, twin.muted) = std::tie(image->output, image->curve, image->muted);
        return true;
    }
    // It gives way to the correctives of its own side.
    if (isCorrective(*image))
        std::get<PoseInput>(image->input).others.clear();
    insertDriver(document, std::move(*image));
    return true;
}

void mirrorDriversOf(Document& document, std::span<const NodeId> nodes) {
    const Shared<ControlRig> rig = document.controlRig;
    if (rig->drivers.empty())
        return;
    const DriverMirror mirror(document);
    for (const Driver& driver : rig->drivers)
        if (std::holds_alternative<JointOutput>(driver.output) && std::ranges::count(nodes, driver.subject()) > 0)
            putMirrorImage(document, mirror, driver);
}

void restateDrivers(Document& document, NodeId node, const Affine& change) {
    const Mat3 axes = unitAxes(change);
    const Shared<ControlRig> rig = document.controlRig;
    for (std::size_t place = 0; place < rig->drivers.size(); ++place) {
        Driver driver = rig->drivers[place];
        if (std::ranges::none_of(driver.nodes(), [&](const NodeId* named) { return *named == node; }))
            continue;
        changeAxes(driver, [&](NodeId each) -> Mat3 { return each == node ? axes : Mat3::Identity(); });
        document.controlRig.edit().drivers[place] = std::move(driver);
    }
}

void leaveToDrivers(const Document& document, Clip& clip) {
    const std::vector<Driver>& drivers = document.controlRig->drivers;
    const Clip given = clip;
    for (const Driver& driver : drivers) {
        const bool isLeft = !driver.muted && std::ranges::all_of(drivers, [&](const Driver& other) {
            return other.muted || !writeSameChannel(driver.output, other.output) ||
                   movesInput(document, given, other.input);
        });
        if (isLeft)
            dropKeysOf(document, clip, driver.output);
    }
    std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
}

DriverUnits unitsOf(const Driver& driver) {
    const auto* joint = std::get_if<JointOutput>(&driver.output);
    return {std::holds_alternative<AngleInput>(driver.input) ? 1 / radiansPerDegree : 1,
            joint != nullptr && joint->channel == DrivenChannel::Turn ? 1 / radiansPerDegree : 1};
}

Message describe(const Document& document, const DriverInput& input) {
    const auto nameOf = [&](NodeId node) -> const std::string& { return document.node(node).name; };
    return std::visit(
        Overloaded{[&](const AngleInput& angle) {
                       return (angle.swingAxis ? Message::tr("Swing of %1") : Message::tr("Twist of %1"))
                           .arg(nameOf(angle.joint));
                   },
                   [&](const PoseInput& pose) {
                       return Message::tr("Pose of %1").arg(joinedNames(pose.joints, ", ", nameOf));
                   },
                   [&](const PositionInput& place) { return Message::tr("Position of %1").arg(nameOf(place.node)); },
                   [](const AmountInput& amounts) {
                       return Message::verbatim(joinedNames(amounts.shapes, " × ", &ShapeRef::name));
                   }},
        input);
}

Message describe(const Document& document, const DriverOutput& output) {
    if (const auto* shape = std::get_if<ShapeRef>(&output))
        return Message::verbatim(shape->name);
    const auto& joint = std::get<JointOutput>(output);
    const std::array patterns{Message::tr("Turn of %1"), Message::tr("Position of %1"), Message::tr("Scale of %1")};
    return patterns.at(static_cast<std::size_t>(joint.channel)).arg(document.node(joint.node).name);
}

} // namespace sinew
