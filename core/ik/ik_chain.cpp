#include "core/ik/ik_chain.h"

#include "core/ik/chain_solver.h"
#include "core/ik/curve_solver.h"
#include "core/ik/joint_limits.h"
#include "core/ik/limb_solver.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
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

/// The foot or the hand that the skin follows.
NodeId extremityOf(const IkChain& chain) {
    return chain.detachedEnd ? chain.detachedEnd : chain.end;
}

/// From the root to the end.
std::vector<int> runOf(const IkChain& chain, const Hierarchy& tree) {
    const int root = tree.indexOf(chain.root);
    std::vector<int> run;
    for (int index = tree.indexOf(chain.end); tree.inSubtree(index, root); index = tree.parent(index))
        run.push_back(index);
    std::ranges::reverse(run);
    return run;
}

std::size_t placeOfBend(std::size_t bend, std::size_t bends, std::size_t bones) {
    return ((bend + 1) * bones + (bends + 1) / 2) / (bends + 1);
}

/// 1 where the outside of the foot is on its left at rest, else -1.
double outwardSign(const PoseInProgress& state, int heel, int tip, int root) {
    const Hierarchy& tree = *state.hierarchy;
    const Vec3 place = state.rest[heel].translation();
    while (tree.parent(root) != Hierarchy::noParent && tree.node(tree.parent(root)).kind == NodeKind::Joint)
        root = tree.parent(root);
    const Vec3 left = Vec3::UnitY().cross(state.rest[tip].translation() - place);
    return left.dot(place - state.rest[root].translation()) < 0 ? -1 : 1;
}

EndGoal goalOf(const IkChain& chain, const PoseInProgress& state) {
    const Hierarchy& tree = *state.hierarchy;
    const std::vector<Affine>& worlds = *state.worlds;
    const int target = tree.indexOf(chain.target);
    const int end = tree.indexOf(chain.end);
    const Quat sinceRest = rotationOf(worlds[target]) * rotationOf(state.rest[target]).conjugate();
    EndGoal goal{worlds[target].translation(), sinceRest * rotationOf(state.rest[end])};
    if (!chain.foot)
        return goal;

    const int heelIndex = tree.indexOf(chain.foot->heel);
    const int tipIndex = tree.indexOf(chain.foot->tip);
    const Vec3 heel = worlds[heelIndex].translation();
    const Vec3 tip = worlds[tipIndex].translation();
    const Vec3 side = (sinceRest * Vec3::UnitY()).cross(tip - heel).normalized();
    if (side.isZero())
        return goal;
    const double roll = state.setting(chain.target, Setting::FootRoll);
    const double onBall = chain.foot->ball ? std::clamp(roll, 0.0, ballBreak) : 0;
    if (onBall > 0) {
        const Vec3 toBall = state.rest[tree.indexOf(chain.foot->ball)].translation() - state.rest[end].translation();
        goal.turnAbout(goal.position + sinceRest * toBall, fromAxisAngle(side, onBall));
        goal.toesBack = fromAxisAngle(side, -onBall);
    }
    if (roll != onBall)
        goal.turnAbout(roll < 0 ? heel : tip, fromAxisAngle(side, roll - onBall));
    if (const double bank = state.setting(chain.target, Setting::FootBank); bank != 0) {
        const double leftwards = bank * outwardSign(state, heelIndex, tipIndex, tree.indexOf(chain.root));
        const Quat lean = fromAxisAngle((heel - tip).normalized(), leftwards);
        goal.turnAbout(heel + std::copysign(chain.foot->width / 2 * (tip - heel).norm(), leftwards) * side, lean);
        goal.toesBack = lean * goal.toesBack * lean.conjugate();
    }
    return goal;
}

void followCurve(const IkChain& chain, const Effector& end, const PoseInProgress& state) {
    const Hierarchy& tree = *state.hierarchy;
    const std::vector<int> run = runOf(chain, tree);
    CurveGoal goal{.rotation = end.rotation, .stretch = state.setting(chain.target, Setting::Stretch)};
    for (std::size_t bend = 0; bend < chain.bends.size(); ++bend)
        goal.points.push_back({placeOfBend(bend, chain.bends.size(), run.size() - 1),
                               (*state.worlds)[tree.indexOf(chain.bends[bend])].translation()});
    goal.points.push_back({run.size() - 1, end.position});
    solveCurve(tree, run, goal, *state.pose, *state.worlds);
    if (chain.keepsLimits)
        for (const int index : run)
            holdToLimits(tree, index, *state.pose, *state.worlds);
}

