#include "core/skin/linear_blend.h"

#include <tbb/parallel_for.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sinew {
namespace {

/// One chunk's worth of vertices. The output may be the input.
struct Batch {
    const Influence* rows;
    int width;
    const Eigen::Matrix4f* palette;
    const Vec3f* positions;
    const Vec3f* normals;
    Vec3f* skinnedPositions;
    Vec3f* skinnedNormals;
    std::size_t count;
};

[[gnu::flatten]] void blendPortably(const Batch& batch) {
    const Influence* row = batch.rows;
    for (std::size_t vertex = 0; vertex < batch.count; ++vertex, row += batch.width) {
        Eigen::Matrix4f blend = row[0].weight * batch.palette[row[0].slot];
        for (int i = 1; i < batch.width && row[i].weight > 0; ++i)
            blend += row[i].weight * batch.palette[row[i].slot];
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
            const float* matrix = batch.palette[row[i].slot].data();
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

#endif

using Blend = void (*)(const Batch&);

Blend blendFor([[maybe_unused]] int width, [[maybe_unused]] Kernel kernel) {
#ifdef __x86_64__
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
    const Blend blend = blendFor(weights.width(), kernel);
    const auto blendChunks = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t index = range.begin(); index < range.end(); ++index) {
            const Weights::Chunk& chunk = *weights.chunks()[index];
            const std::size_t first = index * Weights::chunkVertices;
            blend({chunk.data(), weights.width(), palette.data(), &positions[first], &normals[first],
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
