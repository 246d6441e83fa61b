#include "core/ops/rig/parts.h"

#include "core/edit/characters.h"
#include "core/edit/skin_tips.h"
#include "core/edit/symmetry.h"
#include "core/evaluate/evaluator.h"
#include "core/rig/body_parts.h"
#include "core/rig/skeleton_shape.h"
#include "core/rig/tips.h"

#include <set>

namespace sinew::ops {
namespace {

template <class Enum>
Choice choiceOf(std::optional<Enum>& member, std::span<const std::string_view> names) {
    std::vector<Choice::Option> options;
    options.reserve(names.size());
    for (const std::string_view name : names)
        options.push_back({name, titleOf(static_cast<Enum>(options.size()))});
    return {member, std::move(options)};
}

std::optional<Side> opposite(std::optional<Side> side) {
    return side ? std::optional(*side == Side::Left ? Side::Right : Side::Left) : std::nullopt;
}

bool isOnlyOneInPart(JointRole role) {
    using enum JointRole;
    return role == Hips || role == Head || role == Upper || role == Lower || role == End;
}

/// The kind of part that a role belongs in, given the one that the joint is in.
PartKind kindFor(JointRole role, PartKind present) {
    using enum JointRole;
    if (role == Root || role == Hips)
        return PartKind::Spine;
    if (role >= Thumb && role <= Little)
        return PartKind::Hand;
    if (role == Head)
        return PartKind::Head;
    return role == Toes ? PartKind::Leg : present;
}

PartLabel changed(PartLabel label, const SetPart& change) {
    label.role = change.role.value_or(label.role);
    label.part.kind = change.kind.value_or(kindFor(label.role, label.part.kind));
    const bool isOfLimb = label.role >= JointRole::Upper && label.role <= JointRole::End;
    if (kindFor(label.role, label.part.kind) != label.part.kind || (isOfLimb && !isLimb(label.part.kind))) {
        if (change.role)
            throw Error(Message::tr("The part “%1” cannot have a joint with the role “%2”.")
                            .arg(titleOf(label.part.kind), titleOf(label.role)));
        label.role = JointRole::Link;
    }
    if (change.side)
        label.part.side =
            change.side == SetPart::PartSide::Middle ? std::nullopt : std::optional(static_cast<Side>(*change.side));
    if (change.number)
        label.part.number = static_cast<int>(*change.number) - 1;
    if (label.part.kind <= PartKind::Head && !change.side && !change.number)
        label.part = {label.part.kind};
    return label;
}

/// A part has one elbow, so the joint that was that gives way.
void giveLabel(Document& document, NodeId joint, const PartLabel& label) {
    const CharacterId character = document.node(joint).character;
    for (Node& node : document.nodes.edit()) {
        if (node.id == joint)
            node.part = label;
        else if (node.character == character && node.part == label && isOnlyOneInPart(label.role))
            node.part = {label.part, isLimb(label.part.kind) ? JointRole::Twist : JointRole::Link};
    }
}

/// Joints that have just been made a limb get its main roles by their lengths.
void completeLimbs(Document& document, CharacterId character) {
    const Hierarchy tree(*document.nodes);
    const BodyParts parts(tree, character);
    const SkeletonShape shape(tree, character);
    for (const auto& [part, joints] : parts.all()) {
        if (!isLimb(part.kind) || parts.joint(part, JointRole::Upper) || parts.joint(part, JointRole::End))
            continue;
        std::vector<int> chain = shape.longestChain(joints.front());
        std::erase_if(chain, [&, key = part](int joint) { return parts.labels()[joint] != PartLabel{key}; });
        if (const auto bones = shape.longBones(chain))
            for (int link = 0; link < 3; ++link)
                giveLabel(document, tree.node(bones->at(link)).id,
                          {part, static_cast<JointRole>(static_cast<int>(JointRole::Upper) + link)});
    }
}

} // namespace

SetPart SetPart::of(const PartLabel& label) {
    const auto side = label.part.side;
    return {
        {}, label.part.kind, side ? static_cast<PartSide>(*side) : PartSide::Middle, label.part.number + 1, label.role};
}

OperationInfo SetPart::info() {
    return {"set-part", Message::tr("Set Part"),
            Message::tr(
                "Says which part of the body joints are in, and what they do there. What is left out stays as it is.")};
}

Fields SetPart::fields() {
    return {
        {"nodes", Message::tr("Joints"), &nodes},
        {"kind", Message::tr("Part"), choiceOf(kind, partKindNames)},
        {"side", Message::tr("Side"),
         Choice(side,
                {{"left", Message::tr("Left")}, {"right", Message::tr("Right")}, {"middle", Message::tr("Middle")}})},
        {"number", Message::tr("Which of its kind, from the front"), &number, Unit::None, {1, 1000}},
        {"role", Message::tr("Role"), choiceOf(role, jointRoleNames)}};
}

void SetPart::apply(Document& document, const OperationContext& /*context*/) const {
    const std::vector<NodeId> joints = resolveJoints(document, nodes);
    if (role && isOnlyOneInPart(*role) && joints.size() > 1)
        throw Error(Message::tr("Only one joint of a part can have the role “%1”.").arg(titleOf(*role)));
    std::set<CharacterId> characters;
    for (const NodeId joint : joints)
        if (const CharacterId character = document.node(joint).character; characters.insert(character).second)
            holdParts(document, character);

    const std::map<NodeId, NodeId> twins = liveTwinsOf(document);
    for (const NodeId joint : joints) {
        PartLabel label = changed(document.node(joint).part.value_or(PartLabel()), *this);
        giveLabel(document, joint, label);
        label.part.side = opposite(label.part.side);
        if (const auto twin = twins.find(joint); twin != twins.end() && std::ranges::count(joints, twin->second) == 0 &&
                                                 (label.part.side || !isOnlyOneInPart(label.role)))
            giveLabel(document, twin->second, label);
    }
    if (kind && !role)
        for (const CharacterId character : characters)
            completeLimbs(document, character);
}

OperationInfo SwapSides::info() {
    return {
        "swap-sides", Message::tr("Swap Left and Right"),
        Message::tr(
            "Takes every left part for a right one and the reverse, for a character that was taken to face the wrong way. Names stay.")};
}

Fields SwapSides::fields() {
    return {characterField(character)};
}

void SwapSides::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId id = resolve(document, character);
    if (!hasJoints(document, id))
        throw Error(Message::tr("There are no joints. Add a skeleton first."));
    holdParts(document, id);
    for (Node& node : document.nodes.edit())
        if (node.character == id && node.part)
            node.part->part.side = opposite(node.part->part.side);
}

