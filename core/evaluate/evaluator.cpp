#include "core/evaluate/evaluator.h"

#include "core/anim/clip_sampler.h"
#include "core/evaluate/control_solver.h"
#include "core/evaluate/physics_stage.h"
#include "core/evaluate/shape_amounts.h"
#include "core/skin/linear_blend.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew {
namespace {

void placeVertices(std::span<const Vec3f> positions, std::span<const Vec3f> normals, const Affine& world,
                   Vertices& result) {
    const Eigen::Affine3f matrix = world.cast<float>();
    const Mat3 turn = invertible(world) ? Mat3(world.linear().inverse().transpose()) : Mat3::Identity();
    const Eigen::Matrix3f normalMatrix = (turn / turn.norm()).cast<float>();
    result.positions.resize(positions.size());
    result.normals.resize(positions.size());
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        result.positions[vertex] = matrix * positions[vertex];
        result.normals[vertex] = normalMatrix * normals[vertex];
    }
}

/// `offsets` holds six numbers for each vertex: what to add to its position, and to its normal.
void addRippleOffsets(std::span<const float> offsets, std::span<const Vec3f> positions, std::span<const Vec3f> normals,
                      Vertices& result) {
    const std::size_t count = positions.size();
    result.positions.resize(count);
    result.normals.resize(count);
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        result.positions[vertex] = positions[vertex] + Vec3f(&offsets[6 * vertex]);
        result.normals[vertex] = normals[vertex] + Vec3f(&offsets[6 * vertex + 3]);
    }
}

} // namespace

Affine Frame::spaceOf(int index) const {
    const auto switched = spaces.find(index);
    return switched == spaces.end() ? parentWorld(*hierarchy, worlds, index) : switched->second;
}

struct Evaluator::Caches {
    Shared<std::vector<Node>> nodes;
    Shared<Hierarchy> hierarchy;
    std::optional<ClipSampler> sampler;
    std::optional<ControlSolver> controls;
    PhysicsStage physics;
};

Evaluator::Evaluator() : caches_(std::make_unique<Caches>()) {}
Evaluator::Evaluator(const Evaluator& /*other*/) : Evaluator() {}
Evaluator::~Evaluator() = default;

Evaluator& Evaluator::operator=(const Evaluator& other) {
    if (this != &other)
        caches_ = std::make_unique<Caches>();
    return *this;
}

Frame Evaluator::evaluate(const Document& document, const Moment& moment) {
    if (!caches_->nodes.is(document.nodes)) {
        caches_->hierarchy = Hierarchy(*document.nodes);
        caches_->nodes = document.nodes;
    }
    auto& [nodes, tree, sampler, controls, physics] = *caches_;
    const Hierarchy& hierarchy = *tree;
    const Clip* clip = moment.clip ? &document.owningClip(moment.clip) : nullptr;
    const Shared<Clip>* playing = clip ? &*std::ranges::find(document.clips, clip, &Shared<Clip>::get) : nullptr;
    if (playing && (!sampler || !sampler->isFor(*playing, tree)))
        sampler.emplace(*playing, tree);

    Frame frame{tree, playing != nullptr && sampler ? sampler->sample(moment.time) : restPose(hierarchy)};
    if (moment.withHeldPose)
        for (const auto& [node, held] : *document.heldPose)
            frame.pose[hierarchy.indexOf(node)] = held;
    frame.worlds = forwardKinematics(hierarchy, frame.pose);
    frame.morphAmounts = keyedAmounts(*document.meshes, clip, moment.time);

    // A slider that is set with no clip is a pose to the drivers that read it.
    const bool isHeld = !document.heldPose->empty() || !document.controlRig->drivers.empty();
    const bool isPosed = clip != nullptr || (moment.withHeldPose && isHeld);
    if (isPosed && moment.upTo >= Stage::Constraints && !document.controlRig->empty()) {
        if (!controls || !controls->isFor(document.controlRig, tree))
            controls.emplace(document.controlRig, tree);
        controls->apply(playing ? *playing : Shared<Clip>(), moment.time, document.meshes, frame);
    }
    if (clip && moment.upTo >= Stage::Physics)
        physics.apply(document, moment, frame);
    return frame;
}

Affine restPlacement(NodeId node, const MeshInstance& instance, const Frame& rest) {
    return instance.skin ? restPlacement(*instance.skin, *rest.hierarchy, rest.worlds).matrix : rest.world(node);
}

void deform(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& result) {
    std::span<const Vec3f> positions = instance.mesh->positions;
    std::span<const Vec3f> normals = instance.mesh->normals;
    const auto amounts = frame.morphAmounts.find(node);
    if (amounts != frame.morphAmounts.end() && std::ranges::any_of(amounts->second, [](double a) { return a != 0; })) {
        morph(*instance.mesh, amounts->second, result);
        positions = result.positions;
        normals = result.normals;
    }
    if (const auto offsets = frame.rippleOffsets.find(node); offsets != frame.rippleOffsets.end()) {
        addRippleOffsets(offsets->second, positions, normals, result);
        positions = result.positions;
        normals = result.normals;
    }
    if (instance.skin)
        linearBlend(positions, normals, *instance.skin->weights,
                    skinPalette(*instance.skin, *frame.hierarchy, frame.worlds), result);
    else
        placeVertices(positions, normals, frame.world(node), result);
}

Box worldBounds(const Document& document, const Frame& frame, CharacterId character) {
    const Hierarchy& tree = *frame.hierarchy;
    const auto counts = [&](int index) { return !character || tree.node(index).character == character; };
    Box bounds;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (!counts(tree.indexOf(node)))
            continue;
        deform(node, instance, frame, vertices);
        for (const Vec3f& position : vertices.positions)
            bounds.extend(position.cast<double>());
    }
    for (int index = 0; index < tree.size(); ++index)
        if (tree.node(index).kind == NodeKind::Joint && counts(index))
            bounds.extend(frame.worlds[index].translation());
    return bounds;
}

} // namespace sinew
