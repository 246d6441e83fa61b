#pragma once

#include "core/rig/hierarchy.h"

namespace sinew {

/// Axes with Y along `along` and Z as near `towards` as that allows. Where the two are parallel, Z is up or forward.
/// `along` is not zero.
Mat3 boneAxes(const Vec3& along, const Vec3& towards = Vec3::UnitZ());

/// `world` turned to have these axes, with its position and scale kept.
Affine withAxes(const Affine& world, const Mat3& axes);

/// The child joint that a joint's bone leads to: of several, the one that goes on most nearly straight.
std::optional<int> mainChild(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index);

} // namespace sinew
