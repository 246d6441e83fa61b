#include "core/evaluate/clip_simulation.h"

#include "core/document/physics.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

void place(Frame& frame, int index, const Quat& rotation, const Vec3& point, const Vec3& at) {
    setWorldRotation(*frame.hierarchy, index, rotation, frame.pose, frame.worlds);
    moveInWorld(*frame.hierarchy, index, at - frame.worlds[index] * point, frame.pose, frame.worlds);
}

/// In hierarchy order, since moving a node moves those under it.
template <class Value>
std::vector<int> indicesOf(const std::map<NodeId, Value>& map, const Hierarchy& hierarchy) {
    std::vector<int> indices;
    indices.reserve(map.size());
    for (const auto& [node, value] : map)
        indices.push_back(hierarchy.indexOf(node));
    std::ranges::sort(indices);
    return indices;
}

std::vector<float> asRippleOffsets(const MorphTarget& shape, std::size_t vertexCount) {
    std::vector<float> offsets(6 * vertexCount);
    for (const auto& [vertex, value] : shape.positions.entries())
        std::ranges::copy(value, &offsets[std::size_t{6} * vertex]);
    for (const auto& [vertex, value] : shape.normals.entries())
        std::ranges::copy(value, &offsets[std::size_t{6} * vertex + 3]);
    return offsets;
}

} // namespace

ClipSimulation::ClipSimulation(Document document, ClipId clip)
    : document_(std::move(document)), clip_(&document_.clip(clip)), physics_(document_.physics.get()),
      rest_(evaluator_.evaluate(document_)) {}

SpringMotion* ClipSimulation::springs() {
    if (!springs_ && !physics_->springs.empty())
        springs_ = std::make_unique<SpringMotion>(springBonesOf(physics_->springs, *rest_.hierarchy), surroundings(),
                                                  *rest_.hierarchy, clip_->range(), clip_->loops,
                                                  [this](double time) { return animated(time).worlds; });
    return springs_.get();
}

void ClipSimulation::simulateTo(double time, const Progress& progress) {
    watcher_ = progress;
    const auto& motions = ripples(); // first, while an earlier simulation may still hold those that have not changed
    Frame frame = animated(time);
    moveNodes(time, frame);
    for (std::size_t index = 0; const auto& [node, motion] : motions)
        motion->simulateTo(time, progress.step(index++, motions.size()));
    watcher_ = {};
    reached_ = std::max(reached_, time);
}

void ClipSimulation::apply(double time, Frame& frame) {
    moveNodes(time, frame);
    for (const auto& [node, motion] : ripples())
        if (const Eigen::VectorXf heights = motion->heightsAt(time); heights.size() > 0)
            frame.rippleOffsets[node] =
                asRippleOffsets(motion->surface().shapeOf(heights), document_.meshes->at(node).mesh->positions.size());
}

bool ClipSimulation::isFor(const Document& document, ClipId clip) const {
    if (document.findClip(clip) != clip_ || !document.nodes.is(document_.nodes) ||
        !document.controlRig.is(document_.controlRig) || !document.physics.is(document_.physics))
        return false;
    // Only rippling meshes take part, and their weights only in where a ball strikes them. So painting goes on over it.
    const bool hasBalls = !physics_->in(clip).launches.empty();
    return std::ranges::all_of(physics_->ripples, [&](const auto& entry) {
        const MeshInstance& was = document_.meshes->at(entry.first);
        const MeshInstance* now = document.findMesh(entry.first);
        if (now == nullptr || !now->mesh.is(was.mesh))
            return false;
        const auto axesOf = [&](const MeshInstance& instance) {
            return Mat3(restPlacement(entry.first, instance, rest_).linear());
        };
        return *now == was || (!hasBalls && axesOf(*now).isApprox(axesOf(was), floatRounding));
    });
}

Frame ClipSimulation::animated(double time) {
    watcher_.poll();
    return evaluator_.evaluate(document_, {clip_->id, time});
}

Frame ClipSimulation::beforeFlights(double time) {
    Frame frame = animated(time);
    swingAndHold(time, frame);
    return frame;
}

Surroundings ClipSimulation::surroundings() const {
    const Hierarchy& hierarchy = *rest_.hierarchy;
    const std::vector<int> balls = indicesOf(physics_->in(clip_->id).launches, hierarchy);
    Surroundings all{.gravity = physics_->gravity};
    for (const auto& [node, collider] : physics_->colliders) {
        const int index = hierarchy.indexOf(node);
        if (std::ranges::none_of(balls, [&](int ball) { return hierarchy.inSubtree(index, ball); }))
            all.colliders.push_back({index, collider});
    }
    if (physics_->floor)
        all.colliders.push_back({Hierarchy::noParent});
    return all;
}

