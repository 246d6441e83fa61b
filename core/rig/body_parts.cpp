#include "core/rig/body_parts.h"

#include "core/rig/joint_names.h"

#include <algorithm>

namespace sinew {

CharacterId leadingCharacter(const Hierarchy& hierarchy) {
    std::optional<CharacterId> first;
    for (const Node& node : hierarchy.nodes())
        if (node.kind == NodeKind::Joint)
            first = std::min(first.value_or(node.character), node.character);
    return first.value_or(hierarchy.size() > 0 ? hierarchy.node(0).character : firstCharacter);
}

BodyParts::BodyParts(const Hierarchy& hierarchy, CharacterId character)
    : character_(character ? character : leadingCharacter(hierarchy)), labels_(labelsOf(hierarchy, character_)) {
    for (int index = 0; index < hierarchy.size(); ++index)
        if (const auto& label = labels_[index])
            parts_[label->part].push_back(index);
}

std::vector<PartKey> BodyParts::ofKind(PartKind kind) const {
    std::vector<PartKey> found;
    for (const auto& [part, members] : parts_)
        if (part.kind == kind)
            found.push_back(part);
    return found;
}

std::vector<int> BodyParts::joints(const PartKey& part, JointRole role) const {
    std::vector<int> found;
    if (const auto members = parts_.find(part); members != parts_.end())
        std::ranges::copy_if(members->second, std::back_inserter(found),
                             [&](int index) { return hasRole(labels_[index], role); });
    return found;
}

std::optional<int> BodyParts::joint(const PartKey& part, JointRole role) const {
    const std::vector<int> found = joints(part, role);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<int> BodyParts::carrier() const {
    if (const auto hips = joint({}, JointRole::Hips))
        return hips;
    auto first = std::ranges::find_if(labels_, [](const auto& label) {
        return label && label->role != JointRole::Root && label->role != JointRole::Marker;
    });
    if (first == labels_.end())
        first = std::ranges::find_if(labels_, [](const auto& label) { return label.has_value(); });
    return first == labels_.end() ? std::nullopt : std::optional(static_cast<int>(first - labels_.begin()));
}

bool hasSwappedNames(const Hierarchy& hierarchy, const BodyParts& parts) {
    int agreement = 0;
    for (const auto& [part, joints] : parts.all())
        for (const int joint : joints)
            if (const auto named = JointName(hierarchy.node(joint).name).side; named && part.side && isLimb(part.kind))
                agreement += named == part.side ? 1 : -1;
    return agreement < 0;
}

Message titleOf(PartKind kind) {
    const std::array titles{Message::tr("Spine"), Message::tr("Neck and head"), Message::tr("Arm"),
                            Message::tr("Hand"),  Message::tr("Leg"),           Message::tr("Tail"),
                            Message::tr("Wing"),  Message::tr("Fin"),           Message::tr("Jaw"),
                            Message::tr("Eye"),   Message::tr("Chain"),         Message::tr("Prop")};
    static_assert(titles.size() == partKindNames.size());
    return titles.at(static_cast<std::size_t>(kind));
}

Message titleOf(JointRole role) {
    const std::array titles{Message::tr("Plain joint"),   Message::tr("Root"),
                            Message::tr("Hips"),          Message::tr("Head"),
                            Message::tr("Girdle"),        Message::tr("Shoulder or hip"),
                            Message::tr("Elbow or knee"), Message::tr("Wrist or ankle"),
                            Message::tr("Toes"),          Message::tr("Thumb"),
                            Message::tr("Index finger"),  Message::tr("Middle finger"),
                            Message::tr("Ring finger"),   Message::tr("Little finger"),
                            Message::tr("Twist joint"),   Message::tr("Helper"),
                            Message::tr("Tip"),           Message::tr("Marker")};
    static_assert(titles.size() == jointRoleNames.size());
    return titles.at(static_cast<std::size_t>(role));
}

Message titleOf(const PartKey& part) {
    Message title =
        part.number > 0 ? Message::tr("%1 no. %2").arg(titleOf(part.kind), part.number + 1) : titleOf(part.kind);
    if (!part.side)
        return title;
    return (*part.side == Side::Left ? Message::tr("%1, left") : Message::tr("%1, right")).arg(title);
}

} // namespace sinew
