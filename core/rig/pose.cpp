#include "core/rig/pose.h"

namespace sinew {
namespace {

/// A column of a matrix in one register. Eigen would be held to the two lanes that every x86-64 has.
using Column = double __attribute__((vector_size(32), aligned(8), may_alias));

#if defined(__x86_64__) && !defined(__clang__) // Clang leaves out inline functions that only a clone calls
[[gnu::target_clones("avx2", "default")]]      // neither fuses its multiplications, so both give the same bits
#endif
void placeNodes(const Hierarchy& hierarchy, int first, int end, std::span<const NodePose> pose,
                std::span<Affine> worlds) {
    const Affine origin = Affine::Identity();
    for (int index = first; index < end; ++index) {
        const Transform& rest = hierarchy.node(index).rest;
        const NodePose& own = pose[index];
        const double* r = rest.rotation.coeffs().data();
        const double* t = own.turn.coeffs().data();
        const Column turn = (r[3] * Column{t[0], t[1], t[2], t[3]} + r[0] * Column{t[3], -t[2], t[1], -t[0]}) +
                            (r[1] * Column{t[2], t[3], -t[0], -t[1]} + r[2] * Column{-t[1], t[0], t[3], -t[2]});
        const Column twice = turn + turn;
        const Column byX = twice * turn[0];
        const Column byY = twice * turn[1];
        const Column byZ = twice * turn[2];

        const int parent = hierarchy.parent(index);
        const auto* above =
            reinterpret_cast<const Column*>((parent == Hierarchy::noParent ? origin : worlds[parent]).data());
        const Column x = above[0];
        const Column y = above[1];
        const Column z = above[2];
        auto* world = reinterpret_cast<Column*>(worlds[index].data());
        world[3] = (x * (rest.translation[0] + own.offset[0]) + y * (rest.translation[1] + own.offset[1])) +
                   (z * (rest.translation[2] + own.offset[2]) + above[3]);
        world[0] = own.scale[0] * (x * (1 - byY[1] - byZ[2]) + y * (byX[1] + byZ[3]) + z * (byX[2] - byY[3]));
        world[1] = own.scale[1] * (x * (byX[1] - byZ[3]) + y * (1 - byX[0] - byZ[2]) + z * (byY[2] + byX[3]));
        world[2] = own.scale[2] * (x * (byX[2] + byY[3]) + y * (byY[2] - byX[3]) + z * (1 - byX[0] - byY[1]));
    }
}

} // namespace

NodePose NodePose::fromLocal(const Transform& rest, const Transform& local) {
    return {local.translation - rest.translation, rest.rotation.conjugate() * local.rotation, local.scale};
}

Transform NodePose::local(const Transform& rest) const {
    return {rest.translation + offset, rest.rotation * turn, scale};
}

Pose restPose(const Hierarchy& hierarchy) {
    Pose pose;
    pose.reserve(hierarchy.size());
    for (const Node& node : hierarchy.nodes())
        pose.push_back(NodePose::atRest(node.rest));
    return pose;
}

std::vector<Affine> forwardKinematics(const Hierarchy& hierarchy, std::span<const NodePose> pose) {
    std::vector<Affine> worlds(pose.size());
    placeNodes(hierarchy, 0, hierarchy.size(), pose, worlds);
    return worlds;
}

void updateSubtree(const Hierarchy& hierarchy, int index, std::span<const NodePose> pose, std::span<Affine> worlds) {
    placeNodes(hierarchy, index, hierarchy.subtreeEnd(index), pose, worlds);
}

std::vector<Affine> restWorlds(const Hierarchy& hierarchy) {
    return forwardKinematics(hierarchy, restPose(hierarchy));
}

Affine parentWorld(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index) {
    const int parent = hierarchy.parent(index);
    return parent == Hierarchy::noParent ? Affine::Identity() : worlds[parent];
}

} // namespace sinew
