#include "core/ops/posing/constraints.h"

#include "core/anim/channel.h"
#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/edit/symmetry.h"
#include "core/math/rounding.h"
#include "core/ops/posing/pose_writing.h"
#include "core/rig/orientation.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// The node's constraint of this kind, made if it has none.
template <class Constraint>
Constraint& entryFor(std::vector<Constraint>& constraints, NodeId node) {
    const auto found = std::ranges::find(constraints, node, &Constraint::node);
    return found != constraints.end() ? *found : constraints.emplace_back(Constraint{node});
}

void requireOther(const Node& node, NodeId other) {
    if (node.id == other)
        throw Error(Message::tr("“%1” cannot follow itself.").arg(node.name));
}

Error lacksConstraint(const Node& node) {
    return Error(Message::tr("“%1” has no such constraint.").arg(node.name));
}

/// Returns whether the node had one.
bool removeFrom(Document& document, NodeId id, Removable kind, Report& report) {
    const Aim* aim = kind == Removable::Aim ? constraintOn(document.controlRig->aims, id) : nullptr;
    const NodeId control = aim ? aim->target : NodeId();
    const Setting setting = std::array{Setting::AimWeight, Setting::ShareAmount, Setting::Parent,
                                       Setting::Curl}[static_cast<std::size_t>(kind)];
    ControlRig& rig = document.controlRig.edit();
    std::size_t removed =
        std::erase_if(rig.curls, [&](const Curl& each) { return kind == Removable::Curl && each.node == id; });
    forEachConstraintKind([&]<class Kind>(std::vector<Kind> ControlRig::* list) {
        if constexpr (SwitchableKind<Kind>)
            removed += std::erase_if(rig.*list,
                                     [&](const Kind& each) { return Kind::setting == setting && each.owner() == id; });
    });
    if (removed == 0)
        return false;
    const bool isOrphan = control && document.node(control).kind == NodeKind::Control &&
                          std::ranges::count(rig.aims, control, &Aim::target) == 0 &&
                          chainWith(rig, Hierarchy(*document.nodes), control) == nullptr;

    for (Shared<Clip>& each : document.clips) {
        if (const NodeTrack* track = each->track(id); track && !track->settings.empty()) {
            editSetting(each.edit().tracks.at(id).edit(), setting) = {};
            if (kind == Removable::Curl)
                editSetting(each.edit().tracks.at(id).edit(), Setting::Spread) = {};
            std::erase_if(each.edit().tracks, [](const auto& entry) { return entry.second->empty(); });
        }
    }
    if (isOrphan) {
        RestEdit edit(document);
        edit.remove(control);
        document = edit.finish(report);
    }
    return true;
}

} // namespace

void keySetting(Document& document, ClipId clip, NodeId node, Setting setting, double time, double value,
                Interpolation arrival) {
    const double old = settingAt(*document.controlRig, &document.clip(clip), node, setting, time);
    Clip& keyed = document.editClip(clip);
    Curve& curve = editSetting(keyed.tracks[node].edit(), setting);
    if (curve.empty() && time > keyed.start)
        curve.setValue(keyed.start, old);
    curve.setValue(time, value);
    const std::size_t index = curve.find(time).value_or(0);
    for (std::size_t each = index > 0 ? index - 1 : 0; arrival == Interpolation::Step && each <= index; ++each) {
        Key key = curve.keys()[each];
        key.interpolation = Interpolation::Step;
        curve.set(key);
    }
}

void blendSetting(Document& document, const Destination& destination, NodeId node, Setting setting, double value,
                  double share) {
    const Moment moment = destination.moment(document);
    if (!moment.clip || !hasSetting(*document.controlRig, node, setting))
        return;
    const Clip& clip = document.owningClip(moment.clip);
    const double now = settingAt(*document.controlRig, &clip, node, setting, moment.time);
    const double wanted = std::lerp(now, value, share);
    if (std::abs(wanted - now) > doubleRounding ||
        (hasKeys(clip.track(node), setting) && destination.layer == WriteTo::Keys))
        keySetting(document, clip.id, node, setting, moment.time, wanted, Interpolation::Cubic);
}

OperationInfo AddAim::info() {
    return {"add-aim", Message::tr("Add Aim"),
            Message::tr("Makes a node point at another, or at a new control in front of it."), Mirroring::Live};
}

Fields AddAim::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"target", Message::tr("Target; none adds a control"), &target},
            {"axis", Message::tr("The node's own axis that points"), &axis}};
}

void AddAim::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, node);
    NodeId watched = resolveOptional(document, target);
    requireOther(document.node(id), watched);
    RestEdit edit(document);
    const Frame rest = edit.before();
    const Affine& world = rest.world(id);
    if (!invertible(world) || (axis && axis->norm() < doubleRounding))
        throw Error(Message::tr("The axis has no direction."));

    Vec3 pointing = Vec3::UnitZ();
    if (axis)
        pointing = (world.linear() * *axis).normalized();
    else if (const auto child =
                 watched ? mainChild(*rest.hierarchy, rest.worlds, rest.hierarchy->indexOf(id)) : std::nullopt)
        pointing = (rest.worlds[*child].translation() - world.translation()).normalized();
    if (!watched) {
        const Box bounds = worldBounds(document, rest);
        watched = addControl(edit, "aim", id,
                             world.translation() +
                                 std::max(0.3 * (bounds.isEmpty() ? 0 : bounds.sizes().maxCoeff()), 0.01) * pointing);
        document = edit.finish(*context.report);
    }
    entryFor(document.controlRig.edit().aims, id) = {
        .node = id, .target = watched, .axis = (world.linear().inverse() * pointing).normalized(), .keepsLimits = true};
}

