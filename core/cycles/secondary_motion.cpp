#include "core/cycles/secondary_motion.h"

#include "core/math/quaternion.h"
#include "core/math/rotation_vector.h"
#include "core/math/turn_share.h"

namespace sinew {
namespace {

/// The share of the trunk's turn that the neck takes out. People and beasts both keep their gaze nearly level.
constexpr double headSteadiness = 0.8;
/// How much of a tail's swing an ear or a lock of hair gets.
constexpr double chainShare = 0.3;
/// The phase by which a hand trails its forearm.
constexpr double handLag = 0.07;

void keyNeck(CycleKeys& keys, const Creature& creature, const TrunkMotion& trunk) {
    for (const auto& [part, side, run] : creature.all(PartKind::Head)) {
        const auto steadying = [&](double phase) {
            return trunk.look(phase) * shareOf((trunk.body(phase) * trunk.chest(phase)).conjugate(), headSteadiness);
        };
        const auto end = std::ranges::find_if(
            run, [&](int joint) { return hasRole(creature.body.parts().labels()[joint], JointRole::Head); });
        const std::span<const int> neck(run.begin(), end == run.end() ? end : end + 1);
        for (const int joint : neck)
            if (!creature.body.tree().inSubtree(creature.hips, joint))
                keys.turn(creature.body.id(joint), trunk.phases, [&](double phase) {
                    return shareOf(steadying(phase), 1 / static_cast<double>(neck.size()));
                });
    }
}

void keyArm(CycleKeys& keys, const Creature& creature, const Creature::Appendage& arm, const ArmSwing& swinging) {
    const RestingBody& body = creature.body;
    const auto upper = body.parts().joint(arm.part, JointRole::Upper);
    const auto lower = body.parts().joint(arm.part, JointRole::Lower);
    if (!upper || !lower)
        return;
    const auto hand = body.parts().joint(arm.part, JointRole::End);
    const Vec3 upperBone = (body.place(*lower) - body.place(*upper)).normalized();
    const Vec3 lowerBone = ((hand ? body.place(*hand) : body.boneEnd(*lower)) - body.place(*lower)).normalized();
    if (upperBone.isZero() || lowerBone.isZero())
        return;
    const bool hangs = creature.isUpright();
    const double share = hangs ? 1 : 0.3;
    const Quat lowered = hangs ? swing(upperBone, -Vec3::UnitY()) : Quat::Identity();
    const Quat straightened = hangs ? swing(lowerBone, upperBone) : Quat::Identity();
    const Vec3 hinge = lowered.conjugate() * -creature.left;
    const auto forwards = [&](double phase) { return share * swinging.forwards(arm.side, phase); };
    keys.turn(body.id(*upper), swinging.phases, [&](double phase) {
        return fromAxisAngle(-creature.left, forwards(phase)) *
               fromAxisAngle(creature.ahead, hangs ? arm.side * swinging.lift : 0) * lowered;
    });
    keys.turn(body.id(*lower), swinging.phases, [&](double phase) {
        return fromAxisAngle(hinge, share * swinging.elbow(arm.side, phase)) * straightened;
    });
    if (hand)
        keys.turn(body.id(*hand), swinging.phases, [&](double phase) {
            return fromAxisAngle(hinge, 0.8 * (forwards(phase - handLag) - forwards(phase)));
        });
    if (const auto girdle = body.parts().joint(arm.part, JointRole::Girdle); girdle && hangs)
        keys.turn(body.id(*girdle), swinging.phases,
                  [&](double phase) { return pitchYawRoll(creature, {0, -0.12 * arm.side * forwards(phase), 0}); });
}

} // namespace

Quat pitchYawRoll(const Creature& creature, const Vec3& radians) {
    return fromRotationVector(radians.x() * creature.left + radians.y() * Vec3::UnitY() + radians.z() * creature.ahead);
}

void keyTrunk(CycleKeys& keys, const Creature& creature, const TrunkMotion& trunk) {
    keys.offset(creature.bodyControl, trunk.phases, trunk.shift);
    keys.turn(creature.bodyControl, trunk.phases, trunk.body);
    if (creature.spine) {
        keys.useIk(*creature.spine);
        keys.turn(creature.body.id(creature.hips), trunk.phases, trunk.pelvis);
        keys.turn(creature.spine->target, trunk.phases, trunk.chest);
    }
    keyNeck(keys, creature, trunk);
}

void keyArms(CycleKeys& keys, const Creature& creature, const ArmSwing& swing) {
    for (const Creature::Appendage& arm : creature.all(PartKind::Arm))
        keyArm(keys, creature, arm, swing);
}

void keyTails(CycleKeys& keys, const Creature& creature, const TailWave& sideways, const TailWave& upAndDown,
              double lag) {
    for (const auto& [part, side, run] : creature.appendages) {
        if (part.kind != PartKind::Tail && part.kind != PartKind::Chain)
            continue;
        const auto count = static_cast<double>(std::max<std::size_t>(run.size(), 2));
        const double share = (part.kind == PartKind::Tail ? 1 : chainShare) / count;
        for (double passed = 0; const int joint : run) {
            const double late = lag * passed++ / count;
            const auto turnOf = [&](const TailWave& each, double phase) -> Vec3 {
                return share * each.angle * wave(phase, each.peak + late / each.beats, each.beats) * each.axis;
            };
            keys.turn(
                creature.body.id(joint),
                phasesOfWave(upAndDown.peak + late / upAndDown.beats, 2,
                             upAndDown.beats > 1 && upAndDown.angle > 0 ? 3 : 2),
                [&](double phase) { return fromRotationVector(turnOf(sideways, phase) + turnOf(upAndDown, phase)); });
        }
    }
}

void relaxHandsAndWings(CycleKeys& keys, const Creature& creature, const ControlRig& rig) {
    for (const Curl& curl : rig.curls)
        if (const auto& label = creature.body.parts().labels()[creature.body.tree().indexOf(curl.node)]; label)
            keys.setting(curl.node, Setting::Curl, std::array{0.0},
                         [&](double) { return label->part.kind == PartKind::Wing ? 1 : 0.3; });
}

} // namespace sinew
