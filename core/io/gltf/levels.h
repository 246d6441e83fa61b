#pragma once

#include "core/document/detail_levels.h"
#include "core/io/json.h"

namespace sinew::gltf {

/// MSFT_lod, whose lower levels are nodes outside the scene.

inline constexpr std::string_view levelsExtension = "MSFT_lod";

struct FileLevels {
    std::vector<std::size_t> nodes; ///< From the full level down.
    LevelSwitches switches;
};

/// Puts each lower level into the scene, after the full one. The file's structure is sound.
std::vector<FileLevels> gatherLevels(Json& root);

/// Leaves a group with its first child, of which the others become alternatives.
void scatterLevels(Json& nodes, std::size_t group, const LevelSwitches& switches);

} // namespace sinew::gltf
