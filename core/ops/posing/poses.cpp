#include "core/ops/posing/poses.h"

#include "core/anim/layers.h"
#include "core/document/constraint_phases.h"
#include "core/document/control_rules.h"
#include "core/document/pose_library.h"
#include "core/edit/naming.h"
#include "core/edit/pose_mirror.h"
#include "core/edit/pose_transfer.h"
#include "core/math/rounding.h"
#include "core/ops/arguments.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/pose_writing.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// In the order of `posedSettings`.
constexpr std::array pastedSettings{&PastePose::rolls, &PastePose::banks, &PastePose::stretches, &PastePose::curls,
                                    &PastePose::spreads};

SavedPose onOtherSide(const Document& document, const SavedPose& given) {
    const PoseMirror mirror(document);
    std::vector<IkChain> oneSided = document.controlRig->chains;
    std::erase_if(oneSided, [&](const IkChain& chain) {
        return mirror.twinOf(chain.end) == chain.end || mirror.twinOf(chain.target) != chain.target;
    });
    const SavedPose pose = withoutControls(document, given, oneSided);
    SavedPose mirrored;
    for (const auto& [node, own] : pose.nodes)
        mirrored.nodes[mirror.twinOf(node)] = mirror(node, own);
    for (const PosedSetting& each : posedSettings)
        for (const auto& [node, value] : pose.*each.values)
            (mirrored.*each.values)[mirror.twinOf(node)] = value;
    for (const NodeId target : pose.ikOn)
        mirrored.ikOn.push_back(mirror.twinOf(target));
    return mirrored;
}

/// A pose that holds none of the character's nodes goes to those of the same names.
SavedPose onCharacter(const Document& document, const SavedPose& pose, const CharacterRef& character) {
    const CharacterId heir = resolveOptional(document, character);
    const auto isOwn = [&](const auto& entry) { return document.node(entry.first).character == heir; };
    if (!heir || std::ranges::any_of(pose.nodes, isOwn))
        return pose;
    const auto namesake = [&](NodeId node) { return within(document, heir, document.node(node).name).id; };
    std::vector<IkChain> lacking = document.controlRig->chains;
    std::erase_if(lacking,
                  [&](const IkChain& chain) { return !pose.nodes.contains(chain.target) || namesake(chain.target); });
    const SavedPose given = withoutControls(document, pose, lacking);
    SavedPose moved;
    for (const auto& [node, own] : given.nodes)
        if (const NodeId other = namesake(node))
            moved.nodes[other] = own;
    for (const PosedSetting& each : posedSettings)
        for (const auto& [node, value] : given.*each.values)
            if (const NodeId other = namesake(node))
                (moved.*each.values)[other] = value;
    for (const NodeId target : given.ikOn)
        if (const NodeId other = namesake(target))
            moved.ikOn.push_back(other);
    if (moved.nodes.empty())
        throw Error(Message::tr("The pose is another character's, and “%1” has no joints of the same names.")
                        .arg(document.character(heir).name));
    return moved;
}

void blendIn(Document& document, const Destination& destination, const SavedPose& pose, double share) {
    requirePosing(destination);
    const Moment moment = destination.moment(document);
    const Frame frame = Evaluator().evaluate(document, moment);
    for (const auto& [node, wanted] : pose.nodes)
        if (!document.node(node).locked)
            setPose(document, destination, node,
                    between(frame.authoredPose()[frame.hierarchy->indexOf(node)], wanted, share));

    for (const auto& [setting, values] : posedSettings)
        for (const auto& [node, value] : pose.*values)
            blendSetting(document, destination, node, setting, value, share);
}

/// Blends the pose in so that it looks as it did, whatever the IK blends and the following at the destination.
void pasteIn(Document& document, const Destination& destination, const SavedPose& given, double share) {
    requirePosing(destination);
    const Moment moment = destination.moment(document);
    SavedPose pose = fittedToBlends(document, moment, given);
    Evaluator evaluator;
    const Frame before = evaluator.evaluate(document, moment);
    const Hierarchy& tree = *before.hierarchy;

    // A follower's keys are in the space of what it follows, so it is placed once that has been.
    std::vector<std::pair<int, NodePose>> followers;
    const auto phases =
        constraintPhases(*document.controlRig, tree, moment.clip ? document.owningClip(moment.clip) : Clip());
    for (const ConstraintStep& step : phases[phaseAt(phases, moment.time)].order) {
        const auto* following = std::get_if<ParentSwitch>(&step.constraint);
        if (!following)
            continue;
        const NodeId node = following->node;
        const int index = tree.indexOf(node);
        if (pose.nodes.contains(node) && !tree.node(index).locked)
            followers.emplace_back(index, between(before.pose[index], pose.nodes.extract(node).mapped(), share));
    }
    blendIn(document, destination, pose, share);
    for (const auto& [index, own] : followers) {
        const Frame frame = evaluator.evaluate(document, moment);
        const Node& node = tree.node(index);
        const Affine world = parentWorld(tree, frame.worlds, index) * own.local(node.rest).matrix();
        if (const Affine space = frame.spaceOf(index); invertible(space))
            setPose(document, destination, node.id,
                    NodePose::fromLocal(node.rest, decompose(space.inverse() * world, own.scale).transform));
    }
}

