#pragma once

#include "core/export/level_meshes.h"

namespace sinew {

/// The Document as a file holds its levels. Each mesh that has lower ones is in one of `DetailLevels::groups`, which
/// has its thresholds and a child for each level, named `Body_LOD0`, `Body_LOD1` and so on. A group that came so stays
/// so.
Document withLevelGroups(Document document, std::span<const LevelMeshes> levels);

/// For Godot, which switches by distance: gives each mesh of those groups the extra `visibilityRange`, in metres.
void addVisibilityRanges(Document& document);

} // namespace sinew
