#pragma once

#include "core/skin/weights.h"

#include <array>

namespace sinew {

/// So that no load of a matrix spans two cache lines.
struct alignas(64) AlignedMatrix {
    std::array<float, 16> columns;
};

/// A run of vertices, with three floats to a vector. An output may be its input.
struct BlendBatch {
    const Influence* rows;
    int width;
    const AlignedMatrix* palette;
    std::size_t count;
    const float* positions;
    float* skinnedPositions;
    const float* normals; ///< Null for none.
    float* skinnedNormals;
};

void blendVertices(const BlendBatch& batch);

} // namespace sinew
