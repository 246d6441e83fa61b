#include "core/ops/synthesis/cycles.h"

#include "core/controls/building.h"
#include "core/edit/characters.h"
#include "core/edit/naming.h"

namespace sinew::ops {

OperationInfo AddCycle::info() {
    return {
        "add-cycle", Message::tr("Add Cycle"),
        Message::tr(
            "Makes a looping walk, run, flight or other cycle from the character's parts and proportions, as a few keys on its controls.")};
}

Fields AddCycle::fields() {
    return {{"kind", Message::tr("Kind"),
             Choice(kind, {{"idle", Message::tr("Idle")},
                           {"walk", Message::tr("Walk")},
                           {"run", Message::tr("Run")},
                           {"trot", Message::tr("Trot")},
                           {"jump", Message::tr("Jump")},
                           {"fly", Message::tr("Fly")},
                           {"swim", Message::tr("Swim")},
                           {"slither", Message::tr("Slither")}})},
            {"name", Message::tr("Name"), &name},
            {"speed", Message::tr("Speed, times the natural one"), &speed, Unit::None, {0.25, 2.5}},
            {"stride", Message::tr("Stride, times the natural one"), &stride, Unit::None, {0.4, 1.6}},
            {"bounce", Message::tr("Bounce"), &bounce, Unit::None, {0, 3}},
            {"sway", Message::tr("Sway"), &sway, Unit::None, {0, 3}},
            {"lean", Message::tr("Lean"), &lean, Unit::Degrees, {-30, 45}},
            {"weight", Message::tr("Weight"), &weight, Unit::None, {0.25, 3}},
            {"arm-swing", Message::tr("Arm swing"), &armSwing, Unit::None, {0, 2}},
            {"replace", Message::tr("Clip to make anew; none adds one"), &replace},
            characterField(character)};
}

void AddCycle::apply(Document& document, const OperationContext& context) const {
    const CharacterId mover = resolve(document, character);
    ClipId clip = resolveOptional(document, replace);
    if (!hasControls(document, mover)) {
        holdParts(document, mover);
        buildControls(document, mover, std::nullopt, *context.report);
    }
    if (!clip) {
        static constexpr std::array titles{"Idle", "Walk", "Run", "Trot", "Jump", "Fly", "Swim", "Slither"};
        clip = document.newId<ClipId>();
        document.clips.emplace_back(
            Clip{clip, freeName(name.empty() ? titles.at(static_cast<std::size_t>(kind)) : name, clipNames(document))});
    }
    const double metresPerSecond =
        keyCycle(document, clip, mover, kind, {speed, stride, bounce, sway, lean * radiansPerDegree, weight, armSwing});
    const Clip& made = document.clip(clip);
    context.report->note(
        Message::tr("“%1” lasts %2 frames, and goes %3 m/s.")
            .arg(made.name, std::lround(made.end * made.framesPerSecond), std::round(100 * metresPerSecond) / 100));
}

} // namespace sinew::ops
