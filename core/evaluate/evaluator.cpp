#include "core/evaluate/evaluator.h"

#include "core/anim/clip_sampler.h"
#include "core/evaluate/control_solver.h"
#include "core/evaluate/physics_stage.h"
#include "core/evaluate/shape_amounts.h"
#include "core/skin/linear_blend.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew {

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
