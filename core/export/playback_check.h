#pragma once

#include "core/export/preparation.h"
#include "core/export/receipt.h"
#include "core/io/clip_by_clip.h"

namespace sinew {

/// A file as it was read back.
struct ReadBack : ClipByClip {
    std::vector<ClipId> clips; ///< Of the project, in the order in which the file holds them.
    bool onlyOnFrames = false; ///< The format leaves open what happens between its frames.
};

/// Plays the file, as its importer leaves it, beside the project as it was before any preparation: at rest, beside
/// every key and between the keys. None where the two have no points to compare.
std::optional<Deviation> worstDeviation(const Document& original, const PreparedExport& prepared, const ReadBack& file,
                                        const Progress& progress);

/// In metres, in a player that drops all but this many influences. None where the file has no more than that.
std::optional<double> worstWithInfluences(int most, const Document& original, PreparedExport prepared, ReadBack file,
                                          const Progress& progress);

} // namespace sinew
