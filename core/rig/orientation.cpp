#include "core/rig/orientation.h"

#include "core/math/rounding.h"
#include "core/math/transform.h"
#include "core/rig/helper_joints.h"

namespace sinew {
namespace {

/// Of the angle between a bone and the hint for its roll. Below it, the least change would spin the bone.
constexpr double alongBoneSine = 1e-3;

} // namespace

Mat3 boneAxes(const Vec3& along, const Vec3& towards) {
    const Vec3 y = along.normalized();
    Vec3 x = y.cross(towards.normalized());
    if (x.norm() < alongBoneSine)
        x = y.cross(std::abs(y.y()) < 0.7 ? Vec3::UnitY() : Vec3::UnitZ());
    x.normalize();
    Mat3 axes;
    axes << x, y, x.cross(y);
    return axes;
}

Affine withAxes(const Affine& world, const Mat3& axes) {
    Transform parts = decompose(world).transform;
    parts.rotation = Quat(axes);
    return parts.matrix();
}

std::optional<int> mainChild(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index) {
    const Vec3 place = worlds[index].translation();
    const int parent = hierarchy.parent(index);
    Vec3 arriving = Vec3::UnitY();
    if (parent != Hierarchy::noParent && hierarchy.node(parent).kind == NodeKind::Joint &&
        worlds[parent].translation() != place)
        arriving = place - worlds[parent].translation();
    std::optional<int> best;
    double straightest = 0;
    for (const int child : hierarchy.children(index)) {
        const Vec3 leaving = worlds[child].translation() - place;
        const double straightness = leaving.normalized().dot(arriving);
        if (hierarchy.node(child).kind == NodeKind::Joint && leaving.norm() > doubleRounding &&
            !isHelperJoint(hierarchy, child) && (!best || straightness > straightest)) {
            best = child;
            straightest = straightness;
        }
    }
    return best;
}

} // namespace sinew