void solve(const IkChain& chain, const EndGoal& goal, const PoseInProgress& state) {
    const Hierarchy& tree = *state.hierarchy;
    // With the orientation among its goals, a spine or a tail curves all along instead of kinking at the end.
    const Effector end{tree.indexOf(chain.end), goal.position,
                       chain.orients ? std::optional(goal.rotation) : std::nullopt};
    if (chain.solver == ChainSolver::TwoBone) {
        LimbGoal limbGoal{.position = end.position, .rotation = end.rotation, .softness = chain.softness};
        if (chain.pole)
            limbGoal.pole = (*state.worlds)[tree.indexOf(chain.pole)].translation();
        solveLimb(tree, limbOf(chain, tree), limbGoal,
                  {tree.find(chain.hock), state.setting(chain.target, Setting::Stretch), chain.keepsLimits},
                  *state.pose, *state.worlds);
    } else if (chain.solver == ChainSolver::Curve) {
        followCurve(chain, end, state);
    } else {
        std::vector<int> joints = runOf(chain, tree);
        if (!chain.orients)
            joints.pop_back();
        const bool transposes = chain.solver == ChainSolver::JacobianTranspose;
        solveChain(tree, joints, {&end, 1}, {transposes ? StepRule::JacobianTranspose : StepRule::DampedLeastSquares},
                   *state.pose, *state.worlds);
    }
}

/// Puts `follower` where `leader` holds it at rest.
void attach(int follower, int leader, const PoseInProgress& state) {
    const Affine world = (*state.worlds)[leader] * state.rest[leader].inverse() * state.rest[follower];
    if (!world.matrix().allFinite())
        return;
    setWorldRotation(*state.hierarchy, follower, rotationOf(world), *state.pose, *state.worlds);
    moveInWorld(*state.hierarchy, follower, world.translation() - (*state.worlds)[follower].translation(), *state.pose,
                *state.worlds);
}

} // namespace

Limb limbOf(const IkChain& chain, const Hierarchy& hierarchy) {
    return {hierarchy.indexOf(chain.root), hierarchy.indexOf(chain.middle), hierarchy.indexOf(chain.end)};
}

std::vector<int> drivenJoints(const IkChain& chain, const Hierarchy& hierarchy) {
    std::vector<int> joints = runOf(chain, hierarchy);
    std::erase_if(joints, [&](int index) {
        const NodeId node = hierarchy.node(index).id;
        return node == chain.end ? !chain.orients
                                 : chain.solver == ChainSolver::TwoBone && node != chain.root && node != chain.middle &&
                                       node != chain.hock;
    });
    for (const NodeId node : {chain.detachedEnd, chain.foot.value_or(Foot()).ball})
        if (node)
            joints.push_back(hierarchy.indexOf(node));
    return joints;
}

std::vector<int> solvedNodes(const IkChain& chain, const Hierarchy& hierarchy) {
    std::vector<int> nodes = drivenJoints(chain, hierarchy);
    for (const int index : chain.solver == ChainSolver::TwoBone ? stretchedNodes(hierarchy, limbOf(chain, hierarchy))
                                                                : runOf(chain, hierarchy))
        if (std::ranges::count(nodes, index) == 0)
            nodes.push_back(index);
    return nodes;
}

std::vector<int> bentJoints(const IkChain& chain, const Hierarchy& hierarchy) {
    const std::vector<int> run = runOf(chain, hierarchy);
    std::vector<int> joints(chain.bends.size());
    for (std::size_t bend = 0; bend < joints.size(); ++bend)
        joints[bend] = run[placeOfBend(bend, joints.size(), run.size() - 1)];
    return joints;
}

std::vector<NodeId*> IkChain::nodes() {
    std::vector all{&root, &middle, &end, &target, &pole, &hock, &detachedEnd};
    for (NodeId& bend : bends)
        all.push_back(&bend);
    if (foot)
        all.insert(all.end(), {&foot->heel, &foot->tip, &foot->ball});
    return all;
}

