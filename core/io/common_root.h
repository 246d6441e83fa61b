#pragma once

#include "core/rig/hierarchy.h"
#include "core/skin/skin.h"

#include <algorithm>

namespace sinew {

/// The lowest node that has all the joints in its subtree, or `noParent` where there is none.
inline int commonRoot(std::span<const SkinJoint> joints, const Hierarchy& hierarchy) {
    int root = joints.empty() ? Hierarchy::noParent : hierarchy.indexOf(joints.front().node);
    for (const SkinJoint& joint : joints)
        while (root != Hierarchy::noParent && !hierarchy.inSubtree(hierarchy.indexOf(joint.node), root))
            root = hierarchy.parent(root);
    return root;
}

} // namespace sinew
