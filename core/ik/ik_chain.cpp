#include "core/ik/ik_chain.h"

#include "core/ik/chain_solver.h"
#include "core/math/quaternion.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// How far a foot bends at the ball before it rises onto the tip.
constexpr double ballBreak = 35 * radiansPerDegree;

struct EndGoal {
    Vec3 position;
    Quat rotation;
    Quat toesBack = Quat::Identity(); ///< Keeps the toes on the floor while the heel lifts.

    void turnAbout(const Vec3& pivot, const Quat& turn) {
        position = pivot + turn * (position - pivot);
        rotation = turn * rotation;
    }
};

EndGoal goalOf(const IkChain& chain, double roll, const PoseInProgress& state) {
    const Hierarchy& tree = *state.hierarchy;
    const std::vector<Affine>& worlds = *state.worlds;
    const int target = tree.indexOf(chain.target);
    const int end = tree.indexOf(chain.end);
    const Quat sinceRest = rotationOf(worlds[target]) * rotationOf(state.rest[target]).conjugate();
    EndGoal goal{worlds[target].translation(), sinceRest * rotationOf(state.rest[end])};
    if (!chain.foot || roll == 0)
        return goal;

    const Vec3 heel = worlds[tree.indexOf(chain.foot->heel)].translation();
    const Vec3 tip = worlds[tree.indexOf(chain.foot->tip)].translation();
    const Vec3 side = (sinceRest * Vec3::UnitY()).cross(tip - heel).normalized();
    if (side.isZero())
        return goal;
    const double onBall = chain.foot->ball ? std::clamp(roll, 0.0, ballBreak) : 0;
    if (onBall > 0) {
        const Vec3 toBall = state.rest[tree.indexOf(chain.foot->ball)].translation() - state.rest[end].translation();
        goal.turnAbout(goal.position + sinceRest * toBall, fromAxisAngle(side, onBall));
        goal.toesBack = fromAxisAngle(side, -onBall);
    }
    goal.turnAbout(roll < 0 ? heel : tip, fromAxisAngle(side, roll - onBall));
    return goal;
}

void solve(const IkChain& chain, const EndGoal& goal, const PoseInProgress& state) {
    const Hierarchy& tree = *state.hierarchy;
    const int end = tree.indexOf(chain.end);
    if (chain.solver == ChainSolver::TwoBone) {
        LimbGoal limbGoal{.position = goal.position, .softness = chain.softness};
        if (chain.pole)
            limbGoal.pole = (*state.worlds)[tree.indexOf(chain.pole)].translation();
        solveTwoBone(tree, limbOf(chain, tree), limbGoal, *state.pose, *state.worlds);
    } else {
        std::vector<int> joints = drivenJoints(chain, tree);
        std::erase_if(joints, [&](int index) { return index > end || (index == end && !chain.orients); });
        // With the orientation among its goals, a spine or a tail curves all along instead of kinking at the end.
        const Effector effector{end, goal.position, chain.orients ? std::optional(goal.rotation) : std::nullopt};
        const bool transposes = chain.solver == ChainSolver::JacobianTranspose;
        solveChain(tree, joints, {&effector, 1},
                   {transposes ? StepRule::JacobianTranspose : StepRule::DampedLeastSquares}, *state.pose,
                   *state.worlds);
        return;
    }
    if (chain.orients)
        setWorldRotation(tree, end, goal.rotation, *state.pose, *state.worlds);
}

} // namespace

Limb limbOf(const IkChain& chain, const Hierarchy& hierarchy) {
    return {hierarchy.indexOf(chain.root), hierarchy.indexOf(chain.middle), hierarchy.indexOf(chain.end)};
}

