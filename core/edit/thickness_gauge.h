#pragma once

#include "core/evaluate/evaluator.h"
#include "core/flesh/thickness.h"

#include <map>
#include <vector>

namespace sinew {

/// Measures a character's flesh in any pose against its bind pose. Making one is the slow part.
class ThicknessGauge {
public:
    /// The character has a skinned mesh.
    ThicknessGauge(const Document& document, CharacterId character, const Progress& progress);

    /// Whether it can measure the character there. Weights, shapes, helpers and poses may differ.
    bool fits(const Document& document, CharacterId character) const;

    ThicknessChange change(const Document& document, const Frame& frame) const;

    /// For each vertex of each mesh, the share of its thickness that it has lost. Below 0 it has gained.
    std::map<NodeId, std::vector<float>> losses(const Document& document, const Frame& frame) const;

private:
    std::vector<Vec3f> pointsAt(const Document& document, const Frame& frame) const;

    std::vector<NodeId> nodes_;
    std::vector<Shared<Mesh>> meshes_;
    std::vector<Affine> placements_; ///< At rest.
    Welding surface_;
    Thickness thickness_;
};

} // namespace sinew
