#include "core/contact/joined_limbs.h"

#include "core/rig/body_parts.h"

#include <algorithm>
#include <set>

namespace sinew {

namespace {

/// The lower joint and the end of every limb of every character.
std::vector<std::pair<int, int>> limbEnds(const Hierarchy& hierarchy) {
    std::set<CharacterId> characters;
    for (const Node& node : hierarchy.nodes())
        characters.insert(node.character);
    std::vector<std::pair<int, int>> ends;
    for (const CharacterId character : characters) {
        const BodyParts parts(hierarchy, character);
        for (const auto& [part, joints] : parts.all())
            if (const auto lower = parts.joint(part, JointRole::Lower), end = parts.joint(part, JointRole::End);
                lower && end)
                ends.emplace_back(*lower, *end);
    }
    return ends;
}

} // namespace

Shared<Hierarchy> withLimbsJoined(const Shared<Hierarchy>& hierarchy) {
    const std::vector<Affine> worlds = restWorlds(*hierarchy);
    std::vector<Node> nodes(hierarchy->nodes().begin(), hierarchy->nodes().end());
    bool changed = false;
    for (const auto& [middle, end] : limbEnds(*hierarchy)) {
        if (hierarchy->inSubtree(end, middle) || hierarchy->inSubtree(middle, end) || !invertible(worlds[middle]))
            continue;
        nodes[end].parent = nodes[middle].id;
        nodes[end].rest = decompose(worlds[middle].inverse() * worlds[end]).transform;
        changed = true;
    }
    return changed ? Shared(Hierarchy(nodes)) : hierarchy;
}

SampledMotion movedTo(SampledMotion motion, const Shared<Hierarchy>& hierarchy) {
    if (std::ranges::equal(motion.hierarchy->nodes(), hierarchy->nodes()))
        return motion;
    const Hierarchy& before = *motion.hierarchy;
    for (Pose& pose : motion.poses) {
        const Pose old = std::exchange(pose, restPose(*hierarchy));
        for (int index = 0; index < hierarchy->size(); ++index) {
            const Node& node = hierarchy->node(index);
            if (!before.find(node.id))
                continue;
            const int was = before.indexOf(node.id);
            const Transform& rest = before.node(was).rest;
            pose[index] = rest == node.rest ? old[was] : NodePose::fromLocal(node.rest, old[was].local(rest));
            if (before.node(was).parent == node.parent)
                continue;
            const Affine space = worldOf(before, old, node.parent ? before.indexOf(node.parent) : Hierarchy::noParent);
            const Transform local =
                invertible(space) ? decompose(space.inverse() * worldOf(before, old, was)).transform : node.rest;
            pose[index] = NodePose::fromLocal(node.rest, {local.translation, local.rotation, node.rest.scale});
        }
    }
    motion.hierarchy = hierarchy;
    return motion;
}

} // namespace sinew