bool IkChain::mend(const Hierarchy& tree) {
    if (!tree.find(pole))
        pole = {};
    if (!isAbove(tree, root, middle) || !isAbove(tree, middle, end))
        middle = {};
    if (!isAbove(tree, middle, hock) || !isAbove(tree, hock, end))
        hock = {};
    if (!tree.find(detachedEnd) || isAbove(tree, detachedEnd, end))
        detachedEnd = {};
    std::erase_if(bends, [&](NodeId bend) { return !tree.find(bend); });
    if (foot && !isAbove(tree, extremityOf(*this), foot->ball))
        foot->ball = {};
    if (foot && !(tree.find(foot->heel) && tree.find(foot->tip)))
        foot.reset();
    return tree.find(target) && isAbove(tree, root, end) && (middle || solver != ChainSolver::TwoBone);
}

bool IkChain::isSound() const {
    return softness >= 0 && softness <= 0.5 && stretch >= 0 && stretch <= 1 &&
           std::isfinite(foot.value_or(Foot()).width);
}

Dependence IkChain::dependence(const Hierarchy& tree) const {
    const Foot pivots = foot.value_or(Foot());
    Dependence result{.top = tree.indexOf(root),
                      .bottom = tree.indexOf(pivots.ball && !detachedEnd ? pivots.ball : end),
                      .base = tree.parent(tree.indexOf(end))};
    for (const NodeId control : {target, pole, pivots.heel, pivots.tip, detachedEnd})
        if (control)
            result.watched.push_back(tree.indexOf(control));
    for (const NodeId bend : bends)
        result.watched.push_back(tree.indexOf(bend));
    return result;
}

void IkChain::apply(const PoseInProgress& state) const {
    const double blend = state.setting(target, setting);
    if (blend <= 0)
        return;
    const Hierarchy& tree = *state.hierarchy;
    Pose& pose = *state.pose;
    const Pose keyed = blend < 1 ? pose : Pose();
    const EndGoal goal = goalOf(*this, state);
    solve(*this, goal, state);
    if (detachedEnd)
        attach(tree.indexOf(detachedEnd), tree.indexOf(end), state);
    if (foot && foot->ball && orients && !goal.toesBack.vec().isZero(0))
        turnInWorld(tree, tree.indexOf(foot->ball), goal.toesBack, pose, *state.worlds);
    if (keyed.empty())
        return;
    for (const int index : solvedNodes(*this, tree)) {
        pose[index].turn = slerp(keyed[index].turn, pose[index].turn, blend);
        pose[index].offset += (1 - blend) * (keyed[index].offset - pose[index].offset);
    }
    for (const NodeId top : {root, detachedEnd})
        if (top)
            updateSubtree(tree, tree.indexOf(top), pose, *state.worlds);
}

Vec3 polePlace(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds) {
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 middle = worlds[limb.middle].translation();
    const Vec3 end = worlds[limb.end].translation();
    const double reach = (middle - root).norm() + (end - middle).norm();
    return (root + end) / 2 + 0.8 * reach * bendDirection(hierarchy, limb, worlds);
}

std::vector<MatchedControl> matchControls(const IkChain& chain, const Hierarchy& hierarchy,
                                          std::span<const Affine> rest, std::span<const Affine> worlds) {
    const int extremity = hierarchy.indexOf(extremityOf(chain));
    std::vector<MatchedControl> matched{{chain.target, worlds[hierarchy.indexOf(chain.end)].translation(),
                                         rotationOf(worlds[extremity]) * rotationOf(rest[extremity]).conjugate() *
                                             rotationOf(rest[hierarchy.indexOf(chain.target)])}};
    if (chain.solver == ChainSolver::Curve)
        for (std::size_t bend = 0; const int joint : bentJoints(chain, hierarchy))
            matched.push_back({chain.bends[bend++], worlds[joint].translation()});
    if (chain.solver != ChainSolver::TwoBone)
        return matched;
    const Limb limb = limbOf(chain, hierarchy);
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 line = matched.front().position - root;
    const double reach = reachOf(limb, hierarchy.find(chain.hock), worlds);
    matched.front().position = root + unsoftenedDistance(line.norm(), reach, chain.softness) * line.normalized();
    if (chain.pole)
        matched.push_back({chain.pole, polePlace(hierarchy, limb, worlds)});
    return matched;
}

} // namespace sinew
