#pragma once

#include "core/base/progress.h"
#include "core/export/engines.h"

/// Clips for an engine that samples them.
namespace sinew {

struct SamplingGap;
template <class Result>
class ClipMemory;

/// The clip, which is plain keys, as the importer stores it and the engine plays it.
Clip asImported(const Clip& clip, int rate, const Importer& importer);

/// How an export's clips lie on its frames.
struct FramePlan {
    int rate = 0;                        ///< In frames a second.
    std::map<ClipId, double> stretches;  ///< Of the loops that were made to last whole frames: new length over old.
    std::map<ClipId, double> worstTimes; ///< From each clip's start: where sampling seems to cost most.

    double stretchOf(ClipId clip) const { return stretches.contains(clip) ? stretches.at(clip) : 1; }
};

/// The lowest of the importer's rates that has a frame for each clip's end, and for each key of those that have no
/// curves. Else it is the nearest to their own.
int naturalRate(std::span<const Clip* const> clips, const Importer& importer);

/// The lowest from `natural` up at which no vertex strays by more than `tolerance` metres. A clip for which there
/// is none, such as one that jumps, asks only for a rate that does nearly as well as the highest.
int lowestRate(const Document& document, int natural, const Importer& importer, double tolerance,
               const Progress& progress, ClipMemory<SamplingGap>& gaps);

/// Gives the clips, which are plain keys, the keys and the lengths that suit the importer at this rate.
FramePlan putOnFrames(Document& document, int rate, const Importer& importer, const Progress& progress,
                      ClipMemory<SamplingGap>& gaps);

} // namespace sinew
