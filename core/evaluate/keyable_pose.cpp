#include "core/evaluate/keyable_pose.h"

#include "core/ik/control_rig.h"

namespace sinew {

Pose keyablePose(const ControlRig& rig, Frame frame) {
    const Hierarchy& tree = *frame.hierarchy;
    const auto restore = [&](NodeId node) {
        const int index = tree.indexOf(node);
        frame.pose[index] = frame.authoredPose()[index];
    };
    for (const Aim& aim : rig.aims) {
        restore(aim.node);
        if (const auto spared = childTowards(tree, tree.indexOf(aim.node), tree.indexOf(aim.target)))
            restore(tree.node(*spared).id);
    }
    for (const Share& share : rig.shares)
        restore(share.node);
    for (const Curl& curl : rig.curls)
        for (const CurledJoint& each : curl.joints)
            restore(each.joint);
    std::ranges::for_each(drivenNodes(rig.drivers), restore);
    for (const Carry& carry : rig.carries)
        for (int index = tree.indexOf(carry.control);
             index != Hierarchy::noParent && tree.node(index).kind == NodeKind::Control; index = tree.parent(index))
            frame.pose[index] = NodePose::atRest(tree.node(index).rest);
    return std::move(frame.pose);
}

} // namespace sinew
