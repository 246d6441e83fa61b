#pragma once

#include "core/evaluate/baking.h"
#include "core/evaluate/skin_reach.h"

namespace sinew {

/// Whether any physics acts in this clip.
bool simulates(const Physics& physics, const Clip& clip);

/// The Document with the ripples of these clips (all, for none) turned into morph targets and their keys, and with
/// no ripples left. What moves nodes needs no step of its own: it is baked from the Evaluator's poses, as IK is.
Document withRipplesBaked(const Document& document, std::span<const ClipId> clips, const BakeOptions& options,
                          const Progress& progress);

/// What `bakeTracks` gives for the last stage, except that a flying ball has keys only where its motion changes:
/// a broken one at each impact, and so one parabola from each to the next.
std::map<NodeId, NodeTrack> bakeSimulatedTracks(const Document& document, const Clip& clip, const SkinReach& reach,
                                                const BakeOptions& options, std::span<const NodeId> only,
                                                const Progress& progress);

} // namespace sinew