void ClipSimulation::swingAndHold(double time, Frame& frame) {
    const Hierarchy& hierarchy = *frame.hierarchy;
    if (SpringMotion* motion = springs()) {
        motion->bend(time, frame.pose);
        frame.worlds = forwardKinematics(hierarchy, frame.pose);
    }
    const std::map<NodeId, Launch>& launches = physics_->in(clip_->id).launches;
    for (const int index : indicesOf(launches, hierarchy)) {
        const Node& node = hierarchy.node(index);
        const Launch& launch = launches.at(node.id);
        const auto holder = hierarchy.find(launch.holder);
        if (!holder || hierarchy.inSubtree(*holder, index))
            continue;
        // The ball's whole space is carried, so that its own keys still play, within the hand.
        const Vec3& centre = physics_->balls.at(node.id).centre;
        const Affine space = Eigen::Translation3d(frame.worlds[*holder] * launch.grip) *
                             (rotationOf(frame.worlds[*holder]) * rotationOf(rest_.worlds[*holder]).conjugate()) *
                             Eigen::Translation3d(-(rest_.worlds[index] * centre)) *
                             parentWorld(hierarchy, rest_.worlds, index);
        const Affine held = space * frame.pose[index].local(node.rest).matrix();
        frame.spaces[index] = space;
        place(frame, index, rotationOf(held), centre, held * centre);
    }
}

BallBody ClipSimulation::released(NodeId node, const Launch& launch) {
    const Ball& ball = physics_->balls.at(node);
    const double time = std::max(launch.time, clip_->start);
    const Affine world = beforeFlights(time).world(node);
    releasedRotations_[node] = rotationOf(world);
    BallBody body{ball, {.time = time, .position = world * ball.centre, .velocity = launch.velocity}};
    if (!launch.inherits)
        return body;
    // From before the release, since the hand may stop dead on that very frame.
    constexpr double instant = 5e-4;
    const double step = time - 2 * instant >= clip_->start ? -instant : instant;
    const Affine near = beforeFlights(time + step).world(node);
    const Affine far = beforeFlights(time + 2 * step).world(node);
    body.motion.velocity += (2 * (near * ball.centre) - 0.5 * (far * ball.centre) - 1.5 * body.motion.position) / step;
    const Eigen::AngleAxisd turned(rotationOf(near) * rotationOf(world).conjugate());
    body.motion.spin = turned.angle() / step * turned.axis();
    return body;
}

const std::map<NodeId, Flight>& ClipSimulation::flights() {
    const std::map<NodeId, Launch>& launches = physics_->in(clip_->id).launches;
    if (std::exchange(flown_, true) || launches.empty())
        return flights_;
    std::vector<BallBody> bodies;
    bodies.reserve(launches.size());
    for (const auto& [node, launch] : launches)
        bodies.push_back(released(node, launch));
    std::vector<Flight> flown =
        flyBalls(bodies, surroundings(), physics_->integrator, std::min(clip_->end, clip_->start + longestSimulation),
                 [this](double time) { return beforeFlights(time).worlds; });
    for (auto flight = flown.begin(); const auto& [node, launch] : launches)
        flights_[node] = std::move(*flight++);
    return flights_;
}

void ClipSimulation::moveNodes(double time, Frame& frame) {
    if (physics_->springs.empty() && flights().empty())
        return;
    if (frame.authored.empty())
        frame.authored = frame.pose;
    swingAndHold(time, frame);
    for (const int index : indicesOf(flights(), *frame.hierarchy)) {
        const NodeId node = frame.hierarchy->node(index).id;
        if (const Flight& flight = flights_.at(node); flight.hasBegun(time)) {
            const Arc now = flight.at(time);
            place(frame, index, now.turn * releasedRotations_.at(node), physics_->balls.at(node).centre, now.position);
        }
    }
}

void ClipSimulation::addImpacts(NodeId mesh, const Ripple& ripple, std::vector<Poke>& pokes) {
    Vertices vertices;
    for (const auto& [node, flight] : flights()) {
        const double radius = physics_->balls.at(node).radius;
        for (const Impact& impact : flight.impacts()) {
            Frame frame = animated(impact.time);
            moveNodes(impact.time, frame);
            deform(mesh, document_.meshes->at(mesh), frame, vertices);
            const auto distance = [&](const Vec3f& position) {
                return (position.cast<double>() - impact.place).norm();
            };
            // A collider only roughly follows the skin that it stands for.
            const auto nearest = std::ranges::min_element(vertices.positions, {}, distance);
            if (nearest != vertices.positions.end() && distance(*nearest) < 2 * radius)
                pokes.push_back({impact.time, static_cast<VertexIndex>(nearest - vertices.positions.begin()),
                                 2 * radius, std::min(ripple.impactDepth * impact.speed, 2 * radius)});
        }
    }
}

const std::map<NodeId, std::shared_ptr<RippleMotion>>& ClipSimulation::ripples() {
    if (std::exchange(rippled_, true))
        return ripples_;
    const auto& keyed = physics_->in(clip_->id).pokes;
    for (const auto& [node, ripple] : physics_->ripples) {
        watcher_.poll();
        std::vector<Poke> pokes = keyed.contains(node) ? keyed.at(node) : std::vector<Poke>();
        if (ripple.impactDepth > 0)
            addImpacts(node, ripple, pokes);
        const MeshInstance& instance = document_.meshes->at(node);
        if (const Affine placement = restPlacement(node, instance, rest_); !pokes.empty() && invertible(placement))
            ripples_[node] = RippleMotion::of(
                {instance.mesh, placement.linear(), ripple, std::move(pokes), clip_->range(), clip_->loops});
    }
    return ripples_;
}

} // namespace sinew
