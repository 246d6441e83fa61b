#include "core/evaluate/control_solver.h"

#include "core/document/control_rules.h"
#include "core/evaluate/shape_amounts.h"

namespace sinew {
namespace {

Affine offsetWithin(NodeId parent, const Hierarchy& tree, std::span<const Affine> worlds, const Affine& space) {
    const Affine world = parent ? worlds[tree.indexOf(parent)] : Affine::Identity();
    return invertible(world) ? world.inverse() * space : Affine::Identity();
}

} // namespace

ControlSolver::ControlSolver(Shared<ControlRig> rig, Shared<Hierarchy> hierarchy)
    : rig_(std::move(rig)), hierarchy_(std::move(hierarchy)), rest_(restWorlds(*hierarchy_)) {}

void ControlSolver::apply(const Shared<Clip>& clip, double time, const Shared<std::map<NodeId, MeshInstance>>& meshes,
                          Frame& frame) {
    if (phases_.empty() || !clip_.is(clip) || !meshes_.is(meshes)) {
        meshes_ = meshes;
        phases_ = constraintPhases(*rig_, *hierarchy_, *clip);
        clip_ = clip;
        offsets_.assign(phases_.size(), {});
        for (std::size_t phase = 0; phase < phases_.size(); ++phase)
            findOffsets(phase);
    }
    frame.authored = frame.pose;
    run(phaseAt(phases_, time), time, frame);
}

void ControlSolver::run(std::size_t phase, double time, Frame& frame) const {
    const auto setting = [&](NodeId owner, Setting which) { return settingAt(*rig_, clip_.get(), owner, which, time); };
    applyInOrder(phases_[phase].order, {hierarchy_.get(), rest_, &frame.pose, &frame.worlds, setting, &offsets_[phase],
                                        &frame.spaces, amountsByName(*meshes_, frame)});
}

Frame ControlSolver::played(std::size_t phase, double time) const {
    Frame frame{hierarchy_, samplePose(*clip_, *hierarchy_, time)};
    frame.worlds = forwardKinematics(*hierarchy_, frame.pose);
    frame.morphAmounts = keyedAmounts(*meshes_, clip_.get(), time);
    run(phase, time, frame);
    return frame;
}

void ControlSolver::findOffsets(std::size_t phase) {
    const Hierarchy& tree = *hierarchy_;
    const double time = phases_[phase].start;
    if (phase > 0)
        offsets_[phase] = offsets_[phase - 1];
    // In order, since where a new parent is may depend on an offset that changes at the same moment.
    for (const ConstraintStep& step : phases_[phase].order) {
        const auto* following = std::get_if<ParentSwitch>(&step.constraint);
        if (!following)
            continue;
        const int index = tree.indexOf(following->node);
        const NodeId parent = following->parents.front();
        if (phase == 0)
            offsets_[phase][index] = offsetWithin(parent, tree, rest_, parentWorld(tree, rest_, index));
        else if (std::ranges::count(phases_[phase - 1].acting.switches, *following) == 0)
            offsets_[phase][index] =
                offsetWithin(parent, tree, played(phase, time).worlds, played(phase - 1, time).spaceOf(index));
    }
}

} // namespace sinew
