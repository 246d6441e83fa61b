#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// A control rig comes here some fifty times a frame. Eigen pairs numbers that were stored singly, which stalls the
/// processor, so these are plain ones.
struct Triple {
    double x;
    double y;
    double z;

    double dot(const Triple& other) const { return x * other.x + y * other.y + z * other.z; }
    Triple cross(const Triple& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    Triple times(double factor) const { return {factor * x, factor * y, factor * z}; }
};

Triple axisOf(const Affine& world, int axis) {
    return {world(0, axis), world(1, axis), world(2, axis)};
}

Quat unitTurn(double w, double x, double y, double z) {
    const double factor = 1 / std::sqrt((w * w + x * x) + (y * y + z * z));
    return {factor * w, factor * x, factor * y, factor * z};
}

/// The columns of `rotationOf`. None where an axis is scaled to nothing.
std::optional<std::array<Triple, 3>> unitAxesOf(const Affine& world) {
    const Triple y = axisOf(world, 1);
    const Triple x = y.cross(axisOf(world, 2));
    if (!std::isnormal(y.dot(y)) || !std::isnormal(x.dot(x)))
        return std::nullopt;
    const Triple unitX = x.times(1 / std::sqrt(x.dot(x)));
    const Triple unitY = y.times(1 / std::sqrt(y.dot(y)));
    return std::array{unitX, unitY, unitX.cross(unitY)};
}

} // namespace

/// From the greatest of the four components, after Shepperd, "Quaternion from Rotation Matrix" (1978).
[[gnu::flatten]] Quat rotationOf(const Affine& world) {
    const auto axes = unitAxesOf(world);
    if (!axes)
        return decompose(world).transform.rotation;
    const auto& [x, y, z] = *axes;
    if (x.x + y.y + z.z > 0)
        return unitTurn(1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x);
    if (x.x >= y.y && x.x >= z.z)
        return unitTurn(y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z);
    if (y.y >= z.z)
        return unitTurn(z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y);
    return unitTurn(x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z);
}

[[gnu::flatten]] Quat turnedInWorld(const Quat& own, const Transform& rest, const Affine& parent, const Quat& turn) {
    const auto axes = unitAxesOf(parent);
    if (!axes)
        return own;
    const auto& [x, y, z] = *axes;
    // A mirror along X reverses turns about the other two axes.
    const double hand = x.dot(axisOf(parent, 0)) < 0 ? -1 : 1;
    const Triple inWorld{turn.x(), turn.y(), turn.z()};
    const Triple inParent{x.dot(inWorld), hand * y.dot(inWorld), hand * z.dot(inWorld)};

    // That axis goes back through the rest rotation, and the turn about it comes after the node's own.
    const Triple resting{rest.rotation.x(), rest.rotation.y(), rest.rotation.z()};
    const Triple once = inParent.cross(resting).times(2);
    const Triple twice = once.cross(resting);
    const double cosine = rest.rotation.w();
    const Triple about{inParent.x + cosine * once.x + twice.x, inParent.y + cosine * once.y + twice.y,
                       inParent.z + cosine * once.z + twice.z};
    const Triple given{own.x(), own.y(), own.z()};
    const Triple across = about.cross(given);
    return unitTurn(turn.w() * own.w() - about.dot(given), turn.w() * given.x + own.w() * about.x + across.x,
                    turn.w() * given.y + own.w() * about.y + across.y,
                    turn.w() * given.z + own.w() * about.z + across.z);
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
