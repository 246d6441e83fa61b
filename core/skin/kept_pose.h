#pragma once

#include "core/mesh/mesh.h"
#include "core/skin/linear_blend.h"

namespace sinew {

/// A skin's weights, and its joints' matrices in one pose.
struct PosedWeights {
    const Weights* weights;
    Palette palette;
};

/// Moves the mesh's vertices so that `after` skins them to where `before` did, and turns their normals, tangents and
/// shapes with them. Swapping the two takes it back. Returns false if a vertex had to be left, since one of the two
/// flattens the skin there.
bool keepPose(Shared<Mesh>& mesh, const PosedWeights& before, const PosedWeights& after);

} // namespace sinew
