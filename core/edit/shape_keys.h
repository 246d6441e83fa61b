#pragma once

#include "core/document/document.h"

/// The animation of shapes, carried by their names.
namespace sinew {

using ShapeCurves = std::map<std::string, Curve>;

/// The clip's own keys. Of several meshes with one shape, the first that has keys for it counts.
ShapeCurves shapeCurvesOf(const Document& document, const Clip& clip);

/// Keys each of these meshes' shapes that one of the curves means, as `matchShape` has it. A blink of both eyes and
/// those of each stand in for each other. Returns the names of the curves that went nowhere.
std::vector<std::string> keyShapesByName(const Document& document, std::span<const NodeId> meshes,
                                         const ShapeCurves& curves, Clip& clip);

/// Hands a track's keys from the shapes of one mesh to those of the same names on another, or in order where no name
/// matches and they are as many. Returns whether all found a place. `to` may be null.
bool fitShapeKeys(NodeTrack& track, const MeshInstance& from, const MeshInstance* to);

/// With the keys of each shape that has a side on its twin, and only with those that `to` has a shape for. The track
/// was made for `from`. Either may be null.
NodeTrack withShapeSidesSwapped(NodeTrack track, const MeshInstance* from, const MeshInstance* to);

} // namespace sinew
