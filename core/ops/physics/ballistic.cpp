#include "core/ops/physics/ballistic.h"

#include "core/document/control_rules.h"
#include "core/document/physics.h"
#include "core/edit/characters.h"
#include "core/edit/control_making.h"
#include "core/evaluate/character_mass.h"
#include "core/evaluate/clip_times.h"
#include "core/evaluate/skin_reach.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/temporary_controls.h"
#include "core/ops/posing/world_keys.h"
#include "core/physics/ballistics.h"
#include "core/rig/body_parts.h"

namespace sinew::ops {
namespace {

/// Steps to a frame, for the angular momentum of a quick somersault.
constexpr std::size_t stepsInFrame = 4;

/// From each last frame of contact to the next first one. Marked contacts count too, so a ledge can be landed on.
std::vector<TimeRange> findLeaps(const Document& document, const Clip& clip, CharacterId character,
                                 const BodyMass& mass) {
    Evaluator evaluator;
    std::vector<TimeRange> leaps;
    std::optional<double> lastContact;
    bool flies = false;
    for (const double time : evenFrames(clip.range(), clip.framesPerSecond)) {
        const auto isPlanted = [&](const auto& entry) {
            return document.node(entry.first).character == character &&
                   std::ranges::any_of(entry.second, [&](TimeRange range) {
                       return time > range.start - keyTimeTolerance && time < range.end + keyTimeTolerance;
                   });
        };
        if (std::ranges::none_of(clip.contacts, isPlanted) &&
            mass.touching(evaluator.evaluate(document, {clip.id, time}).worlds).empty()) {
            flies = true;
            continue;
        }
        if (std::exchange(flies, false) && lastContact)
            leaps.push_back({*lastContact, time});
        lastContact = time;
    }
    return leaps;
}

/// All that has to move for the body to move as one, each after what may carry it already.
std::vector<NodeId> moversOf(const Document& document, const Clip& clip, CharacterId character, const Hierarchy& tree) {
    const ControlRig& rig = *document.controlRig;
    const auto carrier = BodyParts(tree, character).carrier();
    if (!carrier)
        throw Error(Message::tr("“%1” has no skeleton to move.").arg(document.character(character).name));
    std::vector movers{findControl(document, character, {.purpose = ControlPurpose::Body}), tree.node(*carrier).id};
    // Some rigs hang feet, hands or the spine from the root, beside the hips.
    const PartLabels labels = labelsOf(tree, character);
    for (int index = 0; index < tree.size(); ++index) {
        const auto isBody = [&](int each) {
            return each != Hierarchy::noParent && labels[each] && !hasRole(labels[each], JointRole::Root) &&
                   !hasRole(labels[each], JointRole::Marker);
        };
        const auto isLedByIk = [&](const IkChain& chain) {
            return chain.detachedEnd == tree.node(index).id &&
                   settingAt(rig, &clip, chain.target, Setting::IkBlend, clip.start) > 0;
        };
        if (isBody(index) && !isBody(tree.parent(index)) && !tree.inSubtree(index, *carrier) &&
            !tree.inSubtree(*carrier, index) && std::ranges::none_of(rig.chains, isLedByIk))
            movers.push_back(tree.node(index).id);
    }
    for (const IkChain& chain : rig.chains) {
        if (document.node(chain.root).character != character ||
            (std::ranges::count(clip.ikOn, chain.target) == 0 && !hasKeys(clip.track(chain.target), Setting::IkBlend)))
            continue;
        movers.insert(movers.end(), {chain.target, chain.pole});
        movers.insert(movers.end(), chain.bends.begin(), chain.bends.end());
    }
    for (const Aim& aim : rig.aims)
        if (document.node(aim.node).character == character && document.node(aim.target).kind == NodeKind::Control)
            movers.push_back(aim.target);
    std::erase(movers, NodeId());

    // What follows something else comes last, since it may have been carried along by then.
    std::vector<NodeId> leaders;
    for (const NodeId mover : movers)
        if (const ParentSwitch* choices = constraintOn(rig.switches, mover);
            choices && hasKeys(clip.track(mover), Setting::Parent))
            for (const NodeId parent : choices->parents)
                if (parent && isTemporaryControl(document, parent))
                    leaders.push_back(parent);
    movers.insert(movers.end(), leaders.begin(), leaders.end());
    std::ranges::stable_partition(movers, [&](NodeId node) { return !hasKeys(clip.track(node), Setting::Parent); });
    return movers;
}

Leap leapOf(const Document& document, ClipId clip, std::span<const double> frames) {
    Evaluator evaluator;
    Leap leap{.seconds = frames.back() - frames.front()};
    const std::size_t steps = stepsInFrame * (frames.size() - 1);
    for (std::size_t step = 0; step <= steps; ++step)
        leap.worlds.push_back(evaluator
                                  .evaluate(document, {clip, frames.front() + leap.seconds * static_cast<double>(step) /
                                                                                  static_cast<double>(steps)})
                                  .worlds);
    return leap;
}

} // namespace

OperationInfo MakeBallistic::info() {
    return {
        "make-ballistic", Message::tr("Make Ballistic"),
        Message::tr(
            "Adds a layer that moves the body, in its poses, so that its centre of mass flies on the true parabola from each take-off to its landing.")};
}

Fields MakeBallistic::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keep-momentum", Message::tr("Also keep the angular momentum"), &keepMomentum},
            {"start", Message::tr("Take-off"), &start, Unit::Seconds},
            {"end", Message::tr("Landing"), &end, Unit::Seconds},
            characterField(character)};
}

