#include "core/cycles/legged.h"
#include "core/cycles/secondary_motion.h"
#include "core/math/hermite.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// What sets a gait apart. Lengths are in leg lengths, and angles in radians.
struct GaitTraits {
    double froude = 0; ///< The square of the speed over gravity and the leg's length.
    double duty = 0;   ///< The share of the cycle for which a foot is down.
    double footLift = 0;
    double bounce = 0;
    double lean = 0;
    double armSwing = 0;
    double elbow = 0;
    bool runs = false;
    bool gallops = false;
};

/// Duty factors are those of Hildebrand, "Symmetrical Gaits of Horses" (1965), and Alexander, "The Gaits of Bipedal and
/// Quadrupedal Animals" (1984), rounded. The rest was chosen by eye.
GaitTraits traitsOf(const Creature& creature, CycleKind kind) {
    const int pairs = creature.pairs();
    if (kind == CycleKind::Walk)
        return {pairs == 1 ? 0.17 : 0.12,
                pairs == 1 || pairs == 3 ? 0.6 : 0.68,
                pairs == 1 ? 0.06 : 0.11,
                pairs == 1 ? 0.016 : 0.008,
                3 * degree,
                20 * degree,
                16 * degree};
    if (pairs == 2 && kind == CycleKind::Run && creature.isErect())
        return {3.2, 0.27, 0.3, 0.05, 0, 0, 0, true, true};
    if (pairs == 1)
        return {1.15, 0.32, 0.3, 0.04, 10 * degree, 36 * degree, 82 * degree, true};
    return {0.8, pairs == 2 ? 0.44 : 0.5, 0.2, pairs == 2 ? 0.022 : 0.01, 0, 30 * degree, 60 * degree, true};
}

/// The phase at which the foot comes down. The hindmost left one does so at 0.
double footfallOf(const Creature::Foot& foot, int pairs, const GaitTraits& gait) {
    const int fromBack = pairs - 1 - foot.pair;
    const double right = foot.side < 0 ? 1 : 0;
    if (gait.gallops)
        return 0.13 * right + 0.36 * fromBack;
    // Four legs walk in lateral sequence and trot in diagonal pairs, six stand on tripods, and a wave runs forwards
    // over more.
    double perPair = 0.5;
    if (pairs == 2 && !gait.runs)
        perPair = 0.25;
    else if (pairs > 3)
        perPair = pairs == 4 ? 0.375 : 0.25;
    return 0.5 * right + perPair * fromBack;
}

/// The stretch ahead of where the foot stands, from and to, that it can reach with the body a little lowered.
std::pair<double, double> reachAhead(const Creature& creature, const Creature::Foot& foot) {
    const Vec3 line = foot.ankle + stanceOf(creature, foot) - foot.hip;
    const double height =
        creature.isErect() ? std::min(-line.y(), (creature.pairs() == 1 ? 0.88 : 0.91) * foot.reach) : line.y();
    const double across = line.dot(creature.left);
    const double half = std::sqrt(
        std::max(std::pow(0.97 * foot.reach, 2) - height * height - across * across, std::pow(0.15 * foot.reach, 2)));
    return {-half - line.dot(creature.ahead), half - line.dot(creature.ahead)};
}

class GaitMaker {
public:
    GaitMaker(const Creature& creature, const Clip& blank, CycleKind kind, const CycleStyle& style, const CycleFit& fit)
        : creature_(&creature), style_(style), fit_(fit), gait_(traitsOf(creature, kind)), length_(creature.legLength),
          stride_(strideLength()),
          keys_(creature, blank,
                stride_ / length_ * Creature::timeScale(length_) / (style.speed * std::sqrt(gait_.froude))) {
        const double step = 1.0 / keys_.frames();
        gait_.duty = std::clamp(keys_.onFrame(gait_.duty + 0.04 * (style.weight - 1)), 2 * step, 1 - 3 * step);
    }

