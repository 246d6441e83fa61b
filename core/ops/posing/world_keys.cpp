#include "core/ops/posing/world_keys.h"

#include "core/anim/curve_cuts.h"
#include "core/anim/keying.h"
#include "core/anim/layers.h"
#include "core/anim/refit.h"
#include "core/controls/splicing.h"
#include "core/document/control_rules.h"
#include "core/evaluate/clip_times.h"
#include "core/evaluate/skin_reach.h"
#include "core/fit/frame_curves.h"
#include "core/ik/chains.h"
#include "core/ops/posing/pose_writing.h"
#include "core/rig/world_turns.h"

namespace sinew::ops {
namespace {

/// How far a turn of the node swings what it carries, at most. A control may carry anything.
double leverOf(const Frame& frame, int index, double size) {
    const Hierarchy& tree = *frame.hierarchy;
    double lever = tree.node(index).kind == NodeKind::Joint ? size / 20 : size / 2;
    for (int below = index; below < tree.subtreeEnd(index); ++below)
        lever =
            std::max(lever, size / 20 + (frame.worlds[below].translation() - frame.worlds[index].translation()).norm());
    return lever;
}

void overwriteCurves(VectorTrack& track, const VectorTrack& added, const Clip& keys) {
    for (int axis = 0; axis < 3; ++axis) {
        if (track[axis].empty())
            track[axis].setValue(keys.start, 0);
        const bool isWhole = coversClip({added[axis].keys().front().time, added[axis].keys().back().time}, keys);
        track[axis] = isWhole ? added[axis] : overwritten(track[axis], added[axis], keys.range());
    }
}

/// One node's part of `keyPath`. `wanted` has its pose, with all layers, for each of the times.
void keyPoses(Document& document, ClipId id, const Node& node, std::span<const double> times,
              std::span<const NodePose> wanted, double offsetTolerance, double turnTolerance) {
    const Clip& owner = document.owningClip(id);
    std::vector<Vec3> offsets;
    std::vector<Quat> turns;
    bool moves = false;
    bool turnsOtherwise = false;
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        const NodePose playing = layeredPose(owner, node, times[frame]);
        moves = moves || (playing.offset - wanted[frame].offset).norm() > 2 * offsetTolerance;
        turnsOtherwise = turnsOtherwise || playing.turn.angularDistance(wanted[frame].turn) > 2 * turnTolerance;
        const NodePose keyed = poseToKey(owner, id, node, times[frame], wanted[frame]);
        offsets.push_back(keyed.offset);
        turns.push_back(keyed.turn);
    }
    if (!moves && !turnsOtherwise)
        return;
    const TimeRange range{times.front(), times.back()};
    const bool isWhole = coversClip(range, owner);
    const bool isCycle = isWhole && owner.loops;
    const Clip extent{.start = owner.start, .end = owner.end};
    NodeTrack& track = document.editClip(id).tracks[node.id].edit();
    if (moves)
        overwriteCurves(track.offset, vectorsOnFrames(offsets, {range, offsetTolerance, isCycle}), extent);
    if (!turnsOtherwise)
        return;
    const EulerOrder order = orderOf(track, node);
    EulerTrack all = isWhole || !hasKeys(track.turn) ? EulerTrack{order} : toEulerTrack(track.turn, order);
    const Vec3 first = isWhole ? anglesAt(track, node, range.start) : sample(all.angles, range.start, Vec3::Zero());
    overwriteCurves(all.angles, turnsOnFrames(turns, order, first, {range, turnTolerance, isCycle}).angles, extent);
    track.turn = std::move(all);
}

} // namespace

WorldPath pathOf(const Document& document, ClipId clip, NodeId node, TimeRange range) {
    WorldPath path{node, evenFrames(range, document.owningClip(clip).framesPerSecond)};
    Evaluator evaluator;
    for (const double time : path.times)
        path.worlds.push_back(evaluator.evaluate(document, {clip, time}).world(node));
    return path;
}

