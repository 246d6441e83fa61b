#include "core/cycles/undulating.h"

#include "core/base/error.h"
#include "core/cycles/secondary_motion.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// The trunk's bones, from the snout to the tip of the tail. The tree may run either way along them.
class BodyLine {
public:
    explicit BodyLine(const Creature& creature) : creature_(&creature) {
        const RestingBody& body = creature.body;
        std::map<int, Vec3> ends;
        for (const PartKind kind : {PartKind::Head, PartKind::Spine, PartKind::Tail})
            for (const auto& [part, side, run] : creature.all(kind))
                for (const int joint : part.number == 0 && side == 0 ? run : std::vector<int>())
                    ends[joint] = body.boneEnd(joint);
        if (ends.size() < 3)
            throw Error(Message::tr("That cycle needs a spine or a tail of three joints or more."));
        ends.try_emplace(creature.hips, body.place(creature.hips));
        for (const auto& [joint, end] : ends) {
            int above = body.tree().parent(joint);
            while (above != Hierarchy::noParent && !ends.contains(above))
                above = body.tree().parent(above);
            Link& link = links_[joint] = {above, end - body.place(joint)};
            const auto& label = body.parts().labels()[joint];
            link.way = label && label->part.kind == PartKind::Tail ? 1 : -1;
            if (above != Hierarchy::noParent)
                link.along = links_[above].along + link.way * (body.place(joint) - body.place(above)).norm();
            from_ = std::min({from_, link.along, link.along + link.way * link.bone.norm()});
            to_ = std::max({to_, link.along, link.along + link.way * link.bone.norm()});
        }
    }

    double length() const { return std::max(to_ - from_, zeroLength); }

    /// Turns each bone about `axis` by `angle` of its place along the line, from 0 at the snout to 1, and of the phase.
    /// The body moves so that the line's middle stays where it is. `straightens` first takes out the turns that it
    /// rests with.
    void key(CycleKeys& keys, const Vec3& axis, bool straightens,
             const std::function<double(double along, double phase)>& angle) const {
        const RestingBody& body = creature_->body;
        const auto turnOf = [&](int joint, double phase) {
            if (joint == Hierarchy::noParent)
                return 0.0;
            const Link& link = links_.at(joint);
            const Vec3 onwards = -link.way * (link.bone - link.bone.dot(axis) * axis);
            const bool isLevel = onwards.norm() > 0.7 * link.bone.norm() && link.way > 0;
            const double resting = straightens && isLevel ? std::atan2(creature_->ahead.cross(onwards).dot(axis),
                                                                       creature_->ahead.dot(onwards))
                                                          : 0;
            return angle((link.along + link.way * link.bone.norm() / 2 - from_) / length(), phase) - resting;
        };
        const std::vector<double> phases = phasesOfWave(0, 1, 6);
        for (const auto& [joint, link] : links_)
            keys.turn(joint == creature_->hips ? creature_->bodyControl : body.id(joint), phases,
                      [&, own = joint, above = link.above](double phase) {
                          return fromAxisAngle(axis, turnOf(own, phase) - turnOf(above, phase));
                      });
        keys.offset(creature_->bodyControl, phasesOfWave(0, 1, 8), [&](double phase) -> Vec3 {
            std::map<int, Vec3> places;
            Vec3 drift = Vec3::Zero();
            for (const auto& [joint, link] : links_) {
                places[joint] = link.above == Hierarchy::noParent
                                    ? body.place(joint)
                                    : Vec3(places[link.above] + fromAxisAngle(axis, turnOf(link.above, phase)) *
                                                                    (body.place(joint) - body.place(link.above)));
                drift += link.bone.norm() / length() *
                         (places[joint] + fromAxisAngle(axis, turnOf(joint, phase)) * link.bone / 2 -
                          body.place(joint) - link.bone / 2);
            }
            return -drift;
        });
    }

private:
    struct Link {
        int above = Hierarchy::noParent;
        Vec3 bone = Vec3::Zero();
        double way = 1;   ///< 1 where the bone leads towards the tail, and else -1.
        double along = 0; ///< Of its joint: metres from the hips towards the tail.
    };

    const Creature* creature_;
    std::map<int, Link> links_;
    double from_ = 0;
    double to_ = 0;
};

/// Up and down about the way ahead, with the outer joints trailing. It is highest at phase 0.
void flap(CycleKeys& keys, const Creature& creature, const Creature::Appendage& wing, double angle,
          std::optional<double> elevation) {
    const RestingBody& body = creature.body;
    std::span<const int> run = wing.run;
    while (run.size() > 1 && hasRole(body.parts().labels()[run.front()], JointRole::Girdle))
        run = run.subspan(1);
    const Vec3 span = body.boneEnd(run.back()) - body.place(run.front());
    const double raised = elevation ? *elevation - std::atan2(span.y(), std::abs(span.dot(creature.left))) : 0;
    for (const int joint : run) {
        const bool isRoot = joint == run.front();
        const double late =
            0.3 * (body.place(joint) - body.place(run.front())).norm() / std::max(span.norm(), zeroLength) +
            (isRoot ? 0 : 0.06);
        keys.turn(body.id(joint), phasesOfWave(late), [&](double phase) {
            if (!isRoot)
                return pitchYawRoll(
                    creature, {0, 0, wing.side * 1.1 * angle / static_cast<double>(run.size()) * wave(phase, late)});
            // The leading edge dips and sweeps ahead on the way down.
            const double downstroke = wave(phase, 0.25);
            return pitchYawRoll(creature, {0, 0, wing.side * (raised + angle * wave(phase, 0))}) *
                   pitchYawRoll(creature, {0.22 * angle * downstroke, -0.2 * wing.side * angle * wave(phase, 0.4), 0});
        });
    }
}

