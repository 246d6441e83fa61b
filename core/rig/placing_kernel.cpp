#include "core/rig/placing_kernel.h"

#include "core/math/kernel_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rig/placing_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 4>;
using Vector = hn::Vec<Doubles>;
constexpr int lanes = hn::MaxLanes(Doubles());

/// One quaternion in each lane.
struct Turns {
    Vector x, y, z, w;
};

/// `of` gives the coefficients of each lane's.
HWY_INLINE Turns turnsOf(const std::array<const double*, lanes>& of) {
    const Doubles d;
#if HWY_TARGET == HWY_SCALAR
    return {hn::LoadU(d, of[0]), hn::LoadU(d, of[0] + 1), hn::LoadU(d, of[0] + 2), hn::LoadU(d, of[0] + 3)};
#elif HWY_MAX_BYTES == 16
    const Turns pairs{hn::LoadU(d, of[0]), hn::LoadU(d, of[1]), hn::LoadU(d, of[0] + 2), hn::LoadU(d, of[1] + 2)};
#else
    const hn::Half<Doubles> half;
    const Turns pairs{hn::Combine(d, hn::LoadU(half, of[2]), hn::LoadU(half, of[0])),
                      hn::Combine(d, hn::LoadU(half, of[3]), hn::LoadU(half, of[1])),
                      hn::Combine(d, hn::LoadU(half, of[2] + 2), hn::LoadU(half, of[0] + 2)),
                      hn::Combine(d, hn::LoadU(half, of[3] + 2), hn::LoadU(half, of[1] + 2))};
#endif
#if HWY_TARGET != HWY_SCALAR
    return {hn::InterleaveLower(d, pairs.x, pairs.y), hn::InterleaveUpper(d, pairs.x, pairs.y),
            hn::InterleaveLower(d, pairs.z, pairs.w), hn::InterleaveUpper(d, pairs.z, pairs.w)};
#endif
}

/// The nine entries, by columns, of a rotation matrix in each lane.
using Rotations = std::array<std::array<double, lanes>, 9>;

/// Of `rest` times `own`.
HWY_INLINE void storeRotations(const Turns& rest, const Turns& own, Rotations& entries) {
    const Vector x = (rest.w * own.x + rest.x * own.w) + (rest.y * own.z - rest.z * own.y);
    const Vector y = (rest.w * own.y - rest.x * own.z) + (rest.y * own.w + rest.z * own.x);
    const Vector z = (rest.w * own.z + rest.x * own.y) + (rest.z * own.w - rest.y * own.x);
    const Vector w = (rest.w * own.w - rest.x * own.x) - (rest.y * own.y + rest.z * own.z);
    const Turns twice{x + x, y + y, z + z, w + w};
    const Doubles d;
    const Vector one = hn::Set(d, 1);
    hn::StoreU(one - twice.y * y - twice.z * z, d, entries[0].data());
    hn::StoreU(twice.y * x + twice.w * z, d, entries[1].data());
    hn::StoreU(twice.z * x - twice.w * y, d, entries[2].data());
    hn::StoreU(twice.y * x - twice.w * z, d, entries[3].data());
    hn::StoreU(one - twice.x * x - twice.z * z, d, entries[4].data());
    hn::StoreU(twice.z * y + twice.w * x, d, entries[5].data());
    hn::StoreU(twice.z * x + twice.w * y, d, entries[6].data());
    hn::StoreU(twice.z * y - twice.w * x, d, entries[7].data());
    hn::StoreU(one - twice.x * x - twice.y * y, d, entries[8].data());
}

HWY_INLINE void placeNode(const double* above, const double* position, const NodePose& own, const Rotations& turn,
                          int lane, double* world) {
    const Doubles d;
    const double* offset = own.offset.data();
    for (int row = 0; row < 4; row += lanes) {
        const Vector x = hn::LoadU(d, above + row);
        const Vector y = hn::LoadU(d, above + 4 + row);
        const Vector z = hn::LoadU(d, above + 8 + row);
        hn::StoreU((x * hn::Set(d, position[0] + offset[0]) + y * hn::Set(d, position[1] + offset[1])) +
                       (z * hn::Set(d, position[2] + offset[2]) + hn::LoadU(d, above + 12 + row)),
                   d, world + 12 + row);
        HWY_UNROLL(3)
        for (std::size_t column = 0; column < 3; ++column)
            hn::StoreU(hn::Set(d, own.scale.data()[column]) *
                           (x * hn::Set(d, turn[3 * column][lane]) + y * hn::Set(d, turn[3 * column + 1][lane]) +
                            z * hn::Set(d, turn[3 * column + 2][lane])),
                       d, world + 4 * column + row);
    }
}

/// Rotations are made for several nodes at once. Each matrix then needs its parent's, and is made a column at a time.
HWY_FLATTEN void placeRun(const Hierarchy& hierarchy, int first, int end, const NodePose* pose, Affine* worlds) {
    static constexpr std::array<double, 16> origin{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const Node* nodes = hierarchy.nodes().data();
    for (; first < end; first += lanes) {
        std::array<const double*, lanes> rests;
        std::array<const double*, lanes> turns;
        HWY_UNROLL(4)
        for (int lane = 0; lane < lanes; ++lane) {
            const int index = std::min(first + lane, end - 1);
            rests[lane] = nodes[index].rest.rotation.coeffs().data();
            turns[lane] = pose[index].turn.coeffs().data();
        }
        Rotations rotations;
        storeRotations(turnsOf(rests), turnsOf(turns), rotations);
        for (int index = first; index < std::min(first + lanes, end); ++index) {
            const int parent = hierarchy.parent(index);
            placeNode(parent == Hierarchy::noParent ? origin.data() : worlds[parent].data(),
                      nodes[index].rest.translation.data(), pose[index], rotations, index - first,
                      worlds[index].data());
        }
    }
}

} // namespace
} // namespace sinew::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sinew {

HWY_EXPORT(placeRun);

void placeNodes(const Hierarchy& hierarchy, int first, int end, std::span<const NodePose> pose,
                std::span<Affine> worlds) {
    HWY_DYNAMIC_DISPATCH(placeRun)(hierarchy, first, end, pose.data(), worlds.data());
}

} // namespace sinew
#endif
