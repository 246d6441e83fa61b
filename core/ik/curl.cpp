#include "core/ik/control_rig.h"
#include "core/math/rotation_vector.h"

namespace sinew {

std::vector<NodeId*> Curl::nodes() {
    std::vector all{&node};
    for (CurledJoint& each : joints)
        all.push_back(&each.joint);
    return all;
}

bool Curl::mend(const Hierarchy& tree) {
    std::erase_if(joints,
                  [&](const CurledJoint& each) { return each.joint != node && !isAbove(tree, node, each.joint); });
    return tree.find(node) && !joints.empty();
}

bool Curl::isSound() const {
    return std::ranges::all_of(
        joints, [](const CurledJoint& each) { return each.curl.allFinite() && each.spread.allFinite(); });
}

Dependence Curl::dependence(const Hierarchy& tree) const {
    const int index = tree.indexOf(node);
    return {.top = index, .bottom = index};
}

[[gnu::flatten]] void Curl::apply(const PoseInProgress& state) const {
    const double curled = state.setting(node, Setting::Curl);
    const double spread = state.setting(node, Setting::Spread);
    if (curled == 0 && spread == 0)
        return;
    const Hierarchy& tree = *state.hierarchy;
    for (const CurledJoint& each : joints) {
        Quat& turn = (*state.pose)[tree.indexOf(each.joint)].turn;
        if (spread != 0)
            turn *= fromRotationVector(spread * each.spread);
        if (curled != 0)
            turn *= fromRotationVector(curled * each.curl);
    }
    updateSubtree(tree, tree.indexOf(node), *state.pose, *state.worlds);
}

} // namespace sinew
