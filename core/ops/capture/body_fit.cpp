#include "core/ops/capture/body_fit.h"

#include "core/contact/joined_limbs.h"
#include "core/controls/chain_baking.h"
#include "core/document/capture_settings.h"
#include "core/document/pose_library.h"
#include "core/edit/pose_transfer.h"
#include "core/evaluate/resting_skin.h"
#include "core/evaluate/skin_probes.h"
#include "core/math/easing.h"
#include "core/math/turn_share.h"
#include "core/ops/capture/clip_motion.h"

namespace sinew::ops {
namespace {

constexpr Range armSpaces{-30, 60};
constexpr Range stances{-10, 10};

/// Null unless the character is a person and has a skin. `standing` has its limbs joined.
std::shared_ptr<const PersonFlesh> fleshOn(const Hierarchy& standing, const Document& document, CharacterId character) {
    const Humanoid person = findHumanoid(standing, character);
    const RestingSkin skin = person.complete() ? standingSkin(document, character) : RestingSkin();
    return skin.triangles.empty() ? nullptr : std::make_shared<PersonFlesh>(standing, person, skin);
}

/// Spreads the difference between a loop's last turns and its first over the whole of it.
void closeTurns(SampledMotion& motion) {
    const Pose first = motion.poses.front();
    const Pose last = motion.poses.back();
    for (int frame = 1; frame < motion.frameCount(); ++frame)
        for (std::size_t node = 0; node < first.size(); ++node)
            motion.poses[frame][node].turn *=
                shareOf(last[node].turn.conjugate() * first[node].turn, easeInOut(frame / (motion.frameCount() - 1.0)));
}

} // namespace

Fields FitChange::after(Fields others) {
    others.insert(
        others.end(),
        {{"arm-space", Message::tr("Arm space, which is remembered"), &armSpace, Unit::Degrees, armSpaces},
         {"stance", Message::tr("How far each foot goes outwards, which is remembered"), &stance, Unit::Metres,
          stances},
         {"reference-pose", Message::tr("The saved pose that answers to a take's standing pose, which is remembered"),
          &referencePose},
         {"no-reference-pose", Message::tr("Go back to the bind pose"), &noReferencePose}});
    return others;
}

void FitChange::remember(Document& document, CharacterId character) const {
    if (!referencePose.empty() && std::ranges::count(document.poseLibrary->poses, referencePose, &SavedPose::name) == 0)
        throw Error(Message::tr("There is no saved pose named “%1”.").arg(referencePose));
    const BodyFit old = document.captureSettings->fitOf(character);
    const BodyFit fit{character, armSpace ? *armSpace * radiansPerDegree : old.armSpace, stance.value_or(old.stance),
                      referencePose.empty() && !noReferencePose ? old.referencePose : referencePose};
    if (fit == old)
        return;
    std::vector<BodyFit>& fits = document.captureSettings.edit().fits;
    std::erase(fits, old);
    fits.push_back(fit);
}

RestingSkin standingSkin(const Document& document, CharacterId character) {
    Frame frame = Evaluator().evaluate(document);
    frame.hierarchy = standingSkeleton(document);
    frame.worlds = restWorlds(*frame.hierarchy);
    return skinIn(document, character, frame);
}

RetargetOptions optionsFor(const Document& document, CharacterId character, bool clearsLimbs) {
    const BodyFit fit = document.captureSettings->fitOf(character);
    const Shared<Hierarchy> standing = standingSkeleton(document, character);
    RetargetOptions options{.outlineOf = [document](NodeId foot) { return skinOutline(document, foot); },
                            .flesh = clearsLimbs ? fleshOn(*withLimbsJoined(standing), document, character) : nullptr,
                            .carriage = {fit.armSpace, fit.stance}};
    for (const Share& share : document.controlRig->shares)
        options.leftAlone.push_back(share.node);
    const std::vector<SavedPose>& poses = document.poseLibrary->poses;
    if (const auto saved = std::ranges::find(poses, fit.referencePose, &SavedPose::name); saved != poses.end()) {
        const Frame posed = frameOf(forSolving(document), *saved);
        for (const Node& node : standing->nodes())
            if (node.kind == NodeKind::Joint)
                options.referencePose[node.id] =
                    node.rest.rotation.conjugate() * posed.poseOf(node.id).local(document.node(node.id).rest).rotation;
    }
    return options;
}

OperationInfo ClearLimbs::info() {
    return {
        "clear-limbs", Message::tr("Clear Limbs"),
        Message::tr(
            "Keeps a person's arms out of the body, the legs out of each other and the soles on the floor, by as little as it takes.")};
}

Fields ClearLimbs::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"arm-space", Message::tr("More arm space"), &armSpace, Unit::Degrees, armSpaces},
            {"stance", Message::tr("A wider stance"), &stance, Unit::Metres, stances},
            characterField(character)};
}

void ClearLimbs::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const CharacterId mover = subjectOf(document, id, character);
    SampledMotion motion = motionOf(document, document.clip(id), Sampling::Played, {}, context.progress.part(0, 0.2));
    const auto flesh = fleshOn(*motion.hierarchy, document, mover);
    if (!flesh)
        throw Error(Message::tr("Clearing limbs needs a person with a skin, and “%1” is not one.")
                        .arg(document.character(mover).name));
    clearLimbs(motion, mover, *flesh, {armSpace * radiansPerDegree, stance}, context.progress.part(0.2, 0.8));
    if (document.clip(id).loops)
        closeTurns(motion);
    storeMotion(document, id, std::move(motion), Sampling::Played, *context.report);
}

} // namespace sinew::ops