std::size_t placeOfPose(const Document& document, const std::string& name) {
    const std::vector<SavedPose>& poses = document.poseLibrary->poses;
    const auto found = std::ranges::find(poses, name, &SavedPose::name);
    if (found == poses.end())
        throw Error(Message::tr("There is no saved pose named “%1”.").arg(name));
    return found - poses.begin();
}

std::string freePoseName(const Document& document, const std::string& wanted) {
    requireName(wanted);
    NameSet taken;
    for (const SavedPose& pose : document.poseLibrary->poses)
        taken.insert(pose.name);
    return freeName(wanted, taken);
}

} // namespace

SavedPose copyPose(const Document& document, const Moment& moment, std::span<const NodeId> nodes,
                   CharacterId character) {
    std::vector<NodeId> chosen(nodes.begin(), nodes.end());
    for (const Node& node : *document.nodes)
        if (nodes.empty() && (!character || node.character == character) &&
            (node.kind != NodeKind::Group || constraintOn(document.controlRig->switches, node.id) != nullptr))
            chosen.push_back(node.id);
    return partOf(document, wholePose(document, moment), chosen);
}

PastePose PastePose::of(const SavedPose& pose) {
    PastePose paste;
    for (const auto& [node, own] : pose.nodes) {
        paste.nodes.emplace_back(node);
        paste.offsets.push_back(own.offset);
        paste.turns.emplace_back(toEuler(own.turn, EulerOrder::XYZ) / radiansPerDegree);
        paste.scales.push_back(own.scale);
        paste.blends.push_back(std::ranges::count(pose.ikOn, node) > 0 ? 1 : 0);
        for (std::size_t each = 0; const auto& [setting, values] : posedSettings) {
            const auto found = (pose.*values).find(node);
            if (!(pose.*values).empty())
                (paste.*pastedSettings[each])
                    .push_back(
                        found == (pose.*values).end() ? 0 : found->second * TrackChannel::of(setting).displayFactor());
            ++each;
        }
    }
    return paste;
}

OperationInfo PastePose::info() {
    return {"paste-pose", Message::tr("Paste Pose"),
            Message::tr("Gives nodes, or their twins on the other side, these offsets, turns and scales.")};
}

Fields PastePose::fields() {
    return destination.after({{"nodes", Message::tr("Nodes"), &nodes},
                              {"offsets", Message::tr("Each node's offset"), &offsets, Unit::Metres},
                              {"turns", Message::tr("Each node's turn, in the order XYZ"), &turns, Unit::Degrees},
                              {"scales", Message::tr("Each node's scale"), &scales},
                              {"rolls", Message::tr("Each node's foot roll"), &rolls, Unit::Degrees},
                              {"banks", Message::tr("Each node's foot bank"), &banks, Unit::Degrees},
                              {"stretches", Message::tr("Each node's stretch"), &stretches, Unit::None, fraction},
                              {"curls", Message::tr("Each node's curl"), &curls},
                              {"spreads", Message::tr("Each node's spread"), &spreads},
                              {"blends", Message::tr("Each node's IK blend, 0 or 1; none means as in the clip"),
                               &blends, Unit::None, fraction},
                              {"mirrored", Message::tr("Mirrored"), &mirrored},
                              characterField(character)});
}

void PastePose::apply(Document& document, const OperationContext& /*context*/) const {
    const std::vector<NodeId> ids = resolve(document, nodes);
    for (const std::size_t count : {offsets.size(), turns.size(), scales.size(), rolls.size(), blends.size(),
                                    banks.size(), stretches.size(), curls.size(), spreads.size()})
        if (count != 0 && count != ids.size())
            throw Error(Message::tr("Give one offset, turn, scale, roll and blend for each node, or none at all."));
    const std::vector<NodeId> onNow = wholePose(document, destination.moment(document)).ikOn;
    SavedPose pose;
    for (std::size_t each = 0; each < ids.size(); ++each) {
        pose.nodes[ids[each]] = {offsets.empty() ? Vec3::Zero() : offsets[each],
                                 turns.empty() ? Quat::Identity()
                                               : fromEuler(turns[each] * radiansPerDegree, EulerOrder::XYZ),
                                 scales.empty() ? document.node(ids[each]).rest.scale : scales[each]};
        for (std::size_t kind = 0; const auto& [setting, values] : posedSettings)
            if (const std::vector<double>& given = this->*pastedSettings[kind++];
                !given.empty() && hasSetting(*document.controlRig, ids[each], setting))
                (pose.*values)[ids[each]] = given[each] / TrackChannel::of(setting).displayFactor();
        if (blends.empty() ? std::ranges::count(onNow, ids[each]) > 0 : blends[each] >= 0.5)
            pose.ikOn.push_back(ids[each]);
    }
    pose = onCharacter(document, pose, character);
    pasteIn(document, destination, mirrored ? onOtherSide(document, pose) : pose, 1);
}