/// Legs lie back along the body.
void trailLegs(CycleKeys& keys, const Creature& creature, double angle) {
    for (const Creature::Foot& foot : creature.feet)
        for (const auto& [joint, share] : {std::pair(foot.chain.root, 1.0), {foot.chain.end, 0.7}})
            if (!foot.chain.detachedEnd && creature.isErect())
                keys.turn(joint, phasesOfWave(0.6), [&, own = share](double phase) {
                    return pitchYawRoll(creature, {own * angle * (1 + 0.08 * wave(phase, 0.6)), 0, 0});
                });
    for (const Creature::Foot& foot : creature.feet)
        if (foot.chain.detachedEnd)
            keys.useIk(foot.chain);
}

} // namespace

CycleKeys flyKeys(const Creature& creature, const ControlRig& rig, const Clip& blank, const CycleStyle& style) {
    std::vector<Creature::Appendage> wings;
    for (const PartKind kind : {PartKind::Wing, PartKind::Fin, PartKind::Arm})
        if (wings.empty())
            wings = creature.all(kind);
    std::erase_if(wings, [](const Creature::Appendage& wing) { return wing.side == 0; });
    if (wings.empty())
        throw Error(Message::tr("Flying needs wings. If it has some, give them that part on the Parts page."));
    double span = 0;
    for (const Creature::Appendage& wing : wings)
        span = std::max(span, (creature.body.boneEnd(wing.run.back()) - creature.body.place(wing.run.front())).norm());
    CycleKeys keys(creature, blank, 2.3 * Creature::timeScale(span) * style.stride / style.speed);
    keys.travel(4 * span * style.stride);
    for (const Creature::Appendage& wing : wings)
        flap(keys, creature, wing, 38 * degree * style.armSwing, 8 * degree);
    for (const Curl& curl : rig.curls)
        if (const auto& label = creature.body.parts().labels()[creature.body.tree().indexOf(curl.node)];
            label && label->part.kind == PartKind::Wing)
            keys.setting(
                curl.node, Setting::Curl, phasesOfWave(0.75),
                easedThrough({{0, 0.04}, {0.25, 0}, {0.5, 0.04}, {0.75, 0.2 * std::min(style.armSwing, 1.5)}}));
    // The downstroke lifts the body.
    keyTrunk(keys, creature,
             {phasesOfWave(0.55),
              [&](double phase) -> Vec3 {
                  return 0.04 * span * style.bounce * std::sqrt(style.weight) * wave(phase, 0.55) * Vec3::UnitY();
              },
              [&](double phase) {
                  return pitchYawRoll(creature, {style.lean - 2.5 * degree * style.bounce * wave(phase, 0.4), 0, 0});
              }});
    trailLegs(keys, creature, (creature.isUpright() ? 15 : 55) * degree);
    keyTails(keys, creature, {}, {creature.left, 18 * degree * style.sway, 0.15}, 0.35);
    return keys;
}

// The wave grows towards the tail, and the swimmer goes 0.7 of its length in a beat: Videler, Fish Swimming (1993).
CycleKeys swimKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, bool hasFlukes) {
    const BodyLine line(creature);
    CycleKeys keys(creature, blank,
                   4.5 * Creature::timeScale(line.length()) * style.stride * std::sqrt(style.weight) / style.speed);
    keys.travel(0.7 * line.length() * style.stride);
    line.key(keys, hasFlukes ? creature.left : Vec3::UnitY(), false, [&](double along, double phase) {
        const double head = 3 * degree * style.bounce;
        return (head + 38 * degree * style.sway * std::pow(along, 2.2)) * wave(phase, 0.8 * along) +
               (hasFlukes ? style.lean : 0);
    });
    for (const PartKind kind : {PartKind::Fin, PartKind::Arm, PartKind::Wing})
        for (const Creature::Appendage& fin : creature.all(kind))
            flap(keys, creature, fin, (kind == PartKind::Wing ? 25 : 11) * degree * style.armSwing, std::nullopt);
    trailLegs(keys, creature, 50 * degree);
    return keys;
}

// Hirose's serpenoid curve (Biologically Inspired Robots, 1993): the heading is a sine of the length along the body.
// The wave goes back as fast as the snake goes on, so each part follows in the track of the one before.
CycleKeys slitherKeys(const Creature& creature, const Clip& blank, const CycleStyle& style) {
    const BodyLine line(creature);
    const double waves = 1.7 / style.stride;
    const double heading = std::min(52 * style.sway, 100.0) * radiansPerDegree;
    CycleKeys keys(creature, blank,
                   5 * Creature::timeScale(line.length() / 2) * style.stride * std::sqrt(style.weight) / style.speed);
    keys.travel(line.length() / waves * std::cyl_bessel_j(0.0, heading));
    line.key(keys, Vec3::UnitY(), true, [&](double along, double phase) {
        // The head keeps looking ahead.
        return heading * std::min(0.25 + 7 * along, 1.0) * wave(phase, waves * along);
    });
    return keys;
}

} // namespace sinew
