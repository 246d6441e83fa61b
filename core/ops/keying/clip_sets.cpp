#include "core/ops/keying/clip_sets.h"

#include "core/document/aids.h"
#include "core/ops/arguments.h"
#include "core/ops/keying/whole_clips.h"

namespace sinew::ops {
namespace {

/// In the project's order, each once.
std::vector<ClipId> clipsInOrder(const Document& document, std::span<const ClipRef> clips) {
    std::set<ClipId> chosen;
    for (const ClipRef& clip : clips)
        chosen.insert(resolve(document, clip));
    if (chosen.empty())
        throw Error(Message::tr("No clip was given."));
    std::vector<ClipId> ordered;
    for (const Shared<Clip>& clip : document.clips)
        if (chosen.contains(clip->id))
            ordered.push_back(clip->id);
    return ordered;
}

} // namespace

OperationInfo GroupClips::info() {
    return {"group-clips", Message::tr("Group Clips"),
            Message::tr("Lists clips under one heading. An empty name takes them out of their group.")};
}

Fields GroupClips::fields() {
    return {{"clips", Message::tr("Clips"), &clips}, {"group", Message::tr("Group"), &group}};
}

void GroupClips::apply(Document& document, const OperationContext& /*context*/) const {
    for (const ClipId clip : clipsInOrder(document, clips))
        document.editClip(clip).group = group;
}

OperationInfo RenameClips::info() {
    return {"rename-clips", Message::tr("Rename Clips"),
            Message::tr("Renames several clips. In the pattern, * is the old name and ## counts from 01.")};
}

Fields RenameClips::fields() {
    return {{"clips", Message::tr("Clips"), &clips},
            {"pattern", Message::tr("Pattern"), &names.pattern},
            {"find", Message::tr("Find"), &names.find},
            {"replace", Message::tr("Replace with"), &names.replace}};
}

void RenameClips::apply(Document& document, const OperationContext& context) const {
    const std::vector<ClipId> chosen = clipsInOrder(document, clips);
    // All give up their old names first, so that names can be swapped.
    std::vector<std::string> wanted;
    for (const ClipId clip : chosen)
        requireName(wanted.emplace_back(names(std::exchange(document.editClip(clip).name, {}), wanted.size() + 1)));
    for (std::size_t place = 0; place < chosen.size(); ++place) {
        const std::string given = freeName(wanted[place], clipNames(document));
        if (given != wanted[place])
            context.report->warn(Message::tr("The name “%1” is taken, so “%2” was used.").arg(wanted[place], given));
        document.editClip(chosen[place]).name = given;
    }
}

OperationInfo SplitClip::info() {
    return {"split-clip", Message::tr("Split Clip"),
            Message::tr("Adds a clip for each of several ranges of one, starting on frame 0. The original stays.")};
}

Fields SplitClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"starts", Message::tr("Where each starts"), &starts, Unit::Seconds},
            {"ends", Message::tr("Where each ends"), &ends, Unit::Seconds},
            {"names", Message::tr("Their names"), &names}};
}

void SplitClip::apply(Document& document, const OperationContext& context) const {
    const Clip whole = document.clip(resolve(document, clip));
    if (starts.empty() || starts.size() != ends.size() || names.size() > starts.size())
        throw Error(Message::tr("Give one start and one end for each new clip."));
    for (std::size_t part = 0; part < starts.size(); ++part) {
        context.progress.step(part, starts.size());
        if (starts[part] < whole.start - keyTimeTolerance || ends[part] > whole.end + keyTimeTolerance)
            throw Error(Message::tr("That range is no part of “%1”.").arg(whole.name));
        DuplicateClip{whole.id, part < names.size() ? names[part] : std::string()}.apply(document, context);
        const ClipId id = document.clips.back()->id;
        Clip& piece = document.editClip(id);
        piece.group = whole.group.empty() ? whole.name : whole.group;
        piece.loops = false;
        for (ClipLayer& layer : piece.layers)
            layer.sharedAs = {};
        TrimClip{id, starts[part], ends[part]}.apply(document, context);
        RetimeClip{.clip = id, .firstFrame = 0}.apply(document, context);
        for (const ReferenceKind kind : {ReferenceKind::Video, ReferenceKind::Sound}) {
            if (const ReferenceFile* reference = document.aids->reference(kind, whole.id)) {
                const ReferenceFile own{kind, id, reference->file, reference->start - starts[part]};
                document.aids.edit().references.push_back(own);
            }
        }
    }
}

} // namespace sinew::ops
