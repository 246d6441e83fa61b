#pragma once

#include <cstddef>

namespace sinew {

/// Where the bytes of a file go.
struct ByteShares {
    std::size_t meshes = 0; ///< With their weights.
    std::size_t shapes = 0;
    std::size_t keys = 0;
    std::size_t images = 0;
    std::size_t description = 0; ///< The JSON, of which most lists the clips' channels.
};

} // namespace sinew