OperationInfo AddShare::info() {
    return {"add-share", Message::tr("Share Rotation"),
            Message::tr("Makes a joint, such as a twist bone, turn by a part of another's turn."), Mirroring::Live};
}

Fields AddShare::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"source", Message::tr("The joint that it follows"), &source},
            {"amount", Message::tr("Share; below 0 turns against it"), &amount, Unit::None, {-2, 2}},
            {"twist-only", Message::tr("Only the twist about the bone"), &twistOnly}};
}

void AddShare::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    const NodeId followed = resolve(document, source);
    requireOther(document.node(id), followed);
    entryFor(document.controlRig.edit().shares, id) = {id, followed, amount, twistOnly};
}

OperationInfo SwitchParent::info() {
    return {"switch-parent", Message::tr("Switch Parent"),
            Message::tr("From a time on, makes a node follow another node or the world, without a jump.")};
}

Fields SwitchParent::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"parent", Message::tr("What it follows; none is the world"), &parent},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void SwitchParent::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    const NodeId followed = resolveOptional(document, parent);
    requireOther(document.node(id), followed);
    const Destination destination{WriteTo::Keys, resolve(document, clip), time};
    const Moment moment = destination.moment(document);
    const Affine before = Evaluator().evaluate(document, moment).world(id);

    const double choice = choiceOfParent(document.controlRig.edit(), document.node(id), followed);
    keySetting(document, moment.clip, id, Setting::Parent, time, choice, Interpolation::Step);

    // On the first frame there is no earlier parent to carry on from, so the node's own keys make up the difference.
    if (const Frame now = Evaluator().evaluate(document, moment); !now.world(id).isApprox(before, doubleRounding))
        setPose(document, destination, id, poseAt(now, id, before.translation(), rotationOf(before)));
}

OperationInfo KeyConstraint::info() {
    return {"key-constraint", Message::tr("Key Constraint"),
            Message::tr("Keys a number of a constraint, such as an IK blend, a foot roll in degrees or a hand's curl."),
            Mirroring::Live};
}

Fields KeyConstraint::fields() {
    return {{"node", Message::tr("The IK target, or the node that aims, shares or curls"), &node},
            {"setting", Message::tr("Setting"),
             Choice(setting, {{"ik", Message::tr("IK blend")},
                              {"roll", Message::tr("Foot roll")},
                              {"aim", Message::tr("Aim weight")},
                              {"share", Message::tr("Share")},
                              {"parent", Message::tr("Parent")},
                              {"bank", Message::tr("Foot bank")},
                              {"stretch", Message::tr("Stretch")},
                              {"curl", Message::tr("Curl")},
                              {"spread", Message::tr("Spread")}})},
            {"value", Message::tr("Value"), &value, Unit::None, {-180, 180}},
            {"clip", Message::tr("Clip; none sets an aim, a share or a stretch for all"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void KeyConstraint::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    if (setting == Setting::Parent)
        throw Error(Message::tr("Use Switch Parent to change what a node follows."));
    if (!hasSetting(*document.controlRig, id, setting))
        throw lacksConstraint(document.node(id));
    const Range range =
        std::array<Range, settingCount>{fraction,  {-180, 180}, fraction,  {-2, 2},   {},
                                        {-90, 90}, fraction,    {-1, 1.5}, {-1, 1.5}, {}}[static_cast<std::size_t>(
            setting)];
    double checked = value;
    requireInRange({"value", {}, &checked, Unit::None, range});

    if (clip.empty() && setting == Setting::AimWeight)
        entryFor(document.controlRig.edit().aims, id).weight = value;
    else if (clip.empty() && setting == Setting::ShareAmount)
        entryFor(document.controlRig.edit().shares, id).amount = value;
    else if (clip.empty() && setting == Setting::Stretch)
        std::ranges::find(document.controlRig.edit().chains, id, &IkChain::target)->stretch = value;
    else
        keySetting(document, resolve(document, clip), id, setting, time,
                   value / TrackChannel::of(setting).displayFactor(), Interpolation::Cubic);
}

OperationInfo RemoveConstraint::info() {
    return {"remove-constraint", Message::tr("Remove Constraint"),
            Message::tr("Removes a node's aim, share, other parents or curl, with their keys.")};
}

Fields RemoveConstraint::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"kind", Message::tr("Kind"),
             Choice(kind, {{"aim", Message::tr("Aim")},
                           {"share", Message::tr("Share")},
                           {"parents", Message::tr("Other parents")},
                           {"curl", Message::tr("Curl")}})}};
}

void RemoveConstraint::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, node);
    if (!removeFrom(document, id, kind, *context.report))
        throw lacksConstraint(document.node(id));
    // Following belongs to a clip's action, which need not be symmetric.
    if (kind != Removable::Parents)
        for (const NodeId side : withLiveTwins(document, {id}))
            removeFrom(document, side, kind, *context.report);
}

} // namespace sinew::ops
