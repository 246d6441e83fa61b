#include "core/document/capture_settings.h"

namespace sinew {
namespace {

void validateCapture(const CaptureSettings& part, const DocumentIndex& index) {
    for (const SavedJointMap& map : part.jointMaps) {
        if (std::ranges::count(part.jointMaps, map.skeleton, &SavedJointMap::skeleton) > 1)
            throw Error(Message::tr("Two joint maps are for the same skeleton."));
        for (const auto& [joint, source] : map.sources)
            if (index.lacks(joint))
                throw Error(Message::tr("A joint map refers to node %1, which does not exist.").arg(joint.value));
    }
}

void pruneCapture(CaptureSettings& part, const DocumentIndex& index) {
    for (SavedJointMap& map : part.jointMaps)
        index.dropMissing(map.sources);
    std::erase_if(part.jointMaps, [](const SavedJointMap& map) { return map.sources.empty(); });
}

} // namespace

constinit const PartRules<CaptureSettings> captureRules{
    .validate = validateCapture, .prune = pruneCapture, .addCopies = noRule, .resize = noRule, .weigh = noRule};

} // namespace sinew
