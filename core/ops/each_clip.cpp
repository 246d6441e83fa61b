#include "core/ops/each_clip.h"

namespace sinew::ops {

Operation ForEachClip::stepFor(ClipId clip) const {
    Operation step = operation;
    const Fields own = step.fields();
    *std::get<ClipRef*>(std::ranges::find(own, "clip", &Field::name)->member) = clip;
    return step;
}

void ForEachClip::apply(Document& document, const OperationContext& context) const {
    for (std::size_t done = 0; const ClipId clip : clips) {
        const Progress progress = context.progress.step(done++, clips.size());
        const std::string name = document.clip(clip).name;
        try {
            document = stepFor(clip).run(document, *context.report, progress);
        } catch (const Error& error) {
            progress.poll();
            throw Error(Message::tr("No clip was changed, because of “%1”: %2").arg(name, error.message()));
        }
    }
}

} // namespace sinew::ops
