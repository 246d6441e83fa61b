#include "core/flesh/dual_quaternions.h"

#include "core/rig/world_turns.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

struct DualQuaternion {
    Vec4f real;
    Vec4f dual;
    Eigen::Matrix3f stretch;

    explicit DualQuaternion(const Affine& matrix) {
        const Quat turn = rotationOf(matrix);
        const Vec3 half = matrix.translation() / 2;
        real = turn.coeffs().cast<float>();
        dual = (Quat(0, half.x(), half.y(), half.z()) * turn).coeffs().cast<float>();
        stretch = (turn.conjugate().toRotationMatrix() * matrix.linear()).cast<float>();
    }
};

Vec3f dualQuaternionBlend(std::span<const DualQuaternion> joints, const Row& row, const Vec3f& point) {
    Vec4f real = Vec4f::Zero();
    Vec4f dual = Vec4f::Zero();
    Vec3f stretched = Vec3f::Zero();
    for (const auto& [slot, weight] : row) {
        const DualQuaternion& joint = joints[slot];
        const float shortWay = std::copysign(weight, joint.real.dot(joints[row.front().slot].real));
        real += shortWay * joint.real;
        dual += shortWay * joint.dual;
        stretched += weight * (joint.stretch * point);
    }
    const Eigen::Quaternionf turn(Vec4f(real / real.norm()));
    return turn * stretched + 2 * (Eigen::Quaternionf(Vec4f(dual / real.norm())) * turn.conjugate()).vec();
}

} // namespace

std::vector<LanePoints> dualQuaternionSkin(const BoundSurface& surface, std::span<const SkinMatrices> poses,
                                           std::span<const float> shares) {
    const std::vector<PoseBatch> batches = inBatches(poses);
    std::vector<LanePoints> result(batches.size());
    tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
        LanePoints& points = result[batch] = surface.skinned(batches[batch], surface.rows);
        const auto own = poses.subspan(batch * posesInBatch);
        for (int lane = 0; lane < posesInBatch; ++lane) {
            const SkinMatrices& pose = own[lane % own.size()];
            const std::vector<DualQuaternion> joints(pose.begin(), pose.end());
            for (std::size_t point = 0; point < points.size(); ++point) {
                if (surface.rows[point].size() < 2)
                    continue;
                const Vec3f linear = points[point].at(lane);
                const Vec3f blended = dualQuaternionBlend(joints, surface.rows[point], surface.points[point]);
                points[point].set(lane, linear + shares[point] * (blended - linear));
            }
        }
    });
    return result;
}

} // namespace sinew
