#pragma once

#include "core/evaluate/evaluator.h"
#include "core/skin/linear_blend.h"

namespace sinew {

/// Gives what `deform` does, again and again, but works out only the chunks of vertices that something has changed for.
class Redeformer {
public:
    /// `vertices` are as the last call left them. Returns how many chunks it worked out.
    std::size_t update(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& vertices);

private:
    void markWeighted(const Weights& weights, const Palette& palette, std::vector<bool>& stale);
    void markMorphed(std::span<const double> amounts, std::vector<bool>& stale) const;

    Shared<Mesh> mesh_;
    Shared<Weights> weights_;
    Palette palette_; ///< Of a mesh without a skin, its own matrix.
    std::vector<double> amounts_;
    bool rippled_ = false;
    std::vector<std::vector<JointSlot>> slotsOfChunks_;
};

} // namespace sinew
