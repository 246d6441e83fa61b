#include "core/ik/control_rig.h"

namespace sinew {

std::vector<NodeId*> ParentSwitch::nodes() {
    std::vector all{&node};
    for (NodeId& parent : parents)
        all.push_back(&parent);
    return all;
}

bool ParentSwitch::mend(const Hierarchy& tree) {
    // A parent that is gone becomes the world, so that keys go on counting the others alike.
    std::ranges::replace_if(parents, [&](NodeId parent) { return !tree.find(parent); }, NodeId());
    return tree.find(node).has_value();
}

Dependence ParentSwitch::dependence(const Hierarchy& tree) const {
    const int index = tree.indexOf(node);
    const NodeId parent = parents.front();
    Dependence result{
        .top = index, .bottom = index, .base = tree.parent(index), .detaches = parent != tree.node(index).parent};
    if (parent && result.detaches)
        result.watched.push_back(tree.indexOf(parent));
    result.detaches = result.detaches && !tree.node(index).lockedChannels.offset;
    return result;
}

void ParentSwitch::apply(const PoseInProgress& state) const {
    const Hierarchy& tree = *state.hierarchy;
    const int index = tree.indexOf(node);
    Affine& space = (*state.spaces)[index] = state.offsets->at(index);
    if (const NodeId parent = parents.front())
        space = (*state.worlds)[tree.indexOf(parent)] * space;
    const Affine local = (*state.pose)[index].local(tree.node(index).rest).matrix();
    if (tree.node(index).lockedChannels.offset)
        space.pretranslate(parentWorld(tree, *state.worlds, index) * local.translation() - space * local.translation());
    setWorldMatrix(index, space * local, state);
}

} // namespace sinew
