#include "core/cycles/legged.h"
#include "core/cycles/secondary_motion.h"
#include "core/math/hermite.h"

namespace sinew {
namespace {

/// In the creature's time scale: two breaths.
constexpr double idleTime = 13;
/// In leg lengths.
constexpr double jumpHeight = 0.5;
constexpr double jumpCrouch = 0.24;

/// The phases of a jump, on whole frames.
struct JumpTiming {
    double crouched;
    double takeOff;
    double apex;
    double landing;
    double absorbed;
};

} // namespace

CycleKeys idleKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, const CycleFit& fit) {
    CycleKeys keys(creature, blank, idleTime * std::max(Creature::timeScale(creature.legLength), 0.22) / style.speed);
    for (const Creature::Foot& foot : creature.feet) {
        keys.useIk(foot.chain);
        keys.plant(foot, 0, 1);
        keys.offset(foot.chain.target, std::array{0.0}, [&](double) -> Vec3 { return 0.5 * stanceOf(creature, foot); });
    }
    const double standing = creature.feet.empty() ? 0 : 1;
    const auto breath = [&](double phase) { return style.bounce * wave(phase, 0.2, 2); };
    const auto shift = [&](double phase) {
        return standing * style.sway * (creature.pairs() > 1 ? 0.4 : 1) * wave(phase, 0.25);
    };
    const auto glance = easedThrough({{0.125, 0}, {0.25, 1}, {0.5, 1}, {0.625, -0.6}, {0.875, -0.6}});
    keyTrunk(
        keys, creature,
        {phasesOfWave(0, 2),
         [&](double phase) -> Vec3 {
             return standing * creature.legLength *
                    (0.016 * shift(phase) * creature.left +
                     (0.003 * breath(phase) - fit.crouch - 0.02 * std::max(style.weight - 1, 0.0)) * Vec3::UnitY());
         },
         [&](double) { return pitchYawRoll(creature, {style.lean, 0, 0}); },
         [&](double phase) { return pitchYawRoll(creature, {0, 0, 2 * degree * shift(phase)}); },
         [&](double phase) {
             return pitchYawRoll(creature, {-1.6 * degree * breath(phase), 0, -1.2 * degree * shift(phase - 0.05)});
         },
         [&](double phase) {
             return pitchYawRoll(creature, {degree * breath(phase - 0.08), 9 * degree * style.sway * glance(phase), 0});
         }});
    keyArms(keys, creature,
            {fit.armLift, phasesOfWave(0.28, 2, 2),
             [&](double, double phase) { return degree * style.armSwing * breath(phase - 0.08); },
             [&](double, double phase) { return (14 + 1.5 * style.armSwing * breath(phase - 0.12)) * degree; }});
    keyTails(keys, creature, {Vec3::UnitY(), 24 * degree * style.sway, 0.3}, {creature.left}, 0.3);
    return keys;
}

CycleKeys jumpKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, const CycleFit& fit) {
    const double length = creature.legLength;
    const double scale = Creature::timeScale(length);
    const double heightShare = jumpHeight * std::max(style.bounce, 0.1);
    const double flight = 2 * std::sqrt(2 * heightShare) * scale;
    const double ground = scale * std::sqrt(style.weight) / style.speed;
    CycleKeys keys(creature, blank, flight + 3.9 * ground);
    const double frame = 1.0 / keys.frames();
    const auto after = [&](double phase, double seconds) {
        return phase + std::max(keys.onFrame(seconds / keys.period()), frame);
    };
    JumpTiming at{};
    at.crouched = after(0, 1.2 * ground);
    at.takeOff = after(at.crouched, 0.55 * ground);
    at.apex = after(at.takeOff, flight / 2);
    at.landing = std::min(2 * at.apex - at.takeOff, 1 - 2 * frame);
    at.absorbed = std::min(after(at.landing, 0.5 * ground), 1 - frame);

    // The height is that which the frames' flight has under gravity.
    const double aloft = at.landing - at.takeOff;
    const double height = length * std::pow(aloft * keys.period() / scale, 2) / 8;
    const double launch = 4 * height / aloft;
    const double low =
        -length * (fit.crouch + jumpCrouch * std::min(std::sqrt(style.weight), 1.4) * (creature.pairs() > 1 ? 0.7 : 1));
    const double stands = -length * fit.crouch;
    const std::array spans{Hermite<double>{0, stands, 0, at.crouched, low, 0},
                           Hermite<double>{at.crouched, low, 0, at.takeOff, stands, launch},
                           Hermite<double>{at.takeOff, stands, launch, at.landing, stands, -launch},
                           Hermite<double>{at.landing, stands, -launch, at.absorbed, low, 0},
                           Hermite<double>{at.absorbed, low, 0, 1, stands, 0}};
    const auto rise = [&](double phase) {
        phase -= std::floor(phase);
        return std::ranges::find_if(spans.begin(), spans.end() - 1,
                                    [&](const Hermite<double>& span) { return phase <= span.t1; })
            ->value(phase);
    };
    const std::vector phases{0.0, at.crouched, at.takeOff, at.apex, at.landing, at.absorbed};
    const auto through = [&](const std::array<double, 6>& values) {
        std::vector<std::pair<double, double>> points;
        std::ranges::transform(phases, values, std::back_inserter(points),
                               [](double phase, double value) { return std::pair(phase, value); });
        return easedThrough(std::move(points));
    };
    const auto tuck = through({0, 0, 0, 0.2 * length, 0, 0});
    const auto onToes = through({0, 0, 38 * degree, 30 * degree, 16 * degree, 0});
    for (const Creature::Foot& foot : creature.feet) {
        keys.useIk(foot.chain);
        keys.plant(foot, at.landing, 1 - aloft);
        keys.offset(foot.chain.target, std::array{at.takeOff, at.apex, at.landing}, [&](double phase) -> Vec3 {
            const bool flies = phase > at.takeOff && phase < at.landing;
            return 0.5 * stanceOf(creature, foot) + (flies ? rise(phase) - stands + tuck(phase) : 0) * Vec3::UnitY();
        });
        if (foot.chain.foot && creature.isErect())
            keys.setting(foot.chain.target, Setting::FootRoll, phases, onToes);
    }
    const double bows = creature.isUpright() ? degree : 0.2 * degree;
    const auto bow = through({0, 26 * bows, 4 * bows, 2 * bows, 8 * bows, 22 * bows});
    TrunkMotion trunk{
        phases,
        [&](double phase) -> Vec3 { return rise(phase) * Vec3::UnitY() - 0.2 * length * bow(phase) * creature.ahead; },
        [&](double phase) { return pitchYawRoll(creature, {style.lean + bow(phase), 0, 0}); }};
    trunk.chest = [&](double phase) { return pitchYawRoll(creature, {0.35 * bow(phase), 0, 0}); };
    keyTrunk(keys, creature, trunk);
    const auto arms = through({0, -35 * degree, 75 * degree, 95 * degree, 45 * degree, 38 * degree});
    const auto elbows = through({14 * degree, 18 * degree, 50 * degree, 35 * degree, 30 * degree, 50 * degree});
    keyArms(keys, creature,
            {fit.armLift, phases, [&](double, double phase) { return style.armSwing * arms(phase); },
             [&](double, double phase) { return elbows(phase); }});
    keyTails(keys, creature, {}, {creature.left, 40 * degree * style.sway, at.landing}, 0.2);
    return keys;
}

} // namespace sinew