    CycleKeys make() {
        keys_.travel(stride_);
        for (const Creature::Foot& foot : creature_->feet)
            keyFoot(foot);
        keyTrunk(keys_, *creature_, trunk());
        const double lag = 0.03 * style_.weight;
        const auto swing = [this](double side, double phase) { return -side * wave(phase, gait_.runs ? -0.08 : 0.02); };
        keyArms(keys_, *creature_,
                {fit_.armLift, phasesOfWave(0.02),
                 [&](double side, double phase) {
                     return gait_.armSwing * style_.armSwing * (swing(side, phase) - (gait_.runs ? 0.4 : 0.15));
                 },
                 [&](double side, double phase) {
                     return gait_.elbow + 11 * degree * style_.armSwing * swing(side, phase - 2 * lag);
                 }});
        keyTails(keys_, *creature_, {Vec3::UnitY(), (gait_.runs ? 14 : 26) * degree * style_.sway, 0.15},
                 {creature_->left, (gait_.runs ? 24 : 8) * degree * style_.bounce, lowestPhase() + 0.15, beats()},
                 0.25 + 3 * lag);
        return keys_;
    }

private:
    /// Alexander, "Estimates of Speeds of Dinosaurs" (1976), as far as the legs reach.
    double strideLength() const {
        double stride = 2.3 * length_ * std::pow(gait_.froude * style_.speed * style_.speed, 0.3) * style_.stride;
        for (const Creature::Foot& foot : creature_->feet) {
            const auto [from, to] = reachAhead(*creature_, foot);
            // Legs that stand out to the sides would cross their neighbours long before they ran out of reach.
            const double sweep =
                creature_->isErect() ? to - from + 0.5 * foot.soleLength : std::min(to - from, 0.45 * foot.reach);
            stride = std::min(stride, sweep * std::max(1.0, style_.stride) / gait_.duty);
        }
        return stride;
    }

    int beats() const { return gait_.gallops ? 1 : 2; }
    double footfall(const Creature::Foot& foot) const {
        return keys_.onFrame(footfallOf(foot, creature_->pairs(), gait_));
    }
    /// A walker vaults over its leg, and a runner sinks onto it.
    double lowestPhase() const {
        if (gait_.gallops)
            return 0.4;
        return gait_.runs ? gait_.duty / 2 : 0.05 + 0.02 * style_.weight;
    }

    double trailingRoll(bool hasHeel) const { return (hasHeel && !gait_.runs ? 48 : 72) * degree; }

    /// How much of the gait's lift and roll a leg has room for. A big foot would take a short leg's ankle up to the
    /// hip, where the knee flips.
    double roomToSwing(const Creature::Foot& foot, bool hasHeel) const {
        const double rise = gait_.footLift * length_ + 0.8 * foot.soleLength * std::sin(trailingRoll(hasHeel));
        return std::clamp((0.55 * foot.reach - fit_.crouch * length_) / rise, 0.2, 1.0);
    }

    void keyFoot(const Creature::Foot& foot) {
        const double down = footfall(foot);
        const double duty = gait_.duty;
        const double sweep = duty * stride_;
        const bool isErect = creature_->isErect();
        const bool hasHeel = isErect && creature_->pairs() == 1 && !foot.chain.hock;
        const auto [back, front] = reachAhead(*creature_, foot);
        // A foot pushes off farther behind than it lands ahead, since its heel rises.
        const double underHip = (back + front) / 2 - (hasHeel ? 0.12 : 0.03) * sweep;
        const double room = std::max((front - back - sweep) / 2, 0.0);
        const double middle = isErect ? std::lerp(underHip, 0, creature_->pairs() == 1 ? 0 : 0.5)
                                      : std::clamp(0.0, underHip - room, underHip + room);
        const auto inSwing = [&](double share) { return keys_.onFrame(duty + share * (1 - duty)); };
        const double highest =
            std::clamp(inSwing(hasHeel ? 0.35 : 0.45), duty + 1.0 / keys_.frames(), 1 - 1.0 / keys_.frames());
        const double height = gait_.footLift * length_ * (isErect ? roomToSwing(foot, hasHeel) : 1.8);
        const auto lift = easedThrough({{0, 0}, {duty, 0}, {highest, height}});
        const auto ahead = [&](double phase) {
            phase -= std::floor(phase);
            // It leaves at the ground's speed, and is nearly still over the ground again when it lands.
            return phase <= duty
                       ? sweep / 2 - stride_ * phase
                       : Hermite<double>{duty, -sweep / 2, -stride_, 1, sweep / 2, (gait_.runs ? -0.6 : -1) * stride_}
                             .value(phase);
        };
        keys_.useIk(foot.chain);
        keys_.plant(foot, down, duty);
        keys_.offset(foot.chain.target, std::array{down, down + duty, down + highest}, [&](double phase) -> Vec3 {
            return stanceOf(*creature_, foot) + (middle + ahead(phase - down)) * creature_->ahead +
                   lift(phase - down) * Vec3::UnitY();
        });
        if (isErect && foot.chain.foot)
            keyRoll(foot, hasHeel, highest);
    }

