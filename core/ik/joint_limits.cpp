#include "core/ik/joint_limits.h"

#include "core/math/rounding.h"

namespace sinew {

bool holdToLimits(const Hierarchy& hierarchy, int index, Pose& pose, std::vector<Affine>& worlds) {
    const Node& node = hierarchy.node(index);
    if (!node.limits)
        return false;
    const Vec3 angles = toEuler(pose[index].turn, node.rotationOrder, (node.limits->least + node.limits->most) / 2);
    const Vec3 allowed = angles.cwiseMax(node.limits->least).cwiseMin(node.limits->most);
    if ((allowed - angles).norm() < doubleRounding)
        return false;
    pose[index].turn = fromEuler(allowed, node.rotationOrder);
    updateSubtree(hierarchy, index, pose, worlds);
    return true;
}

} // namespace sinew
