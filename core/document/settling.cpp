#include "core/document/settling.h"

#include "core/anim/looping.h"
#include "core/document/constraint_phases.h"
#include "core/document/linked_shapes.h"
#include "core/document/parts.h"
#include "core/document/shared_layers.h"

namespace sinew {
namespace {

void tell(const LoopChanges& changes, const Clip& clip, const Document& document, Report& report) {
    if (!changes.closed.empty())
        report.warn(
            Message::tr("“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.")
                .arg(clip.name, document.node(changes.closed.front()).name),
            changes.closed.front());
    if (!changes.travelling.empty())
        report.note(Message::tr("“%1” travels in “%2”, so each cycle goes on from where the last one ended.")
                        .arg(document.node(changes.travelling.front()).name, clip.name));
    if (changes.droppedKeys)
        report.warn(Message::tr("“%1” loops, so the keys outside its range were removed.").arg(clip.name));
}

void settleClip(const Document& before, const Document& after, Shared<Clip>& clip, Report& report) {
    // A clip that comes from a file is left as its author made it.
    const Clip* old = before.findClip(clip->id);
    if (old == clip.get())
        return;
    if (old)
        tell(linkLoopEnds(old, clip), *clip, after, report);
    for (std::size_t index = 0; index < clip->layers.size(); ++index) {
        Shared<Clip> keys = clip->layers[index].keys;
        if (keys->range() != clip->range() || keys->framesPerSecond != clip->framesPerSecond ||
            keys->loops != clip->loops) {
            Clip& own = keys.edit();
            std::tie(own.start, own.end, own.framesPerSecond, own.loops) =
                std::tie(clip->start, clip->end, clip->framesPerSecond, clip->loops);
        }
        if (const Clip* oldKeys = before.findClip(keys->id))
            tell(linkLoopEnds(oldKeys, keys), *keys, after, report);
        if (!keys.is(clip->layers[index].keys))
            clip.edit().layers[index].keys = keys;
    }
}

} // namespace

void settle(const Document& before, Document& after, Report& report) {
    pruneParts(after);
    keepShapesTogether(before, after);
    keepLayersShared(before, after, report);
    for (Shared<Clip>& clip : after.clips)
        settleClip(before, after, clip, report);
    if (after.controlRig->empty())
        return;
    const DocumentIndex index(after);
    if (!after.nodes.is(before.nodes) || !after.controlRig.is(before.controlRig)) {
        controlRules.validate(*after.controlRig, index);
        return;
    }
    for (const Shared<Clip>& clip : after.clips)
        if (before.findClip(clip->id) != clip.get())
            constraintPhases(*after.controlRig, index.tree, *clip);
}

} // namespace sinew
