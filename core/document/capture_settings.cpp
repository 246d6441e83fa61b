#include "core/document/capture_settings.h"

namespace sinew {
namespace {

void validateCapture(const CaptureSettings& part, const DocumentIndex& index) {
    for (const BodyFit& fit : part.fits)
        requireThat(!index.lacks(fit.character) && std::isfinite(fit.armSpace + fit.stance) &&
                        std::ranges::count(part.fits, fit.character, &BodyFit::character) == 1,
                    [] { return Message::tr("A character's settings for retargeting are damaged."); });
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
    std::erase_if(part.fits, [&](const BodyFit& fit) { return index.lacks(fit.character); });
}

void resizeCapture(CaptureSettings& part, const Resizing& resizing, const DocumentIndex& /*before*/) {
    for (BodyFit& fit : part.fits)
        fit.stance *= resizing.factor;
}

} // namespace

BodyFit CaptureSettings::fitOf(CharacterId character) const {
    const auto found = std::ranges::find(fits, character, &BodyFit::character);
    return found == fits.end() ? BodyFit{character} : *found;
}

constinit const PartRules<CaptureSettings> captureRules{
    .validate = validateCapture, .prune = pruneCapture, .addCopies = noRule, .resize = resizeCapture, .weigh = noRule};

} // namespace sinew
