#pragma once

#include "core/autorig/solid.h"

namespace sinew::autorig {

/// Which cells are inside a surface that is wound outwards: those from which at least four of the six rays along the
/// axes leave more solids than they enter. Open shells and overlaps are filled; lone sheets are not.
/// After the voting of Nooruddin and Turk, "Simplification and Repair of Polygonal Models Using Volumetric Techniques"
/// (2003), with signed crossings in place of their parity. It is not the generalised winding number.
std::vector<bool> filledByWindingVotes(const SurfaceView& surface, const Affine& toCells, const Grid& grid);

} // namespace sinew::autorig
