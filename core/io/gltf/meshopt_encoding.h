#pragma once

#include "core/io/bytes.h"
#include "core/mesh/mesh.h"

namespace sinew::gltf {

enum class Codec { Attributes, Triangles, Indices };

/// In the versions that EXT_meshopt_compression has. `stride` is 2 or 4 for indices, and else a multiple of 4.
Bytes encodeMeshopt(ByteView elements, std::size_t stride, Codec codec);

/// The input of the exponential filter that gives just these numbers. None unless they lie on a grid of a power of two.
std::optional<Bytes> exponentialOf(std::span<const float> values);

/// That of the octahedral filter, for unit vectors with a fourth number. Up to 8 bits take bytes, and more take shorts.
Bytes octahedralOf(std::span<const float> vectors, int bits);

/// That of the quaternion filter, with 4 to 16 bits.
Bytes quaternionsOf(const Eigen::MatrixXd& rotations, int bits);

/// What a reader makes of that.
Eigen::MatrixXd afterQuaternionFilter(const Eigen::MatrixXd& rotations, int bits);

/// The mesh's triangles in the order that compresses best. Those that blend keep theirs, which is how they are drawn.
std::vector<Triangle> inCodingOrder(const Mesh& mesh);

} // namespace sinew::gltf
