#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"

#include <map>
#include <vector>

namespace sinew {

/// The most that improving a skin may add or use.
struct SkinBudget {
    int joints = 20;
    int shapes = 0;
    int influences = 4;  ///< Of a vertex, and no more than its mesh allows.
    bool scaling = true; ///< Whether helpers may move and scale, besides turning.
};

/// Refits the character's weights, with helper joints and corrective shapes, so that its flesh keeps its thickness.
/// It first takes back what an earlier call did. Throws Error where the character has no skin.
void improveSkin(Document& document, CharacterId character, const SkinBudget& budget, bool withClips, Report& report,
                 const Progress& progress);

/// Whether the character has anything that `withoutImprovement` takes back.
bool hasImprovedSkin(const Document& document, CharacterId character);

/// Without the helpers and shapes, and with the weights from before. Where those are lost or have been changed since,
/// the helpers' weights go to the joints that they lie between. Locked weights stay, and so may a helper.
Document withoutImprovement(const Document& document, CharacterId character);

/// As that would look, but with the same nodes and shapes, so that one Frame poses both.
Document withUnimprovedLook(const Document& document, CharacterId character);

/// For each mesh, how much of each vertex's skinning is by dual quaternions, from 0 to 1.
using DualQuaternionShares = std::map<NodeId, std::vector<float>>;

/// Gives the meshes helper joints and weights with which linear blending plays nearly as that would.
void imitateDualQuaternions(Document& document, const DualQuaternionShares& shares, Report& report,
                            const Progress& progress);

} // namespace sinew
