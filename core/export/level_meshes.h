#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"
#include "core/export/receipt.h"

namespace sinew {

/// All that one level of detail shows. A mesh that was made of another is under that one's node.
using LevelMeshes = std::map<NodeId, MeshInstance>;

/// 0 is the full level.
LevelMeshes levelMeshes(const Document& document, int level, const Progress& progress);

/// Each of the Document's levels, from the full one down. Empty where it has only that.
std::vector<LevelMeshes> allLevelMeshes(const Document& document, const Progress& progress);

/// For each of those.
std::vector<LevelFigures> measureLevels(const Document& document, std::span<const LevelMeshes> levels,
                                        const Progress& progress);

/// Of the first that should have far fewer triangles than the level above, and has not.
void warnOfNeedlessLevel(const Document& document, std::span<const LevelMeshes> levels, Report& report);

/// For looking at, without physics: the Document with just these meshes showing.
Document withLevelShown(Document document, const LevelMeshes& meshes);

} // namespace sinew
