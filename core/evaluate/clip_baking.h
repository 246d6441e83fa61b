#pragma once

#include "core/evaluate/baking.h"
#include "core/evaluate/skin_reach.h"

namespace sinew {

/// The same clip, with whatever its curves play beyond their keys written out as keys. Layers are left as they are.
Clip withoutExtrapolation(Clip clip);

/// For keys that stay in the project: on frames, or else as exact as an export's.
inline BakeOptions bakingFor(const SkinReach& reach, bool onFrames) {
    return {onFrames ? reach.editingTolerance() : reach.usualTolerance(), std::nullopt, onFrames};
}

/// Plain tracks for the nodes that play otherwise, up to `stage`, than the clip's own keys say. What does play as keyed
/// keeps its keys. Where `only` is not empty, other nodes are passed over.
std::map<NodeId, NodeTrack> bakeTracks(const Document& document, const Clip& clip, const SkinReach& reach,
                                       const BakeOptions& options, Stage stage, std::span<const NodeId> only,
                                       const Progress& progress);

} // namespace sinew
