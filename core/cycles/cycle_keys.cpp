#include "core/cycles/cycle_keys.h"

#include "core/anim/channel.h"
#include "core/math/easing.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <set>

namespace sinew {
namespace {

/// Fewer cannot hold a contact and a passing pose for each of two feet.
constexpr int fewestCycleFrames = 8;
/// Of a frame: the step by which slopes are measured.
constexpr double slopeStep = 1e-4;

} // namespace

double wave(double phase, double peak, int beats) {
    return std::cos(2 * pi * beats * (phase - peak));
}

std::vector<double> phasesOfWave(double peak, int beats, int keysToABeat) {
    std::vector<double> phases(static_cast<std::size_t>(beats) * keysToABeat);
    for (std::size_t key = 0; key < phases.size(); ++key)
        phases[key] = peak + static_cast<double>(key) / static_cast<double>(phases.size());
    return phases;
}

OverCycle<double> easedThrough(std::vector<std::pair<double, double>> points) {
    points.emplace_back(points.front().first + 1, points.front().second);
    return [points = std::move(points)](double phase) {
        phase -= std::floor(phase - points.front().first);
        const auto next = std::upper_bound(points.begin() + 1, points.end() - 1, phase,
                                           [](double at, const auto& point) { return at < point.first; });
        const auto& [from, value] = *(next - 1);
        return std::lerp(value, next->second, easeInOut((phase - from) / std::max(next->first - from, doubleRounding)));
    };
}

CycleKeys::CycleKeys(const Creature& creature, Clip blank, double seconds)
    : creature_(&creature), clip_(std::move(blank)),
      frames_(std::max(fewestCycleFrames, 2 * static_cast<int>(std::lround(seconds * clip_.framesPerSecond / 2)))) {
    clip_.start = 0;
    clip_.end = frames_ / clip_.framesPerSecond;
    clip_.loops = true;
}

Curve CycleKeys::curveOf(std::span<const double> phases, const OverCycle<double>& value) const {
    std::set<long> frames;
    for (const double phase : phases)
        frames.insert((std::lround(phase * frames_) % frames_ + frames_) % frames_);
    std::vector<Key> keys;
    for (const long frame : frames) {
        const double phase = static_cast<double>(frame) / frames_;
        const double step = slopeStep / frames_;
        const double here = value(phase);
        Key key{phase * period(),
                here,
                (here - value(phase - step)) / (step * period()),
                (value(phase + step) - here) / (step * period()),
                Interpolation::Cubic,
                TangentMode::Broken};
        if (std::abs(key.inSlope - key.outSlope) < 0.01 * (std::abs(key.inSlope) + creature_->legLength / period())) {
            key.inSlope = key.outSlope = (key.inSlope + key.outSlope) / 2;
            key.tangents = TangentMode::Aligned;
        }
        keys.push_back(key);
    }
    const auto staysAt = [&](double held) {
        return std::ranges::all_of(
            keys, [&](const Key& key) { return std::abs(key.value - held) + std::abs(key.outSlope) < floatRounding; });
    };
    if (staysAt(0))
        return {};
    if (staysAt(keys.front().value))
        keys = {{0, keys.front().value}};
    keys.push_back(keys.front());
    keys.back().time += period();
    return Curve(std::move(keys), {Extrapolation::Cycle, Extrapolation::Cycle});
}

void CycleKeys::offset(NodeId node, std::span<const double> phases, const OverCycle<Vec3>& by) {
    const Frame& rest = creature_->body.rest();
    const Affine space = rest.spaceOf(rest.hierarchy->indexOf(node));
    const Mat3 intoSpace = invertible(space) ? Mat3(space.linear().inverse()) : Mat3::Zero();
    for (int axis = 0; axis < 3; ++axis)
        clip_.tracks[node].edit().offset[axis] =
            curveOf(phases, [&](double phase) { return intoSpace.row(axis).dot(by(phase)); });
}

void CycleKeys::turn(NodeId node, std::span<const double> phases, const OverCycle<Quat>& by) {
    const Frame& rest = creature_->body.rest();
    const int index = rest.hierarchy->indexOf(node);
    const Node& own = rest.hierarchy->node(index);
    const auto anglesAt = [&](double phase, const Vec3& near) {
        return toEuler(turnedInWorld(Quat::Identity(), own.rest, rest.spaceOf(index), by(phase)), own.rotationOrder,
                       near);
    };
    const Vec3 first = anglesAt(0, Vec3::Zero());
    EulerTrack track{own.rotationOrder};
    for (int axis = 0; axis < 3; ++axis)
        track.angles[axis] = curveOf(phases, [&](double phase) { return anglesAt(phase, first)[axis]; });
    clip_.tracks[node].edit().turn = std::move(track);
}

void CycleKeys::setting(NodeId node, Setting which, std::span<const double> phases, const OverCycle<double>& value) {
    if (Curve curve = curveOf(phases, value); !curve.empty())
        editSetting(clip_.tracks[node].edit(), which) = std::move(curve);
}

void CycleKeys::travel(double metres) {
    const Frame& rest = creature_->body.rest();
    const Affine space = rest.spaceOf(rest.hierarchy->indexOf(creature_->master));
    const Vec3 stride = invertible(space) ? Vec3(space.linear().inverse() * (metres * creature_->ahead)) : Vec3::Zero();
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(stride[axis]) > floatRounding * stride.norm())
            clip_.tracks[creature_->master].edit().offset[axis] =
                Curve({{0, 0, 0, 0, Interpolation::Linear}, {period(), stride[axis], 0, 0, Interpolation::Linear}},
                      {Extrapolation::CycleOnward, Extrapolation::CycleOnward});
}

void CycleKeys::useIk(const IkChain& chain) {
    clip_.ikOn.push_back(chain.target);
}

void CycleKeys::plant(const Creature::Foot& foot, double from, double share) {
    const NodeId joint = foot.chain.detachedEnd ? foot.chain.detachedEnd : foot.chain.end;
    from -= std::floor(from + doubleRounding);
    from = std::max(from, 0.0);
    std::vector<TimeRange>& ranges = clip_.contacts[joint];
    if (from + share > 1 + doubleRounding)
        ranges.push_back({0, (from + share - 1) * period()});
    ranges.push_back({from * period(), std::min(from + share, 1.0) * period()});
    if (share < 1)
        clip_.events.push_back(
            {from * period(), "Footstep", 0, creature_->body.tree().node(creature_->body.tree().indexOf(joint)).name});
}

Clip CycleKeys::finish() {
    std::erase_if(clip_.tracks, [](const auto& entry) { return entry.second->empty(); });
    std::ranges::stable_sort(clip_.events, {}, &ClipEvent::time);
    std::ranges::sort(clip_.ikOn);
    return clip_;
}

} // namespace sinew
