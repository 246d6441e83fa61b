#include "core/ops/keying/clips.h"

#include "core/anim/retiming.h"
#include "core/edit/naming.h"
#include "core/ik/control_rig.h"
#include "core/ops/arguments.h"

namespace sinew::ops {
namespace {

constexpr Range frameRates{1, 1000};

std::string freeClipName(const Document& document, const std::string& wanted) {
    requireName(wanted);
    return freeName(wanted, clipNames(document));
}

} // namespace

OperationInfo AddClip::info() {
    return {"add-clip", Message::tr("Add Clip"), Message::tr("Adds an empty clip after the others.")};
}

Fields AddClip::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"length", Message::tr("Duration"), &length, Unit::Seconds, {0, 1e5}},
            {"fps", Message::tr("Frame rate"), &framesPerSecond, Unit::FramesPerSecond, frameRates}};
}

void AddClip::apply(Document& document, const OperationContext& /*context*/) const {
    Clip clip{document.newId<ClipId>(), freeClipName(document, name), framesPerSecond, 0, length};
    std::ranges::transform(document.controlRig->chains, std::back_inserter(clip.ikOn), &IkChain::target);
    std::ranges::sort(clip.ikOn);
    document.clips.emplace_back(std::move(clip));
}

OperationInfo SetClip::info() {
    return {"set-clip", Message::tr("Change Clip"),
            Message::tr("Changes a clip's name, range, frame rate or looping. Its keys keep their times.")};
}

Fields SetClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"name", Message::tr("Name"), &name},
            {"start", Message::tr("Start"), &start, Unit::Seconds},
            {"end", Message::tr("End"), &end, Unit::Seconds},
            {"fps", Message::tr("Frame rate"), &framesPerSecond, Unit::FramesPerSecond, frameRates},
            {"loops", Message::tr("Keep the end keys linked"), &loops}};
}

void SetClip::apply(Document& document, const OperationContext& context) const {
    Clip& target = document.editClip(resolve(document, clip));
    if (!name.empty() && name != target.name) {
        target.name = freeClipName(document, name);
        if (target.name != name)
            context.report->warn(Message::tr("The name “%1” is taken, so “%2” was used.").arg(name, target.name));
    }
    target.start = start.value_or(target.start);
    target.end = end.value_or(target.end);
    target.framesPerSecond = framesPerSecond.value_or(target.framesPerSecond);
    if (target.end < target.start)
        throw Error(Message::tr("A clip cannot end before it starts."));
    if (target.loops && !loops.value_or(true))
        target = unlooped(target);
    target.loops = loops.value_or(target.loops);
}

OperationInfo DeleteClip::info() {
    return {"delete-clip", Message::tr("Delete Clip"), Message::tr("Deletes a clip with all its keys.")};
}

Fields DeleteClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip}};
}

void DeleteClip::apply(Document& document, const OperationContext& /*context*/) const {
    std::erase_if(document.clips, [id = resolve(document, clip)](const Shared<Clip>& each) { return each->id == id; });
}

} // namespace sinew::ops
