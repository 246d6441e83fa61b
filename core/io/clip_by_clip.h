#pragma once

#include "core/document/document.h"
#include "core/io/clip_timing.h"

namespace sinew {

/// A file whose clips need not all be in memory at once.
struct ClipByClip {
    Document document; ///< With no clips.
    std::size_t clipCount = 0;
    std::size_t keys = 0; ///< Of all clips, as `keyCount` counts them.
    /// Safe from many threads. Throws Error for a damaged clip.
    std::function<Shared<Clip>(std::size_t place)> clip;

    static ClipByClip of(Document whole) {
        const std::vector<Shared<Clip>> clips = std::exchange(whole.clips, {});
        std::size_t keys = 0;
        for (const Shared<Clip>& clip : clips)
            keys += keyCount(*clip);
        return {std::move(whole), clips.size(), keys, [clips](std::size_t place) { return clips[place]; }};
    }

    Document whole() const {
        Document all = document;
        for (std::size_t place = 0; place < clipCount; ++place)
            all.clips.push_back(clip(place));
        return all;
    }
};

} // namespace sinew
