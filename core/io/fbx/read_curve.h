#pragma once

#include "core/anim/rotation_track.h"
#include "core/anim/time_range.h"
#include "core/io/fbx/record.h"

#include <functional>
#include <set>

namespace sinew::fbx {

/// What a curve has that was only approximated.
enum class CurveFlaw { DisorderedKeys, TangentVelocity, TangentBias, Extrapolation };

/// An `AnimationCurve` in seconds and in the file's own values. It has the same keys, and more only in spans that no
/// Hermite span can follow, and in cycles that no Curve can. `range` is the take's. Throws Error for a damaged one.
Curve readCurve(const Record& record, double ticksPerSecond, TimeRange range, Reading& reading,
                std::set<CurveFlaw>& flaws);

/// Counts the samples that a fit takes against the limit on keys, so that no file can make it run without end.
class FitBudget {
public:
    explicit FitBudget(Reading& reading) : reading_(&reading) {}

    VectorTrack vectors(const std::function<Vec3(double)>& valueAt, std::span<const double> times, double tolerance);
    EulerTrack rotations(const std::function<Quat(double)>& rotationAt, std::span<const double> times,
                         EulerOrder order);

private:
    void count();

    Reading* reading_;
    std::size_t samples_ = 0;
};

} // namespace sinew::fbx
