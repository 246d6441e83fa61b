#include "core/ops/shapes/drivers.h"

#include "core/base/error.h"
#include "core/edit/correctives.h"
#include "core/edit/driver_edit.h"
#include "core/evaluate/shape_amounts.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/rig/tips.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Radians or metres. With less than this to read, nothing has been posed, and the usual range is taken.
constexpr double leastReading = 1e-3;
/// For each of DriverReads: a right angle, the whole pose, 5 cm, and whole shapes.
constexpr std::array<double, 5> usualReadings{pi / 2, pi / 2, 1, 0.05, 1};
/// For each DrivenChannel, enough to see: 30°, 5 cm and a fifth.
constexpr std::array<double, 3> usualDrivenValues{pi / 6, 0.05, 0.2};

Field driverField(int& driver) {
    return {"driver", Message::tr("Driver, counted from 0"), &driver, Unit::None, {0, 1e6}};
}

Driver driverAt(const Document& document, int place) {
    if (place >= std::ssize(document.controlRig->drivers))
        throw Error(Message::tr("There is no driver %1. “sinew-cli info” lists them.").arg(place));
    return document.controlRig->drivers[place];
}

bool isMirroredLive(const Document& document, const Driver& driver) {
    return document.characterOf(driver.subject()).symmetry.live;
}

/// The driver on the other side, where symmetry is live.
std::optional<std::size_t> liveTwinOfDriver(const Document& document, int place) {
    const Driver driver = driverAt(document, place);
    const auto image = isMirroredLive(document, driver) ? DriverMirror(document)(driver) : std::nullopt;
    const auto twin = image ? findAlike(document.controlRig->drivers, *image) : std::nullopt;
    return twin && std::cmp_not_equal(*twin, place) ? twin : std::nullopt;
}

Vec3 unitDirection(const Vec3& direction) {
    if (direction.norm() < doubleRounding)
        throw Error(Message::tr("An axis needs a length."));
    return direction.normalized();
}

/// In the joint's own axes.
Vec3 boneOf(const Frame& rest, NodeId joint) {
    const int index = rest.hierarchy->indexOf(joint);
    const Affine& world = rest.worlds[index];
    const Vec3 along = boneEnds(*rest.hierarchy, rest.worlds)[index] - world.translation();
    if (along.norm() < doubleRounding || !invertible(world))
        return Vec3::UnitY();
    return (world.linear().colwise().normalized().transpose() * along).normalized();
}

/// The direction in which `along` reads most, or else `fallback`.
Vec3 strongestAxis(const std::function<double(const Vec3&)>& along, const Vec3& fallback) {
    const Vec3 readings(along(Vec3::UnitX()), along(Vec3::UnitY()), along(Vec3::UnitZ()));
    return readings.norm() < leastReading ? fallback : readings.normalized();
}

DriverInput inputFor(const AddDriver& wish, const Document& document, const Frame& frame) {
    if (wish.reads == DriverReads::Amounts) {
        AmountInput input;
        for (const std::string& name : wish.fromShapes)
            input.shapes.push_back(requireShape(document, resolve(document, wish.character), name));
        if (input.shapes.empty())
            throw Error(Message::tr("No shape was given."));
        return input;
    }
    const std::vector<NodeId> nodes = resolve(document, wish.from);
    if (wish.reads == DriverReads::Pose) {
        PoseInput pose = poseOfJoints(nodes, frame);
        if (isSamePose(pose, poseOfJoints(nodes, Evaluator().evaluate(document))))
            throw Error(Message::tr("Those joints are at rest. Put them in the pose to store first."));
        return pose;
    }
    if (nodes.size() > 1)
        throw Error(Message::tr("Only a pose is read from several nodes."));
    const NodeId node = nodes.front();
    const auto axisOr = [&](const auto& along, const Vec3& fallback) {
        return wish.axis ? unitDirection(*wish.axis) : strongestAxis(along, fallback);
    };
    if (wish.reads == DriverReads::Position)
        return PositionInput{
            node, axisOr([&](const Vec3& axis) { return readingAt(document, frame, PositionInput{node, axis}); },
                         Vec3::UnitY())};
    const Vec3 bone = boneOf(Evaluator().evaluate(document), node);
    if (wish.reads == DriverReads::Twist)
        return AngleInput{node, wish.axis ? unitDirection(*wish.axis) : bone};
    return AngleInput{node, bone,
                      axisOr([&](const Vec3& axis) { return angleOf({node, bone, axis}, frame.poseOf(node).turn); },
                             std::abs(bone.x()) < std::abs(bone.z()) + 0.5 ? Vec3::UnitX() : Vec3::UnitZ())};
}

