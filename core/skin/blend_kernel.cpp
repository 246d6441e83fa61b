#include "core/skin/blend_kernel.h"

#include "core/math/kernel_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/skin/blend_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sinew::HWY_NAMESPACE {
namespace {

void blendOneByOne(const BlendBatch& batch, std::size_t first) {
    for (std::size_t vertex = first; vertex < batch.count; ++vertex) {
        std::array<float, 16> blend{};
        for (const Influence& influence : std::span(batch.rows + vertex * batch.width, batch.width))
            for (std::size_t entry = 0; entry < blend.size(); ++entry)
                blend[entry] += influence.weight * batch.palette[influence.slot].columns[entry];
        const auto transform = [&](const float* from, float* to, float w) {
            const std::array given{from[0], from[1], from[2]};
            for (std::size_t row = 0; row < 3; ++row)
                to[row] =
                    blend[row] * given[0] + blend[4 + row] * given[1] + blend[8 + row] * given[2] + blend[12 + row] * w;
        };
        transform(batch.positions + 3 * vertex, batch.skinnedPositions + 3 * vertex, 1);
        if (batch.normals != nullptr)
            transform(batch.normals + 3 * vertex, batch.skinnedNormals + 3 * vertex, 0);
    }
}

#if HWY_TARGET != HWY_SCALAR

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr std::size_t lanes = hn::MaxLanes(Floats());
/// A vector holds four floats of each vertex of a group, so that no sum runs across it.
constexpr std::size_t groupSize = lanes / 4;

/// The columns of a group's blended matrices.
struct Columns {
    Vector x, y, z, w;
};

/// One vector's worth of a vertex's blended matrix. Padding has weight 0, so a fixed width needs no branch.
template <int FixedWidth>
HWY_INLINE Vector blendedPiece(const BlendBatch& batch, std::size_t vertex, std::size_t piece) {
    const int width = FixedWidth > 0 ? FixedWidth : batch.width;
    const Influence* row = batch.rows + vertex * width;
    const Floats d;
    Vector sum = hn::Zero(d);
    int i = 0;
    // Loads limit the speed, so one fetches two weights. The slots between them go unused.
    static_assert(sizeof(Influence) == 2 * sizeof(float) && offsetof(Influence, weight) == sizeof(float));
    HWY_UNROLL(2)
    for (; i + 1 < width; i += 2) {
        const Vector pair = hn::LoadDup128(d, reinterpret_cast<const float*>(row + i));
        sum = hn::MulAdd(hn::Broadcast<1>(pair), hn::Load(d, &batch.palette[row[i].slot].columns[piece * lanes]), sum);
        sum = hn::MulAdd(hn::Broadcast<3>(pair), hn::Load(d, &batch.palette[row[i + 1].slot].columns[piece * lanes]),
                         sum);
    }
    if (i < width)
        sum =
            hn::MulAdd(hn::Set(d, row[i].weight), hn::Load(d, &batch.palette[row[i].slot].columns[piece * lanes]), sum);
    return sum;
}

/// `even` and `odd` hold two columns each of the group's even and odd vertices.
HWY_INLINE void part(Vector even, Vector odd, Vector& first, Vector& second) {
    first = hn::OddEvenBlocks(hn::SwapAdjacentBlocks(odd), even);
    second = hn::OddEvenBlocks(odd, hn::SwapAdjacentBlocks(even));
}

template <int FixedWidth>
HWY_INLINE Columns blendedColumns(const BlendBatch& batch, std::size_t vertex) {
    if constexpr (groupSize == 1) {
        return {blendedPiece<FixedWidth>(batch, vertex, 0), blendedPiece<FixedWidth>(batch, vertex, 1),
                blendedPiece<FixedWidth>(batch, vertex, 2), blendedPiece<FixedWidth>(batch, vertex, 3)};
    } else if constexpr (groupSize == 2) {
        const Vector aXy = blendedPiece<FixedWidth>(batch, vertex, 0);
        const Vector aZw = blendedPiece<FixedWidth>(batch, vertex, 1);
        const Vector bXy = blendedPiece<FixedWidth>(batch, vertex + 1, 0);
        const Vector bZw = blendedPiece<FixedWidth>(batch, vertex + 1, 1);
        const Floats d;
        return {hn::ConcatLowerLower(d, bXy, aXy), hn::ConcatUpperUpper(d, bXy, aXy), hn::ConcatLowerLower(d, bZw, aZw),
                hn::ConcatUpperUpper(d, bZw, aZw)};
    } else {
        const Vector a = blendedPiece<FixedWidth>(batch, vertex, 0);
        const Vector b = blendedPiece<FixedWidth>(batch, vertex + 1, 0);
        const Vector c = blendedPiece<FixedWidth>(batch, vertex + 2, 0);
        const Vector e = blendedPiece<FixedWidth>(batch, vertex + 3, 0);
        const Floats d;
        Columns columns{a, b, c, e}; // an implicit constructor would not be compiled for this kind of processor
        part(hn::ConcatLowerLower(d, c, a), hn::ConcatLowerLower(d, e, b), columns.x, columns.y);
        part(hn::ConcatUpperUpper(d, c, a), hn::ConcatUpperUpper(d, e, b), columns.z, columns.w);
        return columns;
    }
}

using Order = decltype(hn::SetTableIndices(Floats(), static_cast<const std::int32_t*>(nullptr)));

/// Between vectors of three floats, as they are stored, and of four.
struct Orders {
    Order spread, packed;
};

/// For a load that begins `skipped` floats before the group.
HWY_INLINE Orders ordersAfter(std::size_t skipped) {
    static constexpr std::array<std::int32_t, 16> spread{0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11};
    static constexpr std::array<std::int32_t, 16> packed{0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const Floats d;
    const hn::RebindToSigned<Floats> whole;
    const auto first = hn::Add(hn::LoadU(whole, spread.data()), hn::Set(whole, static_cast<std::int32_t>(skipped)));
    return {hn::IndicesFromVec(d, first),
            hn::IndicesFromVec(d, hn::Min(hn::LoadU(whole, packed.data()), hn::Set(whole, lanes - 1)))};
}

HWY_INLINE void transformGroup(const Columns& columns, Vector origin, const Orders& orders, const float* from,
                               float* to) {
    const Floats d;
    const Vector given = hn::TableLookupLanes(hn::LoadU(d, from), orders.spread);
    Vector result = hn::MulAdd(columns.x, hn::Broadcast<0>(given), origin);
    result = hn::MulAdd(columns.y, hn::Broadcast<1>(given), result);
    result = hn::MulAdd(columns.z, hn::Broadcast<2>(given), result);
    result = hn::TableLookupLanes(result, orders.packed);
    // Stores of the exact size: a masked one would seem to overlap the next load, and stall it.
    const hn::Half<Floats> half;
    const hn::Half<decltype(half)> quarter;
    hn::StoreU(hn::LowerHalf(half, result), half, to);
    hn::StoreU(hn::LowerHalf(quarter, hn::UpperHalf(half, result)), quarter, to + lanes / 2);
}

/// Five streams are more than the processor fetches ahead by itself. A fetch past an array's end is harmless.
HWY_INLINE void fetchAhead(const BlendBatch& batch, std::size_t vertex) {
    constexpr std::size_t ahead = 96;
    const Influence* rows = batch.rows + (vertex + ahead / 4) * batch.width;
    hwy::Prefetch(rows);
    if constexpr (groupSize > 2)
        hwy::Prefetch(rows + 8);
    hwy::Prefetch(batch.positions + 3 * (vertex + ahead));
    hwy::Prefetch(batch.skinnedPositions + 3 * (vertex + ahead));
    if (batch.normals != nullptr) {
        hwy::Prefetch(batch.normals + 3 * (vertex + ahead));
        hwy::Prefetch(batch.skinnedNormals + 3 * (vertex + ahead));
    }
}

template <int FixedWidth>
HWY_INLINE void blendGroup(const BlendBatch& batch, std::size_t vertex, const Orders& orders, std::size_t skipped) {
    if constexpr (groupSize > 1)
        fetchAhead(batch, vertex);
    const Columns columns = blendedColumns<FixedWidth>(batch, vertex);
    transformGroup(columns, columns.w, orders, batch.positions + 3 * vertex - skipped,
                   batch.skinnedPositions + 3 * vertex);
    if (batch.normals != nullptr)
        transformGroup(columns, hn::Zero(Floats()), orders, batch.normals + 3 * vertex - skipped,
                       batch.skinnedNormals + 3 * vertex);
}

/// Returns how many vertices it did.
template <int FixedWidth>
std::size_t blendGroups(const BlendBatch batch) { // a copy, which the stores cannot alias
    const std::size_t whole = batch.count / groupSize * groupSize;
    if (whole < 2 * groupSize)
        return 0;
    const Orders orders = ordersAfter(0);
    for (std::size_t vertex = 0; vertex + groupSize < whole; vertex += groupSize)
        blendGroup<FixedWidth>(batch, vertex, orders, 0);
    // A load is a quarter longer than its group, so the last one reaches back instead of beyond the end.
    blendGroup<FixedWidth>(batch, whole - groupSize, ordersAfter(groupSize), groupSize);
    return whole;
}

#endif

void blendBatch(const BlendBatch& batch) {
#if HWY_TARGET == HWY_SCALAR
    blendOneByOne(batch, 0);
#else
    blendOneByOne(batch, batch.width == 4 ? blendGroups<4>(batch) : blendGroups<0>(batch));
#endif
}

} // namespace
} // namespace sinew::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sinew {

HWY_EXPORT(blendBatch);

void blendVertices(const BlendBatch& batch) {
    HWY_DYNAMIC_DISPATCH(blendBatch)(batch);
}

} // namespace sinew
#endif
