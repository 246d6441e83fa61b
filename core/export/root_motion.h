#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/export_choices.h"
#include "core/export/travel.h"

namespace sinew {

/// What was taken out of a clip to make it play on the spot.
struct RemovedTravel {
    struct Part {
        std::vector<NodeId> from; ///< With all under them.
        std::function<Affine(double)> at;
    };
    std::vector<Part> parts; ///< Along the floor, and in height.

    /// Takes the same out of the world matrices of a frame of the clip as it was.
    void takeOutOf(Frame& frame, double time) const;
};

/// A clip's choices, with the export's `usual` one wherever it has none.
struct RootMotionChoices {
    RootMotionChoices(const Clip& clip, RootMotion usual)
        : travel(clip.rootMotion.travel.value_or(usual)), height(clip.rootMotion.height.value_or(RootMotion::Keep)),
          heading(clip.rootMotion.heading.value_or(usual)) {}

    bool has(RootMotion choice) const { return travel == choice || height == choice || heading == choice; }

    RootMotion travel;
    RootMotion height;
    RootMotion heading;
};

/// Whether the export or any clip makes this choice.
bool choosesRootMotion(const Document& document, RootMotion usual, RootMotion choice);

/// What an export takes out of a clip.
RemovedTravel removableTravel(const Document& document, const Shared<Clip>& clip, const Frame& rest, RootMotion usual);

/// Whether the node has skin weights or shows a mesh without a skin.
bool movesVertices(const Document& document, NodeId node);

/// Parts the root joint in two, so that it can travel without taking vertices along. Returns the new root, which has
/// the name, the children and the keys. The old node goes under it, with the weights and the mesh.
NodeId relieveRoot(Document& document, NodeId root, Report& report);

/// Gives the clips' motion to the root joint, or removes it, within `tolerance` metres. The clips are plain keys.
/// For `Root`, the skeleton has a joint above the hips, and nothing above that. Afterwards a clip's own choices are
/// `Root` for what its root carries, and empty for all else.
std::map<ClipId, RemovedTravel> moveRootMotion(Document& document, RootMotion usual, double tolerance,
                                               const Progress& progress);

} // namespace sinew
