#include "core/io/fbx/read_curve.h"

#include "core/anim/refit.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/read_extrapolation.h"

#include <bit>
#include <utility>

namespace sinew::fbx {
namespace {

/// How far along its span a Hermite curve's handle reaches.
constexpr double plainWeight = 1.0 / 3;
/// Two steps of a stored tangent weight, since programs round a third differently.
constexpr double weightRounding = 2e-4;
/// Of a weighted span's rise and handles: what its Hermite form may miss by. Chosen by hand.
constexpr double weightedFitShare = 5e-5;

struct FileKey {
    double time = 0;
    double value = 0;
    std::uint32_t flags = key_flag::linear;
    /// The slopes at both ends of the span that leaves it; or tension, continuity and bias.
    std::array<double, 3> data{};
    double inSlope = 0;
    double outSlope = 0;
    double inWeight = plainWeight;
    double outWeight = plainWeight;

    bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
    bool cubic() const { return has(key_flag::cubic) && !has(key_flag::constant); }
};

/// Runs of keys share one set of flags and data.
std::vector<FileKey> fileKeys(const Record& record, double ticksPerSecond, std::set<CurveFlaw>& flaws) {
    const auto times = record["KeyTime"].numbers();
    const auto values = record["KeyValueFloat"].numbers();
    const auto flags = record["KeyAttrFlags"].numbers();
    const auto data = record["KeyAttrDataFloat"].numbers();
    const auto runs = record["KeyAttrRefCount"].numbers();
    if (values.size() != times.size())
        throw Error(Message::tr("A curve has %1 times and %2 values.").arg(times.size(), values.size()));

    std::vector<FileKey> keys;
    keys.reserve(times.size());
    std::size_t run = 0;
    double runEnd = runs.empty() ? 0 : runs[0];
    for (std::size_t i = 0; i < times.size(); ++i) {
        while (static_cast<double>(i) >= runEnd && run + 1 < runs.size())
            runEnd += runs[++run];
        FileKey key{times[i] / ticksPerSecond, values[i]};
        if (run < flags.size())
            key.flags = asBits(flags[run]);
        if (4 * run + 3 < data.size())
            std::ranges::copy(data.subspan(4 * run, 3), key.data.begin());
        if (!keys.empty() && key.time <= keys.back().time)
            flaws.insert(CurveFlaw::DisorderedKeys);
        else
            keys.push_back(key);
    }
    return keys;
}

void unpackWeights(FileKey& from, FileKey& to) {
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(from.data[2]));
    const auto weight = [](std::uint32_t stored) {
        const double share = std::min(stored / fullTangentWeight, 1.0);
        return std::abs(share - plainWeight) < weightRounding ? plainWeight : share;
    };
    if (from.has(key_flag::weightedRight))
        from.outWeight = weight(bits & 0xffffU);
    if (from.has(key_flag::weightedNextLeft))
        to.inWeight = weight(bits >> 16U);
}

double chord(const FileKey& from, const FileKey& to) {
    return from.time == to.time ? 0 : catmullRomSlope(from.time, from.value, to.time, to.value);
}

/// At an end of the curve, the key stands in for its missing neighbour.
double automaticSlope(const FileKey& before, const FileKey& key, const FileKey& after) {
    const double arriving = chord(before, key);
    const double leaving = chord(key, after);
    const bool level = (&before != &key && arriving == 0) || (&after != &key && leaving == 0);
    if (key.has(key_flag::clamp) && level)
        return 0;
    double slope = chord(before, after);
    if (!key.has(key_flag::timeIndependent) && &before != &key && &after != &key)
        slope = (slope + std::lerp(arriving, leaving, (key.time - before.time) / (after.time - before.time))) / 2;
    if (!key.has(key_flag::clampProgressive) || !key.has(key_flag::timeIndependent))
        return slope;
    if (arriving * leaving <= 0)
        return 0;
    // No handle may pass a neighbour's value.
    const double limit = std::min(std::abs(arriving) / key.inWeight, std::abs(leaving) / key.outWeight);
    return std::copysign(std::min(std::abs(slope), limit), slope);
}

/// Kochanek and Bartels.
void setTcbSlopes(const FileKey& before, FileKey& key, const FileKey& after) {
    const auto [tension, continuity, bias] = key.data;
    const double share = (1 - tension) * (&before == &key || &after == &key ? 1 : 0.5);
    const double arriving = share * (1 + bias) * chord(before, key);
    const double leaving = share * (1 - bias) * chord(key, after);
    key.inSlope = (1 - continuity) * arriving + (1 + continuity) * leaving;
    key.outSlope = (1 + continuity) * arriving + (1 - continuity) * leaving;
}

void settleTangents(std::span<FileKey> keys, std::set<CurveFlaw>& flaws) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        FileKey& key = keys[i];
        const FileKey& before = keys[i > 0 ? i - 1 : i];
        FileKey& after = keys[i + 1 < keys.size() ? i + 1 : i];
        if (!key.cubic())
            continue;
        if (key.has(key_flag::velocity))
            flaws.insert(CurveFlaw::TangentVelocity);
        if (key.has(key_flag::tcb)) {
            setTcbSlopes(before, key, after);
            continue;
        }
        if (&after != &key) {
            unpackWeights(key, after);
            after.inSlope = key.data[1];
        }
        if (key.has(key_flag::user)) {
            key.outSlope = key.data[0];
            continue;
        }
        if (!key.has(key_flag::timeIndependent) && std::abs(key.data[0]) > 0.01)
            flaws.insert(CurveFlaw::TangentBias);
        key.inSlope = key.outSlope = automaticSlope(before, key, after);
    }
}

