#pragma once

#include "core/math/types.h"

namespace sinew {

/// Axes with Y along `along` and Z as near `towards` as that allows. Where the two are parallel, Z is up or forward.
/// `along` is not zero.
Mat3 boneAxes(const Vec3& along, const Vec3& towards = Vec3::UnitZ());

/// `world` turned to have these axes, with its position and scale kept.
Affine withAxes(const Affine& world, const Mat3& axes);

} // namespace sinew
