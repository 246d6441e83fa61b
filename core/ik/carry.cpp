#include "core/ik/control_rig.h"
#include "core/math/rounding.h"

namespace sinew {

std::vector<NodeId*> Carry::nodes() {
    return {&node, &control};
}

bool Carry::mend(const Hierarchy& tree) const {
    return tree.find(node) && tree.find(control);
}

Dependence Carry::dependence(const Hierarchy& tree) const {
    const int index = tree.indexOf(node);
    return {.top = index, .bottom = index, .watched = {tree.indexOf(control)}, .base = tree.parent(index)};
}

[[gnu::flatten]] void Carry::apply(const PoseInProgress& state) const {
    const Hierarchy& tree = *state.hierarchy;
    const std::vector<Affine>& worlds = *state.worlds;
    const int carried = tree.indexOf(node);
    const int carrier = tree.indexOf(control);
    Affine change = worlds[carrier] * state.rest[carrier].inverse();
    // What moves both has moved the node already.
    int shared = tree.parent(carried);
    while (shared != Hierarchy::noParent && !tree.inSubtree(carrier, shared))
        shared = tree.parent(shared);
    if (shared != Hierarchy::noParent)
        change = change * state.rest[shared] * worlds[shared].inverse();
    if (!change.matrix().allFinite() || change.matrix().isIdentity(zeroLength))
        return;
    Affine& space = state.spaces->try_emplace(carried, parentWorld(tree, worlds, carried)).first->second;
    space = change * space;
    setWorldMatrix(carried, change * worlds[carried], state);
}

} // namespace sinew