OperationInfo RecogniseParts::info() {
    return {"recognise-parts", Message::tr("Recognise Parts"),
            Message::tr("Finds the parts afresh from the joints' names and places, and drops any corrections.")};
}

Fields RecogniseParts::fields() {
    return {characterField(character)};
}

void RecogniseParts::apply(Document& document, const OperationContext& /*context*/) const {
    for (const CharacterId id : resolveEach(document, character))
        recogniseParts(document, id);
}

OperationInfo SetTip::info() {
    return {"set-tip", Message::tr("Move Tip"),
            Message::tr(
                "Sets where the last bone of a chain, or a head, ends. Binding goes by it, and it is never exported."),
            Mirroring::Live};
}

Fields SetTip::fields() {
    return {{"joint", Message::tr("Joint"), &joint},
            {"position", Message::tr("Position; none is the far end of its skin"), &position, Unit::Metres}};
}

void SetTip::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolveJoints(document, {&joint, 1}).front();
    const Frame rest = Evaluator().evaluate(document);
    requireUnlocked(document.node(id));
    if (!endsFreely(*rest.hierarchy, labelsOf(*rest.hierarchy))[rest.hierarchy->indexOf(id)] ||
        !invertible(rest.world(id)))
        throw Error(Message::tr("“%1” has no tip of its own. Only a head and the last bone of a chain do.")
                        .arg(document.node(id).name));
    if (position) {
        document.editNode(id).tip = rest.world(id).inverse() * *position;
        return;
    }
    Document probed = document;
    probed.editNode(id).tip.reset();
    findTipsInSkin(probed);
    document.editNode(id).tip = probed.node(id).tip;
}

} // namespace sinew::ops
