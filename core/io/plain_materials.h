#pragma once

#include "core/base/report.h"
#include "core/io/bytes.h"
#include "core/mesh/material.h"

/// What the formats from before physically based materials have in common on their way to and from glTF's.
namespace sinew {

inline constexpr std::string_view normalSlot = "/normalTexture";
inline constexpr std::string_view emissiveSlot = "/emissiveTexture";
inline constexpr std::string_view occlusionSlot = "/occlusionTexture";
inline constexpr std::string_view metalRoughnessSlot = "/pbrMetallicRoughness/metallicRoughnessTexture";

/// Null where the material has none there.
const Texture* textureIn(const Material& material, std::string_view slot);

/// A roughness and a Phong exponent whose highlights are equally wide.
double roughnessOfExponent(double exponent);
double exponentOfRoughness(double roughness);

/// A material as these formats shade it, whether it is metal-roughness or specular-glossiness.
struct PlainShading {
    Vec4 colour;                            ///< Linear RGBA.
    const Texture* colourTexture = nullptr; ///< Among the material's, if it has one.
    Vec3 specular;
    Vec3 glow;
    double roughness = 1;
    double metalness = 1;
    double glowStrength = 1;
    bool unlit = false;
};

PlainShading plainShading(const Material& material);

/// How a material reads a texture, in glTF's terms.
struct TextureUse {
    int uvSet = 0;
    Eigen::Affine2d uvTransform;
    double strength = 1; ///< Of a normal or an occlusion map.
};

TextureUse useOf(const Texture& texture);

/// How a texture is tiled, with V running up the image: it is read at `scale * uv + shift`.
struct Tiling {
    Eigen::Vector2d shift = Eigen::Vector2d::Zero();
    Eigen::Vector2d scale = Eigen::Vector2d::Ones();

    bool isPlain() const { return shift.isZero() && scale.isOnes(); }
};

/// From and to glTF's KHR_texture_transform, whose V runs down. Warns of a rotation, which a Tiling lacks.
Tiling tilingOf(const Texture& texture, Report& report);
Carried carriedTiling(const Tiling& tiling);

/// A texture's file, named after the path that the model gives. Any kind that glTF cannot hold has been turned into
/// PNG already. Throws Error where it is no whole image.
Image imageFromFile(std::string_view reference, Bytes file);

} // namespace sinew