Curve curveFor(const SetDriver& wish, DriverUnits units) {
    const std::size_t count = wish.inputs.size();
    const std::vector<double>& outSlopes = wish.outSlopes.empty() ? wish.inSlopes : wish.outSlopes;
    if (count == 0 || wish.outputs.size() != count || outSlopes.size() != wish.inSlopes.size() ||
        (!outSlopes.empty() && outSlopes.size() != count))
        throw Error(Message::tr("Give an output for each input, and either no slopes or one for each."));
    std::vector<Key> keys;
    for (std::size_t point = 0; point < count; ++point) {
        Key& key = keys.emplace_back();
        key.time = wish.inputs[point] / units.input;
        key.value = wish.outputs[point] / units.output;
        if (outSlopes.empty())
            continue;
        key.inSlope = wish.inSlopes[point] * units.input / units.output;
        key.outSlope = outSlopes[point] * units.input / units.output;
        key.tangents = key.inSlope == key.outSlope ? TangentMode::Aligned : TangentMode::Broken;
    }
    if (std::ranges::adjacent_find(keys, std::greater_equal(), &Key::time) != keys.end())
        throw Error(Message::tr("The inputs of a driver's curve have to rise."));
    return Curve(std::move(keys));
}

void setInputAxis(DriverInput& input, const Vec3& axis) {
    if (auto* position = std::get_if<PositionInput>(&input))
        position->axis = axis;
    else if (auto* angle = std::get_if<AngleInput>(&input); angle == nullptr)
        throw Error(Message::tr("What this driver reads has no axis."));
    else if (angle->swingAxis)
        angle->swingAxis = axis;
    else
        angle->bone = axis;
}

} // namespace

double readingAt(const Document& document, Frame frame, const DriverInput& input) {
    const std::vector<Affine> rest = restWorlds(*frame.hierarchy);
    PoseInProgress state{};
    state.hierarchy = frame.hierarchy.get();
    state.rest = rest;
    state.pose = &frame.pose;
    state.amount = amountsByName(*document.meshes, frame);
    return readInput(input, state);
}

OperationInfo AddDriver::info() {
    return {
        "add-driver", Message::tr("Add Driver"),
        Message::tr(
            "Makes a joint's angle, a pose, a control's position or some shapes' amounts drive a shape or a joint. It is whole in the present pose, and nothing at rest.")};
}

Fields AddDriver::fields() {
    return {
        {"reads", Message::tr("Reads"),
         Choice(reads, {{"swing", Message::tr("A joint's swing")},
                        {"twist", Message::tr("A joint's twist")},
                        {"pose", Message::tr("Nearness to this pose")},
                        {"position", Message::tr("A control's position")},
                        {"amounts", Message::tr("Shapes' amounts")}})},
        {"from", Message::tr("The nodes that it reads"), &from},
        {"from-shape", Message::tr("Or the shapes whose amounts it multiplies"), &fromShapes},
        {"axis", Message::tr("The node's own axis to read, if not that of the present pose"), &axis},
        {"at", Message::tr("The reading at which it is whole, in degrees or metres"), &at},
        {"shape", Message::tr("The shape that it drives"), &shape},
        {"joint", Message::tr("Or the joint"), &joint},
        {"channel", Message::tr("What it changes of the joint"),
         Choice(channel,
                {{"turn", Message::tr("Turn")}, {"offset", Message::tr("Position")}, {"scale", Message::tr("Scale")}})},
        {"direction", Message::tr("Along or about, in the joint's own axes"), &direction},
        {"value", Message::tr("What it adds when whole: an amount, degrees, metres or a share"), &value},
        {"clip", Message::tr("Clip"), &clip},
        {"time", Message::tr("Time"), &time, Unit::Seconds},
        characterField(character)};
}

