#pragma once

#include "core/io/bytes.h"
#include "core/io/gltf/long_lists.h"
#include "core/io/reading.h"

namespace sinew::gltf {

inline constexpr std::string_view meshoptExtension = "EXT_meshopt_compression";
inline constexpr std::string_view newerMeshoptExtension = "KHR_meshopt_compression";
inline constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

/// A buffer view's meshopt extension object, under either name; null where it has none.
const Json& meshoptOf(const Json& view);

/// The plain content of a buffer view, given its meshopt extension object. Throws Error where it is damaged.
Bytes decodeMeshopt(ByteView compressed, const Json& extension, Allowance& allowance);

struct DecodedAccessor {
    std::size_t accessor;
    int componentType;
    std::size_t count;
    Bytes values; ///< Tightly packed.
};

/// The indices and attributes of a primitive that has the Draco extension. Throws Error where they are damaged.
std::vector<DecodedAccessor> decodeDraco(ByteView compressed, const Json& primitive,
                                         std::span<const AccessorEntry> accessors, Allowance& allowance);

} // namespace sinew::gltf
