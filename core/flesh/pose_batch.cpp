#include "core/flesh/pose_batch.h"

namespace sinew {

PoseBatch::PoseBatch(std::span<const SkinMatrices> poses) : matrices_(poses.front().size()) {
    for (int lane = 0; lane < posesInBatch; ++lane)
        for (std::size_t joint = 0; joint < matrices_.size(); ++joint)
            set(static_cast<JointSlot>(joint), lane, poses[lane % poses.size()][joint]);
}

void PoseBatch::set(JointSlot joint, int lane, const Affine& matrix) {
    for (int entry = 0; entry < 12; ++entry)
        matrices_[joint][entry][lane] = static_cast<float>(matrix(entry / 4, entry % 4));
}

LanePoint PoseBatch::skinned(std::span<const Influence> row, const Vec3f& point) const {
    LanePoint sum;
    for (const Influence& influence : row)
        sum.add(moved(influence.slot, point), influence.weight);
    return sum;
}

std::vector<PoseBatch> inBatches(std::span<const SkinMatrices> poses) {
    std::vector<PoseBatch> batches;
    for (std::size_t first = 0; first < poses.size(); first += posesInBatch)
        batches.emplace_back(poses.subspan(first));
    return batches;
}

} // namespace sinew