void AddDriver::apply(Document& document, const OperationContext& /*context*/) const {
    if (shape.empty() == joint.empty())
        throw Error(Message::tr("Give a shape or a joint to drive, and not both."));
    const Frame frame = Evaluator().evaluate(document, {resolveOptional(document, clip), time, true});
    Driver driver{.input = inputFor(*this, document, frame)};
    if (joint.empty()) {
        driver.output = requireShape(document, resolve(document, character), shape);
    } else {
        const Vec3 unit = unitDirection(direction);
        driver.output =
            JointOutput{resolve(document, joint), channel, channel == DrivenChannel::Scale ? direction : unit};
    }

    const DriverUnits units = unitsOf(driver);
    const bool isMeasured = reads != DriverReads::Pose && reads != DriverReads::Amounts;
    const double present = isMeasured ? readingAt(document, frame, driver.input) : 0;
    const double usual = std::abs(present) > leastReading ? present : usualReadings.at(static_cast<std::size_t>(reads));
    const double whole = at ? *at / units.input : usual;
    if (std::abs(whole) < floatRounding)
        throw Error(Message::tr("A driver adds nothing at rest, so it cannot be whole at 0."));
    const double usualValue = joint.empty() ? 1 : usualDrivenValues.at(static_cast<std::size_t>(channel));
    driver.curve = ramp(0, whole, value ? *value / units.output : usualValue);
    if (!driver.isSound())
        throw Error(Message::tr("“%1” cannot drive itself.").arg(document.node(driver.subject()).name));

    // The slider was raised to sculpt the shape, and would now add to the driver.
    if (const auto* driven = std::get_if<ShapeRef>(&driver.output))
        for (const NodeId mesh : driven->meshes)
            document.meshes.edit().at(mesh).morphAmounts[placeOfShape(document, mesh, shape)] = 0;
    insertDriver(document, driver);
    if (const DriverMirror mirror(document); isMirroredLive(document, driver))
        if (auto image = mirror(driver); image && !findAlike(document.controlRig->drivers, *image))
            insertDriver(document, std::move(*image));
}

OperationInfo SetDriver::info() {
    return {"set-driver", Message::tr("Change Driver"),
            Message::tr("Changes a driver's curve or its axes, or mutes it. Angles are in degrees.")};
}

Fields SetDriver::fields() {
    return {driverField(driver),
            {"inputs", Message::tr("What is read at each point of the curve, rising"), &inputs},
            {"outputs", Message::tr("What it adds there"), &outputs},
            {"slopes", Message::tr("The slope at each point; none makes the curve smooth"), &inSlopes},
            {"out-slopes", Message::tr("The slope after each point, if another"), &outSlopes},
            {"extends", Message::tr("Go on beyond the ends"), &extends},
            {"axis", Message::tr("The node's own axis to read"), &axis},
            {"direction", Message::tr("Along or about, in the joint's own axes"), &direction},
            {"muted", Message::tr("Muted"), &muted}};
}

void SetDriver::apply(Document& document, const OperationContext& /*context*/) const {
    Driver changed = driverAt(document, driver);
    const auto twin = liveTwinOfDriver(document, driver);
    Extrapolations beyond = changed.curve.beyond();
    if (extends)
        beyond.before = beyond.after = *extends ? Extrapolation::Linear : Extrapolation::Hold;
    if (!inputs.empty() || !outputs.empty() || !inSlopes.empty() || !outSlopes.empty())
        changed.curve = curveFor(*this, unitsOf(changed));
    changed.curve.setBeyond(beyond);
    changed.muted = muted.value_or(changed.muted);
    if (axis)
        setInputAxis(changed.input, unitDirection(*axis));
    if (direction) {
        auto* output = std::get_if<JointOutput>(&changed.output);
        if (!output)
            throw Error(Message::tr("A shape has no direction."));
        unitDirection(*direction);
        output->direction = *direction;
    }
    document.controlRig.edit().drivers[driver] = changed;
    if (!twin)
        return;
    if (std::optional<Driver> image = DriverMirror(document)(changed)) {
        Driver& other = document.controlRig.edit().drivers[*twin];
        if (!axis)
            image->input = other.input;
        other = std::move(*image);
    }
}

OperationInfo MirrorDriver::info() {
    return {"mirror-driver", Message::tr("Mirror Driver"), Message::tr("Gives the other side the same driver.")};
}

Fields MirrorDriver::fields() {
    return {driverField(driver)};
}

void MirrorDriver::apply(Document& document, const OperationContext& /*context*/) const {
    if (!putMirrorImage(document, DriverMirror(document), driverAt(document, driver)))
        throw Error(Message::tr("What this driver reads or drives has no twin on the other side. Mirror that first."));
}

OperationInfo RemoveDriver::info() {
    return {"remove-driver", Message::tr("Remove Driver"), Message::tr("Removes a driver. What it drove stays.")};
}

Fields RemoveDriver::fields() {
    return {driverField(driver)};
}

void RemoveDriver::apply(Document& document, const OperationContext& /*context*/) const {
    const auto own = static_cast<std::size_t>(driver);
    const std::size_t twin = liveTwinOfDriver(document, driver).value_or(own);
    eraseDriver(document, std::max(own, twin));
    if (twin != own)
        eraseDriver(document, std::min(own, twin));
}

} // namespace sinew::ops
