#include "core/ops/posing/snapping.h"

#include "core/evaluate/skin_reach.h"
#include "core/math/easing.h"
#include "core/math/quaternion.h"
#include "core/ops/posing/pose_writing.h"
#include "core/ops/posing/world_keys.h"
#include "core/rig/world_turns.h"

namespace sinew::ops {
namespace {

Affine rigidPart(const Affine& world) {
    return Eigen::Translation3d(world.translation()) * rotationOf(world);
}

/// `range` is where the node is wholly at `wanted`. It eases there from its own path, and back, within `outer`.
void keyEased(Document& document, ClipId keys, NodeId node, TimeRange range, TimeRange outer,
              const std::function<Affine(double time, const Affine& own)>& wanted, Report& report) {
    const Clip& owner = document.owningClip(keys);
    if (range.length() < keyTimeTolerance || range.start > owner.end || range.end < owner.start)
        throw Error(Message::tr("That range is no part of “%1”.").arg(owner.name));
    const auto onFrame = [&](double time) {
        return std::clamp(std::round(time * owner.framesPerSecond) / owner.framesPerSecond, owner.start, owner.end);
    };
    WorldPath path = pathOf(document, keys, node, {onFrame(outer.start), onFrame(outer.end)});
    range = {onFrame(range.start), onFrame(range.end)};
    for (std::size_t step = 0; step < path.times.size(); ++step) {
        const double time = path.times[step];
        double share = 1;
        if (time < range.start - keyTimeTolerance)
            share = easeInOut((time - path.times.front()) / (range.start - path.times.front()));
        else if (time > range.end + keyTimeTolerance)
            share = easeInOut((path.times.back() - time) / (path.times.back() - range.end));
        Affine& own = path.worlds[step];
        const Affine goal = wanted(time, own);
        own = Eigen::Translation3d(own.translation() + share * (goal.translation() - own.translation())) *
              slerp(rotationOf(own), rotationOf(goal), share);
    }
    const SkinReach scale{.size = modelSize(document, Evaluator().evaluate(document))};
    keyPath(document, keys, path, Placing::Limb, scale.editingTolerance());
    if (const double gap = gapFrom(document, keys, path, 0); gap > 5 * scale.editingTolerance())
        report.warn(Message::tr("“%1” cannot get there on every frame. It stays up to %2 mm away.")
                        .arg(document.node(node).name, std::ceil(1000 * gap)),
                    node);
}

Field easeField(double& seconds) {
    return {"ease", Message::tr("Ease over"), &seconds, Unit::Seconds, {0, 100}};
}

} // namespace

OperationInfo SnapNode::info() {
    return {"snap-node", Message::tr("Snap to Node"),
            Message::tr("Puts nodes where another is, on one frame or over a range.")};
}

Fields SnapNode::fields() {
    Fields all =
        destination.after({{"nodes", Message::tr("Nodes"), &nodes},
                           {"to", Message::tr("The node that they go to"), &to},
                           {"position", Message::tr("Position"), &position},
                           {"rotation", Message::tr("Rotation"), &rotation},
                           {"keep-offset", Message::tr("Keep them as far apart as they are now"), &keepOffset}});
    all.insert(all.end(), {{"until", Message::tr("Until"), &until, Unit::Seconds}, easeField(ease)});
    return all;
}

void SnapNode::apply(Document& document, const OperationContext& context) const {
    requirePosing(destination);
    const NodeId leader = resolve(document, to);
    const Moment moment = destination.moment(document);
    if (until && !moment.clip)
        throw Error(Message::tr("A range needs a clip."));
    const Document before = document;
    Evaluator evaluator;
    const Frame first = evaluator.evaluate(before, moment);
    for (const NodeId node : resolve(document, nodes)) {
        if (node == leader)
            throw Error(Message::tr("“%1” cannot follow itself.").arg(document.node(node).name));
        requireUnlocked(document.node(node));
        const Affine apart =
            keepOffset ? rigidPart(first.world(leader)).inverse() * rigidPart(first.world(node)) : Affine::Identity();
        const auto wanted = [&](double time, const Affine& own) -> Affine {
            const Affine there =
                rigidPart(evaluator.evaluate(before, {moment.clip, time, !until}).world(leader)) * apart;
            return Eigen::Translation3d((position ? there : own).translation()) * rotationOf(rotation ? there : own);
        };
        if (until) {
            keyEased(document, moment.clip, node, {moment.time, *until}, {moment.time - ease, *until + ease}, wanted,
                     *context.report);
            continue;
        }
        const Frame frame = Evaluator().evaluate(document, moment);
        const Pose pose =
            posePlacing(document, moment, frame, node, wanted(moment.time, frame.world(node)), Placing::Limb);
        for (int index = 0; index < frame.hierarchy->size(); ++index)
            if (pose[index] != frame.authoredPose()[index])
                setPose(document, destination, frame.hierarchy->node(index).id, pose[index]);
    }
}

OperationInfo HoldInWorld::info() {
    return {"hold-in-world", Message::tr("Hold in the World"),
            Message::tr("Keys hands, feet or other nodes to stay where they are at the start of a range.")};
}

Fields HoldInWorld::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"clip", Message::tr("Clip"), &clip},
            {"start", Message::tr("Start"), &start, Unit::Seconds},
            {"end", Message::tr("End"), &end, Unit::Seconds},
            easeField(ease)};
}

void HoldInWorld::apply(Document& document, const OperationContext& context) const {
    const ClipId keys = resolveKeys(document, clip);
    const Frame first = Evaluator().evaluate(document, {keys, start});
    for (const int index : first.hierarchy->sortedIndices(resolve(document, nodes))) {
        requireUnlocked(first.hierarchy->node(index));
        keyEased(
            document, keys, first.hierarchy->node(index).id, {start, end}, {start, end + ease},
            [&](double, const Affine&) { return first.worlds[index]; }, *context.report);
    }
}

} // namespace sinew::ops
