#include "core/motion/distance_kernel.h"

#include "core/math/kernel_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/motion/distance_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::synthesis::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, Lanes::count>;
using Vector = hn::Vec<Floats>;

bool toPoints(const Lanes* points, std::span<const float> query, float limit, Lanes& result) {
    const Floats d;
    bool isWithin = false;
    for (std::size_t lane = 0; lane < Lanes::count; lane += hn::Lanes(d)) {
        Vector sum = hn::Zero(d);
        for (std::size_t dimension = 0; dimension < query.size(); ++dimension) {
            const Vector gap = hn::Load(d, &points[dimension].values[lane]) - hn::Set(d, query[dimension]);
            sum = sum + gap * gap;
        }
        hn::Store(sum, d, &result.values[lane]);
        isWithin = isWithin || !hn::AllFalse(d, sum <= hn::Set(d, limit));
    }
    return isWithin;
}

void toBoxes(const Lanes* boxes, std::span<const float> query, Lanes& result) {
    const Floats d;
    for (std::size_t lane = 0; lane < Lanes::count; lane += hn::Lanes(d)) {
        Vector sum = hn::Zero(d);
        for (std::size_t dimension = 0; dimension < query.size(); ++dimension) {
            const Vector fromCentre =
                hn::Abs(hn::Load(d, &boxes[2 * dimension].values[lane]) - hn::Set(d, query[dimension]));
            const Vector gap = hn::Max(fromCentre - hn::Load(d, &boxes[2 * dimension + 1].values[lane]), hn::Zero(d));
            sum = sum + gap * gap;
        }
        hn::Store(sum * hn::Set(d, 1 - boxSlack), d, &result.values[lane]);
    }
}

} // namespace
} // namespace sinew::synthesis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sinew::synthesis {

HWY_EXPORT(toPoints);
HWY_EXPORT(toBoxes);

bool measurePoints(const Lanes* points, std::span<const float> query, float limit, Lanes& result) {
    return HWY_DYNAMIC_DISPATCH(toPoints)(points, query, limit, result);
}

void measureBoxes(const Lanes* boxes, std::span<const float> query, Lanes& result) {
    HWY_DYNAMIC_DISPATCH(toBoxes)(boxes, query, result);
}

} // namespace sinew::synthesis
#endif
