#pragma once

#include "core/io/fbx/output.h"
#include "core/io/fbx/scene.h"
#include "core/math/quaternion.h"
#include "core/rig/lens.h"

namespace sinew::fbx {

/// An FBX camera looks along its own +X. This takes that axis to -Z.
inline Quat cameraAxes() {
    return fromAxisAngle(Vec3::UnitY(), pi / 2);
}

/// Of a model whose subclass is "Camera". FBX 6 has the properties on the model itself.
Lens readLens(const Object& model);

/// `attribute` is the camera's NodeAttribute.
void writeLens(const Lens& lens, Entry& attribute);

} // namespace sinew::fbx
