#pragma once

#include "core/base/carried.h"
#include "core/base/shared.h"
#include "core/math/types.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

/// An image file's own bytes; core never decodes or re-encodes them.
struct Image {
    std::string name;
    std::string mimeType;
    std::vector<std::uint8_t> bytes;
    Carried carried;

    bool operator==(const Image&) const = default;
};

enum class Wrap { Repeat, Clamp, Mirror };

/// How a material reads one image.
struct Texture {
    std::string slot; ///< The JSON pointer to the place in a glTF material that uses it.
    Shared<Image> image;
    int uvSet = 0;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool pixelated = false; ///< Magnified without filtering.
    Carried carried;

    bool operator==(const Texture&) const = default;
};

inline constexpr std::string_view baseColourSlot = "/pbrMetallicRoughness/baseColorTexture";

enum class AlphaMode { Opaque, Mask, Blend };

/// A glTF material. What the viewport draws has fields; the rest is carried.
struct Material {
    std::string name;
    Vec4 baseColour = Vec4::Ones(); ///< Linear RGBA.
    AlphaMode alphaMode = AlphaMode::Opaque;
    double alphaCutoff = 0.5;
    bool doubleSided = false;
    std::vector<Texture> textures;
    Carried carried;

    bool operator==(const Material&) const = default;
};

} // namespace sinew
