#include "core/ops/posing/reach.h"

#include "core/ik/chain_solver.h"
#include "core/ik/chains.h"
#include "core/ops/posing/pose_writing.h"
#include "core/rig/world_turns.h"

#include <set>

namespace sinew::ops {
namespace {

/// What really moves when the node is pulled: the hips for a thigh, and the pole or the target for a limb on IK.
NodeId draggedFor(const Document& document, const Moment& moment, const Hierarchy& tree, NodeId node, int joints) {
    if (joints == 0)
        node = tree.node(carrierOf(tree, tree.indexOf(node))).id;
    if (const IkChain* chain = holderOf(document, moment, node);
        chain != nullptr && node == chain->middle && chain->pole)
        return chain->pole;
    return posable(document, moment, {&node, 1}).front();
}

void bend(const Reach& reach, const Hierarchy& tree, std::span<const Effector> effectors, Pose& pose,
          std::vector<Affine>& worlds) {
    std::set<int> joints;
    std::vector<Effector> iterated;
    for (const Effector& effector : effectors) {
        std::vector<int> chain = chainAbove(tree, worlds, effector.node, reach.joints);
        std::erase_if(chain, [&](int joint) { return tree.node(joint).locked; });
        const bool isLimited =
            std::ranges::any_of(chain, [&](int joint) { return tree.node(joint).limits.has_value(); });
        const bool isAnalytic =
            reach.solver == ReachSolver::Auto && reach.joints <= 2 && effectors.size() == 1 && !isLimited;
        if (const auto limb = isAnalytic ? limbOf(tree, worlds, effector.node, chain) : std::nullopt) {
            solveTwoBone(tree, *limb, {.position = effector.position, .rotation = effector.rotation}, pose, worlds);
            return;
        }
        joints.insert(chain.begin(), chain.end());
        if (effector.rotation)
            joints.insert(effector.node);
        iterated.push_back(effector);
    }
    const StepRule rule =
        reach.solver == ReachSolver::JacobianTranspose ? StepRule::JacobianTranspose : StepRule::DampedLeastSquares;
    solveChain(tree, std::vector(joints.begin(), joints.end()), iterated, {rule}, pose, worlds);
}

} // namespace

OperationInfo Reach::info() {
    return {"reach", Message::tr("Drag Joint"),
            Message::tr("Bends the joints above each node, within their limits, to bring it to a place in the world.")};
}

Fields Reach::fields() {
    return destination.after(
        {{"nodes", Message::tr("Nodes"), &nodes},
         {"positions", Message::tr("Where each goes"), &positions, Unit::Metres},
         {"joints", Message::tr("Joints that bend; 0 goes up to the branch"), &joints, Unit::None, {0, 1000}},
         {"keep-orientation", Message::tr("Keep each node's orientation"), &keepOrientation},
         {"solver", Message::tr("Solver"),
          Choice(solver, {{"auto", Message::tr("Automatic")},
                          {"damped-least-squares", Message::tr("Damped least squares")},
                          {"jacobian-transpose", Message::tr("Jacobian transpose")}})}});
}

void Reach::apply(Document& document, const OperationContext& /*context*/) const {
    requirePosing(destination);
    const std::vector<NodeId> ids = resolve(document, nodes);
    if (ids.size() != positions.size())
        throw Error(Message::tr("Give one position for each node, and each node once."));
    const Moment moment = destination.moment(document);
    Evaluator evaluator;
    const Frame before = evaluator.evaluate(document, moment);
    const Hierarchy& tree = *before.hierarchy;

    std::vector<Effector> effectors;
    std::vector<NodeId> moved;
    for (std::size_t each = 0; each < ids.size(); ++each) {
        requireUnlocked(document.node(ids[each]));
        const NodeId node = moved.emplace_back(draggedFor(document, moment, tree, ids[each], joints));
        const int index = tree.indexOf(node);
        const Vec3 place = positions[each] + before.worlds[index].translation() - before.world(ids[each]).translation();
        if (tree.node(index).kind == NodeKind::Joint && !chainAbove(tree, before.worlds, index, joints).empty()) {
            effectors.push_back(
                {index, place, keepOrientation ? std::optional(rotationOf(before.worlds[index])) : std::nullopt});
            continue;
        }
        destination.write(document, node, poseAt(evaluator.evaluate(document, moment), node, place),
                          destination.angles(document, node).first);
    }
    if (!effectors.empty()) {
        const Frame frame = evaluator.evaluate(document, moment);
        Pose pose = frame.pose;
        std::vector<Affine> worlds = frame.worlds;
        bend(*this, tree, effectors, pose, worlds);
        writeTurns(document, destination, frame, pose);
    }
    holdPins(document, destination, before, moved);
}

OperationInfo Pin::info() {
    return {"pin", Message::tr("Pin"),
            Message::tr(
                "Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.")};
}

Fields Pin::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes}, {"pinned", Message::tr("Pinned"), &pinned}};
}

void Pin::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolveJoints(document, nodes))
        document.editNode(node).pinned = pinned;
}

} // namespace sinew::ops