Pose posePlacing(const Document& document, const Moment& moment, const Frame& frame, NodeId node, const Affine& world,
                 Placing placing) {
    const Hierarchy& tree = *frame.hierarchy;
    const int index = tree.indexOf(node);
    Pose pose = frame.authoredPose();
    if (placing == Placing::Limb) {
        if (const NodeId target = posable(document, moment, {&node, 1}).front(); target != node) {
            const Quat turn = rotationOf(world) * rotationOf(frame.worlds[index]).conjugate();
            const Affine& now = frame.world(target);
            // The end may fall short of its target, so only a foot's roll counts as lying between them.
            const bool rolls = holderOf(document, moment, node)->foot.has_value();
            const Vec3 apart = rolls ? Vec3(now.translation() - frame.worlds[index].translation()) : Vec3::Zero();
            pose[tree.indexOf(target)] =
                poseAt(frame, target, world.translation() + turn * apart, turn * rotationOf(now));
            return pose;
        }
        const bool isJoint = tree.node(index).kind == NodeKind::Joint;
        if (const auto limb =
                isJoint ? limbOf(tree, frame.worlds, index, chainAbove(tree, frame.worlds, index)) : std::nullopt) {
            Pose solved = frame.pose;
            std::vector<Affine> worlds = frame.worlds;
            solveTwoBone(tree, *limb, {.position = world.translation(), .rotation = rotationOf(world)}, solved, worlds);
            for (const int joint : {limb->upper, limb->middle, limb->end})
                pose[joint].turn =
                    (solved[joint].turn * frame.pose[joint].turn.conjugate() * pose[joint].turn).normalized();
            return pose;
        }
    }
    const NodePose placed = poseAt(frame, node, world.translation(), rotationOf(world));
    const ChannelLocks locks = placing == Placing::Limb ? tree.node(index).lockedChannels : ChannelLocks();
    pose[index].offset = locks.offset ? pose[index].offset : placed.offset;
    pose[index].turn = locks.turn ? pose[index].turn : placed.turn;
    return pose;
}

void keyPath(Document& document, ClipId keys, const WorldPath& path, Placing placing, double tolerance) {
    Evaluator evaluator;
    const Frame rest = evaluator.evaluate(document);
    std::vector<Pose> poses;
    std::set<int> changed;
    for (std::size_t step = 0; step < path.times.size(); ++step) {
        const Moment moment{keys, path.times[step]};
        const Frame frame = evaluator.evaluate(document, moment);
        poses.push_back(posePlacing(document, moment, frame, path.node, path.worlds[step], placing));
        for (int index = 0; index < frame.hierarchy->size(); ++index)
            if (poses.back()[index] != frame.authoredPose()[index])
                changed.insert(index);
    }
    const double size = modelSize(document, rest);
    for (const int index : changed) {
        std::vector<NodePose> own(poses.size());
        std::ranges::transform(poses, own.begin(), [&](const Pose& pose) { return pose[index]; });
        const double share = tolerance / 2 / static_cast<double>(changed.size());
        const double unit = std::max(rest.spaceOf(index).linear().colwise().norm().maxCoeff(), zeroLength);
        keyPoses(document, keys, rest.hierarchy->node(index), path.times, own, share / unit,
                 share / leverOf(rest, index, size));
    }
}

double gapFrom(const Document& document, ClipId clip, const WorldPath& path, double lever) {
    Evaluator evaluator;
    double gap = 0;
    for (std::size_t step = 0; step < path.times.size(); ++step) {
        const Affine world = evaluator.evaluate(document, {clip, path.times[step]}).world(path.node);
        gap = std::max(gap, (world.translation() - path.worlds[step].translation()).norm() +
                                lever * rotationOf(world).angularDistance(rotationOf(path.worlds[step])));
    }
    return gap;
}

void keepFollowers(Document& document, ClipId clip, const Document& before, ClipId original) {
    std::vector<WorldPath> paths;
    for (const ParentSwitch& each : before.controlRig->switches)
        if (hasKeys(before.clip(original).track(each.node), Setting::Parent))
            paths.push_back(pathOf(before, original, each.node, document.clip(clip).range()));
    if (paths.empty())
        return;
    const SkinReach scale{.size = modelSize(document, Evaluator().evaluate(document))};
    // One may follow another that comes later in the list, so that takes a second round.
    for (int round = 0; round < 2; ++round)
        for (const WorldPath& path : paths)
            keyPath(document, clip, path, Placing::Itself, scale.usualTolerance());
}

} // namespace sinew::ops
