#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew {

/// Some tens of thousands of points in the world, spread over the meshes' triangles and along the bones: enough to
/// sketch a model of any size.
std::vector<Vec3> samplePoints(const Document& document, const Frame& rest);

} // namespace sinew
