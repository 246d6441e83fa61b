#pragma once

#include "core/math/types.h"
#include "core/skin/weights.h"

#include <array>
#include <span>
#include <vector>

namespace sinew {

/// Poses are worked on side by side, one in each lane of the processor's vectors.
inline constexpr int posesInBatch = 8;
using Lanes = Eigen::Array<float, posesInBatch, 1>;

/// A point or a vector in each pose of a batch.
struct LanePoint {
    Lanes x = Lanes::Zero();
    Lanes y = Lanes::Zero();
    Lanes z = Lanes::Zero();

    Vec3f at(int lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(int lane, const Vec3f& point) {
        x[lane] = point.x();
        y[lane] = point.y();
        z[lane] = point.z();
    }

    EIGEN_ALWAYS_INLINE Lanes dot(const LanePoint& other) const { return x * other.x + y * other.y + z * other.z; }
    EIGEN_ALWAYS_INLINE LanePoint operator-(const LanePoint& other) const {
        return {x - other.x, y - other.y, z - other.z};
    }

    /// `factor` is one number, or one for each lane.
    EIGEN_ALWAYS_INLINE void add(const LanePoint& other, const auto& factor) {
        x += factor * other.x;
        y += factor * other.y;
        z += factor * other.z;
    }
};

using LanePoints = std::vector<LanePoint>;

/// For each node of a hierarchy, the matrix that takes skin from the bind pose to one other pose, in the world.
using SkinMatrices = std::vector<Affine>;

class PoseBatch {
public:
    /// Takes the first poses, of which there is at least one, and repeats them where there are too few.
    explicit PoseBatch(std::span<const SkinMatrices> poses);

    EIGEN_ALWAYS_INLINE LanePoint moved(JointSlot joint, const Vec3f& point) const {
        const std::array<Lanes, 12>& m = matrices_[joint];
        return {m[0] * point.x() + m[1] * point.y() + m[2] * point.z() + m[3],
                m[4] * point.x() + m[5] * point.y() + m[6] * point.z() + m[7],
                m[8] * point.x() + m[9] * point.y() + m[10] * point.z() + m[11]};
    }

    void set(JointSlot joint, int lane, const Affine& matrix);

    /// Linear blend skinning.
    LanePoint skinned(std::span<const Influence> row, const Vec3f& point) const;

private:
    std::vector<std::array<Lanes, 12>> matrices_; ///< Row by row.
};

std::vector<PoseBatch> inBatches(std::span<const SkinMatrices> poses);

} // namespace sinew
