#include "core/ops/physics/balls.h"

#include "core/anim/keying.h"
#include "core/document/physics.h"
#include "core/edit/rest_edit.h"
#include "core/mesh/shapes.h"
#include "core/ops/physics/parameters.h"
#include "core/rig/orientation.h"

namespace sinew::ops {
namespace {

Ball withPreset(const Ball& ball, BallPreset preset) {
    constexpr std::array<std::array<double, 4>, 5> materials{
        {{0.5, 0.6, 0.5, 0.04}, {0.1, 0.85, 0.9, 0.02}, {0.8, 0.4, 0.4, 0.02}, {5, 0.15, 0.6, 0.08}, {0.3, 0, 1, 0.8}}};
    const auto [mass, bounciness, friction, rollingDrag] = materials[static_cast<std::size_t>(preset)];
    return {ball.radius, mass, bounciness, friction, rollingDrag, ball.centre};
}

/// As large as the node's mesh, if it has one.
Ball firstBall(const Document& document, NodeId node) {
    Ball ball;
    const MeshInstance* instance = document.findMesh(node);
    if (instance == nullptr || instance->mesh->positions.empty())
        return ball;
    if (instance->skin)
        throw Error(Message::tr("“%1” follows its skeleton. Make one of its joints the ball, or unbind it.")
                        .arg(document.node(node).name));
    Box box;
    for (const Vec3f& position : instance->mesh->positions)
        box.extend(position.cast<double>());
    const Vec3 scale = Evaluator().evaluate(document).world(node).linear().colwise().norm();
    ball.radius = std::clamp(box.sizes().cwiseProduct(scale).maxCoeff() / 2, allowed::size.least, allowed::size.most);
    constexpr double centredShare = 1e-3; // of its size; the facets of a centred sphere leave less
    if (box.center().norm() > centredShare * box.diagonal().norm())
        ball.centre = box.center();
    return ball;
}

/// In the world at rest: where the hand's bone ends, or a little beyond a hand that has none.
Vec3 palmOf(const Frame& rest, NodeId hand, double radius) {
    const Hierarchy& hierarchy = *rest.hierarchy;
    const int index = hierarchy.indexOf(hand);
    Vec3 wrist = rest.worlds[index].translation();
    if (hierarchy.node(index).kind != NodeKind::Joint)
        return wrist;
    if (const auto finger = mainChild(hierarchy, rest.worlds, index))
        return rest.worlds[*finger].translation();
    return wrist + radius * (wrist - parentWorld(hierarchy, rest.worlds, index).translation()).normalized();
}

void putInHand(const Document& document, NodeId node, NodeId hand, Launch& launch) {
    const Frame rest = Evaluator().evaluate(document);
    if (rest.hierarchy->inSubtree(rest.hierarchy->indexOf(hand), rest.hierarchy->indexOf(node)) ||
        !invertible(rest.world(hand)))
        throw Error(Message::tr("“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.")
                        .arg(document.node(hand).name, document.node(node).name));
    const Ball& ball = document.physics->balls.at(node);
    const Vec3 palm = palmOf(rest, hand, ball.radius);
    const Vec3 place = rest.world(node) * ball.centre;
    launch.holder = hand;
    launch.grip = rest.world(hand).inverse() * ((place - palm).norm() < 2 * ball.radius ? place : palm);
}

} // namespace

std::optional<BallPreset> presetOf(const Ball& ball) {
    using enum BallPreset;
    for (const BallPreset preset : {Football, Rubber, Wood, Stone, BeanBag})
        if (withPreset(ball, preset) == ball)
            return preset;
    return std::nullopt;
}

OperationInfo SetBall::info() {
    return {"set-ball", Message::tr("Set Ball"),
            Message::tr("Makes a node a ball, or changes it. It moves by itself in the clips that throw it."),
            Mirroring::Live};
}

Fields SetBall::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"preset", Message::tr("Preset"),
             Choice(preset, {{"football", Message::tr("Football")},
                             {"rubber", Message::tr("Rubber")},
                             {"wood", Message::tr("Wood")},
                             {"stone", Message::tr("Stone")},
                             {"bean-bag", Message::tr("Bean bag")}})},
            {"radius", Message::tr("Radius"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"mass", Message::tr("Mass"), &mass, Unit::Kilograms, rangeOf(allowed::mass)},
            {"bounciness", Message::tr("Bounciness"), &bounciness, Unit::None, rangeOf(allowed::share)},
            {"friction", Message::tr("Friction"), &friction, Unit::None, rangeOf(allowed::friction)},
            {"rolling-drag", Message::tr("Rolling drag"), &rollingDrag, Unit::None, rangeOf(allowed::share)}};
}

