#include "core/fit/channel.h"

#include "core/base/error.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

/// The most general interpolation among the spans in the range.
Interpolation commonInterpolation(std::span<const Curve> curves, TimeRange range) {
    std::optional<Interpolation> common;
    for (const Curve& curve : curves) {
        const auto keys = curve.keys();
        for (std::size_t i = 0; i + 1 < keys.size(); ++i)
            if (keys[i].time < range.end && keys[i + 1].time > range.start)
                common = std::max(common.value_or(Interpolation::Step), keys[i].interpolation);
    }
    return common.value_or(Interpolation::Linear);
}

std::vector<double> keyTimes(std::span<const Curve> curves, TimeRange range, bool canStep) {
    std::vector<double> times{range.start, range.end};
    const auto add = [&](double time) {
        if (time > range.start && time < range.end)
            times.push_back(time);
    };
    for (const Curve& curve : curves) {
        const Key* before = nullptr;
        for (const Key& key : curve.keys()) {
            add(key.time);
            if (!canStep && before && before->interpolation == Interpolation::Step && before->value != key.value &&
                key.time <= range.end)
                add(key.time - jumpDuration(key.time - range.start));
            before = &key;
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

double velocityBefore(const Curve& curve, double time) {
    const auto keys = curve.keys();
    const auto next = std::ranges::lower_bound(keys, time, {}, &Key::time);
    return next == keys.begin() || next == keys.end() ? 0 : curve.span(next - keys.begin() - 1).velocity(time);
}

} // namespace

Hermite<Eigen::VectorXd> Channel::span(std::size_t index) const {
    const auto from = static_cast<Eigen::Index>(index);
    const double t0 = times[index];
    const double t1 = times[index + 1];
    if (interpolation == Interpolation::Cubic)
        return {t0, values.col(from), outSlopes.col(from), t1, values.col(from + 1), inSlopes.col(from + 1)};
    const Eigen::VectorXd arrival = values.col(interpolation == Interpolation::Step ? from : from + 1);
    const Eigen::VectorXd chord = (arrival - values.col(from)) / (t1 - t0);
    return {t0, values.col(from), chord, t1, arrival, chord};
}

double jumpDuration(double time) {
    return floatRounding * std::max(1.0, std::abs(time));
}

void requireFewEnoughKeys(double count, double time) {
    constexpr int mostKeysForASpan = 8192;
    if (count > mostKeysForASpan)
        throw Error(
            Message::tr(
                "The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.")
                .arg(time));
}

Channel mergeCurves(std::span<const Curve> curves, std::span<const double> unkeyed, TimeRange range) {
    Channel channel{commonInterpolation(curves, range)};
    channel.times = keyTimes(curves, range, channel.interpolation == Interpolation::Step);
    const auto rows = std::ssize(curves);
    const auto columns = std::ssize(channel.times);
    const auto tabulate = [&](const auto& entry) {
        Eigen::MatrixXd table(rows, columns);
        for (Eigen::Index column = 0; column < columns; ++column)
            for (Eigen::Index row = 0; row < rows; ++row)
                table(row, column) = entry(row, channel.times[column]);
        return table;
    };
    channel.values = tabulate([&](auto row, double time) { return curves[row].value(time, unkeyed[row]); });
    if (channel.interpolation != Interpolation::Cubic)
        return channel;
    channel.inSlopes = tabulate([&](auto row, double time) { return velocityBefore(curves[row], time); });
    channel.outSlopes = tabulate([&](auto row, double time) { return curves[row].velocity(time); });
    // The outer slopes never play. Matching the inner ones keeps the end keys from coming back as broken.
    channel.inSlopes.col(0) = channel.outSlopes.col(0);
    channel.outSlopes.col(columns - 1) = channel.inSlopes.col(columns - 1);
    return channel;
}

Channel linearised(const Channel& channel, double tolerance) {
    if (channel.interpolation != Interpolation::Cubic)
        return channel;

    Channel linear{Interpolation::Linear};
    std::vector<double> values;
    const auto add = [&](double time, const Eigen::VectorXd& value) {
        linear.times.push_back(time);
        values.insert(values.end(), value.begin(), value.end());
    };
    for (std::size_t index = 0; index + 1 < channel.times.size(); ++index) {
        // A chord of duration h strays by at most |p''| h^2 / 8, and a cubic's p'' is greatest at an end.
        const Hermite<Eigen::VectorXd> span = channel.span(index);
        const double duration = span.t1 - span.t0;
        const double bend = std::max(span.acceleration(span.t0).norm(), span.acceleration(span.t1).norm());
        const bool jump = duration < 2 * jumpDuration(span.t1 - channel.times.front());
        const double needed = jump ? 1 : std::ceil(duration * std::sqrt(bend / (8 * tolerance)));
        requireFewEnoughKeys(needed, span.t0);
        const int pieces = needed > 1 ? static_cast<int>(needed) : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const double time = span.t0 + duration * piece / pieces;
            add(time, span.value(time));
        }
    }
    add(channel.times.back(), channel.values.rightCols<1>());
    linear.values = Eigen::Map<Eigen::MatrixXd>(values.data(), channel.values.rows(), std::ssize(linear.times));
    return linear;
}

} // namespace sinew
