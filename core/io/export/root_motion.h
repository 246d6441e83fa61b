#pragma once

#include "core/base/progress_span.h"
#include "core/base/report.h"
#include "core/document/export_choices.h"
#include "core/io/export/travel.h"

namespace sinew {

/// What was taken out of a clip to make it play on the spot.
struct RemovedTravel {
    std::vector<NodeId> from; ///< With all under them.
    std::function<Affine(double)> at;

    /// Takes the same out of the world matrices of a frame of the clip as it was.
    void takeOutOf(Frame& frame, double time) const;
};

/// What `RootMotion::Remove` takes out of a clip. None for one that stays on the spot.
std::optional<RemovedTravel> removableTravel(const Document& document, const Shared<Clip>& clip, const Frame& rest);

/// Whether the node has skin weights or shows a mesh without a skin.
bool movesVertices(const Document& document, NodeId node);

/// Parts the root joint in two, so that it can travel without taking vertices along. Returns the new root, which has
/// the name, the children and the keys. The old node goes under it, with the weights and the mesh.
NodeId relieveRoot(Document& document, NodeId root, Report& report);

/// Gives the clips' travel to the root joint, or removes it, within `tolerance` metres. The clips are plain keys.
/// For `Root`, the skeleton has a joint above the hips, and nothing above that.
std::map<ClipId, RemovedTravel> moveRootMotion(Document& document, RootMotion choice, double tolerance,
                                               ProgressSpan progress);

} // namespace sinew
