#include "core/rig/world_turns.h"

namespace sinew {

Quat rotationOf(const Affine& world) {
    Vec3 y = world.linear().col(1).normalized();
    Vec3 z = world.linear().col(2);
    z = (z - z.dot(y) * y).normalized();
    if (y.squaredNorm() < 0.5 || z.squaredNorm() < 0.5)
        return decompose(world).transform.rotation;
    Mat3 axes;
    axes << y.cross(z), y, z;
    return Quat(axes).normalized();
}

Quat turnedInWorld(const Quat& own, const Transform& rest, const Affine& parent, const Quat& turn) {
    const Quat axes = rotationOf(parent);
    Quat inParent = axes.conjugate() * turn * axes;
    if (parent.linear().determinant() < 0) // a mirror along X reverses turns about the other two axes
        inParent = Quat(inParent.w(), inParent.x(), -inParent.y(), -inParent.z());
    return (rest.rotation.conjugate() * inParent * rest.rotation * own).normalized();
}

void turnInWorld(const Hierarchy& hierarchy, int index, const Quat& turn, std::span<NodePose> pose,
                 std::span<Affine> worlds) {
    const Affine parent = parentWorld(hierarchy, worlds, index);
    if (!invertible(parent))
        return;
    pose[index].turn = turnedInWorld(pose[index].turn, hierarchy.node(index).rest, parent, turn);
    updateSubtree(hierarchy, index, pose, worlds);
}

void setWorldRotation(const Hierarchy& hierarchy, int index, const Quat& rotation, std::span<NodePose> pose,
                      std::span<Affine> worlds) {
    turnInWorld(hierarchy, index, rotation * rotationOf(worlds[index]).conjugate(), pose, worlds);
}

void moveInWorld(const Hierarchy& hierarchy, int index, const Vec3& shift, std::span<NodePose> pose,
                 std::span<Affine> worlds) {
    const Affine parent = parentWorld(hierarchy, worlds, index);
    if (!invertible(parent))
        return;
    pose[index].offset += parent.linear().inverse() * shift;
    updateSubtree(hierarchy, index, pose, worlds);
}

} // namespace sinew