double bezier(double a, double b, double c, double d, double u) {
    const double v = 1 - u;
    return v * v * (v * a + 3 * u * b) + u * u * (3 * v * c + u * d);
}

/// Hermite keys, both ends included, for a span whose handles have lengths of their own.
Curve fitWeightedSpan(const FileKey& from, const FileKey& to, FitBudget& budget) {
    const double duration = to.time - from.time;
    const double rise = from.outSlope * from.outWeight * duration;
    const double fall = to.inSlope * to.inWeight * duration;
    const auto valueAt = [&](double time) {
        double u = 0.5;
        for (int halving = 2; halving < 48; ++halving) {
            const bool early = bezier(0, from.outWeight, 1 - to.inWeight, 1, u) * duration < time - from.time;
            u += std::ldexp(early ? 1.0 : -1.0, -halving);
        }
        return Vec3(bezier(from.value, from.value + rise, to.value - fall, to.value, u), 0, 0);
    };
    const double size = std::abs(to.value - from.value) + std::abs(rise) + std::abs(fall);
    return budget.vectors(valueAt, std::array{from.time, to.time}, weightedFitShare * size + 1e-9)[0];
}

std::vector<Key> hermiteKeys(std::span<const FileKey> source, FitBudget& budget) {
    std::vector<Key> keys;
    keys.reserve(source.size());
    std::optional<double> fittedInSlope;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const FileKey& key = source[i];
        const Interpolation other = key.has(key_flag::constant) ? Interpolation::Step : Interpolation::Linear;
        keys.push_back({key.time, key.value, std::exchange(fittedInSlope, std::nullopt).value_or(key.inSlope),
                        key.outSlope, key.cubic() ? Interpolation::Cubic : other});
        if (i + 1 == source.size())
            break;
        const FileKey& next = source[i + 1];
        if (key.has(key_flag::constant) && key.has(key_flag::constantNext) && next.value != key.value) {
            if (const double soon = key.time + 2 * keyTimeTolerance; soon > key.time && soon < next.time)
                keys.push_back({soon, next.value, 0, 0, Interpolation::Step});
        } else if (key.cubic() && (key.outWeight != plainWeight || next.inWeight != plainWeight)) {
            const Curve fitted = fitWeightedSpan(key, next, budget);
            keys.back().outSlope = fitted.keys().front().outSlope;
            keys.insert(keys.end(), fitted.keys().begin() + 1, fitted.keys().end() - 1);
            fittedInSlope = fitted.keys().back().inSlope;
        }
    }
    return keys;
}

/// A key keeps its slopes by hand wherever a cubic span depends on them.
void chooseTangentModes(std::span<Key> keys) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        Key& key = keys[i];
        const bool arrives = i > 0 && keys[i - 1].interpolation == Interpolation::Cubic;
        const bool leaves = i + 1 < keys.size() && key.interpolation == Interpolation::Cubic;
        if (!leaves)
            key.outSlope = key.inSlope;
        if (!arrives)
            key.inSlope = key.outSlope;
        if (arrives || leaves)
            key.tangents = key.inSlope == key.outSlope ? TangentMode::Aligned : TangentMode::Broken;
    }
}

} // namespace

Curve readCurve(const Record& record, double ticksPerSecond, TimeRange range, Reading& reading,
                std::set<CurveFlaw>& flaws) {
    reading.progress.poll();
    reading.allowance.takeKeys(record["KeyTime"].numbers().size());
    std::vector<FileKey> source = fileKeys(record, ticksPerSecond, flaws);
    settleTangents(source, flaws);
    FitBudget budget(reading);
    std::vector<Key> keys = hermiteKeys(source, budget);
    chooseTangentModes(keys);
    return extrapolated(std::move(keys), record, range, reading, flaws);
}

VectorTrack FitBudget::vectors(const std::function<Vec3(double)>& valueAt, std::span<const double> times,
                               double tolerance) {
    const auto counted = [&](double time) {
        count();
        return valueAt(time);
    };
    return refitVectors(counted, times, tolerance);
}

EulerTrack FitBudget::rotations(const std::function<Quat(double)>& rotationAt, std::span<const double> times,
                                EulerOrder order) {
    const auto counted = [&](double time) {
        count();
        return rotationAt(time);
    };
    return refitRotations(counted, times, order);
}

void FitBudget::count() {
    constexpr std::size_t samplesToAKey = 16;
    if (samples_++ % samplesToAKey != 0)
        return;
    reading_->allowance.takeKeys(1);
    reading_->progress.poll();
}

} // namespace sinew::fbx