void MakeBallistic::apply(Document& document, const OperationContext& context) const {
    const Document before = document;
    const Clip& source = before.clip(resolve(before, clip));
    const CharacterId who = moverOf(before, source, resolveOptional(before, character));
    const Frame rest = Evaluator().evaluate(before);
    const std::vector<NodeId> movers = moversOf(before, source, who, *rest.hierarchy);
    const BodyMass mass = massOf(before, who);
    const double gravity = before.physics->gravity;
    if (mass.pieces.empty() || gravity <= 0)
        throw Error(Message::tr("A jump needs a body that has weight, and gravity."));
    if (start.has_value() != end.has_value() || (start && end && (*end - *start) * source.framesPerSecond < 1.5))
        throw Error(Message::tr("Give both a take-off and a landing, at least two frames later."));
    const std::vector<TimeRange> leaps =
        start && end ? std::vector{TimeRange{*start, *end}} : findLeaps(before, source, who, mass);
    if (leaps.empty())
        throw Error(
            Message::tr(
                "In “%1” the body never leaves the floor and lands again. Give the take-off and the landing yourself.")
                .arg(source.name));

    AddLayer{source.id, "Ballistic"}.apply(document, context);
    const ClipId layer = document.clip(source.id).layers.back().keys->id;
    const double tolerance = 3 * SkinReach{.size = modelSize(before, rest)}.usualTolerance();
    for (std::size_t done = 0; const TimeRange range : leaps) {
        const Progress progress = context.progress.step(done++, leaps.size());
        const std::vector<double> frames = evenFrames(range, source.framesPerSecond);
        const Leap leap = leapOf(before, source.id, frames);
        const auto inFrames = [&](double time) { return std::round(time * source.framesPerSecond); };
        const auto turns = keepMomentum ? turnsKeepingMomentum(mass, leap) : std::optional(std::vector<Quat>());
        if (!turns)
            context.report->warn(
                Message::tr("No spin takes the body from frame %1 to its landing, so it turns as it did.")
                    .arg(inFrames(range.start)));
        const std::vector<Affine> changes = ballisticChanges(mass, leap, gravity, turns.value_or(std::vector<Quat>()));
        // One may follow another that comes later, so that takes a second round.
        for (std::size_t turn = 0; turn < 2 * movers.size(); ++turn) {
            progress.poll();
            WorldPath path{movers[turn % movers.size()], frames};
            for (std::size_t step = 0; step < changes.size(); step += stepsInFrame)
                path.worlds.push_back(changes[step] * leap.worlds[step][rest.hierarchy->indexOf(path.node)]);
            if (gapFrom(document, layer, path, mass.height / 10) > 2 * tolerance)
                keyPath(document, layer, path, Placing::Itself, tolerance);
        }
        context.report->note(
            Message::tr(
                "The jump from frame %1 to %2 takes %3 frames. At the height that it had, it would really take %4.")
                .arg(inFrames(range.start), inFrames(range.end), inFrames(range.length()),
                     inFrames(trueDuration(mass, leap, gravity))));
    }
}

} // namespace sinew::ops
