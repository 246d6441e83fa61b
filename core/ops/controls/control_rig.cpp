#include "core/ops/controls/control_rig.h"

#include "core/anim/visibility.h"
#include "core/controls/building.h"
#include "core/controls/refresh.h"
#include "core/document/control_rules.h"
#include "core/edit/characters.h"
#include "core/evaluate/clip_baking.h"

namespace sinew::ops {
namespace {

Choice kinematicsChoice(Kinematics& member) {
    return Choice(member, {{"fk", Message::tr("FK")}, {"ik", Message::tr("IK")}});
}

Field toleranceField(std::optional<double>& tolerance) {
    return {"tolerance",
            Message::tr("How far the skin may stray; more gives fewer keys"),
            &tolerance,
            Unit::Metres,
            {1e-6, 1}};
}

std::vector<ClipId> clipsMoving(const Document& document, CharacterId character) {
    std::vector<ClipId> clips;
    for (const Shared<Clip>& clip : document.clips)
        if (std::ranges::any_of(clip->tracks, [&](const auto& entry) {
                return entry.second->movesNode() && document.node(entry.first).character == character;
            }))
            clips.push_back(clip->id);
    return clips;
}

} // namespace

OperationInfo AddControls::info() {
    return {"add-controls", Message::tr("Create Controls"),
            Message::tr("Builds an animator's rig from the character's parts, and puts its clips onto it.")};
}

Fields AddControls::fields() {
    return {{"clips", Message::tr("Clips that are there play as"), kinematicsChoice(clips)},
            toleranceField(tolerance),
            characterField(character)};
}

void AddControls::apply(Document& document, const OperationContext& context) const {
    std::vector<CharacterId> characters = resolveEach(document, character);
    if (std::ranges::any_of(characters, [&](CharacterId each) { return hasJoints(document, each); }))
        std::erase_if(characters, [&](CharacterId each) { return !hasJoints(document, each); });
    for (std::size_t rigged = 0; const CharacterId each : characters) {
        const Progress progress = context.progress.step(rigged++, characters.size());
        const Document before = document;
        holdParts(document, each);
        buildControls(document, each, std::nullopt, *context.report);
        std::vector<IkChain> added = chainsOf(document, each);
        std::erase_if(added, [&](const IkChain& chain) { return before.findNode(chain.target) != nullptr; });
        const std::vector<ClipId> moving =
            clips == Kinematics::Inverse ? clipsMoving(document, each) : std::vector<ClipId>();
        for (std::size_t done = 0; const ClipId clip : moving)
            bakeChains(document, clip, added, {.tolerance = tolerance}, *context.report,
                       progress.step(done++, moving.size()));
    }
}

OperationInfo BakeToControls::info() {
    return {
        "bake-to-controls", Message::tr("Bake to IK or FK"),
        Message::tr(
            "Hands limbs over to their IK controls or their joints, in whole clips or a range, keyed to play the same.")};
}

Fields BakeToControls::fields() {
    return {{"to", Message::tr("To"), kinematicsChoice(to)},
            {"clips", Message::tr("Clips; none is all"), &clips},
            {"limbs", Message::tr("A control or joint of each limb; none is all"), &limbs},
            {"start", Message::tr("Start"), &start, Unit::Seconds},
            {"end", Message::tr("End"), &end, Unit::Seconds},
            toleranceField(tolerance),
            characterField(character)};
}

void BakeToControls::apply(Document& document, const OperationContext& context) const {
    const Hierarchy tree(*document.nodes);
    std::vector<IkChain> chains =
        limbs.empty() ? chainsOf(document, resolve(document, character)) : std::vector<IkChain>();
    for (const NodeRef& limb : limbs)
        if (const IkChain* chain = chainWith(*document.controlRig, tree, resolve(document, limb));
            chain != nullptr && std::ranges::count(chains, *chain) == 0)
            chains.push_back(*chain);
    if (chains.empty())
        throw Error(Message::tr("There is no IK chain to bake. Use Create Controls or Add IK first."));
    std::vector<ClipId> chosen =
        clips.empty() ? clipsMoving(document, document.node(chains.front().root).character) : std::vector<ClipId>();
    for (const ClipRef& clip : clips)
        chosen.push_back(resolve(document, clip));
    for (std::size_t done = 0; const ClipId id : chosen) {
        const Clip& clip = document.clip(id);
        const TimeRange range{std::max(start.value_or(clip.start), clip.start),
                              std::min(end.value_or(clip.end), clip.end)};
        if (range.end < range.start)
            throw Error(Message::tr("That range is no part of “%1”.").arg(clip.name));
        bakeChains(document, id, chains, {to, range, tolerance}, *context.report,
                   context.progress.step(done++, chosen.size()));
    }
}

OperationInfo RemoveControls::info() {
    return {"remove-controls", Message::tr("Bake and Remove Controls"),
            Message::tr("Deletes the character's controls, after baking what they do into the joints' own keys.")};
}

Fields RemoveControls::fields() {
    return {onFramesField(onFrames), characterField(character)};
}

void RemoveControls::apply(Document& document, const OperationContext& context) const {
    const CharacterId id = resolve(document, character);
    if (!hasControls(document, id))
        throw Error(Message::tr("“%1” has no controls.").arg(document.character(id).name));
    // What stays goes on acting on the baked keys, so it is left out of them.
    Document live = document;
    ControlRig& going = live.controlRig.edit();
    going = {.chains = going.chains,
             .aims = going.aims,
             .switches = going.switches,
             .carries = going.carries,
             .curls = going.curls};
    std::erase_if(going.aims, [&](const Aim& aim) { return !document.node(aim.target).use; });
    std::vector<NodeId> joints;
    for (const Node& node : *document.nodes)
        if (node.character == id && node.kind == NodeKind::Joint)
            joints.push_back(node.id);
    const SkinReach reach = measureSkinReach(live, Evaluator().evaluate(live));
    for (std::size_t done = 0; const Shared<Clip>& clip : live.clips) {
        for (auto& [node, track] : bakeTracks(live, *clip, reach, bakingFor(reach, onFrames), Stage::Constraints,
                                              joints, context.progress.step(done++, live.clips.size()))) {
            Clip& plain = document.editClip(clip->id);
            keepOnlyVisibility(track, plain.track(node));
            plain.tracks[node] = std::move(track);
            for (ClipLayer& layer : plain.layers)
                layer.keys.edit().tracks.erase(node);
        }
    }
    stripControls(document, id, *context.report);
}

} // namespace sinew::ops
