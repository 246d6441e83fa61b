#include "core/io/gltf/meshopt_encoding.h"

#include <meshoptimizer.h>
#include <mutex>

namespace sinew::gltf {

Bytes encodeMeshopt(ByteView elements, std::size_t stride, Codec codec) {
    static std::once_flag versionsSet;
    std::call_once(versionsSet, [] {
        meshopt_encodeVertexVersion(0);
        meshopt_encodeIndexVersion(1);
    });
    const std::size_t count = elements.size() / stride;
    Bytes packed;
    if (codec == Codec::Attributes) {
        packed.resize(meshopt_encodeVertexBufferBound(count, stride));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), elements.data(), count, stride));
        return packed;
    }
    std::vector<unsigned> indices(count);
    for (std::size_t place = 0; place < count; ++place)
        std::memcpy(&indices[place], &elements[place * stride], stride);
    const std::size_t vertices = std::size_t{1} + std::ranges::max(indices);
    if (codec == Codec::Triangles) {
        packed.resize(meshopt_encodeIndexBufferBound(count, vertices));
        packed.resize(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), count));
    } else {
        packed.resize(meshopt_encodeIndexSequenceBound(count, vertices));
        packed.resize(meshopt_encodeIndexSequence(packed.data(), packed.size(), indices.data(), count));
    }
    return packed;
}

std::optional<Bytes> exponentialOf(std::span<const float> values) {
    constexpr int mantissaBits = 24;
    constexpr int widestExponent = 100;
    int exponent = 0;
    float largest = 0;
    for (const float value : values) {
        int own = 0;
        if (const auto digits = static_cast<std::uint32_t>(std::ldexp(std::frexp(std::abs(value), &own), mantissaBits));
            digits > 0)
            exponent = std::min(exponent, own - mantissaBits + std::countr_zero(digits));
        largest = std::max(largest, std::abs(value));
    }
    if (exponent < -widestExponent || std::ldexp(largest, -exponent) >= std::ldexp(1, mantissaBits - 1))
        return std::nullopt;
    std::vector<std::uint32_t> words(values.size());
    std::ranges::transform(values, words.begin(), [&](float value) {
        const auto mantissa = static_cast<std::uint32_t>(static_cast<std::int32_t>(std::ldexp(value, -exponent)));
        return static_cast<std::uint32_t>(exponent) << mantissaBits | (mantissa & 0xff'ffffU);
    });
    return Bytes(bytesOf(words).begin(), bytesOf(words).end());
}

Bytes octahedralOf(std::span<const float> vectors, int bits) {
    const std::size_t stride = bits <= 8 ? 4 : 8;
    Bytes bytes(vectors.size() / 4 * stride);
    meshopt_encodeFilterOct(bytes.data(), vectors.size() / 4, stride, bits, vectors.data());
    return bytes;
}

Bytes quaternionsOf(const Eigen::MatrixXd& rotations, int bits) {
    const Eigen::MatrixXf singles = rotations.cast<float>();
    Bytes bytes(sizeof(std::int16_t) * singles.size());
    meshopt_encodeFilterQuat(bytes.data(), singles.cols(), 4 * sizeof(std::int16_t), bits, singles.data());
    return bytes;
}

Eigen::MatrixXd afterQuaternionFilter(const Eigen::MatrixXd& rotations, int bits) {
    Bytes bytes = quaternionsOf(rotations, bits);
    meshopt_decodeFilterQuat(bytes.data(), rotations.cols(), 4 * sizeof(std::int16_t));
    Eigen::MatrixXd read(4, rotations.cols());
    for (Eigen::Index place = 0; place < read.size(); ++place)
        read(place) = numberAt<std::int16_t>(bytes, sizeof(std::int16_t) * place) / 32767.0;
    return read;
}

std::vector<Triangle> inCodingOrder(const Mesh& mesh) {
    std::vector<Triangle> triangles = mesh.triangles;
    for (const MeshPart& part : mesh.parts)
        if (part.triangleCount > 0 && part.material.value_or(Shared<Material>())->alphaMode != AlphaMode::Blend)
            meshopt_optimizeVertexCacheStrip(triangles[part.firstTriangle].data(),
                                             mesh.triangles[part.firstTriangle].data(),
                                             std::size_t{3} * part.triangleCount, mesh.positions.size());
    return triangles;
}

} // namespace sinew::gltf
