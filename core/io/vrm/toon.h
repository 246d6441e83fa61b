#pragma once

#include "core/io/json.h"

namespace sinew::vrm {

/// Gives the materials of a VRM 0.x, which lists the properties of Unity's shaders, VRMC_materials_mtoon.
void upgradeToonMaterials(Json& materials, std::span<const Json> properties);

/// From the sRGB of those properties. A fourth number is alpha, and stays.
Json linearColour(std::span<const Json> colour, std::size_t count);

} // namespace sinew::vrm
