#pragma once

#include "core/base/message.h"
#include "core/rig/recognition.h"

#include <map>

namespace sinew {

/// The first character that has joints, or else that of the first node.
CharacterId leadingCharacter(const Hierarchy& hierarchy);

/// The parts of one character. Joints are places in the hierarchy.
class BodyParts {
public:
    /// No id stands for the leading character.
    explicit BodyParts(const Hierarchy& hierarchy, CharacterId character = {});

    CharacterId character() const { return character_; }
    /// Each with its joints, parents first.
    const std::map<PartKey, std::vector<int>>& all() const { return parts_; }
    /// Left before right, and then from the front.
    std::vector<PartKey> ofKind(PartKind kind) const;
    /// None for other characters' nodes.
    const PartLabels& labels() const { return labels_; }

    std::vector<int> joints(const PartKey& part, JointRole role) const;
    /// The first, where there are several.
    std::optional<int> joint(const PartKey& part, JointRole role) const;
    /// What takes the body over the ground: the hips, or else the first joint that moves skin.
    std::optional<int> carrier() const;

private:
    CharacterId character_;
    PartLabels labels_;
    std::map<PartKey, std::vector<int>> parts_;
};

/// Whether most limbs' names state the side that they are not on, as where they were named from the front.
bool hasSwappedNames(const Hierarchy& hierarchy, const BodyParts& parts);

/// For people.
Message titleOf(PartKind kind);
Message titleOf(JointRole role);
/// "Leg no. 2, left". The first of a kind has no number.
Message titleOf(const PartKey& part);

} // namespace sinew