    void keyRoll(const Creature::Foot& foot, bool hasHeel, double highest) {
        const double duty = gait_.duty;
        const double frame = 1.0 / keys_.frames();
        const double strike = hasHeel ? (gait_.runs ? -8 : -20) * degree : 0;
        const double trailing = roomToSwing(foot, hasHeel) * trailingRoll(hasHeel);
        const double flat = std::max(keys_.onFrame(0.18 * duty), frame);
        const double rising = std::clamp(keys_.onFrame(0.5 * duty), flat, duty - frame);
        const double most = hasHeel && !gait_.runs ? duty + frame : highest;
        const auto roll = easedThrough({{0, strike}, {flat, 0}, {rising, 0}, {most, trailing}});
        const double down = footfall(foot);
        keys_.setting(foot.chain.target, Setting::FootRoll, std::array{down, down + flat, down + rising, down + most},
                      [&](double phase) { return roll(phase - down); });
    }

    /// The mean over one pair's feet of a wave that crests so long after each comes down, with the right foot's
    /// reversed.
    double acrossPair(int pair, double after, double phase) const {
        double sum = 0;
        for (const Creature::Foot& foot : creature_->feet)
            if (foot.pair == pair)
                sum += foot.side * wave(phase, footfall(foot) + after) / 2;
        return sum;
    }

    TrunkMotion trunk() const {
        const Creature& creature = *creature_;
        const int hind = creature.pairs() - 1;
        const bool isBiped = hind == 0;
        const double loose = style_.sway * (creature.pairs() > 2 ? 0.3 : 1) * (isBiped ? 1 : 0.6);
        const auto bob = [this](double phase) { return -wave(phase, lowestPhase(), beats()); };
        const auto support = [this](int pair, double phase) { return acrossPair(pair, gait_.duty / 2, phase); };
        TrunkMotion trunk{phasesOfWave(lowestPhase(), 2)};
        trunk.shift = [=, this](double phase) -> Vec3 {
            const double sideways = loose * std::sqrt(style_.weight) * (gait_.runs ? 0.008 : 0.024) *
                                    (support(hind, phase) + support(0, phase)) / 2;
            const double rise =
                gait_.bounce * style_.bounce * bob(phase) - fit_.crouch - 0.025 * std::max(style_.weight - 1, 0.0);
            return length_ * (sideways * creature_->left + rise * Vec3::UnitY());
        };
        trunk.body = [=, this](double phase) {
            const double rocking = gait_.gallops ? 7 * degree * wave(phase, 0.55) : -0.8 * degree * bob(phase - 0.05);
            return pitchYawRoll(
                *creature_, {(creature_->isUpright() ? gait_.lean : 0) + style_.lean + style_.bounce * rocking, 0, 0});
        };
        trunk.pelvis = [=, this](double phase) {
            const double gathering = gait_.gallops ? -9 * degree * wave(phase, 0.9) : 0;
            return pitchYawRoll(*creature_, {gathering, -6 * degree * loose * acrossPair(hind, 0, phase),
                                             3.5 * degree * loose * acrossPair(hind, 0.3 * gait_.duty, phase)});
        };
        // A person's shoulders go against the hips, and a beast's with its forelegs.
        trunk.chest = [=, this](double phase) {
            const double turning = isBiped ? (gait_.runs ? 11 : 5) * degree : -4 * degree;
            return pitchYawRoll(*creature_, {-1.2 * degree * style_.weight * style_.bounce * bob(phase - 0.08),
                                             turning * loose * acrossPair(0, 0.02, phase),
                                             (isBiped ? -1.2 : 3) * degree * loose * support(0, phase)});
        };
        trunk.look = [=, this](double phase) {
            const double nod = creature_->pairs() == 2 ? 4 : 1;
            return pitchYawRoll(
                *creature_,
                {nod * degree * style_.bounce * wave(phase, lowestPhase() + (isBiped ? 0.1 : 0.3), beats()), 0, 0});
        };
        return trunk;
    }

    const Creature* creature_;
    CycleStyle style_;
    CycleFit fit_;
    GaitTraits gait_;
    double length_;
    double stride_;
    CycleKeys keys_;
};

} // namespace

Vec3 stanceOf(const Creature& creature, const Creature::Foot& foot) {
    if (creature.feet.size() != 2 || !creature.isUpright())
        return Vec3::Zero();
    const double apart = (creature.feet[0].ankle - creature.feet[1].ankle).dot(creature.left) / 2;
    const double wanted =
        std::max(0.9 * (creature.feet[0].hip - creature.feet[1].hip).dot(creature.left) / 2, 0.65 * foot.soleWidth);
    return foot.side * std::min(wanted - apart, 0.0) * creature.left;
}

CycleKeys gaitKeys(const Creature& creature, const Clip& blank, CycleKind kind, const CycleStyle& style,
                   const CycleFit& fit) {
    return GaitMaker(creature, blank, kind, style, fit).make();
}

} // namespace sinew
