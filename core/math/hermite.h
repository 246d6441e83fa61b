#pragma once

namespace sinew {

/// One cubic span from (t0, p0) to (t1, p1), leaving with slope m0 and arriving with m1, both per second.
/// `t1` is after `t0`. `Value` is a number or a vector.
template <class Value>
struct Hermite {
    double t0;
    Value p0;
    Value m0;
    double t1;
    Value p1;
    Value m1;

    Value value(double time) const {
        const double d = t1 - t0;
        const double s = (time - t0) / d;
        return p0 + s * s * (3 - 2 * s) * (p1 - p0) + d * s * (s - 1) * ((s - 1) * m0 + s * m1);
    }

    Value velocity(double time) const {
        const double d = t1 - t0;
        const double s = (time - t0) / d;
        return 6 * s * (1 - s) / d * (p1 - p0) + (s - 1) * (3 * s - 1) * m0 + s * (3 * s - 2) * m1;
    }

    Value acceleration(double time) const {
        const double d = t1 - t0;
        const double s = (time - t0) / d;
        return (6 - 12 * s) / (d * d) * (p1 - p0) + (6 * s - 4) / d * m0 + (6 * s - 2) / d * m1;
    }
};

/// The slope at a key, from the keys before and after it.
template <class Value>
Value catmullRomSlope(double timeBefore, const Value& before, double timeAfter, const Value& after) {
    return (after - before) / (timeAfter - timeBefore);
}

} // namespace sinew
