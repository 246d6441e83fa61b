#include "app/features/shapes/shape_sliders.h"

#include "app/widgets/theme.h"
#include "core/edit/shape_edit.h"
#include "core/evaluate/shape_amounts.h"
#include "core/ik/control_rig.h"
#include "core/ops/shapes/shape_list.h"

namespace sinew {

QColor ShapeSlider::colour() const {
    if (isKeyed)
        return {0xd9, 0xb0, 0x3a};
    if (isAnimated)
        return {0x4f, 0xa8, 0x78};
    return hasDriver ? QColor(0xa0, 0x84, 0xe0) : theme::dimText;
}

ShapeSliders slidersOf(const Session& session) {
    const Document& document = session.document();
    const CharacterId character = session.character().id;
    const auto own = keyedAmounts(*document.meshes, document.findClip(session.moment().clip), session.time());
    ShapeSliders sliders;
    for (const NodeId mesh : meshesOf(document, character)) {
        const std::vector<MorphTarget>& targets = document.meshes->at(mesh).mesh->morphTargets;
        const NodeTrack* track = session.keyedClip() ? session.keyedClip()->track(mesh) : nullptr;
        for (std::size_t target = 0; target < targets.size(); ++target) {
            const double shown = session.scene().frame().morphAmounts.at(mesh)[target];
            const bool isAnimated = track != nullptr && !track->morphs.empty() && !track->morphs[target].empty();
            sliders.try_emplace(
                targets[target].name,
                ShapeSlider{.shown = shown,
                            .driven = shown - own.at(mesh)[target],
                            .isAnimated = isAnimated,
                            .isKeyed = isAnimated && track->morphs[target].find(session.time()).has_value()});
        }
    }
    for (const Driver& driver : document.controlRig->drivers)
        if (const auto* shape = std::get_if<ShapeRef>(&driver.output);
            shape != nullptr && sliders.contains(shape->name) && document.node(driver.subject()).character == character)
            sliders.at(shape->name).hasDriver = true;
    return sliders;
}

Operation showing(const Session& session, const ShapeAmounts& amounts) {
    const ShapeSliders sliders = slidersOf(session);
    ops::SetShapes set{.clip = session.destination().clip, .time = session.time()};
    for (const auto& [name, amount] : amounts) {
        set.shapes.push_back(name);
        set.amounts.push_back(amount - (sliders.contains(name) ? sliders.at(name).driven : 0));
    }
    return set;
}

} // namespace sinew
