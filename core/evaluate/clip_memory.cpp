#include "core/evaluate/clip_memory.h"

#include "core/document/parts.h"

namespace sinew {

bool playsAlikeBesideClips(const Document& first, const Document& second) {
    std::array bare{first, second};
    for (Document& document : bare)
        document.clips.clear();
    bool same = true;
    forEachPart([&](const auto& part) {
        same = same && ((part.traits & trait::plays) == 0 || bare[0].*part.member == bare[1].*part.member);
    });
    return same;
}

const Shared<Clip>& sharedClip(const Document& document, ClipId clip) {
    return *std::ranges::find(document.clips, &document.owningClip(clip), &Shared<Clip>::get);
}

} // namespace sinew
