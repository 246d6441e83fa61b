#include "core/document/export_settings.h"

namespace sinew {
namespace {

void validateExport(const ExportSettings& part, const DocumentIndex& index) {
    for (const auto& [clip, base] : part.additive)
        if (index.lacks(clip) || index.lacks(base.clip) || !std::isfinite(base.time))
            throw Error(Message::tr("The export sets are damaged."));
    for (const ExportSet& set : part.sets)
        for (const double number : {set.tolerance.value_or(1), set.bakeFramesPerSecond.value_or(1)})
            if (!std::isfinite(number) || number <= 0)
                throw Error(Message::tr("The export settings have an impossible tolerance or frame rate."));
    const auto isNamed = [&](const ExportSet& set) {
        return !set.name.empty() && std::ranges::count(part.sets, set.name, &ExportSet::name) == 1;
    };
    if (part.current < 0 || part.current >= std::ssize(part.sets) || !std::ranges::all_of(part.sets, isNamed))
        throw Error(Message::tr("The export sets are damaged."));
}

void pruneExport(ExportSettings& part, const DocumentIndex& index) {
    index.dropMissing(part.additive);
    // It must not turn into a whole pose in the engine, so it falls back on its own first frame.
    for (auto& [clip, base] : part.additive)
        if (index.lacks(base.clip))
            base = {clip, index.document.clip(clip).start};
    for (ExportSet& set : part.sets) {
        index.dropMissing(set.leftOut);
        std::erase_if(set.leftOutMeshes, [&](NodeId node) { return index.document.findMesh(node) == nullptr; });
        // With its last character gone it stands for all, which must not replace that character's file.
        if (index.dropMissing(set.characters) > 0 && set.characters.empty())
            set.file.clear();
    }
}

void copyIntoExport(ExportSettings& part, const ExportSettings& source, const IdMap& ids) {
    for (const auto& [clip, base] : source.additive)
        if (ids.clips.contains(clip) && ids.clips.contains(base.clip))
            part.additive.emplace(ids.clips.at(clip), AdditiveBase{ids.clips.at(base.clip), base.time});
}

} // namespace

constinit const PartRules<ExportSettings> exportRules{
    .validate = validateExport, .prune = pruneExport, .addCopies = copyIntoExport, .resize = noRule, .weigh = noRule};

} // namespace sinew