std::vector<int> drivenJoints(const IkChain& chain, const Hierarchy& hierarchy) {
    const int root = hierarchy.indexOf(chain.root);
    const int end = hierarchy.indexOf(chain.end);
    std::vector<int> joints;
    if (chain.solver == ChainSolver::TwoBone)
        joints = {hierarchy.indexOf(chain.middle), root};
    else
        for (int index = hierarchy.parent(end); hierarchy.inSubtree(index, root); index = hierarchy.parent(index))
            joints.push_back(index);
    std::ranges::reverse(joints);
    if (chain.orients)
        joints.push_back(end);
    if (chain.foot && chain.foot->ball)
        joints.push_back(hierarchy.indexOf(chain.foot->ball));
    return joints;
}

std::vector<NodeId*> IkChain::nodes() {
    std::vector all{&root, &middle, &end, &target, &pole};
    if (foot)
        all.insert(all.end(), {&foot->heel, &foot->tip, &foot->ball});
    return all;
}

bool IkChain::mend(const Hierarchy& tree) {
    if (!tree.find(pole))
        pole = {};
    if (!isAbove(tree, root, middle) || !isAbove(tree, middle, end))
        middle = {};
    if (foot && !isAbove(tree, end, foot->ball))
        foot->ball = {};
    if (foot && !(tree.find(foot->heel) && tree.find(foot->tip)))
        foot.reset();
    return tree.find(target) && isAbove(tree, root, end) && (middle || solver != ChainSolver::TwoBone);
}

bool IkChain::isSound() const {
    return softness >= 0 && softness <= 0.5;
}

Dependence IkChain::dependence(const Hierarchy& tree) const {
    const Foot pivots = foot.value_or(Foot());
    Dependence result{.top = tree.indexOf(root),
                      .bottom = tree.indexOf(pivots.ball ? pivots.ball : end),
                      .base = tree.parent(tree.indexOf(end))};
    for (const NodeId control : {target, pole, pivots.heel, pivots.tip})
        if (control)
            result.watched.push_back(tree.indexOf(control));
    return result;
}

void IkChain::apply(const PoseInProgress& state) const {
    const double blend = state.setting(target, setting);
    if (blend <= 0)
        return;
    const Hierarchy& tree = *state.hierarchy;
    Pose& pose = *state.pose;
    const Pose keyed = blend < 1 ? pose : Pose();
    const EndGoal goal = goalOf(*this, state.setting(target, Setting::FootRoll), state);
    solve(*this, goal, state);
    if (foot && foot->ball && orients)
        turnInWorld(tree, tree.indexOf(foot->ball), goal.toesBack, pose, *state.worlds);
    if (keyed.empty())
        return;
    for (const int index : drivenJoints(*this, tree))
        pose[index].turn = slerp(keyed[index].turn, pose[index].turn, blend);
    updateSubtree(tree, tree.indexOf(root), pose, *state.worlds);
}

Vec3 polePlace(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds) {
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 middle = worlds[limb.middle].translation();
    const Vec3 end = worlds[limb.end].translation();
    const double reach = (middle - root).norm() + (end - middle).norm();
    return (root + end) / 2 + 0.8 * reach * bendDirection(hierarchy, limb, worlds);
}

MatchedControls matchControls(const IkChain& chain, const Hierarchy& hierarchy, std::span<const Affine> rest,
                              std::span<const Affine> worlds) {
    const int end = hierarchy.indexOf(chain.end);
    MatchedControls matched{worlds[end].translation(),
                            rotationOf(worlds[end]) * rotationOf(rest[end]).conjugate() *
                                rotationOf(rest[hierarchy.indexOf(chain.target)]),
                            Vec3::Zero()};
    if (chain.solver != ChainSolver::TwoBone)
        return matched;
    const Limb limb = limbOf(chain, hierarchy);
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 middle = worlds[limb.middle].translation();
    const Vec3 line = matched.target - root;
    const double reach = (middle - root).norm() + (matched.target - middle).norm();
    matched.target = root + unsoftenedDistance(line.norm(), reach, chain.softness) * line.normalized();
    matched.pole = polePlace(hierarchy, limb, worlds);
    return matched;
}

} // namespace sinew
