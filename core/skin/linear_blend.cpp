#include "core/skin/linear_blend.h"

#include <tbb/parallel_for.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sinew {
namespace {

/// So that no load of a matrix spans two cache lines.
struct alignas(64) AlignedMatrix {
    Eigen::Matrix4f matrix;
};

/// One chunk's worth of vertices. The output may be the input.
struct Batch {
    const Influence* rows;
    int width;
    const AlignedMatrix* palette;
    const Vec3f* positions;
    const Vec3f* normals;
    Vec3f* skinnedPositions;
    Vec3f* skinnedNormals;
    std::size_t count;
};

[[gnu::flatten]] void blendPortably(const Batch& batch) {
    const Influence* row = batch.rows;
    for (std::size_t vertex = 0; vertex < batch.count; ++vertex, row += batch.width) {
        Eigen::Matrix4f blend = row[0].weight * batch.palette[row[0].slot].matrix;
        for (int i = 1; i < batch.width && row[i].weight > 0; ++i)
            blend += row[i].weight * batch.palette[row[i].slot].matrix;
        const Vec3f& p = batch.positions[vertex];
        const Vec3f& n = batch.normals[vertex];
        const Vec4f position = blend.col(0) * p.x() + blend.col(1) * p.y() + blend.col(2) * p.z() + blend.col(3);
        const Vec4f normal = blend.col(0) * n.x() + blend.col(1) * n.y() + blend.col(2) * n.z();
        batch.skinnedPositions[vertex] = position.head<3>();
        batch.skinnedNormals[vertex] = normal.head<3>();
    }
}

#ifdef __x86_64__

[[gnu::target("avx2,fma")]] inline void storeThree(Vec3f& target, __m128 values) {
    _mm_storel_pi(reinterpret_cast<__m64*>(target.data()), values);
    _mm_store_ss(&target.z(), _mm_movehl_ps(values, values));
}

/// The first float at `low` four times, then that at `high` four times.
[[gnu::target("avx2,fma")]] inline __m256 spread(const float* low, const float* high) {
    return _mm256_blend_ps(_mm256_broadcast_ss(low), _mm256_broadcast_ss(high), 0xF0);
}

/// A matrix is two registers of two columns each. Padding has weight 0, so a fixed width needs no branch.
template <int FixedWidth>
[[gnu::target("avx2,fma")]] void blendWithAvx2(const Batch& given) {
    const Batch batch = given; // a copy that the stores cannot alias
    const int width = FixedWidth > 0 ? FixedWidth : batch.width;
    const __m256 onlyLow = _mm256_castsi256_ps(_mm256_setr_epi32(-1, -1, -1, -1, 0, 0, 0, 0));
    const __m256 ones = _mm256_set1_ps(1);
    const Influence* row = batch.rows;
    for (std::size_t vertex = 0; vertex < batch.count; ++vertex, row += width) {
        __m256 xy = _mm256_setzero_ps();
        __m256 zw = _mm256_setzero_ps();
#pragma GCC unroll 4
        for (int i = 0; i < width; ++i) {
            const __m256 weight = _mm256_broadcast_ss(&row[i].weight);
            const float* matrix = batch.palette[row[i].slot].matrix.data();
            xy = _mm256_fmadd_ps(weight, _mm256_loadu_ps(matrix), xy);
            zw = _mm256_fmadd_ps(weight, _mm256_loadu_ps(matrix + 8), zw);
        }
        const float* p = batch.positions[vertex].data();
        const float* n = batch.normals[vertex].data();
        const __m256 position =
            _mm256_fmadd_ps(xy, spread(p, p + 1), zw * _mm256_blend_ps(_mm256_broadcast_ss(p + 2), ones, 0xF0));
        const __m256 normal =
            _mm256_fmadd_ps(xy, spread(n, n + 1), zw * _mm256_and_ps(_mm256_broadcast_ss(n + 2), onlyLow));
        storeThree(batch.skinnedPositions[vertex],
                   _mm256_castps256_ps128(position) + _mm256_extractf128_ps(position, 1));
        storeThree(batch.skinnedNormals[vertex], _mm256_castps256_ps128(normal) + _mm256_extractf128_ps(normal, 1));
    }
}

/// The matrix of a row of four influences, in one register.
[[gnu::target("avx512f")]] inline __m512 blendOfFour(const Influence* row, const AlignedMatrix* palette) {
    __m512 blend = _mm512_set1_ps(row[0].weight) * _mm512_loadu_ps(palette[row[0].slot].matrix.data());
#pragma GCC unroll 3
    for (int i = 1; i < 4; ++i)
        blend =
            _mm512_fmadd_ps(_mm512_set1_ps(row[i].weight), _mm512_loadu_ps(palette[row[i].slot].matrix.data()), blend);
    return blend;
}

/// Four vectors through four matrices, each of whose columns `x` to `w` holds one in each quarter.
[[gnu::target("avx512f")]] inline void transformFour(const Vec3f* from, Vec3f* to, __m512 x, __m512 y, __m512 z,
                                                     __m512 w) {
    constexpr __mmask16 twelve = 0x0FFF;
    constexpr __mmask16 all = 0xFFFF;
    const __m512i xs = _mm512_setr_epi32(0, 0, 0, 0, 3, 3, 3, 3, 6, 6, 6, 6, 9, 9, 9, 9);
    const __m512i ys = _mm512_setr_epi32(1, 1, 1, 1, 4, 4, 4, 4, 7, 7, 7, 7, 10, 10, 10, 10);
    const __m512i zs = _mm512_setr_epi32(2, 2, 2, 2, 5, 5, 5, 5, 8, 8, 8, 8, 11, 11, 11, 11);
    const __m512i packed = _mm512_setr_epi32(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    const __m512 given = _mm512_maskz_loadu_ps(twelve, from);
    __m512 result = _mm512_fmadd_ps(x, _mm512_maskz_permutexvar_ps(all, xs, given), w);
    result = _mm512_fmadd_ps(y, _mm512_maskz_permutexvar_ps(all, ys, given), result);
    result = _mm512_fmadd_ps(z, _mm512_maskz_permutexvar_ps(all, zs, given), result);
    // Stores of the exact size: a masked one would seem to overlap the next load, and stall it.
    result = _mm512_maskz_permutexvar_ps(all, packed, result);
    _mm256_storeu_pd(reinterpret_cast<double*>(to->data()),
                     _mm512_maskz_extractf64x4_pd(0xF, _mm512_castps_pd(result), 0));
    _mm_storeu_ps(&to[2].z(), _mm512_maskz_extractf32x4_ps(0xF, result, 2));
}

/// For a width of 4. Four vertices at a time, with their matrices transposed so that no sum runs across a register.
[[gnu::target("avx512f")]] void blendWithAvx512(const Batch& given) {
    constexpr __mmask16 all = 0xFFFF;
    constexpr std::ptrdiff_t bytesAhead = 2048;
    Batch batch = given;
    for (; batch.count >= 4; batch.count -= 4) {
        // Five streams are more than the processor fetches ahead by itself. A fetch past an array's end is harmless.
#pragma GCC unroll 6
        for (const void* stream : std::array<const void*, 6>{batch.rows, batch.rows + 8, batch.positions, batch.normals,
                                                             batch.skinnedPositions, batch.skinnedNormals})
            __builtin_prefetch(static_cast<const char*>(stream) + bytesAhead);
        const __m512 a = blendOfFour(batch.rows, batch.palette);
        const __m512 b = blendOfFour(batch.rows + 4, batch.palette);
        const __m512 c = blendOfFour(batch.rows + 8, batch.palette);
        const __m512 d = blendOfFour(batch.rows + 12, batch.palette);
        const __m512 abXy = _mm512_maskz_shuffle_f32x4(all, a, b, 0x44);
        const __m512 abZw = _mm512_maskz_shuffle_f32x4(all, a, b, 0xEE);
        const __m512 cdXy = _mm512_maskz_shuffle_f32x4(all, c, d, 0x44);
        const __m512 cdZw = _mm512_maskz_shuffle_f32x4(all, c, d, 0xEE);
        const __m512 x = _mm512_maskz_shuffle_f32x4(all, abXy, cdXy, 0x88);
        const __m512 y = _mm512_maskz_shuffle_f32x4(all, abXy, cdXy, 0xDD);
        const __m512 z = _mm512_maskz_shuffle_f32x4(all, abZw, cdZw, 0x88);
        transformFour(batch.positions, batch.skinnedPositions, x, y, z,
                      _mm512_maskz_shuffle_f32x4(all, abZw, cdZw, 0xDD));
        transformFour(batch.normals, batch.skinnedNormals, x, y, z, _mm512_setzero_ps());
        batch.rows += 16;
        batch.positions += 4;
        batch.normals += 4;
        batch.skinnedPositions += 4;
        batch.skinnedNormals += 4;
    }
    blendPortably(batch);
}

#endif

using Blend = void (*)(const Batch&);

Blend blendFor([[maybe_unused]] int width, [[maybe_unused]] Kernel kernel) {
#ifdef __x86_64__
    if (kernel == Kernel::Fastest && width == 4 && __builtin_cpu_supports("avx512f"))
        return blendWithAvx512;
    if (kernel == Kernel::Fastest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return width == 4 ? blendWithAvx2<4> : blendWithAvx2<0>;
#endif
    return blendPortably;
}

} // namespace

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds) {
    Palette palette;
    palette.reserve(skin.joints->size());
    for (const SkinJoint& joint : *skin.joints)
        palette.emplace_back((worlds[hierarchy.indexOf(joint.node)].matrix() * joint.inverseBind).cast<float>());
    return palette;
}

void linearBlend(std::span<const Vec3f> positions, std::span<const Vec3f> normals, const Weights& weights,
                 const Palette& palette, Vertices& result, Kernel kernel) {
    result.positions.resize(positions.size());
    result.normals.resize(positions.size());
    std::vector<AlignedMatrix> aligned(palette.size());
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        aligned[slot].matrix = palette[slot];
    const Blend blend = blendFor(weights.width(), kernel);
    const auto blendChunks = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t index = range.begin(); index < range.end(); ++index) {
            const Weights::Chunk& chunk = *weights.chunks()[index];
            const std::size_t first = index * Weights::chunkVertices;
            blend({chunk.data(), weights.width(), aligned.data(), &positions[first], &normals[first],
                   &result.positions[first], &result.normals[first], chunk.size() / weights.width()});
        }
    };
    // Below this, waking another thread costs more than it saves.
    constexpr std::size_t chunksWorthAThread = 32'768 / Weights::chunkVertices;
    const tbb::blocked_range<std::size_t> all(0, weights.chunks().size(), chunksWorthAThread);
    if (all.is_divisible())
        tbb::parallel_for(all, blendChunks);
    else
        blendChunks(all);
}

} // namespace sinew
