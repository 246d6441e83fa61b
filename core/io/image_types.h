#pragma once

#include "core/io/bytes.h"

#include <optional>

namespace sinew {

/// A kind of image that glTF can hold.
struct ImageType {
    std::string_view mimeType;
    std::string_view fileExtension;
    std::string_view gltfExtension; ///< Empty where the core specification allows it.
};

/// What the bytes really are, going by their structure and never by a name. None for anything else, and for an
/// image that is cut short.
std::optional<ImageType> imageTypeOf(ByteView bytes);

} // namespace sinew
