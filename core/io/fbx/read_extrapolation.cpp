#include "core/io/fbx/read_extrapolation.h"

#include "core/math/rounding.h"

namespace sinew::fbx {
namespace {

/// How long a jump between two keys takes.
constexpr double lapJump = 2 * keyTimeTolerance;

/// What a curve does on one side of its keys.
struct Beyond {
    Extrapolation kind = Extrapolation::Hold;
    bool mirrors = false;
    std::optional<double> mostLaps;

    bool needsKeys() const { return mirrors || mostLaps; }

    /// To cover so many times the length of the keys.
    std::ptrdiff_t laps(double lengths) const {
        return cycles(kind) ? static_cast<std::ptrdiff_t>(std::clamp(std::ceil(lengths), 0.0, mostLaps.value_or(1e9)))
                            : 0;
    }

    Extrapolation afterLaps() const { return cycles(kind) ? Extrapolation::Hold : kind; }
};

Beyond beyondOf(const Record& record) {
    const Record& type = record["Type"];
    const char letter = type.text().empty() ? static_cast<char>(type.integer()) : type.text().front();
    if (letter == 'K')
        return {Extrapolation::Linear};
    if (letter != 'R' && letter != 'A' && letter != 'M')
        return {};
    constexpr double asGoodAsEndless = 10'000;
    const double laps = record["Repetition"].number().value_or(-1);
    return {letter == 'A' ? Extrapolation::CycleOnward : Extrapolation::Cycle, letter == 'M',
            laps >= 0 && laps < asGoodAsEndless ? std::optional(laps) : std::nullopt};
}

/// The same keys played backwards, over the same time.
std::vector<Key> backwards(std::span<const Key> keys) {
    std::vector<Key> reversed;
    const double ends = keys.front().time + keys.back().time;
    for (std::size_t i = keys.size(); i-- > 0;) {
        const Key& key = keys[i];
        const Key& next = keys[i > 0 ? i - 1 : 0];
        reversed.push_back({ends - key.time, key.value, -key.outSlope, -key.inSlope, next.interpolation, key.tangents});
        if (next.interpolation == Interpolation::Step && key.time - next.time > 2 * lapJump)
            reversed.push_back({ends - key.time + lapJump, next.value, 0, 0, Interpolation::Step});
    }
    return reversed;
}

void appendLap(std::vector<Key>& keys, std::span<const Key> lap, double delay, double rise) {
    for (Key key : lap) {
        key.time += delay;
        key.value += rise;
        if (!keys.empty() && key.time - keys.back().time < keyTimeTolerance) {
            Key& last = keys.back();
            if (std::abs(key.value - last.value) <= doubleRounding * std::abs(key.value)) {
                last = {last.time, last.value, last.inSlope, key.outSlope, key.interpolation, TangentMode::Broken};
                continue;
            }
            last.interpolation = Interpolation::Step;
            key.time = last.time + lapJump;
        }
        keys.push_back(key);
    }
}

} // namespace

Curve extrapolated(std::vector<Key> keys, const Record& record, TimeRange range, Reading& reading,
                   std::set<CurveFlaw>& flaws) {
    const Beyond before = beyondOf(record["Pre-Extrapolation"]);
    const Beyond after = beyondOf(record["Post-Extrapolation"]);
    const bool unrolls = keys.size() > 1 && (before.needsKeys() || after.needsKeys());
    if (unrolls && range.length() <= 0)
        flaws.insert(CurveFlaw::Extrapolation);
    if (!unrolls || range.length() <= 0)
        return Curve(std::move(keys), {before.kind, after.kind});
    const double length = keys.back().time - keys.front().time;
    const std::ptrdiff_t first = -before.laps((keys.front().time - range.start) / length);
    const std::ptrdiff_t last = after.laps((range.end - keys.back().time) / length);
    const std::vector<Key> mirrored = backwards(keys);
    reading.allowance.takeKeys((last - first) * mirrored.size());
    std::vector<Key> unrolled;
    for (std::ptrdiff_t lap = first; lap <= last; ++lap) {
        const Beyond& side = lap < 0 ? before : after;
        const double rise = side.kind == Extrapolation::CycleOnward ? keys.back().value - keys.front().value : 0;
        appendLap(unrolled, side.mirrors && lap % 2 != 0 ? mirrored : keys, static_cast<double>(lap) * length,
                  static_cast<double>(lap) * rise);
    }
    return Curve(std::move(unrolled), {before.afterLaps(), after.afterLaps()});
}

} // namespace sinew::fbx
