#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

/// The triangles of a welded surface, each turned where needed to agree with its neighbours and to face out of the
/// space that they curve around. A flat sheet faces the way that most of it did. A face given twice is kept once.
std::vector<Triangle> woundOutwards(const SurfaceView& given);

} // namespace sinew
