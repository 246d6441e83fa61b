#pragma once

#include "core/rig/control_shape.h"
#include "core/rig/lens.h"

#include <vector>

namespace sinew {

/// Closed lines in the world.
using Outlines = std::vector<std::vector<Vec3>>;

/// `placement` takes the form from its unit size to the world.
Outlines outlinesOf(ControlForm form, const Affine& placement);

/// A shoe on the foot's target: its sole, its heel, and its outline from the side.
Outlines shoeOutlines(const Affine& target, const Vec3& heel, const Vec3& tip);

/// The pyramid that a camera sees, `length` long, with a mark on the top of its frame.
Outlines cameraOutlines(const Affine& world, const Lens& lens, double length);

} // namespace sinew
