#pragma once

#include "core/evaluate/clip_memory.h"
#include "core/export/writing.h"

namespace sinew {

/// What an engine's sampling does to one clip, at its worst.
struct SamplingGap {
    double metres = 0;
    double time = 0; ///< From the clip's start.
};

/// One moment at which a file is played beside the project.
struct PlaybackSample {
    int clip = -1;    ///< Its place in the file; -1 is the rest pose.
    double time = 0;  ///< From the clip's start.
    TimeRange smooth; ///< A stretch around it with no key in it.
    double error = 0;
    std::size_t point = 0;
};

/// What exports to one file have worked out for each clip. With it or without, they write the same.
struct ExportMemory {
    ClipMemory<Shared<Clip>> baking;
    ClipMemory<SamplingGap> sampling;
    ClipMemory<std::vector<PlaybackSample>> playback;
    ClipMemory<std::vector<PlaybackSample>> playbackWithFour;
};

/// As the other `exportDocument`, and quicker for the clips that are as they were last time.
std::vector<Receipt> exportDocument(const Document& document, const std::filesystem::path& path,
                                    const ExportOptions& options, Report& report, const Progress& progress,
                                    ExportMemory& memory);

} // namespace sinew
