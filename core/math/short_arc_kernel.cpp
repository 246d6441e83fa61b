#include "core/math/kernel_targets.h"
#include "core/math/short_arc.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/short_arc_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::shortArc::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, Block::size>;
using Vector = hn::Vec<Doubles>;

HWY_INLINE Vector weightOf(Vector share, Vector cosineLessOne) {
    const Doubles d;
    const Vector square = share * share;
    Vector series = hn::Set(d, 1);
    HWY_UNROLL(5)
    for (const auto& term : terms)
        series = hn::Set(d, 1) + series * ((square * hn::Set(d, term[0]) - hn::Set(d, term[1])) * cosineLessOne);
    return share * series;
}

void sampleBlocks(std::span<Block> blocks, double time) {
    const Doubles d;
    const Vector one = hn::Set(d, 1);
    for (Block& block : blocks) {
        for (std::size_t lane = 0; lane < Block::size; lane += hn::Lanes(d)) {
            Vector cosine = hn::Zero(d);
            HWY_UNROLL(4)
            for (std::size_t part = 0; part < 4; ++part)
                cosine = cosine + hn::Load(d, &block.from[part][lane]) * hn::Load(d, &block.to[part][lane]);
            const Vector start = hn::Load(d, &block.start[lane]);
            const Vector share = (hn::Set(d, time) - start) / (hn::Load(d, &block.end[lane]) - start);
            const Vector ofFrom = weightOf(one - share, hn::Abs(cosine) - one);
            const Vector ofTo = hn::CopySign(weightOf(share, hn::Abs(cosine) - one), cosine);
            HWY_UNROLL(4)
            for (std::size_t part = 0; part < 4; ++part)
                hn::Store(ofFrom * hn::Load(d, &block.from[part][lane]) + ofTo * hn::Load(d, &block.to[part][lane]), d,
                          &block.sampled[part][lane]);
        }
    }
}

} // namespace
} // namespace sinew::shortArc::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sinew::shortArc {

HWY_EXPORT(sampleBlocks);

void sample(std::span<Block> blocks, double time) {
    HWY_DYNAMIC_DISPATCH(sampleBlocks)(blocks, time);
}

} // namespace sinew::shortArc
#endif