OperationInfo SavePose::info() {
    return {"save-pose", Message::tr("Save Pose"),
            Message::tr("Adds the pose of the given nodes, or of every joint and control, to the pose library.")};
}

Fields SavePose::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"nodes", Message::tr("Nodes"), &nodes},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            characterField(character)};
}

void SavePose::apply(Document& document, const OperationContext& /*context*/) const {
    const Moment moment = Destination{WriteTo::Pose, clip, time}.moment(document);
    SavedPose pose = copyPose(document, moment, resolveAny(document, nodes), resolveOptional(document, character));
    pose.name = freePoseName(document, name);
    if (pose.nodes.empty())
        throw Error(Message::tr("There is no joint to save the pose of."));
    document.poseLibrary.edit().poses.push_back(std::move(pose));
}

OperationInfo ApplyPose::info() {
    return {"apply-pose", Message::tr("Apply Pose"),
            Message::tr("Blends a pose from the library into the present one.")};
}

Fields ApplyPose::fields() {
    return destination.after({{"name", Message::tr("Name"), &name},
                              {"blend", Message::tr("Blend"), &blend, Unit::None, fraction},
                              {"mirrored", Message::tr("Mirrored"), &mirrored},
                              {"nodes", Message::tr("Only these nodes"), &nodes},
                              characterField(character)});
}

void ApplyPose::apply(Document& document, const OperationContext& /*context*/) const {
    SavedPose pose = onCharacter(document, document.poseLibrary->poses[placeOfPose(document, name)], character);
    if (mirrored)
        pose = onOtherSide(document, pose);
    if (const std::vector<NodeId> only = resolveAny(document, nodes); !only.empty())
        pose = partOf(document, pose, only);
    pasteIn(document, destination, pose, blend);
}

OperationInfo RenamePose::info() {
    return {"rename-pose", Message::tr("Rename Pose"), Message::tr("Renames a pose in the library.")};
}

Fields RenamePose::fields() {
    return {{"name", Message::tr("Name"), &name}, {"new-name", Message::tr("New name"), &newName}};
}

void RenamePose::apply(Document& document, const OperationContext& /*context*/) const {
    const std::size_t place = placeOfPose(document, name);
    if (newName != name)
        document.poseLibrary.edit().poses[place].name = freePoseName(document, newName);
}

OperationInfo DeletePose::info() {
    return {"delete-pose", Message::tr("Delete Pose"), Message::tr("Removes a pose from the library.")};
}

Fields DeletePose::fields() {
    return {{"name", Message::tr("Name"), &name}};
}

void DeletePose::apply(Document& document, const OperationContext& /*context*/) const {
    const std::size_t place = placeOfPose(document, name);
    std::vector<SavedPose>& poses = document.poseLibrary.edit().poses;
    poses.erase(poses.begin() + place);
}

OperationInfo Breakdown::info() {
    return {"breakdown", Message::tr("Breakdown"),
            Message::tr("Poses each node a share of the way from its previous key to its next.")};
}

Fields Breakdown::fields() {
    return destination.after({{"share", Message::tr("Towards the next key"), &share, Unit::None, {-1, 2}},
                              {"nodes", Message::tr("Nodes"), &nodes}});
}

void Breakdown::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId keys = resolveKeys(document, destination.clip);
    const Clip& owner = document.owningClip(keys);
    const std::vector<NodeId> only = resolveAny(document, nodes);
    SavedPose pose;
    for (const auto& [node, track] : document.clip(keys).tracks) {
        if (!track->movesNode() || (!only.empty() && std::ranges::count(only, node) == 0))
            continue;
        std::vector<double> times = track->keyTimes();
        if (owner.loops && times.size() > 1)
            times.insert(times.begin(), std::min(times.front(), *(times.end() - 2) - owner.range().length()));
        const auto previous = std::ranges::lower_bound(times, destination.time - keyTimeTolerance);
        const auto next = std::ranges::upper_bound(times, destination.time + keyTimeTolerance);
        if (previous == times.begin() || next == times.end())
            continue;
        pose.nodes[node] = between(layeredPose(owner, document.node(node), *(previous - 1)),
                                   layeredPose(owner, document.node(node), *next), share);
        for (const auto& [setting, values] : posedSettings)
            (pose.*values)[node] = std::lerp(settingAt(*document.controlRig, &owner, node, setting, *(previous - 1)),
                                             settingAt(*document.controlRig, &owner, node, setting, *next), share);
    }
    if (pose.nodes.empty())
        throw Error(Message::tr("A breakdown needs a key before this frame and a key after it."));
    blendIn(document, destination, pose, 1);
}

} // namespace sinew::ops
