#pragma once

#include "core/anim/rotation_track.h"

#include <algorithm>
#include <utility>

namespace sinew {

/// Fits keys to motion that can be worked out for any time: tries one span, and halves it while it strays.
/// After de Figueiredo, "Adaptive Sampling of Parametric Curves" (Graphics Gems V, 1995), which fits lines and probes
/// at one random place. Here a span may be cubic, and the probes are fixed so that results repeat.
struct AdaptiveSubdivision {
    std::span<const double> probes; ///< Shares of a span.
    double tolerance;               ///< At the probes, so it needs a margin for what lies between them.
    double shortestSpan;            ///< In seconds. A shorter span is kept however far it strays.

    bool isTooShort(double start, double end) const { return end - start < shortestSpan; }

    /// `errorOf(span, share)` is in the unit of the tolerance.
    bool accepts(const auto& span, const auto& errorOf) const {
        return std::ranges::all_of(probes, [&](double share) { return errorOf(span, share) <= tolerance; });
    }

    /// `propose(start, end)` gives a span from `t0` to `t1`, which starts where the last one given to `keep` ended.
    void fit(double start, double end, const auto& propose, const auto& errorOf, const auto& keep) const {
        if (const auto span = propose(start, end); isTooShort(start, end) || accepts(span, errorOf)) {
            keep(span);
            return;
        }
        const double middle = std::lerp(start, end, 0.5);
        fit(start, middle, propose, errorOf, keep);
        fit(middle, end, propose, errorOf, keep);
    }
};

template <class Value>
Hermite<Value> straightSpan(double start, const Value& from, double end, const Value& to) {
    const Value chord = (to - from) / (end - start);
    return {start, from, chord, end, to, chord};
}

/// The keys of three curves, as spans are added to them.
struct AxisKeys {
    std::array<std::vector<Key>, 3> axes;

    /// `last` is the interpolation of the last key, which no span leaves.
    AxisKeys(double time, const Vec3& value, Interpolation last) {
        for (int axis = 0; axis < 3; ++axis)
            axes[axis].push_back({time, value[axis], 0, 0, last, TangentMode::Broken});
    }

    double lastTime() const { return axes[0].back().time; }
    Vec3 lastValue() const { return {axes[0].back().value, axes[1].back().value, axes[2].back().value}; }

    void append(const Hermite<Vec3>& span, Interpolation interpolation) {
        for (int axis = 0; axis < 3; ++axis) {
            Key& from = axes[axis].back();
            from.outSlope = span.m0[axis];
            const Interpolation last = std::exchange(from.interpolation, interpolation);
            axes[axis].push_back({span.t1, span.p1[axis], span.m1[axis], 0, last, TangentMode::Broken});
        }
    }

    VectorTrack take() { return {Curve(std::move(axes[0])), Curve(std::move(axes[1])), Curve(std::move(axes[2]))}; }
};

} // namespace sinew