void SetBall::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    Ball ball = document.physics->balls.contains(id) ? document.physics->balls.at(id) : firstBall(document, id);
    if (preset)
        ball = withPreset(ball, *preset);
    takeGiven(ball.radius, radius);
    takeGiven(ball.mass, mass);
    takeGiven(ball.bounciness, bounciness);
    takeGiven(ball.friction, friction);
    takeGiven(ball.rollingDrag, rollingDrag);
    document.physics.edit().balls[id] = ball;
}

OperationInfo ThrowBall::info() {
    return {
        "throw-ball", Message::tr("Throw Ball"),
        Message::tr("Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if "
                    "it has one, or else its own animation.")};
}

Fields ThrowBall::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Release"), &time, Unit::Seconds},
            {"velocity", Message::tr("Velocity"), &velocity, Unit::MetresPerSecond, rangeOf(allowed::velocity)},
            {"inherits", Message::tr("Add the hand's velocity"), &inherits},
            {"hand", Message::tr("Held by"), &hand},
            {"without-hand", Message::tr("Held by nothing"), &withoutHand}};
}

void ThrowBall::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, node);
    const ClipId clipId = resolve(document, clip);
    SetBall{id}.apply(document, context);
    const std::map<NodeId, Launch>& launches = document.physics->in(clipId).launches;
    Launch launch = launches.contains(id) ? launches.at(id) : Launch{document.clip(clipId).start};
    takeGiven(launch.time, time);
    takeGiven(launch.velocity, velocity);
    takeGiven(launch.inherits, inherits);
    if (withoutHand)
        launch.holder = {};
    else if (const NodeId holder = resolveOptional(document, hand); holder && holder != launch.holder)
        putInHand(document, id, holder, launch);
    document.physics.edit().clips[clipId].launches[id] = launch;
}

OperationInfo AddBall::info() {
    return {"add-ball", Message::tr("Add Ball"),
            Message::tr("Adds a sphere that is a ball, and drops it or throws it from a hand.")};
}

Fields AddBall::fields() {
    return {{"radius", Message::tr("Radius"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"position", Message::tr("Position"), &position, Unit::Metres},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Release"), &time, Unit::Seconds},
            {"hand", Message::tr("Held by"), &hand}};
}

void AddBall::apply(Document& document, const OperationContext& context) const {
    Mesh mesh = shapeMesh(Shape::Sphere, Vec3::Constant(2 * radius));
    mesh.name = "ball";
    mesh.parts.front().material = propMaterial(mesh.name, {0.8, 0.08, 0.05});
    const NodeId holder = resolveOptional(document, hand);
    // In the clips that do not let it go, it stays in the hand or lies on the floor.
    const bool isDropped = !holder && !clip.empty() && document.physics->floor && position.y() > radius;
    const Vec3 lift(0, isDropped ? position.y() - radius : 0, 0);
    RestEdit edit(document);
    const Vec3 place = holder ? palmOf(edit.before(), holder, radius) : Vec3(position - lift);
    const NodeId node = edit.add({.parent = holder, .name = mesh.name}, Affine(Eigen::Translation3d(place)));
    document = edit.finish(*context.report);
    document.meshes.edit()[node] = {std::move(mesh)};
    document.physics.edit().balls[node] = {radius};
    if (isDropped) {
        Clip& dropping = document.editClip(resolve(document, clip));
        keyPose(dropping.tracks[node].edit(), document.node(node), dropping.start, {.offset = lift}, Vec3::Zero(),
                KeyScope::Changed);
    }
    if (!clip.empty())
        ThrowBall{.node = node, .clip = clip, .time = time, .hand = holder}.apply(document, context);
}

} // namespace sinew::ops
